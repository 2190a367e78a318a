//! The Hero tab's board: a cursor that jumps from spot to spot, the bag and the character sheet.

mod advice;
mod cursor;
mod focus;
mod grid;
mod keys;
mod menus;
mod route;
mod scene;
#[cfg(test)]
mod tests;

use cursor::Cursor;
pub use focus::{Focus, rows};
pub use grid::{Cell, Grid};
pub use keys::Act;
use keys::Offer;
use route::Route;
pub use scene::{Motion, Scene, Strike};

use super::{
    game::{Answer, Command, Event, Site, View},
    text::{ending::rank, events::headlines},
};
use crate::{
    kit::{
        board::{Board, Direction, Global, Intent, Voice, cycled},
        text::{Lang, tr},
    },
    rules::{Name, hero::Position},
};

#[derive(Clone, Default)]
pub struct HeroBoard {
    pub cursor: Cursor,
    pub route: Route,
    /// Whether the spots are being gone through. After anything else, that starts again from the nearest.
    cycling: bool,
    /// What the walk that is under way leads to, if it gets there.
    sequel: Option<(Position, Command)>,
    /// That sequel once it is due, or the walk to a route's next stop.
    follow_up: Option<Command>,
    is_following_up: bool,
    /// What the walk brought, which is told along with its sequel.
    walk_news: Vec<Event>,
    /// The coins that the last move found.
    pub windfall: u32,
    /// Whether the last move earned a rank.
    pub is_promoted: bool,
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
    Answer(Answer),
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

    fn offer(&self, view: &View) -> Option<Offer> {
        match Offer::of(view, self.focus(view))? {
            Offer::TurnIn if self.route.goes_on() => Some(Offer::Walk(view.gate)),
            offer => Some(offer),
        }
    }

    fn choose(&mut self, view: &View) -> Intent<Command> {
        if let Some(planned) = self.route.outcome(view) {
            let last = self.focus(&planned).at().filter(|at| *at != planned.at);
            let first = self.route.set_out(last);
            self.select(first.unwrap_or(view.at));
        }
        self.offer(view).map_or(Intent::Hidden, |offer| self.accept(view, offer))
    }

    /// Adds the selected spot to the route.
    fn plan(&mut self, view: &View) -> Intent<Command> {
        let planned = self.route.outcome(view);
        let from = planned.as_deref().unwrap_or(view);
        let Focus::Spot(spot) = self.focus(from) else { return Intent::Hidden };
        let after = from.after_visit(spot.at).filter(|after| after.steps > 0);
        let Some(after) = after else { return Intent::Hidden };
        self.route.add(view, after);
        self.cursor.let_go();
        self.cycling = false;
        Intent::Moved
    }

    fn act_on_the_plan(&mut self, planned: &View, act: Act, lang: Lang) -> Intent<Command> {
        match act {
            Act::Home if !planned.at_home => self.select(planned.gate),
            Act::Cycle | Act::Sums => self.act_on_the_map(planned, act, lang),
            _ => Intent::Hidden,
        }
    }

