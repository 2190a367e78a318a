//! Which of the campaign's screens is open, where its cursor is, and what Enter does there.

use super::{
    dawn::is_news,
    entry::Deed,
    ledger::Ledger,
    preview::{best_place, harmless_offer},
    room::Room,
};
use crate::{
    games::campaign::game::{Command, Event, Order, Pet, View},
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
    /// Of the scroll, in the draft.
    Place(usize),
    Room(Room),
}

#[derive(Clone, Debug)]
pub struct Hall {
    pub room: Room,
    /// In the draft, the one after the last charter is the coins.
    pub selected: usize,
    /// Where on the scroll the chosen charter would go, once it is chosen.
    pub placing: Option<usize>,
    /// What the night brought.
    pub news: Vec<AnyEvent>,
}

impl Hall {
    pub fn at(room: Room) -> Self {
        Self { room, selected: 0, placing: None, news: vec![] }
    }

    fn entering(room: Room, view: &View) -> Self {
        let selected = if room == Room::Draft { harmless_offer(view) } else { 0 };
        Self { selected, ..Self::at(room) }
    }

    /// The morning's news, or at the campaign's end its ending.
    pub fn at_dawn(view: &View, mut night: Vec<AnyEvent>) -> Self {
        if view.progress.over {
            return Self::at(Room::Ending);
        }
        night.retain(is_news);
        Self { news: night, ..Self::at(Room::Dawn) }
    }

    /// The room that a move leads to, if any.
    pub fn after_move(
        view: &View,
        order: Option<&Order>,
        events: &[AnyEvent],
        lang: Lang,
    ) -> Option<Self> {
        let brings_favours = |it: &AnyEvent| matches!(it.get(), Some(Event::FavoursOffered(_)));
        let has_a_draft = !view.council.today.offer.is_empty();
        let pupil = view.pupil().map(|pet| Order::Knack { pet: pet.name.clone(), number: 1 });
        match order {
            _ if events.iter().any(brings_favours) => Some(Self::at(Room::Favours)),
            Some(Order::Redraft | Order::Sell(_) | Order::Widen) if has_a_draft => {
                Some(Self::entering(Room::Draft, view))
            }
            Some(Order::Charter { .. } | Order::Pass) => {
                Some(Self::pointing_at(view, &pupil?, lang))
            }
            Some(order @ (Order::Knack { .. } | Order::Post { .. })) => {
                Some(Self::pointing_at(view, pupil.as_ref().unwrap_or(order), lang))
            }
            Some(Order::Gild(_)) if view.council.can_gild() => {
                Some(Self::pointing_at(view, &Order::Gild(1), lang))
            }
            Some(Order::Move { to: place, .. } | Order::Gild(place)) => {
                Some(Self { selected: place.saturating_sub(1), ..Self::at(Room::Town) })
            }
            Some(
                order @ (Order::Sell(_)
                | Order::Widen
                | Order::Guard(_)
                | Order::Forge { .. }
                | Order::Heal
                | Order::Mend),
            ) => Some(Self::pointing_at(view, order, lang)),
            _ => None,
        }
    }

    /// On what waits to be chosen, or else on the order that is most pressing.
    pub fn where_needed(view: &View, lang: Lang) -> Self {
        let is_ill = view.helpers.pets.iter().any(Pet::is_desperate);
        let pressing = [
            view.pupil().map(|pet| Order::Knack { pet: pet.name.clone(), number: 1 }),
            view.council.can_gild().then_some(Order::Gild(1)),
            is_ill.then_some(Order::Heal),
        ];
        let mut possible = pressing.into_iter().flatten().filter(|it| view.after(it).is_ok());
        match (Room::first(view), possible.next()) {
            (Room::Town, Some(order)) => Self::pointing_at(view, &order, lang),
            (room, _) => Self::entering(room, view),
        }
    }

    /// With the cursor where an order is given.
    pub fn pointing_at(view: &View, order: &Order, lang: Lang) -> Self {
        let today = &view.council.today;
        let (room, selected) = match *order {
            Order::Charter { number, place } => {
                let last = view.council.scroll.choices();
                let selected = number.saturating_sub(1);
                let place = place.unwrap_or(last).clamp(1, last) - 1;
                let placing = view.reprint(selected).is_none().then_some(place);
                return Self { selected, placing, ..Self::at(Room::Draft) };
            }
            Order::Pass => (Room::Draft, Some(today.offer.len())),
            Order::Favour(family) => {
                (Room::Favours, today.favours.iter().position(|it| *it == family))
            }
            _ => (Room::Town, Ledger::of(view, lang).place_of(order, view)),
        };
        Self { selected: selected.unwrap_or(0), ..Self::at(room) }
    }

