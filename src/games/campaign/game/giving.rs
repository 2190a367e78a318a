//! Makes the charters grow, and carries out the laws' gifts to the town. The others are only announced here.

use super::{
    council::Council,
    law::{Gift, Law},
    message::Event,
    prize::Prize,
    trigger::Trigger,
};
use crate::{
    games::arena::Town,
    rules::{Amount, Name},
};

/// A forge with so many waiting is given no more.
const MOST_PRIZES: usize = 20;

impl Council {
    /// Gives what a new law gives at once.
    pub(super) fn pass(&mut self, law: &Law, town: &mut Town) -> Vec<Event> {
        law.first_gifts().filter_map(|gift| self.give(&law.id, gift, town)).collect()
    }

    /// Counts something that has happened so many times, and gives what the laws owe for it.
    pub(super) fn stir(&mut self, happened: Trigger, times: u32, town: &mut Town) -> Vec<Event> {
        if times == 0 {
            return vec![];
        }
        let mut events = self.grow(happened, times);
        let laws: Vec<_> = self.laws().cloned().collect();
        for law in &laws {
            for gift in (0..times).flat_map(|_| law.gifts_on(happened)) {
                events.extend(self.give(&law.id, gift, town));
            }
        }
        events
    }

    /// Tells of each charter whose figure has moved.
    fn grow(&mut self, happened: Trigger, times: u32) -> Vec<Event> {
        let figures = |council: &Self| {
            Vec::from_iter(council.scroll.charters.iter().map(|it| it.grown(&council.deeds, 0)))
        };
        let before = figures(self);
        self.deeds.insert(happened, self.done(happened).saturating_add(times));
        self.scroll.note(happened, times);
        let both = before.into_iter().zip(figures(self)).zip(&self.scroll.charters);
        let moved = both.filter_map(|((before, after), charter)| {
            let ((way, before), (_, after)) = before.zip(after)?;
            let source = charter.law.id.clone();
            (before != after).then_some(Event::Grew { source, way, before, after })
        });
        moved.collect()
    }

    /// The event tells what was really given. There is none when the gift changes nothing.
    fn give(&mut self, source: &Name, gift: &Gift, town: &mut Town) -> Option<Event> {
        let gave = |gift| Some(Event::Gave { source: source.clone(), gift });
        match gift {
            Gift::Coins(coins) => town.earn(*coins),
            Gift::Stamp => self.stamps = self.stamps.saturating_add(1),
            Gift::Prize(_) if self.prizes.len() >= MOST_PRIZES => return None,
            Gift::Prize(rune) => self.prizes.push(Prize::Rune(*rune)),
            Gift::Stones(stones) => return gave(Gift::Stones(mend(*stones, town)?)),
            Gift::Care(care) => return gave(Gift::Care(some(town.heal(*care))?)),
            Gift::Heads(heads) => _ = town.reinforce((*heads).into())?,
            Gift::Recruit(id) => {
                let offer = self.tuning.recruits.get(id)?;
                town.add_offer(offer.ware.clone(), offer.price);
            }
            // These need the deck, the hero or the pets.
            Gift::Rare
            | Gift::Steps(_)
            | Gift::Map(_)
            | Gift::Salve(_)
            | Gift::Meal
            | Gift::Playtime
            | Gift::Treat(_) => {}
        }
        gave(gift.clone())
    }
}

fn some(amount: Amount) -> Option<Amount> {
    (!amount.is_zero()).then_some(amount)
}

/// Returns how much of the wall was mended.
fn mend(stones: Amount, town: &mut Town) -> Option<Amount> {
    let before = town.wall();
    town.mend(stones);
    some(town.wall() - before)
}
