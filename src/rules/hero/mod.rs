//! A character: hit points, status, position, bag and journal.

mod bag;
mod journal;
mod sheet;
mod status;

pub use bag::{Bag, Item};
pub use journal::{Deed, Entry, Journal};
use serde::{Deserialize, Serialize};
pub use sheet::{BadSheet, Sheet, SheetFlaw, SheetMistake, WrittenSheet};
pub use status::{Status, Verb};
use unicode_normalization::UnicodeNormalization;
use uuid::Uuid;

use super::{Amount, Dice, Invalid, Name, Seed, Text, Timestamp, checked_serde, require};

pub const MAX_HP: u8 = 100;
/// The shortest and longest ping, in milliseconds.
pub const LATENCY: (u32, u32) = (5, 200);

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

/// What a character can do alone. Numbers are as typed, so that the rules can name what is wrong with them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Connect,
    Disconnect,
    EnterCombat,
    LeaveCombat,
    Damage(i64),
    Heal(i64),
    Move { dx: i64, dy: i64 },
    Take(Item),
    Drop(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    WrongStatus { name: Name, verb: Verb, status: Status },
    HitPointsOutOfRange { hp: i64 },
    NegativeDamage,
    NegativeHealing,
    OffTheMap,
    TooHeavy { item: Name, load: Amount, capacity: Amount },
    TooManyItems { limit: usize },
    NoSuchItem { item: Name },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Hero {
    id: Uuid,
    name: Name,
    hp: u8,
    status: Status,
    position: Position,
    bag: Bag,
    journal: Journal,
}
checked_serde!(Hero);

impl Hero {
    /// Takes no dice when refused.
    pub fn new(
        name: Name,
        hp: i64,
        position: Position,
        bag: Bag,
        dice: &mut Dice,
        at: Timestamp,
    ) -> Result<Self, Refusal> {
        let hp = u8::try_from(hp)
            .ok()
            .filter(|hp| *hp <= MAX_HP)
            .ok_or(Refusal::HitPointsOutOfRange { hp })?;
        let status = if hp == 0 { Status::Ko } else { Status::Offline };
        let id = new_id(&name, hp, position, &bag, dice);
        let mut journal = Journal::default();
        journal.record(at, Deed::Created { hp, x: position.x, y: position.y });
        Ok(Self { id, name, hp, status, position, bag, journal })
    }

    pub fn id(&self) -> Uuid {
        self.id
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    /// Returns the old name. The id stays.
    pub fn rename(&mut self, name: Name) -> Name {
        std::mem::replace(&mut self.name, name)
    }

    pub fn hp(&self) -> u8 {
        self.hp
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn bag(&self) -> &Bag {
        &self.bag
    }

    pub fn journal(&self) -> &Journal {
        &self.journal
    }

    /// Gives a time to the first entries, if they were made without a clock.
    pub fn date_journal(&mut self, now: Timestamp) {
        self.journal.date(now);
    }

    pub fn may(&self, verb: Verb) -> Result<(), Refusal> {
        if verb.is_allowed(self.status) {
            return Ok(());
        }
        Err(Refusal::WrongStatus { name: self.name.clone(), verb, status: self.status })
    }

    /// Carries out an action, and returns what the journal recorded.
    pub fn act(&mut self, action: &Action, at: Timestamp) -> Result<Vec<Deed>, Refusal> {
        let status_before = self.status;
        let mut deeds = vec![self.carry_out(action)?];
        if self.status != status_before {
            deeds.push(Deed::Became { from: status_before, to: self.status });
        }
        for deed in &deeds {
            self.journal.record(at, deed.clone());
        }
        Ok(deeds)
    }

    fn carry_out(&mut self, action: &Action) -> Result<Deed, Refusal> {
        match action {
            Action::Connect => self.turn(Verb::Connect, Status::Online, Deed::Connected),
            Action::Disconnect => self.turn(Verb::Disconnect, Status::Offline, Deed::Disconnected),
            Action::EnterCombat => {
                self.turn(Verb::EnterCombat, Status::InCombat, Deed::EnteredCombat)
            }
            Action::LeaveCombat => self.turn(Verb::LeaveCombat, Status::Online, Deed::LeftCombat),
            Action::Damage(points) => self.hurt(*points),
            Action::Heal(points) => self.heal(*points),
            Action::Move { dx, dy } => self.shift(*dx, *dy),
            Action::Take(item) => {
                self.may(Verb::Take)?;
                self.bag.add(item.clone())?;
                Ok(Deed::Took { item: item.name().clone(), weight: item.weight() })
            }
            Action::Drop(name) => {
                self.may(Verb::Drop)?;
                let item = self.bag.remove(name)?;
                Ok(Deed::Dropped { item: item.name().clone() })
            }
        }
    }

    /// An action that only changes the status.
    fn turn(&mut self, verb: Verb, status: Status, deed: Deed) -> Result<Deed, Refusal> {
        self.may(verb)?;
        self.status = status;
        Ok(deed)
    }

    fn hurt(&mut self, points: i64) -> Result<Deed, Refusal> {
        let points = u64::try_from(points).map_err(|_| Refusal::NegativeDamage)?;
        self.may(Verb::Damage)?;
        self.hp = u64::from(self.hp).saturating_sub(points) as u8;
        if self.hp == 0 {
            self.status = Status::Ko;
        }
        Ok(Deed::Hurt { points, hp: self.hp })
    }

    fn heal(&mut self, points: i64) -> Result<Deed, Refusal> {
        let points = u64::try_from(points).map_err(|_| Refusal::NegativeHealing)?;
        self.may(Verb::Heal)?;
        self.hp = (u64::from(self.hp) + points).min(MAX_HP.into()) as u8;
        if self.status == Status::Ko && self.hp > 0 {
            self.status = Status::Online;
        }
        Ok(Deed::Healed { points, hp: self.hp })
    }

    fn shift(&mut self, dx: i64, dy: i64) -> Result<Deed, Refusal> {
        self.may(Verb::Move)?;
        let shifted = |from: i32, by: i64| {
            i32::try_from(by.saturating_add(from.into())).map_err(|_| Refusal::OffTheMap)
        };
        let x = shifted(self.position.x, dx)?;
        let y = shifted(self.position.y, dy)?;
        self.position = Position { x, y };
        Ok(Deed::Moved { x, y })
    }

    /// Sends a message to another character, or with `None` to this one.
    pub fn send(
        &mut self,
        other: Option<&mut Self>,
        text: &Text,
        at: Timestamp,
    ) -> Result<Deed, Refusal> {
        self.may(Verb::Say)?;
        let recipient = other.as_deref().unwrap_or(self);
        recipient.may(Verb::Hear)?;
        let sent = Deed::Sent { to: recipient.name.clone(), text: text.clone() };
        let received = Deed::Received { from: self.name.clone(), text: text.clone() };
        self.journal.record(at, sent.clone());
        other.unwrap_or(self).journal.record(at, received);
        Ok(sent)
    }

    /// The simulated latency, in milliseconds.
    pub fn ping(&mut self, dice: &mut Dice, at: Timestamp) -> Result<u32, Refusal> {
        self.may(Verb::Ping)?;
        let latency = dice.between(LATENCY.0, LATENCY.1);
        self.journal.record(at, Deed::Pinged { latency });
        Ok(latency)
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.hp <= MAX_HP);
        require!((self.hp == 0) == (self.status == Status::Ko));
        Ok(())
    }
}

/// The id depends on who the hero is as well as on the dice, so that two games on one seed give strangers different ids.
fn new_id(name: &Name, hp: u8, position: Position, bag: &Bag, dice: &mut Dice) -> Uuid {
    let who = format!("{name} {hp} {} {} {}", position.x, position.y, bag.capacity());
    let mut own_dice = Dice::new(Seed(dice.bits()), &who.nfc().collect::<String>());
    let high = u128::from(own_dice.bits());
    let low = u128::from(own_dice.bits());
    let bits = (high << 64) | low;
    uuid::Builder::from_random_bytes(bits.to_be_bytes()).into_uuid()
}

impl PartialEq for Hero {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Hero {}
