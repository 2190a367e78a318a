//! A post office, which finds its town's doors by knocking.

mod book;
mod door;
mod message;

use std::collections::HashSet;

pub use book::Book;
use door::is_broadcast;
pub use door::{BROADCAST, Door, DoorNumber, Label, Signwriter};
use imbl::Vector;
pub use message::{Delivery, Letter, Order, Refusal, Reply, Reposting};
use serde::{Deserialize, Serialize};

use super::{Invalid, Name, Text, checked_serde, require};

pub const MAX_DOORS: usize = 10_000;
/// In all the mailboxes and the tray together.
pub const MAX_LETTERS: usize = 100_000;
/// One retry stops after this many knocks, so that it never seems to hang.
pub const MAX_RETRY_KNOCKS: usize = 20_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct PostOffice {
    doors: Vector<Door>,
    book: Book,
    tray: Vector<Letter>,
    /// In all the mailboxes and the tray together.
    letters: usize,
}
checked_serde!(PostOffice);

impl PostOffice {
    /// Door 1 comes first.
    pub fn doors(&self) -> &Vector<Door> {
        &self.doors
    }

    pub fn door(&self, door: DoorNumber) -> Result<&Door, Refusal> {
        let found = door.0.checked_sub(1).and_then(|index| self.doors.get(index));
        found.ok_or(Refusal::NoSuchDoor { door, doors: self.doors.len() })
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    /// The undelivered letters, oldest first.
    pub fn tray(&self) -> &Vector<Letter> {
        &self.tray
    }

    pub fn add_building(&mut self, name: &Name) -> Result<DoorNumber, Refusal> {
        if is_broadcast(name) {
            return Err(Refusal::ReservedName);
        }
        self.add(Door::building(name.clone()))
    }

    pub fn add_house(&mut self) -> Result<DoorNumber, Refusal> {
        self.add(Door::house())
    }

    fn add(&mut self, door: Door) -> Result<DoorNumber, Refusal> {
        if self.doors.len() >= MAX_DOORS {
            return Err(Refusal::TooManyDoors { limit: MAX_DOORS });
        }
        self.doors.push_back(door);
        Ok(DoorNumber(self.doors.len()))
    }

    /// Changes a house's family, then forwards the former family's letters.
    pub fn set_family(
        &mut self,
        door: DoorNumber,
        family: Option<&Name>,
    ) -> Result<Reposting, Refusal> {
        let house = self.door(door)?;
        if house.is_building() {
            return Err(Refusal::NotAHouse { door });
        }
        if family.is_some_and(is_broadcast) {
            return Err(Refusal::ReservedName);
        }
        if house.family() == family {
            return Ok(Reposting::default());
        }
        let former = house.family().cloned();
        let house = &mut self.doors[door.0 - 1];
        house.settle(family.cloned());
        let Some(former) = former else { return Ok(Reposting::default()) };
        let unread = house.collect().into_iter().map(|text| Letter { to: former.clone(), text });
        Ok(self.repost(unread.collect(), usize::MAX))
    }

    pub fn send(&mut self, to: &Name, text: &Text) -> Result<Delivery, Refusal> {
        self.require_room(self.copies_for(to))?;
        Ok(self.post(Letter { to: to.clone(), text: text.clone() }))
    }

    /// Posts the tray's letters again, oldest first.
    pub fn retry(&mut self) -> Result<Reposting, Refusal> {
        let broadcasts = self.tray.iter().filter(|letter| is_broadcast(&letter.to)).count();
        // A broadcast in the tray already counts as one letter.
        self.require_room(broadcasts * (self.broadcast_copies() - 1))?;
        let tray = std::mem::take(&mut self.tray);
        Ok(self.repost(tray, MAX_RETRY_KNOCKS))
    }

    /// The doors that accept an order carry it out. One that finds no door is not kept.
    pub fn order(&mut self, to: &Name, order: Order) -> (Delivery, Vec<Reply>) {
        let mut replies = vec![];
        let delivery = self.deliver(to, |door| match order {
            Order::Greet => replies.push(Reply::Greeting(door.label().clone())),
            Order::Collect => replies.extend(door.collect().into_iter().map(Reply::Letter)),
        });
        self.letters -= replies.iter().filter(|reply| matches!(reply, Reply::Letter(_))).count();
        (delivery, replies)
    }

    /// The one delivery routine: it finds the doors that accept an address, and has each carry out `action`.
    pub fn deliver(&mut self, to: &Name, mut action: impl FnMut(&mut Door)) -> Delivery {
        let delivery = if is_broadcast(to) { self.knock_everywhere(to) } else { self.search(to) };
        for door in &delivery.delivered {
            action(&mut self.doors[door.0 - 1]);
        }
        delivery
    }

    /// A single knock, which leaves the book alone.
    pub fn knock(&self, door: DoorNumber, address: &Name) -> bool {
        self.door(door).is_ok_and(|door| door.accepts(address))
    }

    fn knock_everywhere(&self, to: &Name) -> Delivery {
        let accepting = self.doors.iter().enumerate().filter(|(_, door)| door.accepts(to));
        let delivered = accepting.map(|(index, _)| DoorNumber::at(index)).collect();
        Delivery { booked: None, knocks: self.doors.len(), delivered }
    }

    fn search(&mut self, to: &Name) -> Delivery {
        let booked = self.book.door_of(to);
        if let Some(door) = booked.filter(|door| self.knock(*door, to)) {
            return Delivery { booked, knocks: 1, delivered: vec![door] };
        }
        self.book.strike_out(to);
        let mut delivery = Delivery { booked, knocks: self.doors.len(), delivered: vec![] };
        // Going leaf by leaf is much quicker than the vector's own iterator, on a long street.
        if let Some(index) = self.doors.leaves().flatten().position(|door| door.accepts(to)) {
            let door = DoorNumber::at(index);
            self.book.write(to.clone(), door);
            delivery.knocks = delivery.turn_of(door);
            delivery.delivered.push(door);
        }
        delivery
    }

    fn post(&mut self, letter: Letter) -> Delivery {
        let delivery = self.deliver(&letter.to, |door| door.store(letter.text.clone()));
        self.letters += delivery.delivered.len().max(1);
        if delivery.delivered.is_empty() {
            self.tray.push_back(letter);
        }
        delivery
    }

    fn repost(&mut self, mut letters: Vector<Letter>, mut knocks_left: usize) -> Reposting {
        let mut outcome = Reposting::default();
        // Nobody moves meanwhile, so an address that found no door once need not be walked again.
        let mut unknown = HashSet::new();
        while knocks_left > 0
            && let Some(letter) = letters.pop_front()
        {
            if unknown.contains(&letter.to) {
                self.tray.push_back(letter);
                outcome.undelivered += 1;
                continue;
            }
            let to = letter.to.clone();
            self.letters -= 1;
            let delivery = self.post(letter);
            knocks_left = knocks_left.saturating_sub(delivery.knocks);
            if delivery.delivered.is_empty() {
                unknown.insert(to);
                outcome.undelivered += 1;
            } else {
                outcome.delivered += 1;
            }
            outcome.first.get_or_insert(delivery);
        }
        outcome.untried = letters.len();
        // The untried letters go first, so that the next retry starts with them.
        letters.append(self.tray.clone());
        self.tray = letters;
        outcome
    }

    fn copies_for(&self, to: &Name) -> usize {
        if is_broadcast(to) { self.broadcast_copies() } else { 1 }
    }

    /// One for each building, or the one that goes in the tray.
    fn broadcast_copies(&self) -> usize {
        self.doors.iter().filter(|door| door.is_building()).count().max(1)
    }

    fn require_room(&self, letters: usize) -> Result<(), Refusal> {
        if self.letters + letters > MAX_LETTERS {
            Err(Refusal::TooManyLetters { limit: MAX_LETTERS })
        } else {
            Ok(())
        }
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.doors.len() <= MAX_DOORS && self.doors.iter().all(Door::is_sound));
        require!(
            self.book.entries().all(|(name, door)| !is_broadcast(name) && self.door(*door).is_ok())
        );
        let stored: usize = self.doors.iter().map(|door| door.mailbox().len()).sum();
        require!(self.letters == stored + self.tray.len() && self.letters <= MAX_LETTERS);
        Ok(())
    }
}
