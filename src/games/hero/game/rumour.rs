//! The townsfolk, and the true things that they can tell.

use std::cmp::Reverse;

use super::{Contact, Event, Find, HeroGame, News, Refusal, Site, Trade, apart};
use crate::{
    kit::game::Family,
    rules::{
        Keyword, Text, Timestamp,
        hero::{Position, Verb},
    },
};

/// In the order of [`Trade`].
pub const TOWNSFOLK: [Family; 3] = [Family::Garcia, Family::Dumont, Family::Faure];

impl HeroGame {
    /// What one of the townsfolk would tell of, and where it is.
    /// Whether anything is left to tell is no secret, since every land holds the same number of each thing.
    fn subject(&self, trade: Trade) -> Option<(Position, News)> {
        let (site, find) = match trade {
            Trade::Miner => return self.nearest_untold_cache(),
            Trade::Scout => self.richest_unseen()?,
            Trade::Smith => self
                .unseen_finds()
                .filter(|(_, find)| find.thing.is_gear())
                .min_by_key(|(site, _)| self.distance(site))?,
        };
        Some((site.at, News::Find(find.clone())))
    }

    pub(super) fn richest_unseen(&self) -> Option<(&Site, &Find)> {
        let treasures = self.unseen_finds().filter(|(_, find)| find.gold() > 0);
        treasures.max_by_key(|(site, find)| (find.gold(), Reverse(self.distance(site))))
    }

    fn distance(&self, site: &Site) -> u32 {
        apart(site.at, self.hero.position())
    }

    fn unseen_finds(&self) -> impl Iterator<Item = (&Site, &Find)> {
        let unseen = self.sites.iter().filter(|site| self.chart.get(site.at).is_none());
        unseen.filter_map(|site| Some((site, site.finds.first()?)))
    }

    fn nearest_untold_cache(&self) -> Option<(Position, News)> {
        let caches = self.sites.iter().filter_map(|site| Some((site, site.cache.as_ref()?)));
        let untold = caches.filter(|(_, cache)| !cache.told);
        let (site, cache) = untold.min_by_key(|(site, _)| self.distance(site))?;
        let firm = cache.firm.unwrap_or_default();
        let deepest = cache.layers.iter().take(firm.into()).next_back();
        let gold = deepest.map_or(0, |layer| layer.gold);
        Some((site.at, News::Cache { firm, gold }))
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
        let from = self.hero.position();
        self.reveal_way(from, at);
        let site = self.sites.iter_mut().find(|site| site.at == at);
        if let Some(cache) = site.and_then(|site| site.cache.as_mut()) {
            cache.told = true;
        }
        self.exchange_messages(trade, at, now);
        let name = self.townsfolk[trade as usize].name().clone();
        vec![Event::Rumour { trade, name, from, at, news }]
    }

    /// Puts the question and its answer in both journals, as the base rules do for any message.
    fn exchange_messages(&mut self, trade: Trade, at: Position, now: Timestamp) {
        let neighbour = &mut self.townsfolk[trade as usize];
        let Ok(question) = "?".parse::<Text>() else { return };
        let Ok(answer) = format!("({}, {})", at.x, at.y).parse::<Text>() else { return };
        let sent = self.hero.send(Some(neighbour), &question, now);
        let answered = neighbour.send(Some(&mut self.hero), &answer, now);
        debug_assert!(sent.is_ok() && answered.is_ok());
    }

    pub(super) fn contacts(&self) -> Vec<Contact> {
        let contact = |&trade: &Trade| {
            let neighbour = &self.townsfolk[trade as usize];
            Contact {
                trade,
                name: neighbour.name().clone(),
                online: neighbour.may(Verb::Hear).is_ok(),
                askable: self.may_walk().is_ok() && self.may_ask(trade).is_ok(),
            }
        };
        Trade::ALL.iter().map(contact).collect()
    }
}
