//! The Workshop's Mail tab: a door of the street, and a line of one of the three lists under it.

mod forms;
mod pane;

pub use pane::Pane;

use crate::{
    games::{
        mail::board::walk::{WALK_FRAMES, Walk},
        workshop::game::mail::{Command, Event},
    },
    kit::{
        board::{Board, Direction, Intent, Voice, actions, cycled},
        text::{Say, tr},
    },
    rules::{
        Name,
        mail::{BROADCAST, Delivery, Door, DoorNumber, MAX_DOORS, Order, PostOffice, Refusal},
    },
};

actions!(pub enum Act in "workshop-mail" as "mail" {
    Send = "send" on "enter s",
    Order = "order" on "o",
    Broadcast = "broadcast" on "c",
    Family = "family" on "f",
    Vacate = "vacate" on "x",
    House = "house" on "+",
    Building = "building" on "b",
    Retry = "retry" on "r",
    Pane = "pane" on "w",
});

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Door(DoorNumber),
    Line(Pane, usize),
}

#[derive(Clone)]
pub struct LastDelivery {
    pub to: Name,
    pub walk: Walk,
}

#[derive(Clone, Default)]
pub struct WorkshopMailBoard {
    /// From 0. It may be past the last door, as after an undo.
    door: usize,
    pub pane: Pane,
    line: usize,
    /// Its knocks stay on the street until the next command.
    pub last: Option<LastDelivery>,
}

impl WorkshopMailBoard {
    pub fn door<'a>(&self, office: &'a PostOffice) -> Option<(DoorNumber, &'a Door)> {
        let index = self.door.min(office.doors().len().checked_sub(1)?);
        Some((DoorNumber::at(index), office.doors().get(index)?))
    }

    fn behind<'a>(&self, office: &'a PostOffice) -> Option<&'a Door> {
        self.door(office).map(|(_, door)| door)
    }

    pub fn length(&self, pane: Pane, office: &PostOffice) -> usize {
        pane.length(office, self.behind(office))
    }

    /// The selected line of the list that has the keys.
    pub fn line(&self, office: &PostOffice) -> Option<usize> {
        Some(self.line.min(self.length(self.pane, office).checked_sub(1)?))
    }

    fn choose(&mut self, door: DoorNumber) {
        self.door = door.0.saturating_sub(1);
    }

    /// The street wraps round, so that the far end of a long one is a key away.
    fn step_on_street(&mut self, office: &PostOffice, direction: Direction) {
        let Some((DoorNumber(number), _)) = self.door(office) else { return };
        let pairs = office.doors().len().div_ceil(2);
        let pair = (number - 1) / 2;
        let side = (number - 1) % 2;
        self.door = match direction {
            Direction::Up => 2 * pair,
            Direction::Down => 2 * pair + 1,
            Direction::Left | Direction::Right => 2 * cycled(pair, direction.sign(), pairs) + side,
        };
    }

    /// The address of the selected line of the book, or else of the selected door.
    fn address<'a>(&self, office: &'a PostOffice) -> &'a str {
        if self.pane == Pane::Book
            && let Some((name, _)) =
                self.line(office).and_then(|line| office.book().entries().nth(line))
        {
            return name.as_str();
        }
        forms::address(office, self.door(office).map_or(DoorNumber::FIRST, |(number, _)| number))
    }

    fn show(&mut self, to: Option<&Name>, delivery: Option<&Delivery>) {
        let Some((to, delivery)) = to.zip(delivery) else { return };
        if let Some(door) = delivery.delivered.first() {
            self.choose(*door);
        }
        self.last = Some(LastDelivery { to: to.clone(), walk: Walk::new(delivery) });
    }
}

impl Board for WorkshopMailBoard {
    type Act = Act;
    type View = PostOffice;
    type Command = Command;
    type Event = Event;
    type Target = Target;

    fn step(&mut self, office: &PostOffice, direction: Direction) {
        match self.line(office).filter(|_| direction.is_vertical()) {
            Some(line) => self.line = line.saturating_add_signed(direction.sign()),
            None => self.step_on_street(office, direction),
        }
    }

    fn jump(&mut self, office: &PostOffice, towards: Direction) {
        let end_of =
            |length: usize| if towards == Direction::Up { 0 } else { length.saturating_sub(1) };
        if self.line(office).is_some() {
            self.line = end_of(self.length(self.pane, office));
        } else {
            self.door = end_of(office.doors().len());
        }
    }

