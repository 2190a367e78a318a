//! The Outskirts tab: a cursor that jumps from spot to spot, and the bag.

mod advice;
mod scene;

pub use scene::{Motion, Scene};

use super::game::{Aim, Command, Event, Find, Refusal, Site, Spot, Thing, View, apart};
use crate::{
    kit::{
        board::{Board, Direction, Intent, Menu, Voice, actions, cycled},
        text::{Lang, Say, tr},
    },
    rules::hero::Position,
};

actions!(pub enum Act in "outskirts" {
    Choose = "choose" on "enter",
    Dig = "dig" on "d",
    Flee = "flee" on "f",
    Leave = "leave" on "x",
    Cycle = "cycle" on "s",
    Home = "home" on "g",
    Bag = "bag" on "b",
    Ask = "ask" on "a",
});

/// What the cursor is on.
#[derive(Clone, Copy)]
pub enum Focus<'a> {
    Spot(&'a Spot),
    Here(&'a Site),
    /// A row of the open bag, which lists what is carried and then what lies underfoot.
    Row(usize, &'a Find),
    Nothing,
}

#[derive(Clone, Default)]
pub struct OutskirtsBoard {
    cursor: Option<Position>,
    /// The selected row, while the bag is open.
    row: Option<usize>,
    /// Whether the spots are being gone through. After anything else, that starts again from the nearest.
    cycling: bool,
    pub scene: Option<Scene>,
}

pub fn rows(view: &View) -> impl Iterator<Item = &Find> {
    view.bag.iter().chain(if view.foe().is_some() { &[] } else { view.ground() })
}

/// Whether a spot offers something that can be had without a fight or a lighter bag.
fn is_inviting(view: &View, spot: &Spot) -> bool {
    let is_wanted = |find: &Find| match &find.thing {
        Thing::Weapon(weapon) if weapon.runes().is_empty() => false,
        _ => u32::from(find.weight) <= view.room(),
    };
    view.site(spot.at).map_or(spot.aim != Aim::Gate, |site| {
        site.foe.is_none() && (site.cache.is_some() || site.finds.iter().any(is_wanted))
    })
}

impl OutskirtsBoard {
    pub fn focus<'a>(&self, view: &'a View) -> Focus<'a> {
        if view.progress.over || view.hp == 0 {
            return Focus::Nothing;
        }
        let row = self.row.and_then(|row| rows(view).enumerate().take(row + 1).last());
        if let Some((row, find)) = row {
            return Focus::Row(row, find);
        }
        // The edge of the fog moves on as the hero nears it, and the cursor follows.
        let aim = self.cursor.filter(|at| *at != view.at);
        let chosen = aim.and_then(|at| view.spots.iter().min_by_key(|spot| apart(spot.at, at)));
        let holds = |site: &&Site| {
            site.foe.is_some() || site.cache.is_some() || self.cursor == Some(site.at)
        };
        let nearest = view.spots.iter().find(|spot| is_inviting(view, spot)).or(view.spots.first());
        let focus = chosen.map(Focus::Spot).or(view.here().filter(holds).map(Focus::Here));
        focus.or(nearest.map(Focus::Spot)).unwrap_or(Focus::Nothing)
    }

    fn select(&mut self, at: Position) -> Intent<Command> {
        self.cursor = Some(at);
        self.row = None;
        self.cycling = false;
        Intent::Moved
    }

    fn choose(&mut self, view: &View) -> Intent<Command> {
        Intent::Do(match self.focus(view) {
            Focus::Nothing => return Intent::Hidden,
            Focus::Spot(spot) => {
                self.cursor = Some(spot.at);
                Command::Go(spot.at)
            }
            Focus::Row(row, _) if row >= view.bag.len() => Command::Pick(row - view.bag.len() + 1),
            Focus::Row(row, Find { thing: Thing::Treasure { .. }, .. }) => Command::Leave(row + 1),
            Focus::Row(row, _) => Command::Use(row + 1),
            Focus::Here(site) if site.foe.is_some() => Command::Fight,
            Focus::Here(site) if site.cache.is_some() && !site.is_being_dug() => Command::Dig,
            Focus::Here(site) => match site.finds.first() {
                Some(find) if u32::from(find.weight) <= view.room() => Command::Pick(1),
                _ => {
                    self.row = Some(view.bag.len());
                    return Intent::Moved;
                }
            },
        })
    }

    /// Opens on what is most likely wanted: a rune to bind, a better weapon, the newest gear, or the ground.
    fn open_bag(&mut self, view: &View, lang: Lang) -> Intent<Command> {
        if rows(view).next().is_none() {
            return Intent::Unavailable(tr!(lang, "outskirts-bag-empty"));
        }
        let gear = view.bag.iter().rposition(|find| find.gold() == 0);
        self.row = advice::unbound_rune(view)
            .or(advice::better_weapon(view))
            .or(gear)
            .or(Some(view.bag.len()));
        Intent::Moved
    }
}

