//! The Workshop's Arena tab: its cursor, its keys, and what it shows moving.

mod cursor;
mod forms;
mod outline;
mod suggest;

use cursor::Cursor;
use forms::Forms;
pub use outline::{Bookmark, Entry, Fold, Outline};
pub use suggest::targets;

use crate::{
    games::workshop::game::arena::{Command, View},
    kit::{
        board::{Board, Direction, Global, Intent, Voice, actions},
        text::{Lang, tr},
    },
    rules::{
        Amount, Name,
        arena::{Event, Figures, Formation, Thing, UnitId},
        content,
    },
};

actions!(pub enum Act in "workshop-arena" as "arena" {
    Attack = "attack" on "a enter",
    Recruit = "recruit" on "r",
    Horde = "horde" on "o",
    Battalion = "battalion" on "b",
    Army = "army" on "m",
    Enlist = "enlist" on "e",
    Forge = "forge" on "f",
    Equip = "equip" on "w",
    Improve = "improve" on "s",
    Remove = "remove" on "- delete",
    Player = "player" on "c",
    Purse = "purse" on "p",
    Fatigue = "fatigue" on "z",
});

/// How many frames a blow or a night lasts.
pub const MOTION_FRAMES: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Entry(Bookmark),
    /// The mark that folds or unfolds an entry.
    Fold(Bookmark),
}

/// What the yard shows while an animation plays.
#[derive(Clone, Copy, Debug)]
pub enum Motion {
    Blow { damage: Amount, target_before: Figures },
    Night,
}

#[derive(Clone, Default)]
pub struct WorkshopArenaBoard {
    pub cursor: Cursor,
    /// The two units of the latest blow go on facing each other in the yard.
    last_blow: Option<(Name, Name)>,
    pub motion: Option<Motion>,
}

impl WorkshopArenaBoard {
    /// The unit that another faces in the yard.
    pub fn rival(&self, view: &View, unit: UnitId) -> Option<UnitId> {
        self.last_opponent(view, unit).or_else(|| suggest::target(view, unit))
    }

    fn last_opponent(&self, view: &View, unit: UnitId) -> Option<UnitId> {
        let (attacker, target) = self.last_blow.as_ref()?;
        let name = &view.roster().unit(unit).name;
        let opponent = if name == attacker { target } else { attacker };
        let Thing::Unit(opponent) = view.roster().find(opponent)? else { return None };
        let took_part = name == attacker || name == target;
        (took_part && view.arena.check_sides(unit, opponent).is_ok()).then_some(opponent)
    }

    /// The keys that act on the selection.
    fn act_on_selection(&self, act: Act, forms: &Forms) -> Intent<Command> {
        let view = forms.view;
        let selection = self.cursor.selection(view);
        match (act, selection, selection.thing()) {
            (Act::Attack, Entry::Unit(id), _) => forms.attack(id, self.last_opponent(view, id)),
            (Act::Attack, Entry::Player(id), _) => {
                let name = view.arena.players().get(id).name.clone();
                Intent::Do(Command::Player { name, purse: None })
            }
            (Act::Enlist, Entry::Unit(id), _) => forms.enlist(id),
            (Act::Equip, Entry::Unit(id), _) => forms.equip(id),
            (Act::Equip, Entry::Weapon(id), _) => forms.hand_over(id),
            (Act::Improve, _, Some(thing)) => forms.improve(thing),
            (Act::Remove, _, Some(thing)) => {
                Intent::Do(Command::Remove { name: view.roster().name(thing).clone() })
            }
            (Act::Attack | Act::Enlist, ..) => {
                Intent::Unavailable(tr!(forms.lang, "workshop-arena-select-unit"))
            }
            _ => Intent::Unavailable(tr!(forms.lang, "workshop-arena-select-thing")),
        }
    }
}

