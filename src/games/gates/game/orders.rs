//! The day's orders: hiring, binding runes, and placing units.

use super::{
    message::{Command, Event, Refusal},
    pieces::{Company, Gate, Tag, Unit},
    town::Town,
};
use crate::rules::{Amount, Keyword, arena::Rune};

impl Town {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        if self.over {
            return Err(Refusal::Over);
        }
        match *command {
            Command::Buy { offer, gate } => {
                self.company_on_sale(offer)?;
                self.require_room(gate)?;
            }
            Command::Replace { offer, unit } => {
                self.company_on_sale(offer)?;
                self.unit(unit)?;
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
            Command::Undo if self.steps.is_empty() => return Err(Refusal::NothingToUndo),
            Command::Undo | Command::Next => {}
        }
        Ok(())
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
        town.obey(command)?;
        Ok(town)
    }

    /// The letter that the next unit to be hired will go by.
    pub fn free_tag(&self) -> Option<Tag> {
        Tag::ALL.iter().copied().find(|tag| self.unit(*tag).is_err())
    }

    /// Carries out any command but `Next`, which needs the raids and markets that the town cannot see.
    pub(super) fn obey(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        Ok(match *command {
            Command::Buy { offer, gate } => {
                let tag = self.free_tag().ok_or(self.full(gate))?;
                vec![self.hire(offer, tag, gate)?]
            }
            Command::Replace { offer, unit } => {
                let gate = self.unit(unit)?.gate;
                vec![Event::Dismissed { unit }, self.hire(offer, unit, gate)?]
            }
            Command::Bind { offer, unit } => vec![self.buy_rune(offer, unit)?],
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
                self.discharge(unit);
                vec![Event::Dismissed { unit }]
            }
            Command::Undo => {
                self.undo();
                vec![Event::Undone]
            }
            Command::Next => vec![],
        })
    }

    /// The company of an offer that the purse can pay for.
    fn company_on_sale(&self, number: usize) -> Result<&Company, Refusal> {
        let offer = self.offer(number)?;
        let company = offer.company().ok_or(Refusal::NotAUnit { offer: number })?;
        self.afford(offer.price)?;
        Ok(company)
    }

    /// The rune of an offer that the purse can pay for.
    fn rune_on_sale(&self, number: usize) -> Result<Rune, Refusal> {
        let offer = self.offer(number)?;
        let rune = offer.rune().ok_or(Refusal::NotARune { offer: number })?;
        self.afford(offer.price)?;
        Ok(rune)
    }

    fn require_room(&self, gate: Gate) -> Result<(), Refusal> {
        if self.has_room(gate) { Ok(()) } else { Err(self.full(gate)) }
    }

    fn full(&self, gate: Gate) -> Refusal {
        Refusal::Full { gate, room: self.tuning.room }
    }

    /// Pays for an offer that goes to a unit, takes it off the market, and returns its price.
    fn purchase(&mut self, offer: usize, unit: Tag) -> Result<Amount, Refusal> {
        let price = self.offer(offer)?.price;
        self.pay(price)?;
        self.remember(&[unit], Some(offer));
        self.sold[offer - 1] = true;
        Ok(price)
    }

    fn hire(&mut self, offer: usize, tag: Tag, gate: Gate) -> Result<Event, Refusal> {
        let company = self.company_on_sale(offer)?.clone();
        let price = self.purchase(offer, tag)?;
        let race = company.race.clone();
        let formation = company.troop.formation;
        let heads = company.troop.heads();
        self.enrol(Unit { tag, company, gate, camp: None });
        Ok(Event::Bought { unit: tag, race, formation, heads, gate, price })
    }

    fn buy_rune(&mut self, offer: usize, unit: Tag) -> Result<Event, Refusal> {
        let rune = self.rune_on_sale(offer)?;
        let weapon = self.improved(unit, rune)?;
        self.purchase(offer, unit)?;
        self.change(unit, |unit| unit.company.troop.weapon = weapon);
        Ok(Event::Bound { unit, rune })
    }

    fn post(&mut self, unit: Tag, gate: Gate) -> Event {
        self.change(unit, |unit| unit.gate = gate);
        Event::Moved { unit, gate, ready: self.unit(unit).is_ok_and(Unit::is_ready) }
    }
}
