//! The orders that change the scroll.

use super::{
    charter::Charter,
    council::Council,
    message::{Event, Refusal},
    scroll::MOST_PLACES,
    tuning::Link,
};
use crate::{
    games::arena::Town,
    rules::{Amount, Name},
};

/// A place as the player counts it, from 1, as an index.
fn index(place: usize, last: usize) -> Result<usize, Refusal> {
    if (1..=last).contains(&place) { Ok(place - 1) } else { Err(Refusal::NoPlace { place, last }) }
}

impl Council {
    pub(super) fn write(
        &mut self,
        number: usize,
        place: Option<usize>,
        town: &mut Town,
    ) -> Result<Vec<Event>, Refusal> {
        let offered = self.require_a_draft()?;
        let found = number.checked_sub(1).and_then(|index| self.today.offer.get(index));
        let charter = found.ok_or(Refusal::NoCharter { number, offered })?.clone();
        if let Some(own) = self.scroll.place_of(&charter.law.id) {
            return self.reprint(own, place).map(|event| vec![event]);
        }
        let place = match place {
            Some(place) => index(place, self.scroll.places)?,
            None if self.scroll.is_full() => return Err(Refusal::ScrollFull),
            None => self.scroll.charters.len(),
        };
        let crests: Vec<_> = self.scroll.crests().collect();
        let kept = self.close_the_draft(&charter);
        let replaced = self.scroll.write(charter.clone(), place);
        let mut events = Vec::from_iter(replaced.map(|it| self.sold(it.law.id, town)));
        events.push(Event::Chartered(charter.law.id.clone()));
        events.extend(self.scroll.crests().filter(|it| !crests.contains(it)).map(Event::Crested));
        events.extend(self.pass(&charter.law, town));
        events.extend(kept);
        Ok(events)
    }

    /// Two rare charters were each earned, so the one that loses to the other comes back, after any newer.
    fn close_the_draft(&mut self, taken: &Charter) -> Option<Event> {
        let mut offer = std::mem::take(&mut self.today.offer).into_iter();
        let is_new = |it: &Charter| it.law.id != taken.law.id && !self.scroll.holds(&it.law.id);
        let other = offer.find(|it| taken.rare && it.rare && is_new(it))?;
        let event = Event::WonRare(other.law.id.clone());
        self.won.push(other);
        Some(event)
    }

    /// Takes an offer that the scroll holds at `own`, which brings its own gold leaf.
    fn reprint(&mut self, own: usize, asked: Option<usize>) -> Result<Event, Refusal> {
        let charter = &mut self.scroll.charters[own];
        if asked.is_some_and(|place| place != own + 1) {
            return Err(Refusal::StandsAt { place: own + 1 });
        } else if !charter.takes_gold() {
            return Err(Refusal::TakesNoGold(charter.law.id.clone()));
        }
        charter.gild();
        self.leaves_won = self.leaves_won.saturating_add(1);
        self.today.offer.clear();
        Ok(Event::Gilded(charter.law.id.clone()))
    }

    pub(super) fn take_the_coins(&mut self, town: &mut Town) -> Result<Event, Refusal> {
        self.require_a_draft()?;
        self.today.offer.clear();
        town.earn(self.tuning.prices.pass);
        Ok(Event::Passed { coins: self.tuning.prices.pass })
    }

    pub(super) fn shift(&mut self, from: usize, to: usize) -> Result<Event, Refusal> {
        let written = self.scroll.charters.len();
        let (start, end) = (index(from, written)?, index(to, written)?);
        if start == end {
            return Err(Refusal::SamePlace);
        }
        self.scroll.shift(start, end);
        Ok(Event::Moved { charter: self.scroll.charters[end].law.id.clone(), place: to })
    }

    pub(super) fn sell(&mut self, place: usize, town: &mut Town) -> Result<Event, Refusal> {
        let place = index(place, self.scroll.charters.len())?;
        let charter = self.scroll.charters.remove(place);
        self.today.offer.retain(|reprint| reprint.law.id != charter.law.id);
        Ok(self.sold(charter.law.id, town))
    }

    pub(super) fn gild(&mut self, place: usize) -> Result<Event, Refusal> {
        let place = index(place, self.scroll.charters.len())?;
        if self.gold_leaves() == 0 {
            return Err(Refusal::NoGoldLeaf { gold: self.gold_to_go() });
        }
        let charter = &mut self.scroll.charters[place];
        if !charter.takes_gold() {
            return Err(Refusal::TakesNoGold(charter.law.id.clone()));
        }
        charter.gild();
        Ok(Event::Gilded(charter.law.id.clone()))
    }

    pub(super) fn widen(&mut self, town: &mut Town) -> Result<Event, Refusal> {
        self.require(Link::Purchases, town)?;
        if self.scroll.places >= MOST_PLACES {
            return Err(Refusal::Widest);
        }
        town.pay(self.tuning.prices.place)?;
        self.scroll.places += 1;
        Ok(Event::Widened { places: self.scroll.places })
    }

    pub fn draft_price(&self) -> Amount {
        let prices = self.tuning.prices;
        prices.draft + prices.draft_rise * u32::from(self.redrafts)
    }

    /// It only pays. The charters come from the deck, which the council cannot see.
    pub(super) fn redraft(&mut self, town: &mut Town) -> Result<Event, Refusal> {
        self.require(Link::Purchases, town)?;
        town.pay(self.draft_price())?;
        self.redrafts = self.redrafts.saturating_add(1);
        Ok(Event::Drafted)
    }

    /// How many charters are on offer.
    fn require_a_draft(&self) -> Result<usize, Refusal> {
        Some(self.today.offer.len()).filter(|offered| *offered > 0).ok_or(Refusal::NoDraft)
    }

    fn sold(&self, charter: Name, town: &mut Town) -> Event {
        town.earn(self.tuning.prices.sale);
        Event::Sold { charter, coins: self.tuning.prices.sale }
    }
}
