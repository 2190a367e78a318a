//! The campaign's own state and choices: stamps, the hero's finds, and where the hero stands guard.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    message::{Event, Order, Refusal},
    prize::Prize,
    tuning::{Link, Service, Tuning},
};
use crate::{
    games::gates::{Champion, Gate, Support, Tag, Town},
    rules::Keyword,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Council {
    #[serde(rename = "terms")]
    pub tuning: Arc<Tuning>,
    pub stamps: u8,
    pub prizes: Vec<Prize>,
    /// The gate that the hero holds tonight, if home by then.
    pub guard: Option<Gate>,
}

impl Council {
    pub(super) fn new(tuning: Tuning) -> Self {
        Self { tuning: Arc::new(tuning), stamps: 0, prizes: vec![], guard: None }
    }

    pub fn is_open(&self, link: Link, town: &Town) -> bool {
        town.day() >= self.tuning.opens(link)
    }

    fn require(&self, link: Link, town: &Town) -> Result<(), Refusal> {
        if self.is_open(link, town) {
            Ok(())
        } else {
            Err(Refusal::NotYet { day: self.tuning.opens(link) })
        }
    }

    pub fn can_order(&self, service: Service, town: &Town) -> Result<(), Refusal> {
        self.require(service.link(), town)?;
        if self.stamps == 0 {
            return Err(Refusal::NoStamp);
        }
        Ok(town.afford(self.tuning.price(service))?)
    }

    /// `champion` is the hero, if at home and standing. A refusal changes nothing.
    pub(super) fn obey(
        &mut self,
        order: Order,
        town: &mut Town,
        champion: Option<&Champion>,
    ) -> Result<Event, Refusal> {
        if let Some(service) = order.service() {
            self.can_order(service, town)?;
        }
        let event = match order {
            Order::Guard(gate) => self.send_to_guard(gate, town, champion)?,
            Order::Forge { prize, unit } => self.forge(prize, unit, town)?,
            Order::Heal => self.heal(town)?,
            Order::Mend => self.mend(town)?,
        };
        if let Some(service) = order.service() {
            self.stamps -= 1;
            town.pay(self.tuning.price(service))?;
        }
        Ok(event)
    }

    fn send_to_guard(
        &mut self,
        gate: Option<Gate>,
        town: &mut Town,
        champion: Option<&Champion>,
    ) -> Result<Event, Refusal> {
        self.require(Link::Guard, town)?;
        let name = champion.ok_or(Refusal::HeroAway)?.name.clone();
        if gate == self.guard {
            return Err(Refusal::AlreadySo { name, gate });
        }
        self.guard = gate;
        self.post(town, champion);
        Ok(Event::Guards { name, gate })
    }

    fn forge(&mut self, prize: usize, unit: Tag, town: &mut Town) -> Result<Event, Refusal> {
        let found = prize.checked_sub(1).and_then(|index| self.prizes.get(index));
        match found.ok_or(Refusal::NoPrize { prize })? {
            Prize::Rune(rune) => _ = town.bind(unit, *rune)?,
            Prize::Weapon(weapon) => _ = town.arm(unit, weapon.clone())?,
        }
        Ok(Event::Forged { prize: self.prizes.remove(prize - 1), unit })
    }

    fn heal(&self, town: &mut Town) -> Result<Event, Refusal> {
        if town.wounds().is_zero() {
            return Err(Refusal::NobodyWounded);
        }
        Ok(Event::Healed { vitality: town.heal(self.tuning.care) })
    }

    fn mend(&self, town: &mut Town) -> Result<Event, Refusal> {
        if town.wall() == town.tuning().wall {
            return Err(Refusal::WallWhole);
        }
        town.mend(self.tuning.stones);
        Ok(Event::Mended { wall: town.wall() })
    }

    /// Puts the champion at the guarded gate, and at no other.
    pub(super) fn post(&self, town: &mut Town, champion: Option<&Champion>) {
        for &gate in Gate::ALL {
            let champion = champion.filter(|_| self.guard == Some(gate)).cloned();
            town.set_support(gate, Support { champion, ..town.support(gate).clone() });
        }
    }

    /// Every order, whether or not it would be accepted.
    pub fn orders(&self, town: &Town) -> Vec<Order> {
        let posts = Gate::ALL.iter().copied().map(Some).chain([None]);
        let mut orders: Vec<_> = posts.map(Order::Guard).collect();
        for prize in 1..=self.prizes.len() {
            orders.extend(town.units().iter().map(|unit| Order::Forge { prize, unit: unit.tag }));
        }
        orders.extend([Order::Heal, Order::Mend]);
        orders
    }
}