    fn accept(&mut self, view: &View, offer: Offer) -> Intent<Command> {
        self.sequel = offer.sequel(view);
        match offer {
            Offer::Walk(at) => self.set_out(at),
            Offer::TurnIn => self.set_out(view.gate),
            Offer::Answer(answer) => Intent::Do(answer.command()),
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

    /// A walk that dusk cuts short keeps its goal selected for the morning.
    fn set_out(&mut self, to: Position) -> Intent<Command> {
        if self.route.next() != Some(to) {
            self.route = Route::default();
        }
        self.select(to);
        Intent::Do(Command::Go(to))
    }

    /// Once a stop is settled, the hero goes on to the next, if today's steps reach it.
    fn walk_on(&mut self, view: &View, events: &[Event]) {
        use Event::{Scared, Toiled, Took, Walked, Won};
        let settles = |it: &Event| {
            matches!(it, Walked { .. } | Won { .. } | Scared { .. } | Took(_) | Toiled { .. })
        };
        let next = self.route.next().and_then(|at| view.spot(at));
        if let Some(stop) = next.filter(|it| it.steps <= view.steps && events.iter().any(settles)) {
            self.sequel = Offer::Walk(stop.at).sequel(view);
            self.follow_up = Some(Command::Go(stop.at));
        }
    }

    fn select_answer(&mut self, answer: Answer) -> Intent<Command> {
        self.cursor.answer = Some(answer);
        Intent::Moved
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
            Act::Home if !view.at_home && !in_duel => self.accept(view, Offer::homewards(view)),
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
        let grid = Grid::of(view);
        let planned = self.route.outcome(view);
        let view = planned.as_deref().unwrap_or(view);

        if let Some(entry) = self.sheet {
            self.read_journal(view, entry.saturating_add_signed(direction.sign()));
            return;
        }
        match self.focus(view) {
            Focus::Row(row, _) if direction.is_vertical() => {
                self.cursor.row = Some(cycled(row, direction.sign(), rows(view).count()));
            }
            Focus::Row(..) => self.cursor.row = None,
            Focus::Facing(_, answer) => {
                let answers = view.answers();
                let now = answers.iter().position(|it| *it == answer).unwrap_or(0);
                self.select_answer(answers[cycled(now, direction.sign(), answers.len())]);
            }
            focus @ (Focus::Spot(_) | Focus::Here(_) | Focus::Town(_) | Focus::Nothing) => {
                let from = focus.at().unwrap_or(view.at);
                if let Some(to) = grid.next_stop(from, direction, focus::stops(view)) {
                    self.select(to);
                }
            }
        }
    }

    /// On the map, the two ends are the nearest spot and the farthest.
    fn jump(&mut self, view: &View, towards: Direction) {
        let planned = self.route.outcome(view);
        let view = planned.as_deref().unwrap_or(view);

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
        let planned =
            self.route.outcome(view).filter(|_| !matches!(act, Act::Choose | Act::Plan | Act::Map));
        if let Some(planned) = planned {
            return self.act_on_the_plan(&planned, act, voice.lang);
        }
        match (act, self.focus(view)) {
            _ if self.sheet.is_some() => self.act_on_the_sheet(view, act, voice.lang),
            (Act::Sheet, _) => self.read_journal(view, usize::MAX),
            (Act::Map, _) => {
                self.swaps_map = !self.swaps_map;
                Intent::Moved
            }
            (Act::Choose, _) => self.choose(view),
            (Act::Plan, _) => self.plan(view),
            (_, Focus::Nothing) => Intent::Hidden,
            (Act::Ask, _) => menus::townsfolk(view, voice.lang),
            (_, Focus::Row(row, _)) => self.act_in_bag(view, act, row),
            _ => self.act_on_the_map(view, act, voice.lang),
        }
    }

    fn click(&mut self, view: &View, target: Target, _: Voice) -> Intent<Command> {
        let planned = self.route.outcome(view);
        match (target, self.focus(planned.as_deref().unwrap_or(view))) {
            (Target::Entry(entry), _) => self.read_journal(view, entry),
            _ if self.sheet.is_some() => Intent::Moved,
            (Target::Place(at), focus) if focus.at() == Some(at) => self.choose(view),
            (Target::Place(at), _) => self.select(at),
            (Target::Answer(answer), Focus::Facing(_, selected)) if answer == selected => {
                self.choose(view)
            }
            (Target::Answer(answer), _) => self.select_answer(answer),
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
        if self.route.outcome(view).is_some() {
            return match act {
                Act::Choose => Some(tr!(lang, "hero-offer-set-out")),
                Act::Plan => Some(tr!(lang, "hero-offer-add-stop")),
                _ => None,
            };
        }
        let offer = self.offer(view).filter(|_| act == Act::Choose)?;
        Some(tr!(lang, offer.label()?))
    }

    fn draws_key(&self, act: Act) -> bool {
        match act {
            Act::Dig | Act::Flee | Act::Roar | Act::Ask => true,
            Act::Bag | Act::Plan | Act::Sums | Act::Map => true,
            Act::Choose | Act::Leave | Act::Cycle | Act::Home => false,
            Act::Sheet | Act::Export => false,
        }
    }

    fn advice(&self, view: &View, voice: Voice) -> String {
        if self.sheet.is_some() {
            return tr!(voice.lang, "hero-sheet-advice");
        }
        if self.route.outcome(view).is_some() {
            return tr!(voice.lang, "hero-advice-plan", back = voice.key(Global::Back));
        }
        advice::next(view, self.focus(view), voice)
    }

    fn is_inspecting(&self) -> bool {
        self.sheet.is_some() || self.route.is_being_planned()
    }

    fn observe(&mut self, before: &View, after: &View, events: &[Event]) -> usize {
        if let [Event::Renamed { .. }] = events {
            return 0;
        }
        self.sheet = None;
        self.scene = Scene::of(before, events);
        self.cursor.follow(before, after, events);
        let keeps_to_the_route = after.at == before.at || self.route.next() == Some(after.at);
        self.route.follow(after);
        let is_free = after.answers().is_empty() && self.cursor.row.is_none();
        if let Some(stop) = self.route.next().filter(|_| is_free) {
            self.cursor.select(stop);
        }
        self.cycling = false;
        self.shows_sums = false;
        let due = self.sequel.take().filter(|(at, _)| *at == after.at && before.at != after.at);
        self.follow_up = due.map(|(_, command)| command);
        if self.follow_up.is_none() && is_free && keeps_to_the_route {
            self.walk_on(after, events);
        }
        self.is_promoted = rank(after) > rank(before) || (self.is_promoted && self.is_following_up);
        if self.follow_up.is_some() {
            self.walk_news = events.to_vec();
        } else if !std::mem::take(&mut self.is_following_up) {
            self.walk_news.clear();
        }
        let found = |event: &Event| if let Event::Took(find) = event { find.gold() } else { 0 };
        self.windfall = if after.at_home { 0 } else { events.iter().map(found).sum() };
        self.scene.as_ref().map_or(0, Scene::frames)
    }

    fn follow_up(&mut self) -> Option<Command> {
        self.is_following_up = self.follow_up.is_some();
        self.follow_up.take()
    }

    fn news(&self, _: &View, events: &[Event], lang: Lang) -> Option<Vec<String>> {
        let is_put_off = self.follow_up.is_some();
        Some(if is_put_off { vec![] } else { headlines(&[&self.walk_news, events].concat(), lang) })
    }

    fn back(&mut self) -> bool {
        if let Some(stop) = self.route.take_back() {
            self.select(stop);
            return true;
        }
        self.sheet.take().is_some()
            || self.cursor.row.take().is_some()
            || std::mem::take(&mut self.shows_sums)
    }

    fn point_at(&mut self, view: &View, command: &Command) {
        self.route = Route::default();
        self.sheet = None;
        if let Some(answer) = view.answers().into_iter().find(|it| it.command() == *command) {
            self.cursor.let_go();
            self.select_answer(answer);
            return;
        }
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
