//! The Hero tab's board: a cursor that jumps from spot to spot, the bag and the character sheet.

mod advice;
mod arrows;
mod cursor;
mod focus;
mod keys;
mod menus;
mod scene;
#[cfg(test)]
mod tests;

use cursor::Cursor;
pub use focus::{Focus, rows};
pub use keys::Act;
use keys::Offer;
pub use scene::{Motion, Scene, Strike};

use super::{
    game::{Command, Event, Site, View},
    text::events::headlines,
};
use crate::{
    kit::{
        board::{Board, Direction, Intent, Voice, cycled},
        text::{Lang, tr},
    },
    rules::{Name, hero::Position},
};

#[derive(Clone, Default)]
pub struct HeroBoard {
    pub cursor: Cursor,
    /// Whether the spots are being gone through. After anything else, that starts again from the nearest.
    cycling: bool,
    /// Whether the hint bar leaves out the key that digs, since Enter does so.
    enter_digs: bool,
    /// Whether it names the key that asks for a rumour, which the first day can do without.
    offers_rumours: bool,
    pub shows_sums: bool,
    /// Whether the picture of the land and its chart have changed places.
    pub swaps_map: bool,
    /// The journal's selected entry, while the character sheet is open.
    pub sheet: Option<usize>,
    pub scene: Option<Scene>,
}

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// A spot, or the site under the hero.
    Place(Position),
    /// A row of the open bag.
    Row(usize),
    /// An entry of the journal.
    Entry(usize),
}

impl HeroBoard {
    pub fn focus<'a>(&self, view: &'a View) -> Focus<'a> {
        self.cursor.focus(view)
    }

    fn select(&mut self, at: Position) -> Intent<Command> {
        self.cursor.select(at);
        self.cycling = false;
        Intent::Moved
    }

    fn select_row(&mut self, row: Option<usize>) -> Intent<Command> {
        self.cursor.row = row;
        Intent::Moved
    }

    fn choose(&mut self, view: &View) -> Intent<Command> {
        let Some(offer) = Offer::of(view, self.focus(view)) else { return Intent::Hidden };
        match offer {
            Offer::Walk(at) => {
                // A walk that dusk cuts short keeps its goal selected for the morning.
                self.cursor.select(at);
                Intent::Do(Command::Go(at))
            }
            Offer::Fight => Intent::Do(Command::Fight),
            Offer::Dig => Intent::Do(Command::Dig),
            Offer::Pick(number) => Intent::Do(Command::Pick(number)),
            Offer::Leave(number) => Intent::Do(Command::Leave(number)),
            Offer::Apply(number) | Offer::Wield(number) | Offer::Bind(number) => {
                Intent::Do(Command::Use(number))
            }
            Offer::Sleep => Intent::EndDay,
            Offer::MakeRoom => self.select_row(Some(view.bag.len())),
        }
    }

    /// Opens on what is most likely wanted: the newest gear, or the ground.
    fn open_bag(&mut self, view: &View, lang: Lang) -> Intent<Command> {
        if rows(view).next().is_none() {
            return Intent::Unavailable(tr!(lang, "hero-bag-empty"));
        }
        let newest_gear = view.bag.iter().rposition(|find| find.gold() == 0);
        self.select_row(Some(newest_gear.unwrap_or(view.bag.len())))
    }

    /// Selects the next spot, from the nearest outwards.
    fn cycle(&mut self, view: &View) -> Intent<Command> {
        let selected = self.focus(view).at();
        let next = match view.spots.iter().position(|spot| Some(spot.at) == selected) {
            Some(now) if self.cycling || now == 0 => cycled(now, 1, view.spots.len()),
            Some(_) | None => 0,
        };
        let Some(spot) = view.spots.get(next) else { return Intent::Hidden };
        self.cursor.select(spot.at);
        self.cycling = true;
        Intent::Moved
    }

    /// Opens the sheet on an entry of the journal, or on the last if there are not so many.
    fn read_journal(&mut self, view: &View, entry: usize) -> Intent<Command> {
        let last = view.character.journal().entries().len().saturating_sub(1);
        self.sheet = Some(entry.min(last));
        Intent::Moved
    }

    fn act_on_the_sheet(&mut self, view: &View, act: Act, lang: Lang) -> Intent<Command> {
        match act {
            Act::Choose => menus::rename(view, lang),
            Act::Export => menus::export(lang),
            Act::Sheet => {
                self.sheet = None;
                Intent::Moved
            }
            _ => Intent::Hidden,
        }
    }

    fn act_in_bag(&mut self, view: &View, act: Act, row: usize) -> Intent<Command> {
        match act {
            Act::Bag => self.select_row(None),
            Act::Leave if row < view.bag.len() => Intent::Do(Command::Leave(row + 1)),
            _ => Intent::Hidden,
        }
    }

    fn act_on_the_map(&mut self, view: &View, act: Act, lang: Lang) -> Intent<Command> {
        let in_duel = view.foe().is_some();
        let can_dig = view.here().is_some_and(Site::can_be_dug);
        match act {
            Act::Bag => self.open_bag(view, lang),
            Act::Sums => {
                self.shows_sums = !self.shows_sums;
                Intent::Moved
            }
            Act::Flee if in_duel => Intent::Do(Command::Flee),
            Act::Roar if in_duel => Intent::Do(Command::Roar),
            Act::Dig if can_dig && !in_duel => Intent::Do(Command::Dig),
            Act::Cycle => self.cycle(view),
            Act::Home if !view.at_home && !in_duel => {
                self.select(view.gate);
                Intent::Do(Command::Go(view.gate))
            }
            _ => Intent::Hidden,
        }
    }
}