fn townsfolk(view: &View, lang: Lang) -> Intent<Command> {
    if view.townsfolk.iter().all(|contact| !contact.online) {
        return Intent::Unavailable(tr!(lang, "outskirts-nobody-online"));
    }
    if view.asked {
        return Intent::Unavailable(Refusal::AlreadyAsked.say(lang));
    }
    let intro = tr!(lang, "outskirts-ask-intro", steps = view.terms.ask_steps);
    let mut menu = Menu::new(tr!(lang, "outskirts-ask-title")).intro(intro);
    menu.selected = view.townsfolk.iter().position(|contact| contact.askable).unwrap_or(0);
    Intent::Menu(view.townsfolk.iter().fold(menu, |menu, contact| {
        let label =
            tr!(lang, format!("outskirts-ask-about-{}", contact.trade), name = contact.name);
        menu.command(label, Command::Ask(contact.trade))
    }))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {}

impl Board for OutskirtsBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn click(&mut self, _: &View, target: Target, _: Voice) -> Intent<Command> {
        match target {}
    }

    /// Goes to the nearest spot that way, where a tile sideways counts as two ahead.
    fn step(&mut self, view: &View, direction: Direction) {
        let from = match self.focus(view) {
            Focus::Row(row, _) => {
                self.row = direction
                    .is_vertical()
                    .then(|| cycled(row, direction.sign(), rows(view).count()));
                return;
            }
            Focus::Spot(spot) => spot.at,
            Focus::Here(_) | Focus::Nothing => view.at,
        };
        let stops = view.spots.iter().map(|spot| spot.at).chain(view.here().map(|site| site.at));
        let ahead = stops.filter_map(|at| {
            let dx = at.x - from.x;
            let dy = at.y - from.y;
            let (along, across) = if direction.is_vertical() { (dy, dx) } else { (dx, dy) };
            let along = along * direction.sign() as i32;
            (along > 0).then_some((along + 2 * across.abs(), at))
        });
        self.select(ahead.min().map_or(from, |(_, at)| at));
    }

    fn act(&mut self, view: &View, act: Act, voice: Voice) -> Intent<Command> {
        let focus = self.focus(view);
        let in_duel = view.foe().is_some();
        match (act, focus) {
            (_, Focus::Nothing) => Intent::Hidden,
            (Act::Choose, _) => self.choose(view),
            (Act::Bag, Focus::Row(..)) => {
                self.row = None;
                Intent::Moved
            }
            (Act::Bag, _) => self.open_bag(view, voice.lang),
            (Act::Leave, Focus::Row(row, _)) if row < view.bag.len() => {
                Intent::Do(Command::Leave(row + 1))
            }
            (_, Focus::Row(..)) => Intent::Hidden,
            (Act::Flee, _) if in_duel => Intent::Do(Command::Flee),
            _ if in_duel => Intent::Hidden,
            (Act::Dig, _) if view.here().is_some_and(|site| site.cache.is_some()) => {
                Intent::Do(Command::Dig)
            }
            (Act::Cycle, _) => {
                let now = view
                    .spots
                    .iter()
                    .position(|it| matches!(focus, Focus::Spot(spot) if spot == it));
                let now = now.filter(|now| self.cycling || *now == 0);
                let next = view.spots.get(now.map_or(0, |now| cycled(now, 1, view.spots.len())));
                let intent = next.map_or(Intent::Hidden, |spot| self.select(spot.at));
                self.cycling = true;
                intent
            }
            (Act::Home, _) if !view.at_home => self.select(view.gate),
            (Act::Ask, _) => townsfolk(view, voice.lang),
            _ => Intent::Hidden,
        }
    }

    fn advice(&self, view: &View, voice: Voice) -> String {
        advice::next(view, self.focus(view), voice)
    }

    fn observe(&mut self, before: &View, after: &View, events: &[Event]) -> usize {
        let events: Vec<_> = events.iter().collect();
        self.cycling = false;
        for event in &events {
            match event {
                Event::Walked { arrived: true, .. }
                | Event::Fled { .. }
                | Event::Rescued
                | Event::Dug { .. } => {
                    self.cursor = None;
                    self.row = None;
                }
                Event::Rumour { at, .. } => _ = self.select(*at),
                Event::NoRoom(_) => self.row = Some(after.bag.len()),
                Event::Left(_) => {
                    // Once the first thing on the ground fits, it is most likely what the room was made for.
                    let fits = before
                        .ground()
                        .first()
                        .is_some_and(|it| u32::from(it.weight) <= after.room());
                    let last = after.bag.len().saturating_sub(1);
                    self.row =
                        self.row.map(|row| if fits { after.bag.len() } else { row.min(last) });
                }
                Event::Took(_) if self.cursor == Some(after.at) => {
                    (self.cursor, self.row) = (None, None)
                }
                Event::Walked { .. }
                | Event::Took(_)
                | Event::Healed { .. }
                | Event::Bound { .. }
                | Event::Wielded { .. }
                | Event::Dawn { .. } => {
                    self.row = None;
                }
                _ => {}
            }
        }
        self.scene = Scene::of(before, &events);
        self.scene.as_ref().map_or(0, Scene::frames)
    }

    fn back(&mut self) -> bool {
        self.row.take().is_some()
    }

    fn point_at(&mut self, view: &View, command: &Command) {
        match command {
            Command::Go(at) => _ = self.select(*at),
            Command::Pick(number) => self.row = (view.bag.len() + number).checked_sub(1),
            Command::Leave(number) | Command::Use(number) => self.row = number.checked_sub(1),
            _ => (self.cursor, self.row) = (None, None),
        }
    }

    fn tips(&self, view: &View) -> Vec<&'static str> {
        advice::tips(view)
    }

    fn undone(&self, view: &View, lang: Lang) -> Vec<String> {
        advice::regret(view, lang).into_iter().collect()
    }

    fn rules(&self, view: &View, lang: Lang) -> Vec<String> {
        let terms = view.terms;
        vec![
            tr!(
                lang,
                "outskirts-rule-walk",
                goal = terms.goal,
                steps = terms.steps,
                capacity = view.capacity
            ),
            tr!(lang, "outskirts-rule-night", rest = terms.rest, cold = terms.cold),
            tr!(lang, "outskirts-rule-duel", salve = terms.salve),
            tr!(lang, "outskirts-rule-cache", steps = terms.dig_steps, points = terms.cave_in),
            tr!(lang, "outskirts-rule-rumour", steps = terms.ask_steps),
        ]
    }
}
