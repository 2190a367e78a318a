//! The player's orders to the town. They need only what the player can see, so a preview runs them on a copy.

use super::{
    council::{Boon, Council, Helpers},
    law::{Privilege, Trigger},
    message::{Event, Order, Refusal},
    prize::Prize,
    story::StoryStage,
    tuning::{Link, Service},
};
use crate::{
    games::arena::{Gate, Tag, Town},
    kit::game::Family,
    rules::{Amount, Keyword},
};

impl Council {
    /// A refusal changes nothing.
    pub(super) fn obey(
        &mut self,
        order: Order,
        town: &mut Town,
        helpers: &Helpers,
    ) -> Result<Vec<Event>, Refusal> {
        if let Some(service) = order.service() {
            self.can_order(service, town)?;
        }
        let mut events = match order {
            Order::Charter(number) => self.take_charter(number, town)?,
            Order::Favour(family) => self.take_favour(family, town)?,
            Order::Guard(gate) => vec![self.send_to_guard(gate, town, helpers)?],
            Order::Forge { prize, unit } => vec![self.forge(prize, unit, town)?],
            Order::Heal => vec![self.heal(town)?],
            Order::Mend => vec![self.mend(town)?],
        };
        if let Some(service) = order.service() {
            self.pay_for(service, town)?;
            events.extend(self.stir(Trigger::Ordered, None, town));
        }
        self.post(town, helpers);
        Ok(events)
    }

    /// Every order, whether or not it would be accepted.
    pub fn orders(&self, town: &Town) -> Vec<Order> {
        let mut orders: Vec<_> = (1..=self.today.offer.len()).map(Order::Charter).collect();
        orders.extend(self.today.favours.iter().copied().map(Order::Favour));
        orders.extend(Gate::ALL.iter().copied().map(Some).chain([None]).map(Order::Guard));
        for prize in 1..=self.prizes.len() {
            orders.extend(town.units().iter().map(|unit| Order::Forge { prize, unit: unit.tag }));
        }
        orders.extend([Order::Heal, Order::Mend]);
        orders
    }

    /// In coins. The mason asks more each time.
    pub fn price(&self, service: Service) -> Amount {
        let rises = service == Service::Mason && !self.has(Privilege::FlatMason);
        let times = if rises { self.repairs } else { 0 };
        self.tuning.price(service) + self.tuning.mason_rise * u32::from(times)
    }

    pub fn takes_a_stamp(&self, service: Service) -> bool {
        service != Service::Forge || !self.has(Privilege::FreeForge)
    }

    pub fn can_order(&self, service: Service, town: &Town) -> Result<(), Refusal> {
        self.require(service.link(), town)?;
        if self.stamps == 0 && self.takes_a_stamp(service) {
            return Err(Refusal::NoStamp);
        }
        Ok(town.afford(self.price(service))?)
    }

    fn pay_for(&mut self, service: Service, town: &mut Town) -> Result<(), Refusal> {
        town.pay(self.price(service))?;
        self.stamps -= u8::from(self.takes_a_stamp(service));
        self.repairs = self.repairs.saturating_add(u8::from(service == Service::Mason));
        Ok(())
    }

    fn take_charter(&mut self, number: usize, town: &mut Town) -> Result<Vec<Event>, Refusal> {
        self.require(Link::Charters, town)?;
        let offered = self.today.offer.len();
        if offered == 0 {
            return Err(Refusal::NoDraft { next: self.tuning.next_draft(town.day()) });
        }
        let found = number.checked_sub(1).and_then(|index| self.today.offer.get(index));
        let charter = found.ok_or(Refusal::NoCharter { number, offered })?.clone();
        let crests = self.tuning.crests.completed_by(&charter, &self.charters);
        self.today.offer.clear();
        self.charters.push(charter.clone());
        let mut events = vec![Event::Chartered(charter.law.clone())];
        events.extend(self.pass(&charter.law, town));
        for crest in crests {
            events.push(Event::Crested(crest.clone()));
            events.extend(self.pass(&crest, town));
        }
        Ok(events)
    }

    /// How many favours a day's post brings.
    pub fn favours_a_day(&self) -> usize {
        1 + usize::from(self.has(Privilege::SecondFavour))
    }

    fn take_favour(&mut self, family: Family, town: &mut Town) -> Result<Vec<Event>, Refusal> {
        let is_offered = self.today.favours.contains(&family);
        let Some(favour) = self.tuning.families.favour(family).filter(|_| is_offered) else {
            return Err(Refusal::NoFavour { family, offered: self.today.favours.clone() });
        };
        self.today.thanked.push(family);
        let has_another = self.today.thanked.len() < self.favours_a_day();
        self.today.favours.retain(|other| has_another && *other != family);
        self.today.boons.extend(favour.perks().map(|perk| Boon { gate: None, perk }));
        let mut events = vec![Event::Favoured { family, favour: favour.clone() }];
        events.extend(self.pass(&favour, town));
        if self.story_of(family) == Some(StoryStage::Untold) {
            self.advance_story(family, StoryStage::Begun);
            events.push(Event::Story { family, stage: StoryStage::Begun });
        }
        Ok(events)
    }

    fn send_to_guard(
        &mut self,
        gate: Option<Gate>,
        town: &Town,
        helpers: &Helpers,
    ) -> Result<Event, Refusal> {
        self.require(Link::Guard, town)?;
        let name = helpers.champion.as_ref().ok_or(Refusal::HeroAway)?.name.clone();
        if gate == self.guard {
            return Err(Refusal::AlreadySo { name, gate });
        }
        self.guard = gate;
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
}
