//! The day's orders: buying, placing, and taking them back.

use serde::{Deserialize, Serialize};

use super::{Command, Event, Gate, Offer, Refusal, Tag, Town, Unit, Ware};
use crate::rules::Keyword;

/// How many orders can be undone.
pub const MAX_STEPS: usize = 30;

/// What it takes to undo one order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The units that it changed, as they were: `None` for one that it hired.
    before: Vec<(Tag, Option<Unit>)>,
    offer: Option<usize>,
}

impl Town {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        if self.over {
            return Err(Refusal::Over);
        }
        match *command {
            Command::Buy { offer, gate } => match self.offer(offer)? {
                Offer { ware: Ware::Rune(_), .. } => Err(Refusal::NotAUnit { offer }),
                Offer { price, .. } => self.afford(*price).and(self.require_room(gate)),
            },
            Command::Replace { offer, unit } => match self.offer(offer)? {
                Offer { ware: Ware::Rune(_), .. } => Err(Refusal::NotAUnit { offer }),
                Offer { price, .. } => self.afford(*price).and(self.unit(unit).map(drop)),
            },
            Command::Bind { offer, unit } => match self.offer(offer)? {
                Offer { ware: Ware::Company(_), .. } => Err(Refusal::NotARune { offer }),
                Offer { ware: Ware::Rune(rune), price } => {
                    self.afford(*price).and_then(|()| self.improved(unit, *rune).map(drop))
                }
            },
            Command::Move { unit, gate } if self.unit(unit)?.gate == gate => {
                Err(Refusal::AlreadyThere { unit, gate })
            }
            Command::Move { gate, .. } => self.require_room(gate),
            Command::Swap { unit, other } if self.unit(unit)?.gate == self.unit(other)?.gate => {
                Err(Refusal::SameGate { unit, other })
            }
            Command::Dismiss { unit } => self.unit(unit).map(drop),
            Command::Undo if self.steps.is_empty() => Err(Refusal::NothingToUndo),
            Command::Swap { .. } | Command::Undo | Command::Next => Ok(()),
        }
    }

    pub fn moves(&self) -> Vec<Command> {
        let tags = || self.units.iter().map(|unit| unit.tag);
        let mut moves = vec![];
        for (offer, _) in self.offers() {
            moves.extend(Gate::EACH.map(|gate| Command::Buy { offer, gate }));
            moves.extend(tags().map(|unit| Command::Replace { offer, unit }));
            moves.extend(tags().map(|unit| Command::Bind { offer, unit }));
        }
        for unit in tags() {
            moves.extend(Gate::EACH.map(|gate| Command::Move { unit, gate }));
            moves.extend(tags().filter(|it| *it > unit).map(|other| Command::Swap { unit, other }));
            moves.push(Command::Dismiss { unit });
        }
        moves.extend([Command::Undo, Command::Next]);
        moves.retain(|command| self.check(command).is_ok());
        moves
    }

    /// The town as an order would leave it, for previews and bots. `Next` leaves it as it is.
    pub fn after(&self, command: &Command) -> Result<Self, Refusal> {
        let mut town = self.clone();
        town.obey(command).map(|_| town)
    }

    /// A unit that can march, and a gate where it would save some wall tonight, for nothing.
    pub fn misplaced(&self) -> Option<(Tag, Gate)> {
        let loss = self.loss();
        let mut weak = Gate::EACH.into_iter().filter(|gate| !self.forecast(*gate).loss.is_zero());
        weak.find_map(|gate| {
            let quick = self.units.iter().filter(|unit| !unit.company.is_slow());
            let tried = quick.filter_map(|&Unit { tag: unit, .. }| {
                Some((self.after(&Command::Move { unit, gate }).ok()?.loss(), unit))
            });
            tried.min().filter(|(least, _)| *least < loss).map(|(_, unit)| (unit, gate))
        })
    }

    /// Whether the wall is about to suffer, and nothing was bought though a horde could have been.
    pub fn is_stingy(&self) -> bool {
        let helps = |(_, Offer { ware, price }): (_, &Offer)| matches!(ware, Ware::Company(it) if !it.is_slow() && *price <= self.purse);
        !self.sold.contains(&true) && self.offers().any(helps) && !self.loss().is_zero()
    }

    /// Carries out any command but `Next`, which needs what the town cannot see.
    pub(super) fn obey(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        Ok(match *command {
            Command::Buy { offer, gate } => {
                let free = Tag::ALL.iter().find(|tag| self.unit(**tag).is_err());
                vec![self.hire(offer, *free.ok_or(self.full(gate))?, gate)?]
            }
            Command::Replace { offer, unit } => {
                vec![Event::Dismissed { unit }, self.hire(offer, unit, self.unit(unit)?.gate)?]
            }
            Command::Bind { offer, unit } => self.buy_rune(offer, unit)?,
            Command::Move { unit, gate } => {
                self.remember(&[unit], None);
                vec![self.post(unit, gate)]
            }
            Command::Swap { unit, other } => {
                let here = self.unit(unit)?.gate;
                let there = self.unit(other)?.gate;
                self.remember(&[unit, other], None);
                vec![self.post(unit, there), self.post(other, here)]
            }
            Command::Dismiss { unit } => {
                self.remember(&[unit], None);
                self.units.retain(|other| other.tag != unit);
                vec![Event::Dismissed { unit }]
            }
            Command::Undo => {
                self.undo();
                vec![Event::Undone]
            }
            Command::Next => vec![],
        })
    }

    pub fn offer(&self, number: usize) -> Result<&Offer, Refusal> {
        let found = self.offers().find(|(other, _)| *other == number);
        found.map(|(_, offer)| offer).ok_or(Refusal::NoOffer { offer: number })
    }

    fn require_room(&self, gate: Gate) -> Result<(), Refusal> {
        if self.has_room(gate) { Ok(()) } else { Err(self.full(gate)) }
    }

    fn full(&self, gate: Gate) -> Refusal {
        Refusal::Full { gate, room: self.terms.room }
    }

    /// The new unit takes the place of any that has its tag.
    fn hire(&mut self, offer: usize, tag: Tag, gate: Gate) -> Result<Event, Refusal> {
        let Offer { ware: Ware::Company(company), price } = self.offer(offer)?.clone() else {
            return Err(Refusal::NotAUnit { offer });
        };
        self.pay(price)?;
        self.remember(&[tag], Some(offer));
        let race = company.race.clone();
        let troop = &company.troop;
        let formation = troop.formation;
        let heads = troop.heads();
        self.units.retain(|other| other.tag != tag);
        self.enrol(Unit { tag, company, gate, camp: None });
        Ok(Event::Bought { unit: tag, race, formation, heads, gate, price })
    }

    fn buy_rune(&mut self, offer: usize, unit: Tag) -> Result<Vec<Event>, Refusal> {
        let Offer { ware: Ware::Rune(rune), price } = *self.offer(offer)? else {
            return Err(Refusal::NotARune { offer });
        };
        let weapon = self.improved(unit, rune)?;
        self.pay(price)?;
        self.remember(&[unit], Some(offer));
        self.change(unit, |unit| unit.company.troop.weapon = weapon);
        Ok(vec![Event::Bound { unit, rune }])
    }

    fn post(&mut self, unit: Tag, gate: Gate) -> Event {
        self.change(unit, |unit| unit.gate = gate);
        Event::Moved { unit, gate, ready: self.unit(unit).is_ok_and(Unit::is_ready) }
    }

    fn enrol(&mut self, unit: Unit) {
        let at = self.units.partition_point(|other| other.tag < unit.tag);
        self.units.insert(at, unit);
    }

    /// Notes these units before they change, and takes the offer off the market.
    fn remember(&mut self, tags: &[Tag], offer: Option<usize>) {
        if self.steps.len() == MAX_STEPS {
            self.steps.remove(0);
        }
        let before = tags.iter().map(|tag| (*tag, self.unit(*tag).ok().cloned())).collect();
        self.steps.push(Step { before, offer });
        if let Some(number) = offer {
            self.sold[number - 1] = true;
        }
    }

    pub(super) fn undo(&mut self) {
        let Some(Step { before, offer }) = self.steps.pop() else { return };
        for (tag, unit) in before {
            self.units.retain(|other| other.tag != tag);
            if let Some(unit) = unit {
                self.enrol(unit);
            }
        }
        let at = offer.and_then(|number| number.checked_sub(1));
        if let Some(at) = at.filter(|at| *at < self.market.len()) {
            self.sold[at] = false;
            self.earn(self.market[at].price);
        }
    }
}
