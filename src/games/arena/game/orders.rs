//! The day's orders: hiring, binding runes, and placing units.

use super::{
    message::{Command, Event, Refusal},
    pieces::{Company, Duty, Gate, Tag, Unit},
    town::Town,
    tuning::Mason,
};
use crate::rules::{Amount, Keyword, arena::Rune};

impl Town {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        if self.over {
            return Err(Refusal::Over);
        }
        match *command {
            Command::Buy { offer, gate } => {
                self.company_on_sale(offer, Amount::ZERO)?;
                self.require_room(gate)?;
            }
            Command::Replace { offer, unit } => {
                let refund = self.unit(unit).map_or(Amount::ZERO, |unit| self.resale(unit));
                self.company_on_sale(offer, refund)?;
                self.unit(unit)?;
            }
            Command::Join { offer, unit } => {
                self.can_join(offer, unit)?;
                self.company_on_sale(offer, Amount::ZERO)?;
            }
            Command::Bind { offer, unit } => {
                self.improved(unit, self.rune_on_sale(offer)?)?;
            }
            Command::Move { unit, gate } => {
                if self.unit(unit)?.gate == gate {
                    return Err(Refusal::AlreadyThere { unit, gate });
                }
                self.require_room(gate)?;
            }
            Command::Swap { unit, other } => {
                if self.unit(unit)?.gate == self.unit(other)?.gate {
                    return Err(Refusal::SameGate { unit, other });
                }
            }
            Command::Dismiss { unit } => {
                self.unit(unit)?;
            }
            Command::Rest { unit } => self.can_rest(self.unit(unit)?)?,
            Command::Aim if self.leader().is_none() => return Err(Refusal::NoLeader),
            Command::Restock => self.afford(self.restock_price().ok_or(Refusal::NoRestock)?)?,
            Command::Mend => self.afford(self.repair()?.price)?,
            Command::Undo if !self.can_undo() => return Err(Refusal::NothingToUndo),
            Command::Aim | Command::Undo | Command::Next => {}
        }
        Ok(())
    }

    pub fn moves(&self) -> Vec<Command> {
        let tags = || self.units.iter().map(|unit| unit.tag);
        let mut moves = vec![];
        for (offer, _) in self.offers() {
            moves.extend(Gate::EACH.map(|gate| Command::Buy { offer, gate }));
            moves.extend(tags().map(|unit| Command::Replace { offer, unit }));
            moves.extend(tags().map(|unit| Command::Join { offer, unit }));
            moves.extend(tags().map(|unit| Command::Bind { offer, unit }));
        }
        for unit in tags() {
            moves.extend(Gate::EACH.map(|gate| Command::Move { unit, gate }));
            moves.extend(tags().filter(|it| *it > unit).map(|other| Command::Swap { unit, other }));
            moves.extend([Command::Rest { unit }, Command::Dismiss { unit }]);
        }
        moves.extend([Command::Aim, Command::Mend, Command::Restock, Command::Undo, Command::Next]);
        moves.retain(|command| self.check(command).is_ok());
        moves
    }

    /// The town as an order would leave it, for previews and bots.
    /// `Next` leaves it as it is, and `Restock` only pays.
    pub fn after(&self, command: &Command) -> Result<Self, Refusal> {
        let mut town = self.clone();
        town.obey(command)?;
        Ok(town)
    }

    /// The letter that the next unit to be hired will go by.
    pub fn free_tag(&self) -> Option<Tag> {
        Tag::ALL.iter().copied().find(|tag| self.unit(*tag).is_err())
    }

    /// Carries out a command, but for the part of `Next` and `Restock` that needs what the town cannot see.
    pub(super) fn obey(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        Ok(match *command {
            Command::Buy { offer, gate } => {
                let tag = self.free_tag().ok_or(self.full(gate))?;
                vec![self.hire(offer, tag, gate, Amount::ZERO)?]
            }
            Command::Replace { offer, unit } => {
                let gate = self.unit(unit)?.gate;
                let refund = self.resale(self.unit(unit)?);
                vec![Event::Dismissed { unit, refund }, self.hire(offer, unit, gate, refund)?]
            }
            Command::Join { offer, unit } => vec![self.join(offer, unit)?],
            Command::Bind { offer, unit } => vec![self.buy_rune(offer, unit)?],
            Command::Move { unit, gate } => {
                self.remember(&[unit], None, Amount::ZERO);
                vec![self.post(unit, gate)]
            }
            Command::Swap { unit, other } => {
                let here = self.unit(unit)?.gate;
                let there = self.unit(other)?.gate;
                self.remember(&[unit, other], None, Amount::ZERO);
                vec![self.post(unit, there), self.post(other, here)]
            }
            Command::Dismiss { unit } => {
                let refund = self.resale(self.unit(unit)?);
                self.remember(&[unit], None, refund);
                self.discharge(unit);
                self.earn(refund);
                vec![Event::Dismissed { unit, refund }]
            }
            Command::Rest { unit } => vec![self.rest(unit)?],
            Command::Aim => vec![self.aim()?],
            Command::Mend => vec![self.pay_the_mason()?],
            Command::Restock => vec![self.pay_for_restock()?],
            Command::Undo => {
                self.undo();
                vec![Event::Undone]
            }
            Command::Next => vec![],
        })
    }

    /// The company of an offer that the purse can pay for, once a sale has added to it.
    fn company_on_sale(&self, number: usize, refund: Amount) -> Result<&Company, Refusal> {
        let offer = self.offer(number)?;
        let company = offer.company().ok_or(Refusal::NotAUnit { offer: number })?;
        if offer.price > self.purse + refund {
            return Err(Refusal::PurseShort { missing: offer.price - refund - self.purse });
        }
        Ok(company)
    }

    /// The rune of an offer that the purse can pay for.
    fn rune_on_sale(&self, number: usize) -> Result<Rune, Refusal> {
        let offer = self.offer(number)?;
        let rune = offer.rune().ok_or(Refusal::NotARune { offer: number })?;
        self.afford(offer.price)?;
        Ok(rune)
    }

    /// Whatever the purse holds.
    pub fn can_join(&self, offer: usize, unit: Tag) -> Result<(), Refusal> {
        let hire = self.offer(offer)?.company().ok_or(Refusal::NotAUnit { offer })?;
        let Unit { company, joined, .. } = self.unit(unit)?;
        if hire.race != company.race || hire.is_general() || company.is_general() {
            return Err(Refusal::NotKin { offer, unit });
        }
        if *joined { Err(Refusal::AlreadyJoined { unit }) } else { Ok(()) }
    }

    fn can_rest(&self, unit: &Unit) -> Result<(), Refusal> {
        if !unit.resting && self.recovery(unit).is_zero() {
            Err(Refusal::Unhurt { unit: unit.tag })
        } else {
            Ok(())
        }
    }

    fn require_room(&self, gate: Gate) -> Result<(), Refusal> {
        if self.has_room(gate) { Ok(()) } else { Err(self.full(gate)) }
    }

    fn full(&self, gate: Gate) -> Refusal {
        Refusal::Full { gate, room: self.tuning.room }
    }

    /// Pays for an offer that goes to a unit, takes it off the market, and returns its price.
    fn purchase(&mut self, offer: usize, unit: Tag, refund: Amount) -> Result<Amount, Refusal> {
        let price = self.offer(offer)?.price;
        self.purse = (self.purse + refund - price).min(Amount::LIMIT);
        self.remember(&[unit], Some(offer), refund);
        self.sold[offer - 1] = true;
        Ok(price)
    }

    fn hire(
        &mut self,
        offer: usize,
        tag: Tag,
        gate: Gate,
        refund: Amount,
    ) -> Result<Event, Refusal> {
        let company = self.company_on_sale(offer, refund)?.clone();
        let price = self.purchase(offer, tag, refund)?;
        let race = company.race.clone();
        let formation = company.troop.formation;
        let heads = company.troop.heads();
        self.enrol(Unit::hired(tag, company, gate, price));
        let ready = self.duty(self.unit(tag)?) != Duty::Forms;
        Ok(Event::Bought { unit: tag, race, formation, heads, gate, price, ready })
    }

    /// The newcomers take the unit's formation, weapon and runes.
    fn join(&mut self, offer: usize, unit: Tag) -> Result<Event, Refusal> {
        let heads = self.company_on_sale(offer, Amount::ZERO)?.troop.heads();
        let price = self.purchase(offer, unit, Amount::ZERO)?;
        self.change(unit, |unit| {
            unit.company.grow(heads);
            unit.paid = (unit.paid + price).min(Amount::LIMIT);
            unit.joined = true;
        });
        Ok(Event::Joined { unit, heads, price })
    }

    fn buy_rune(&mut self, offer: usize, unit: Tag) -> Result<Event, Refusal> {
        let rune = self.rune_on_sale(offer)?;
        let weapon = self.improved(unit, rune)?;
        self.purchase(offer, unit, Amount::ZERO)?;
        self.change(unit, |unit| unit.company.troop.weapon = weapon);
        Ok(Event::Bound { unit, rune })
    }

    fn post(&mut self, unit: Tag, gate: Gate) -> Event {
        self.change(unit, |unit| unit.gate = gate);
        let ready = self.unit(unit).is_ok_and(|unit| self.duty(unit) != Duty::Forms);
        Event::Moved { unit, gate, ready }
    }

    /// Sends a unit to rest, or calls it back.
    fn rest(&mut self, tag: Tag) -> Result<Event, Refusal> {
        self.remember(&[tag], None, Amount::ZERO);
        self.change(tag, |unit| unit.resting = !unit.resting);
        let unit = self.unit(tag)?;
        Ok(if unit.resting {
            Event::Rests { unit: tag, vitality: self.recovery(unit) }
        } else {
            Event::Roused { unit: tag }
        })
    }

    /// Turns the defenders on the leader, or back on the raiders.
    fn aim(&mut self) -> Result<Event, Refusal> {
        let (gate, leader) = self.leader().ok_or(Refusal::NoLeader)?;
        let at = (!self.aimed).then_some(leader.rank);
        self.remember(&[], None, Amount::ZERO);
        self.aimed = !self.aimed;
        Ok(Event::Aimed { gate, at })
    }

    /// What the mason would mend now, and for how much.
    pub fn repair(&self) -> Result<Mason, Refusal> {
        let Mason { stones, price } = self.tuning.mason;
        let stones = stones.min(self.tuning.wall - self.wall);
        if stones.is_zero() { Err(Refusal::NothingToMend) } else { Ok(Mason { stones, price }) }
    }

    fn pay_the_mason(&mut self) -> Result<Event, Refusal> {
        let Mason { stones, price } = self.repair()?;
        self.remember_repair(stones);
        self.pay(price)?;
        self.mend(stones);
        Ok(Event::Mended { stones, price })
    }

    /// A fresh market shows something new, so no order before it can be taken back.
    fn pay_for_restock(&mut self) -> Result<Event, Refusal> {
        let price = self.restock_price().ok_or(Refusal::NoRestock)?;
        self.pay(price)?;
        self.restocks += 1;
        self.settle();
        Ok(Event::Restocked { price })
    }
}
