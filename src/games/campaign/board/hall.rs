//! Which of the campaign's screens is open, where its cursor is, and what Enter does there.

use super::{dawn::is_news, entry::Deed, forge, ledger::Ledger, room::Room};
use crate::{
    games::campaign::game::{Command, Event, Order, View},
    kit::{
        board::{Choice, Direction, cycled},
        game::{AnyCommand, AnyEvent},
        text::Lang,
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A charter, a family or a line of the town's ledger.
    Entry(usize),
    Room(Room),
}

#[derive(Clone, Debug)]
pub struct Hall {
    pub room: Room,
    pub selected: usize,
    /// What the night brought, or the letter that finished the post.
    pub news: Vec<AnyEvent>,
}

impl Hall {
    pub fn at(room: Room) -> Self {
        Self { room, selected: 0, news: vec![] }
    }

    /// The morning's news, or at the campaign's end its ending.
    pub fn at_dawn(view: &View, mut night: Vec<AnyEvent>) -> Self {
        if view.progress.over {
            return Self::at(Room::Ending);
        }
        night.retain(is_news);
        Self { news: night, ..Self::at(Room::Dawn) }
    }

    /// The favours, if a move has just brought them or has left a second to take.
    pub fn after_move(view: &View, mut news: Vec<AnyEvent>) -> Option<Self> {
        let opens = |event: &AnyEvent| {
            matches!(event.get(), Some(Event::FavoursOffered(_) | Event::Favoured { .. }))
        };
        if !news.iter().any(opens) || view.council.today.favours.is_empty() {
            return None;
        }
        news.retain(|it| it.get::<Event>().is_some() && !opens(it));
        Some(Self { news, ..Self::at(Room::Favours) })
    }

    /// With the cursor where an order is given.
    pub fn pointing_at(view: &View, order: Order, lang: Lang) -> Self {
        let (room, place) = match order {
            Order::Charter(number) => (Room::Draft, number.checked_sub(1)),
            Order::Favour(family) => {
                (Room::Favours, view.council.today.favours.iter().position(|it| *it == family))
            }
            _ => (Room::Town, Ledger::of(view, lang).place_of(order)),
        };
        Self { selected: place.unwrap_or(0), ..Self::at(room) }
    }

    fn count(&self, view: &View, lang: Lang) -> usize {
        match self.room {
            Room::Draft => view.council.today.offer.len(),
            Room::Favours => view.council.today.favours.len(),
            Room::Town => Ledger::of(view, lang).entries().count(),
            Room::Dawn | Room::Ending | Room::Score | Room::Epilogue => 0,
        }
    }

    pub fn step(&mut self, view: &View, direction: Direction, lang: Lang) {
        let by = direction.sign();
        match self.room {
            Room::Ending | Room::Score | Room::Epilogue => {
                let rooms = Room::open(view);
                let place = rooms.iter().position(|room| *room == self.room).unwrap_or(0);
                self.room = rooms[cycled(place, by, rooms.len())];
            }
            Room::Town if !direction.is_vertical() => {
                self.selected = Ledger::of(view, lang).beside(self.selected, by);
            }
            _ => self.selected = cycled(self.selected, by, self.count(view, lang)),
        }
    }

    /// Home is `Up`, and End is `Down`.
    pub fn jump(&mut self, view: &View, towards: Direction, lang: Lang) {
        let last = self.count(view, lang).saturating_sub(1);
        self.selected = if towards == Direction::Up { 0 } else { last };
    }

    /// A click selects its target. On what is already selected it acts.
    pub fn click(&mut self, view: &View, target: Target, lang: Lang) -> Option<Choice<AnyCommand>> {
        match target {
            Target::Entry(place) if place == self.selected => return self.confirm(view, lang),
            Target::Entry(place) => self.selected = place,
            Target::Room(room) => *self = Self::at(room),
        }
        None
    }

    /// Enter. None when the hall stays open.
    pub fn confirm(&mut self, view: &View, lang: Lang) -> Option<Choice<AnyCommand>> {
        let give = |order: Order| Some(Choice::Do(order.into()));
        match self.room {
            Room::Dawn => self.go_to(Some(Room::first(view)).filter(|room| *room != Room::Town)),
            Room::Draft => give(Order::Charter(self.selected + 1)),
            Room::Favours => give(Order::Favour(*view.council.today.favours.get(self.selected)?)),
            Room::Town => match Ledger::of(view, lang).entry(self.selected)?.deed()? {
                Deed::Give(order) => give(order),
                Deed::Forge => Some(Choice::Open(Box::new(forge::menu(view, lang).wrapped()))),
                Deed::Enter(room) => self.go_to(Some(room)),
            },
            _ if view.progress.lost => Some(Choice::Do(Command::Retry.into())),
            room => self.go_to(room.next(view)),
        }
    }

    /// The town's key goes on to the next room, and after the last it closes the hall.
    pub fn turn(&mut self, view: &View) -> Option<Choice<AnyCommand>> {
        match self.room {
            Room::Dawn => self.go_to(Some(Room::first(view))),
            room => self.go_to(room.next(view)),
        }
    }

    fn go_to(&mut self, room: Option<Room>) -> Option<Choice<AnyCommand>> {
        let Some(room) = room else { return Some(Choice::Close) };
        *self = Self::at(room);
        None
    }
}
