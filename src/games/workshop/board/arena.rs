//! The workshop's Arena tab.

use crate::{
    games::workshop::game::arena::{Command, View},
    kit::{
        board::{Board, Direction, Form, Intent, MAX_OPTIONS, Pick, Voice, actions},
        command::printed,
        text::{Lang, Say, Term, tr},
    },
    rules::{
        Keyword, Name, arena,
        arena::{Blow, Body, Event, Roster, RuneKind, Thing, Unit, UnitId},
        content::Entry,
    },
};

actions!(pub enum Act in "arena" {
    Attack = "attack" on "a enter",
    Recruit = "recruit" on "r",
    Horde = "horde" on "o",
    Battalion = "battalion" on "b",
    Army = "army" on "m",
    Enlist = "enlist" on "e",
    Forge = "forge" on "f",
    Equip = "equip" on "w",
    Improve = "improve" on "s",
    Fatigue = "fatigue" on "z",
    Purse = "purse" on "p",
});

/// How long a blow stays on screen.
pub const BLOW_FRAMES: usize = 8;
const FIGHTERS: [&str; 5] = ["Aldric", "Brunhild", "Caillou", "Durga", "Esteban"];
const GROUPS: [&str; 5] = ["Loups", "Tonnerre", "Sangliers", "Corbeaux", "Marteaux"];
const WEAPONS: [&str; 5] = ["Almace", "Joyeuse", "Hauteclaire", "Courtain", "Murgleis"];

#[derive(Clone, Debug)]
pub struct LastBlow {
    pub attacker: Name,
    pub target: Name,
    pub blow: Blow,
}

#[derive(Clone, Default)]
pub struct ArenaBoard {
    /// By name, so that it stays on the same thing when the roster changes.
    selected: Option<Name>,
    pub last_blow: Option<LastBlow>,
}

/// Every unit with its depth, each group followed by its members.
pub fn tree(roster: &Roster) -> Vec<(UnitId, u8)> {
    fn visit(roster: &Roster, id: UnitId, unit: &Unit, depth: u8, rows: &mut Vec<(UnitId, u8)>) {
        rows.push((id, depth));
        match &unit.body {
            Body::Fighter(_) => {}
            Body::Group(group) if group.formation == arena::Formation::Army => {
                group.members.iter().for_each(|member| {
                    visit(roster, *member, roster.unit(*member), depth + 1, rows)
                });
            }
            // Only an army holds groups, so these members need not be looked up.
            Body::Group(group) => {
                rows.extend(group.members.iter().map(|member| (*member, depth + 1)))
            }
        }
    }
    let mut rows = vec![];
    roster.free_units().for_each(|(id, unit)| visit(roster, id, unit, 0, &mut rows));
    rows
}

fn name_of(roster: &Roster, thing: Thing) -> &Name {
    match thing {
        Thing::Unit(id) => &roster.unit(id).name,
        Thing::Weapon(id) => &roster.forged(id).name,
    }
}