impl Board for HeroBoard {
    type Act = Act;
    type View = View;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn names(&self, _: &View, _: &[&str], placeholder: &str) -> Option<Vec<Name>> {
        (placeholder == "WHERE").then(|| vec![Name::literal("home")])
    }

    fn step(&mut self, view: &View, direction: Direction) {
        if let Some(entry) = self.sheet {
            self.read_journal(view, entry.saturating_add_signed(direction.sign()));
            return;
        }
        match self.focus(view) {
            Focus::Row(row, _) if direction.is_vertical() => {
                self.cursor.row = Some(cycled(row, direction.sign(), rows(view).count()));
            }
            Focus::Row(..) => self.cursor.row = None,
            focus @ (Focus::Spot(_) | Focus::Here(_) | Focus::Nothing) => {
                let from = focus.at().unwrap_or(view.at);
                if let Some(to) = arrows::next_stop(from, direction, focus::stops(view)) {
                    self.select(to);
                }
            }
        }
    }

    /// On the map, the two ends are the nearest spot and the farthest.
    fn jump(&mut self, view: &View, towards: Direction) {
        let is_to_the_end = towards.sign() > 0;
        if self.sheet.is_some() {
            self.read_journal(view, if is_to_the_end { usize::MAX } else { 0 });
            return;
        }
        if let Focus::Row(..) = self.focus(view) {
            self.cursor.row = Some(if is_to_the_end { rows(view).count() - 1 } else { 0 });
            return;
        }
        let end = if is_to_the_end { view.spots.last() } else { view.spots.first() };
        if let Some(spot) = end {
            self.select(spot.at);
        }
    }

    fn act(&mut self, view: &View, act: Act, voice: Voice) -> Intent<Command> {
        match (act, self.focus(view)) {
            _ if self.sheet.is_some() => self.act_on_the_sheet(view, act, voice.lang),
            (Act::Sheet, _) => self.read_journal(view, usize::MAX),
            (Act::Map, _) => {
                self.swaps_map = !self.swaps_map;
                Intent::Moved
            }
            (Act::Choose, _) => self.choose(view),
            (_, Focus::Nothing) => Intent::Hidden,
            (Act::Ask, _) => menus::townsfolk(view, voice.lang),
            (_, Focus::Row(row, _)) => self.act_in_bag(view, act, row),
            (_, Focus::Spot(_) | Focus::Here(_)) => self.act_on_the_map(view, act, voice.lang),
        }
    }

