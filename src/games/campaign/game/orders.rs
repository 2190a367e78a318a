//! The player's orders to the town. They need only what the player can see, so a preview runs them on a copy.

use super::{
    council::{Council, Helpers},
    law::Gift,
    mascot::Pet,
    message::{Event, Order, Refusal},
    prize::Prize,
    trigger::Trigger,
    tuning::Link,
};
use crate::{
    games::arena::{Gate, Tag, Town, When},
    kit::game::Family,
    rules::{Amount, Keyword, Name},
};

impl Council {
    /// A refusal changes nothing.
    pub(super) fn obey(
        &mut self,
        order: &Order,
        town: &mut Town,
        helpers: &Helpers,
    ) -> Result<Vec<Event>, Refusal> {
        if let Some(service) = order.service() {
            self.require(service.link(), town)?;
        }
        if order.takes_a_stamp() && self.stamps == 0 {
            return Err(Refusal::NoStamp);
        }
        let mut events = match *order {
            Order::Charter { number, place } => self.write(number, place, town)?,
            Order::Pass => vec![self.take_the_coins(town)?],
            Order::Move { from, to } => vec![self.shift(from, to)?],
            Order::Sell(place) => vec![self.sell(place, town)?],
            Order::Gild(place) => vec![self.gild(place)?],
            Order::Widen => vec![self.widen(town)?],
            Order::Redraft => vec![self.redraft(town)?],
            Order::Dare => vec![self.dare(town)?],
            Order::Favour(family) => self.take_favour(family, town)?,
            Order::Guard(gate) => vec![self.send_to_guard(gate, town, helpers)?],
            Order::Knack { ref pet, number } => vec![self.teach(pet, number, town, helpers)?],
            Order::Post { ref pet, gate } => vec![self.send_mascot(pet, gate, town, helpers)?],
            Order::Forge { prize, unit } => vec![self.forge(prize, unit, town)?],
            Order::Heal => self.heal(town, helpers)?,
            Order::Mend => vec![self.mend(town)?],
        };
        if order.takes_a_stamp() {
            self.stamps -= 1;
        }
        // Moving charters to and fro must feed none of them.
        if order.service().is_some() {
            events.extend(self.stir(Trigger::StampSpent, 1, town));
        }
        self.post(town, helpers);
        Ok(events)
    }

    /// Every order that is worth listing, whether or not it would be accepted.
    pub fn orders(&self, town: &Town, helpers: &Helpers) -> Vec<Order> {
        let written = || 1..=self.scroll.charters.len();
        let mut orders = vec![];
        for number in 1..=self.today.offer.len() {
            let places = written().map(Some).chain([None]);
            orders.extend(places.map(|place| Order::Charter { number, place }));
        }
        orders.push(Order::Pass);
        orders.extend(written().flat_map(|from| written().map(move |to| Order::Move { from, to })));
        orders.extend(written().map(Order::Sell));
        orders.extend(written().map(Order::Gild));
        orders.extend([Order::Widen, Order::Redraft, Order::Dare]);
        orders.extend(self.today.favours.iter().copied().map(Order::Favour));
        orders.extend(Gate::ALL.iter().copied().map(Some).chain([None]).map(Order::Guard));
        for pet in helpers.pets.iter().map(|pet| &pet.name) {
            orders.extend([1, 2].map(|number| Order::Knack { pet: pet.clone(), number }));
            orders.extend(Gate::EACH.map(|gate| Order::Post { pet: pet.clone(), gate }));
        }
        for prize in 1..=self.prizes.len() {
            orders.extend(town.units().iter().map(|unit| Order::Forge { prize, unit: unit.tag }));
        }
        orders.extend([Order::Heal, Order::Mend]);
        orders
    }

    /// What today's dare would multiply later raiders' vitality by. It climbs, so that the strongest town still has a question.
    pub fn dare_rise(&self) -> Amount {
        self.tuning.dare.rise + self.tuning.dare.steeper * self.done(Trigger::DareHeld)
    }