    /// In the draft, the order that the cursor stands for.
    pub fn drafting(&self, view: &View) -> Order {
        if self.selected >= view.council.today.offer.len() {
            return Order::Pass;
        }
        let place = self.placing.unwrap_or_else(|| best_place(view, self.selected));
        Order::Charter { number: self.selected + 1, place: Some(place + 1) }
    }

    fn count(&self, view: &View, lang: Lang) -> usize {
        match self.room {
            Room::Draft => view.council.today.offer.len() + 1,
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
            Room::Town => self.selected = Ledger::of(view, lang).step(self.selected, direction),
            Room::Draft if self.placing.is_some() => {
                let moved = |place| cycled(place, by, view.council.scroll.choices());
                self.placing = self.placing.filter(|_| direction != Direction::Up).map(moved);
            }
            Room::Draft if direction.is_vertical() => {
                self.selected = if by > 0 { view.council.today.offer.len() } else { 0 };
            }
            _ => self.selected = cycled(self.selected, by, self.count(view, lang)),
        }
    }

    /// Home is `Up`, and End is `Down`.
    pub fn jump(&mut self, view: &View, towards: Direction, lang: Lang) {
        let last = self.count(view, lang).saturating_sub(1);
        self.placing = None;
        self.selected = if towards == Direction::Up { 0 } else { last };
    }

    /// A click selects its target. On what is already selected it acts.
    pub fn click(&mut self, view: &View, target: Target, lang: Lang) -> Option<Choice<AnyCommand>> {
        match target {
            Target::Entry(place) if place == self.selected => return self.confirm(view, lang),
            Target::Entry(place) => (self.selected, self.placing) = (place, None),
            Target::Place(place) if self.placing == Some(place) => return self.confirm(view, lang),
            Target::Place(place) => {
                let is_a_charter = self.selected < view.council.today.offer.len()
                    && view.reprint(self.selected).is_none();
                let place = place.min(view.council.scroll.choices() - 1);
                self.placing = is_a_charter.then_some(place);
            }
            Target::Room(room) => *self = Self::entering(room, view),
        }
        None
    }

    /// Enter. None when the hall stays open.
    pub fn confirm(&mut self, view: &View, lang: Lang) -> Option<Choice<AnyCommand>> {
        let give = |order: Order| Some(Choice::Do(order.into()));
        match self.room {
            Room::Dawn => {
                self.go_to(Some(Room::first(view)).filter(|room| *room != Room::Town), view)
            }
            Room::Draft => {
                let is_settled = self.placing.is_some()
                    || view.reprint(self.selected).is_some()
                    || view.council.scroll.charters.is_empty();
                match self.drafting(view) {
                    Order::Charter { .. } if !is_settled => {
                        self.placing = Some(best_place(view, self.selected));
                        None
                    }
                    order => give(order),
                }
            }
            Room::Favours => give(Order::Favour(*view.council.today.favours.get(self.selected)?)),
            Room::Town => match Ledger::of(view, lang).entry(self.selected)?.deed()? {
                Deed::Ask(topic) => Some(Choice::Open(Box::new(topic.menu(view, lang)?.wrapped()))),
                Deed::Enter(room) => self.go_to(Some(room), view),
            },
            _ if view.progress.lost => Some(Choice::Do(Command::Retry.into())),
            room => self.go_to(room.next(view), view),
        }
    }

    /// The town's key goes on to the next room, and after the last it closes the hall.
    pub fn turn(&mut self, view: &View) -> Option<Choice<AnyCommand>> {
        match self.room {
            Room::Dawn => self.go_to(Some(Room::first(view)), view),
            room => self.go_to(room.next(view), view),
        }
    }

    fn go_to(&mut self, room: Option<Room>, view: &View) -> Option<Choice<AnyCommand>> {
        let Some(room) = room else { return Some(Choice::Close) };
        *self = Self::entering(room, view);
        None
    }
}