fn free_name(roster: &Roster, names: &[&'static str; 5]) -> Name {
    let plain = names.iter().map(|name| Name::literal(name));
    let numbered = (roster.unit_count()..).map(|number| Name::literal(names[0]).numbered(number));
    plain
        .chain(numbered)
        .find(|name| roster.find(name).is_none())
        .unwrap_or_else(|| Name::literal(names[0]))
}

fn terms<T: Entry>(entries: &[T], lang: Lang) -> impl Iterator<Item = Pick> {
    entries.iter().map(move |entry| Pick::new(Term(entry.name()).say(lang), entry.name()))
}

impl ArenaBoard {
    pub fn selection(&self, roster: &Roster) -> Option<Thing> {
        let first = || roster.free_units().next().map(|(id, _)| Thing::Unit(id));
        self.selected.as_ref().and_then(|name| roster.find(name)).or_else(first)
    }

    /// The actions that start from the selection.
    fn act_on(&self, roster: &Roster, act: Act, title: String, lang: Lang) -> Intent<Command> {
        let Some(thing) = self.selection(roster) else { return Intent::Hidden };
        let name = name_of(roster, thing);
        let form = |start| Form::new(tr!(lang, "arena-form-for", title, name), start);
        let units = || {
            roster
                .units()
                .take(MAX_OPTIONS)
                .filter(move |(id, _)| Thing::Unit(*id) != thing)
                .map(|(_, unit)| unit)
        };
        let body = match thing {
            Thing::Unit(id) => Some(&roster.unit(id).body),
            Thing::Weapon(_) => None,
        };
        let refuse = |refusal: arena::Refusal| Intent::Unavailable(refusal.say(lang));
        match (act, body) {
            (Act::Equip | Act::Improve, Some(Body::Group(_))) => {
                refuse(arena::Refusal::NotAFighter { name: name.clone() })
            }
            (Act::Improve, _) => {
                let runes = RuneKind::ALL.iter().map(|kind| Pick {
                    last: !kind.takes_number(),
                    ..Pick::new(kind.say(lang), kind)
                });
                Intent::Form(
                    form(printed("arena improve", &[name]))
                        .picker(tr!(lang, "arena-field-rune"), runes)
                        .text("N".into(), 2),
                )
            }
            (_, None) => refuse(arena::Refusal::NotAUnit { name: name.clone() }),
            (Act::Equip, _) => {
                let weapons = roster
                    .weapons()
                    .map(|it| it.1)
                    .take(MAX_OPTIONS - 1)
                    .map(|forged| Pick::from(&forged.name));
                let weapons = weapons.chain([Pick::new(tr!(lang, "arena-own-weapon"), "")]);
                Intent::Form(
                    form(printed("arena equip", &[name]))
                        .picker(tr!(lang, "arena-field-weapon"), weapons),
                )
            }
            (Act::Enlist, _) => {
                let groups = units()
                    .filter(|unit| matches!(unit.body, Body::Group(_)))
                    .map(|unit| &unit.name);
                match groups.collect::<Vec<_>>() {
                    groups if groups.is_empty() => Intent::Unavailable(tr!(lang, "arena-no-group")),
                    groups => Intent::Form(
                        form("arena enlist".into())
                            .picker(tr!(lang, "arena-field-group"), groups)
                            .picker(tr!(lang, "arena-field-unit"), [name]),
                    ),
                }
            }
            _ => {
                // Whole units come before the members of groups.
                let free = roster
                    .free_units()
                    .filter(|(id, _)| Thing::Unit(*id) != thing)
                    .map(|(_, unit)| unit);
                let mut targets = free
                    .chain(units().filter(|unit| unit.group.is_some()))
                    .map(|unit| &unit.name)
                    .peekable();
                match targets.peek() {
                    None => Intent::Unavailable(tr!(lang, "arena-no-target")),
                    Some(_) => Intent::Form(
                        form(printed("arena attack", &[name]))
                            .picker(tr!(lang, "arena-field-target"), targets),
                    ),
                }
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {}

impl Board for ArenaBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn click(&mut self, _: &View, target: Target, _: Voice) -> Intent<Command> {
        match target {}
    }

    /// Up and down move in a list, left and right between the roster and the armoury.
    fn step(&mut self, view: &View, direction: Direction) {
        let roster = view.arena.roster();
        let moved = |at: Option<usize>, count: usize| {
            at.unwrap_or(0).saturating_add_signed(direction.sign()).min(count.saturating_sub(1))
        };
        let name = match (self.selection(roster), direction) {
            (Some(Thing::Weapon(_)), Direction::Left) => None,
            (Some(Thing::Unit(id)), Direction::Up | Direction::Down) => {
                let rows = tree(roster);
                rows.get(moved(rows.iter().position(|(row, _)| *row == id), rows.len()))
                    .map(|(id, _)| &roster.unit(*id).name)
            }
            (Some(Thing::Weapon(id)), Direction::Up | Direction::Down) => {
                let armoury: Vec<_> = roster.weapons().map(|it| it.1).collect();
                let name = &roster.forged(id).name;
                armoury
                    .get(moved(
                        armoury.iter().position(|forged| forged.name == *name),
                        armoury.len(),
                    ))
                    .map(|forged| &forged.name)
            }
            (Some(Thing::Unit(_)) | None, Direction::Right) if roster.weapons().len() > 0 => {
                roster.weapons().next().map(|it| &it.1.name)
            }
            _ => return,
        };
        self.selected = name.cloned();
    }

    fn act(&mut self, View { arena, content }: &View, act: Act, voice: Voice) -> Intent<Command> {
        let lang = voice.lang;
        let roster = arena.roster();
        let title = voice.keymap.binding(act).help(voice.lang);
        let named =
            |form: Form, names| form.text(tr!(lang, "hero-field-name"), free_name(roster, names));
        let of_race =
            |form: Form| form.picker(tr!(lang, "arena-field-race"), terms(content.races(), lang));
        let group = |start| of_race(named(Form::new(title.clone(), start), &GROUPS));
        Intent::Form(match act {
            Act::Recruit => named(of_race(Form::new(title, "arena recruit")), &FIGHTERS)
                .text(tr!(lang, "arena-field-trait"), "")
                .focus(1),
            Act::Horde => group("arena horde").text(tr!(lang, "arena-field-count"), 5),
            Act::Battalion => group("arena battalion").text(tr!(lang, "arena-field-count"), 5),
            Act::Army => group("arena army"),
            Act::Forge => named(
                Form::new(title, "arena forge")
                    .picker(tr!(lang, "arena-field-weapon"), terms(content.weapons(), lang)),
                &WEAPONS,
            )
            .focus(1),
            Act::Purse => Form::new(title, "arena purse").text(
                tr!(lang, "arena-field-coins"),
                lang.amount(arena.players().selected().purse),
            ),
            Act::Fatigue => return Intent::Do(Command::Fatigue(!arena.fatigue())),
            Act::Attack | Act::Enlist | Act::Equip | Act::Improve => {
                return self.act_on(roster, act, title, lang);
            }
        })
    }

    fn advice(&self, view: &View, voice: Voice) -> String {
        let lang = voice.lang;
        let roster = view.arena.roster();
        match self.selection(roster) {
            None => tr!(lang, "arena-advice-recruit", key = voice.key(Act::Recruit)),
            Some(Thing::Weapon(_)) => {
                tr!(lang, "arena-advice-weapon", key = voice.key(Act::Improve))
            }
            Some(Thing::Unit(_)) => tr!(lang, "arena-advice-attack", key = voice.key(Act::Attack)),
        }
    }

    fn observe(&mut self, _: &View, _: &View, events: &[Event]) -> usize {
        use arena::Event::{Forged, Raised, Recruited, Struck};
        match events.first() {
            Some(Struck { attacker, target, blow }) => {
                self.last_blow = Some(LastBlow {
                    attacker: attacker.clone(),
                    target: target.clone(),
                    blow: *blow,
                });
                return BLOW_FRAMES;
            }
            Some(Recruited { name, .. } | Raised { name, .. } | Forged { name, .. }) => {
                self.selected = Some(name.clone())
            }
            _ => {}
        }
        0
    }
}
