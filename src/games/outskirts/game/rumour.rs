//! The townsfolk, and the true things that they can tell.

use std::cmp::Reverse;

use super::{Contact, Event, News, Outskirts, Refusal, Site, Thing, Trade, apart, foes};
use crate::rules::{
    Keyword, Text, Timestamp,
    hero::{Position, Verb},
};

/// In the order of [`Trade`].
pub const NAMES: [&str; 3] = ["Wren", "Odo", "Maud"];

impl Outskirts {
    /// Whether anything is left to tell is no secret: every land holds the same number of each thing.
    fn subject(&self, trade: Trade) -> Option<(Position, News)> {
        let distance = |site: &Site| apart(site.at, self.hero.position());
        let unseen = self.sites.iter().filter(|site| self.chart.get(site.at).is_none());
        let unseen = unseen.filter_map(|site| Some((site, site.finds.first()?)));
        let (site, find) = match trade {
            Trade::Scout => unseen
                .filter(|(_, find)| find.gold() > 0)
                .max_by_key(|(site, find)| (find.gold(), Reverse(distance(site))))?,
            Trade::Smith => unseen
                .filter(|(_, find)| matches!(find.thing, Thing::Weapon(_) | Thing::Rune(_)))
                .min_by_key(|(site, _)| distance(site))?,
            Trade::Miner => {
                let caches =
                    self.sites.iter().filter_map(|site| Some((site, site.cache.as_ref()?)));
                let untold = caches.filter(|(_, cache)| !cache.told);
                let (site, cache) = untold.min_by_key(|(site, _)| distance(site))?;
                let firm = cache.firm.unwrap_or_default();
                let deepest = cache.layers.iter().take(firm.into()).next_back();
                return Some((
                    site.at,
                    News::Cache { firm, gold: deepest.map_or(0, |it| it.gold) },
                ));
            }
        };
        Some((site.at, News::Find(find.clone())))
    }

    pub(super) fn may_ask(&self, trade: Trade) -> Result<(), Refusal> {
        let neighbour = &self.townsfolk[trade as usize];
        let name = || neighbour.name().clone();
        neighbour.may(Verb::Hear).map_err(|_| Refusal::Offline { name: name() })?;
        if self.asked {
            return Err(Refusal::AlreadyAsked);
        }
        self.subject(trade).ok_or_else(|| Refusal::NoNews { name: name() })?;
        self.may_spend(self.tuning.ask_steps.into())
    }

    /// The answer comes with the way there, so that the place can be walked to.
    pub(super) fn ask(&mut self, trade: Trade, now: Timestamp) -> Vec<Event> {
        let Some((at, news)) = self.subject(trade) else { return vec![] };
        self.asked = true;
        self.steps -= u16::from(self.tuning.ask_steps);
        for tile in self.land.ways(self.hero.position(), &foes(&self.sites)).path(at) {
            self.reveal(tile, 0);
        }
        self.reveal(at, 1);
        let site = self.sites.iter_mut().find(|site| site.at == at);
        if let Some(cache) = site.and_then(|site| site.cache.as_mut()) {
            cache.told = true;
        }
        let neighbour = &mut self.townsfolk[trade as usize];
        let words = ["?".to_owned(), format!("({}, {})", at.x, at.y)].map(|it| it.parse::<Text>());
        if let [Ok(question), Ok(answer)] = words {
            let sent = self.hero.send(Some(neighbour), &question, now);
            let answered = neighbour.send(Some(&mut self.hero), &answer, now);
            debug_assert!(sent.and(answered).is_ok());
        }
        vec![Event::Rumour {
            trade,
            name: neighbour.name().clone(),
            from: self.hero.position(),
            at,
            news,
        }]
    }

    pub(super) fn contacts(&self) -> Vec<Contact> {
        let contact = |&trade: &Trade| {
            let neighbour = &self.townsfolk[trade as usize];
            Contact {
                trade,
                name: neighbour.name().clone(),
                online: neighbour.may(Verb::Hear).is_ok(),
                askable: self.may_walk().and(self.may_ask(trade)).is_ok(),
            }
        };
        Trade::ALL.iter().map(contact).collect()
    }
}