    fn act(&mut self, office: &PostOffice, act: Act, voice: Voice) -> Intent<Command> {
        let lang = voice.lang;
        let title = voice.keymap.binding(act).help(lang);
        match (act, self.door(office)) {
            (Act::Send, _) => Intent::Form(forms::letter(title, self.address(office), lang)),
            (Act::Broadcast, _) => Intent::Form(forms::letter(title, BROADCAST, lang).focus(1)),
            (Act::Order, _) => {
                let has_letters = self.length(Pane::Mailbox, office) > 0;
                let usual = if has_letters { Order::Collect } else { Order::Greet };
                Intent::Form(forms::order(title, self.address(office), usual, lang))
            }
            (Act::House, _) => Intent::Do(Command::House),
            (Act::Building, _) if office.doors().len() >= MAX_DOORS => {
                Intent::Unavailable(Refusal::TooManyDoors { limit: MAX_DOORS }.say(lang))
            }
            (Act::Building, _) => Intent::Form(forms::building(title, lang)),
            (Act::Retry, _) if office.tray().is_empty() => {
                Intent::Unavailable(tr!(lang, "workshop-mail-tray-empty"))
            }
            (Act::Retry, _) => Intent::Do(Command::Retry),
            (Act::Family | Act::Vacate, None) => Intent::Hidden,
            (Act::Family, Some((door, behind))) if behind.is_building() => {
                Intent::Unavailable(Refusal::NotAHouse { door }.say(lang))
            }
            (Act::Family, Some((door, _))) => {
                Intent::Form(forms::family(title, office, door, lang))
            }
            (Act::Vacate, Some((door, _))) => Intent::Do(Command::Family { door, family: None }),
            (Act::Pane, _) => {
                self.pane = self.pane.next();
                self.line = 0;
                Intent::Moved
            }
        }
    }

    fn click(&mut self, office: &PostOffice, target: Target, voice: Voice) -> Intent<Command> {
        let selected = match self.line(office) {
            Some(line) => Some(Target::Line(self.pane, line)),
            None => self.door(office).map(|(number, _)| Target::Door(number)),
        };
        if selected == Some(target) {
            return self.act(office, Act::Send, voice);
        }
        match target {
            Target::Door(door) => {
                self.pane = Pane::Street;
                self.choose(door);
            }
            Target::Line(pane, line) => {
                self.pane = pane;
                self.line = line;
            }
        }
        Intent::Moved
    }

    fn names(&self, office: &PostOffice, _: &[&str], placeholder: &str) -> Option<Vec<Name>> {
        let families = office.doors().iter().filter_map(Door::family).cloned();
        (placeholder == "ADDRESS").then(|| families.chain([Name::literal(BROADCAST)]).collect())
    }

    fn advice(&self, office: &PostOffice, voice: Voice) -> String {
        let lang = voice.lang;
        if let Some(line) = self.line(office)
            && let Some(sentence) = self.pane.sentence(line, office, self.behind(office), lang)
        {
            return sentence;
        }
        let Some(door) = self.behind(office) else {
            let house = voice.key(Act::House);
            return tr!(
                lang,
                "workshop-mail-advice-build",
                house,
                building = voice.key(Act::Building)
            );
        };
        if door.is_building() {
            tr!(lang, "workshop-mail-advice-building")
        } else if door.family().is_none() {
            tr!(lang, "workshop-mail-advice-family", key = voice.key(Act::Family))
        } else if !office.tray().is_empty() {
            tr!(lang, "workshop-mail-advice-retry", key = voice.key(Act::Retry))
        } else {
            tr!(lang, "workshop-mail-advice-send", key = voice.key(Act::Send))
        }
    }

    fn observe(&mut self, before: &PostOffice, _: &PostOffice, events: &[Event]) -> usize {
        self.last = None;
        let mut former_family = None;
        for event in events {
            match event {
                Event::Built { door, .. } | Event::Settled { door, .. } => {
                    self.choose(*door);
                    former_family = before.door(*door).ok().and_then(Door::family);
                }
                Event::Sent { to, delivery } | Event::Ordered { to, delivery } => {
                    self.show(Some(to), Some(delivery));
                }
                Event::Forwarded(reposting) => self.show(former_family, reposting.first.as_ref()),
                Event::Retried(reposting) => {
                    let oldest = before.tray().front().map(|letter| &letter.to);
                    self.show(oldest, reposting.first.as_ref());
                }
                Event::Replied(_) => {}
            }
        }
        if self.last.is_some() { WALK_FRAMES } else { 0 }
    }

    fn back(&mut self) -> bool {
        let was_in_a_list = self.pane != Pane::Street;
        self.pane = Pane::Street;
        was_in_a_list
    }
}
