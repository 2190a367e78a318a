//! What the spade does: it deepens a cache, opens a tunnel, or frees a captive.

use super::{Event, Find, HeroGame, Sort, Thing};
use crate::rules::Timestamp;

impl HeroGame {
    pub(super) fn dig(&mut self, now: Timestamp) -> Vec<Event> {
        match self.here().and_then(|site| site.spadework) {
            Some(needed) => self.toil(needed),
            None => self.dig_cache(now),
        }
    }

    /// What dusk cuts short stays done.
    fn toil(&mut self, needed: u8) -> Vec<Event> {
        let steps = self.steps.min(needed.into());
        let left = needed - steps as u8;
        self.steps -= steps;
        self.change_here(|site| site.spadework = (left > 0).then_some(left));
        let mut events = vec![Event::Toiled { steps, left }];
        if left == 0 {
            let tunnel = self.here().and_then(|site| site.tunnel);
            events.extend(tunnel.map(|steps| Event::TunnelOpened { steps }));
            events.extend(self.finish_errand());
        }
        events
    }

    pub(super) fn gems(&self, gold: u8) -> Find {
        self.tuning.weighed(Thing::Treasure { sort: Sort::Gems, gold })
    }

    /// Buries the cache, and the larger half of the gems that were at stake.
    fn cave_in(&mut self, staked: Option<Find>, now: Timestamp) -> Vec<Event> {
        let points = self.tuning.cave_in;
        let staked = staked.map_or(0, |gems| gems.gold());
        let saved = u8::try_from(staked / 2).unwrap_or(u8::MAX);
        let mut events = vec![Event::CavedIn { points, gold: staked - u32::from(saved) }];
        if saved > 0 {
            let gems = self.gems(saved);
            self.change_here(|site| site.finds.insert(0, gems));
            events.extend(self.gather(now));
        }
        events.extend(self.hurt(points, now));
        events
    }

    fn dig_cache(&mut self, now: Timestamp) -> Vec<Event> {
        let Some(mut cache) = self.change_here(|site| site.cache.take()) else { return vec![] };
        self.steps -= u16::from(self.tuning.dig_steps);
        let staked = cache.open.then(|| self.change_here(|site| site.finds.remove(0)));
        let Some(firm) = cache.firm.and_then(|firm| firm.checked_sub(1)) else {
            return self.cave_in(staked, now);
        };
        let gold = cache.layers.remove(0).gold;
        cache.open = true;
        cache.firm = Some(firm);
        let gems = self.gems(gold);
        let deeper = !cache.layers.is_empty();
        self.change_here(|site| {
            site.finds.insert(0, gems);
            site.cache = deeper.then_some(cache);
        });
        let mut events = vec![Event::Dug { gold, deeper }];
        if !deeper {
            events.extend(self.gather(now));
        }
        events
    }
}