    fn dare(&self, town: &mut Town) -> Result<Event, Refusal> {
        self.require(Link::Dare, town)?;
        town.dare(self.tuning.dare.size, self.dare_rise());
        Ok(Event::Dared(town.is_dared()))
    }

    fn take_favour(&mut self, family: Family, town: &mut Town) -> Result<Vec<Event>, Refusal> {
        let is_offered = self.today.favours.contains(&family);
        let Some(favour) = self.tuning.families.favour(family, town.day()).filter(|_| is_offered)
        else {
            return Err(Refusal::NoFavour { family, offered: self.today.favours.clone() });
        };
        self.today.thanked.push(family);
        self.today.favours.clear();
        self.today.boons.extend(favour.perks(When::Tonight));
        let mut events = vec![Event::Favoured { family, favour: favour.id.clone() }];
        events.extend(self.pass(&favour, town));
        Ok(events)
    }

    /// The place in the colony of a pet that is alive.
    fn mascot(&self, name: &Name, town: &Town, helpers: &Helpers) -> Result<usize, Refusal> {
        self.require(Link::Mascots, town)?;
        let mut pets = helpers.pets.iter().take(self.posts.len());
        pets.position(|pet| pet.name == *name && !pet.dead).ok_or(Refusal::NoPet(name.clone()))
    }

    fn teach(
        &mut self,
        pet: &Name,
        number: usize,
        town: &Town,
        helpers: &Helpers,
    ) -> Result<Event, Refusal> {
        let place = self.mascot(pet, town, helpers)?;
        let name = helpers.pets[place].name.clone();
        let kind = helpers.pets[place].living_kind().ok_or(Refusal::Unnamed(name.clone()))?;
        if self.posts[place].knack.is_some() {
            return Err(Refusal::HasKnack(name));
        }
        let mut knacks = (1..).zip(self.tuning.knacks_of(kind));
        let (_, knack) =
            knacks.find(|(own, _)| *own == number).ok_or(Refusal::NoKnack { number })?;
        self.posts[place].knack = Some(knack.clone());
        Ok(Event::Knack { name, knack: knack.id, edge: knack.edge })
    }

    fn send_mascot(
        &mut self,
        pet: &Name,
        gate: Gate,
        town: &Town,
        helpers: &Helpers,
    ) -> Result<Event, Refusal> {
        let place = self.mascot(pet, town, helpers)?;
        let name = helpers.pets[place].name.clone();
        let left = self.posts[place].gate;
        if left == gate {
            return Err(Refusal::AlreadySo { name, gate: Some(gate) });
        }
        self.posts.iter_mut().filter(|post| post.gate == gate).for_each(|post| post.gate = left);
        self.posts[place].gate = gate;
        Ok(Event::Cheers { name, gate })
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
            Prize::Rune(rune) => town.bind(unit, *rune)?,
            Prize::Weapon(weapon) => town.arm(unit, weapon.clone())?,
        }
        Ok(Event::Forged { prize: self.prizes.remove(prize - 1) })
    }

    /// The infirmary sees to the units and the pets alike.
    fn heal(&self, town: &mut Town, helpers: &Helpers) -> Result<Vec<Event>, Refusal> {
        let mut events = vec![];
        if !town.wounds().is_zero() {
            events.push(Event::Healed { vitality: town.heal(self.tuning.care) });
        }
        if helpers.pets.iter().any(Pet::is_in_need) {
            let gift = Gift::Treat(self.tuning.treat);
            events.push(Event::Gave { source: Name::literal("infirmary"), gift });
        }
        if events.is_empty() { Err(Refusal::NobodyWounded) } else { Ok(events) }
    }

    fn mend(&self, town: &mut Town) -> Result<Event, Refusal> {
        if town.wall() == town.tuning().wall {
            return Err(Refusal::WallWhole);
        }
        town.mend(self.tuning.stones);
        Ok(Event::Mended { wall: town.wall() })
    }
}