    fn click(&mut self, view: &View, target: Target, _: Voice) -> Intent<Command> {
        match (target, self.focus(view)) {
            (Target::Entry(entry), _) => self.read_journal(view, entry),
            _ if self.sheet.is_some() => Intent::Moved,
            (Target::Place(at), focus) if focus.at() == Some(at) => self.choose(view),
            (Target::Place(at), _) => self.select(at),
            (Target::Row(row), Focus::Row(selected, _)) if row == selected => self.choose(view),
            (Target::Row(row), _) => self.select_row(Some(row)),
        }
    }

    fn label(&self, view: &View, act: Act, lang: Lang) -> Option<String> {
        if self.sheet.is_some() {
            return match act {
                Act::Choose => Some(tr!(lang, "hero-offer-rename")),
                Act::Sheet => Some(tr!(lang, "hero-offer-map")),
                _ => None,
            };
        }
        if act == Act::Dig && view.here().is_some_and(Site::is_being_dug) {
            return Some(tr!(lang, "hero-offer-deeper"));
        }
        let offer = Offer::of(view, self.focus(view)).filter(|_| act == Act::Choose)?;
        Some(tr!(lang, offer.label()?))
    }

    fn draws_key(&self, act: Act) -> bool {
        match act {
            Act::Dig => self.enter_digs,
            Act::Ask => !self.offers_rumours,
            Act::Bag | Act::Cycle | Act::Sums | Act::Map => true,
            Act::Choose | Act::Flee | Act::Roar | Act::Leave | Act::Home => false,
            Act::Sheet | Act::Export => false,
        }
    }

    fn advice(&self, view: &View, voice: Voice) -> String {
        if self.sheet.is_some() {
            return tr!(voice.lang, "hero-sheet-advice");
        }
        advice::next(view, self.focus(view), voice)
    }

    fn is_inspecting(&self) -> bool {
        self.sheet.is_some()
    }

    fn observe(&mut self, before: &View, after: &View, events: &[Event]) -> usize {
        if let [Event::Renamed { .. }] = events {
            return 0;
        }
        self.sheet = None;
        self.scene = Scene::of(before, events);
        self.cursor.follow(before, after, events);
        self.cycling = false;
        self.shows_sums = false;
        self.enter_digs = !after.here().is_some_and(Site::is_being_dug);
        self.offers_rumours = after.progress.day > 1;
        self.scene.as_ref().map_or(0, Scene::frames)
    }

    fn news(&self, _: &View, events: &[Event], lang: Lang) -> Option<Vec<String>> {
        Some(headlines(events, lang))
    }

    fn back(&mut self) -> bool {
        self.sheet.take().is_some()
            || self.cursor.row.take().is_some()
            || std::mem::take(&mut self.shows_sums)
    }

    fn point_at(&mut self, view: &View, command: &Command) {
        self.sheet = None;
        match command {
            Command::Go(at) => self.cursor.select(*at),
            Command::Pick(number) => self.cursor.row = (view.bag.len() + number).checked_sub(1),
            Command::Leave(number) | Command::Use(number) => {
                self.cursor.row = number.checked_sub(1)
            }
            Command::Fight
            | Command::Flee
            | Command::Roar
            | Command::Dig
            | Command::Ask(_)
            | Command::Next => self.cursor.let_go(),
        }
    }

    fn tips(&self, view: &View) -> Vec<&'static str> {
        advice::tips(view)
    }

    fn undone(&self, view: &View, lang: Lang) -> Vec<String> {
        advice::regret(view, lang).into_iter().chain(advice::last_chances(view, lang)).collect()
    }

    fn rules(&self, view: &View, lang: Lang) -> Vec<String> {
        advice::rules(view, lang)
    }
}