impl Board for WorkshopArenaBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn step(&mut self, view: &View, direction: Direction) {
        self.cursor.step(view, direction);
    }

    fn jump(&mut self, view: &View, towards: Direction) {
        self.cursor.move_by(view, towards.sign() * isize::MAX);
    }

    fn act(&mut self, view: &View, act: Act, voice: Voice) -> Intent<Command> {
        let lang = voice.lang;
        let forms = Forms { view, lang, title: voice.keymap.binding(act).help(lang) };
        match act {
            Act::Recruit => forms.recruit(),
            Act::Horde => forms.raise(Formation::Horde),
            Act::Battalion => forms.raise(Formation::Battalion),
            Act::Army => forms.raise(Formation::Army),
            Act::Forge => forms.forge(),
            Act::Player => forms.player(),
            Act::Purse => forms.purse(),
            Act::Fatigue => Intent::Do(Command::Fatigue(!view.arena.fatigue())),
            Act::Attack | Act::Enlist | Act::Equip | Act::Improve | Act::Remove => {
                self.act_on_selection(act, &forms)
            }
        }
    }

    fn click(&mut self, view: &View, target: Target, voice: Voice) -> Intent<Command> {
        let (Target::Entry(bookmark) | Target::Fold(bookmark)) = &target;
        let Some(entry) = bookmark.find(view) else { return Intent::Hidden };
        match (target, entry) {
            (Target::Fold(_), _) => self.cursor.toggle_fold(view, entry),
            (Target::Entry(_), _) if entry != self.cursor.selection(view) => {
                self.cursor.select(view, entry)
            }
            (Target::Entry(_), Entry::Player(_) | Entry::Unit(_)) => {
                return self.act(view, Act::Attack, voice);
            }
            (Target::Entry(_), Entry::Armoury) => return self.act(view, Act::Forge, voice),
            (Target::Entry(_), Entry::Weapon(_)) => return self.act(view, Act::Improve, voice),
        }
        Intent::Moved
    }

    /// These keys are in the strip under the yard, beside what they change.
    fn draws_key(&self, act: Act) -> bool {
        matches!(act, Act::Player | Act::Purse | Act::Fatigue)
    }

    fn label(&self, view: &View, act: Act, lang: Lang) -> Option<String> {
        let is_on_a_player = matches!(self.cursor.selection(view), Entry::Player(_));
        (act == Act::Attack && is_on_a_player).then(|| tr!(lang, "workshop-arena-make-pay"))
    }

    fn names(&self, view: &View, typed: &[&str], placeholder: &str) -> Option<Vec<Name>> {
        let names = match placeholder {
            "RACE" => content::Entry::names(view.content.races()),
            "RUNE" => view.content.runes().map(|rune| rune.name.clone()).collect(),
            "KIND" => content::Entry::names(view.content.weapons()),
            "NAME" if typed.get(1) == Some(&"player") => {
                view.arena.players().all().map(|(_, player)| player.name.clone()).collect()
            }
            "NAME" | "GROUP" | "UNIT" | "FIGHTER" | "WEAPON" | "ATTACKER" | "TARGET" => {
                let roster = view.arena.roster();
                let weapons = roster.weapons().map(|(_, forged)| forged.name.clone());
                weapons.chain(roster.units().map(|(_, unit)| unit.name.clone())).collect()
            }
            _ => return None,
        };
        Some(names)
    }

    fn advice(&self, view: &View, voice: Voice) -> String {
        let lang = voice.lang;
        let selection = self.cursor.selection(view);
        let press = |id: &str, act| tr!(lang, id, key = voice.key(act));
        match selection {
            Entry::Player(id) if id == view.arena.players().selected_id() => {
                press("workshop-arena-advice-recruit", Act::Recruit)
            }
            Entry::Player(_) => press("workshop-arena-advice-player", Act::Attack),
            Entry::Armoury => press("workshop-arena-advice-forge", Act::Forge),
            Entry::Weapon(_) => press("workshop-arena-advice-weapon", Act::Improve),
            Entry::Unit(id) if !view.figures(id).stands() => {
                let undo = voice.key(Global::Undo);
                tr!(lang, "workshop-arena-advice-fallen", key = voice.key(Act::Remove), undo)
            }
            Entry::Unit(_) if selection.child_count(view) > 0 => {
                let unfold = voice.key(Global::Right);
                tr!(lang, "workshop-arena-advice-group", unfold, fold = voice.key(Global::Left))
            }
            Entry::Unit(id) if suggest::target(view, id).is_none() => {
                press("workshop-arena-advice-recruit", Act::Recruit)
            }
            Entry::Unit(_) => press("workshop-arena-advice-attack", Act::Attack),
        }
    }

    /// The cursor follows whatever a command was about, so that its effect is in sight.
    fn observe(&mut self, before: &View, after: &View, events: &[Event]) -> usize {
        self.motion = None;
        let Some(event) = events.first() else { return 0 };
        match event {
            Event::Struck { attacker, target, blow } => {
                self.cursor.go_to(Bookmark::Thing(attacker.clone()));
                self.last_blow = Some((attacker.clone(), target.clone()));
                if let Some(Thing::Unit(target)) = before.roster().find(target) {
                    let target_before = before.figures(target);
                    self.motion = Some(Motion::Blow { damage: blow.damage(), target_before });
                }
            }
            Event::Recruited { name, .. }
            | Event::Raised { name, .. }
            | Event::Enlisted { group: name, .. }
            | Event::Forged { name, .. }
            | Event::Equipped { name, .. }
            | Event::Unequipped { name, .. }
            | Event::GroupImproved { name, .. }
            | Event::Improved { name, .. } => self.cursor.go_to(Bookmark::Thing(name.clone())),
            Event::PlayerJoined { player } | Event::PlayerSelected { player } => {
                self.cursor.go_to(Bookmark::Player(player.name.clone()));
            }
            Event::Removed { .. } => self.cursor.leave_removed(before, after),
            Event::DayEnded => self.motion = Some(Motion::Night),
            Event::Purse { .. }
            | Event::Fatigue { .. }
            | Event::RuneGone { .. }
            | Event::Fell { .. }
            | Event::LostFighters { .. }
            | Event::Disbanded { .. } => {}
        }
        if self.motion.is_some() { MOTION_FRAMES } else { 0 }
    }
}
