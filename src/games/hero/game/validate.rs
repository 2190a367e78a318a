//! What must hold of a stored game before it is played.

use super::{Find, HeroGame, foes, tiles};
use crate::{
    kit::game::DAYS,
    rules::{
        Amount, Invalid,
        hero::{Item, Status},
        require,
    },
};

/// No land holds this many things. The limit bounds the work that a stored game can ask for.
const MOST_FINDS: usize = 200;
const MOST_STARS: usize = 20;

impl HeroGame {
    pub(super) fn validate(&self) -> Result<(), Invalid> {
        self.validate_days()?;
        self.validate_land()?;
        self.validate_sites()?;
        self.validate_works()?;
        self.validate_hero()
    }

    fn validate_days(&self) -> Result<(), Invalid> {
        require!((1..=DAYS).contains(&self.day));
        require!(self.nights_out <= DAYS);
        require!(self.dusks.len() <= DAYS.into());
        require!(self.steps <= self.steps_at_dawn());
        require!(self.gold <= u16::MAX.into());
        Ok(())
    }

    fn validate_land(&self) -> Result<(), Invalid> {
        require!(self.land.is_whole() && self.chart.is_whole());
        for at in tiles() {
            require!(self.chart.get(at).is_none() || self.chart.get(at) == self.land.get(at));
        }
        for at in [self.gate, self.behind, self.hero.position()] {
            require!(self.chart.steps(at).is_some());
        }
        Ok(())
    }

    fn validate_sites(&self) -> Result<(), Invalid> {
        require!(self.sites.is_sorted_by(|one, next| one.at < next.at));
        for site in &self.sites {
            require!(self.land.steps(site.at).is_some());
            require!(!site.is_being_dug() || !site.finds.is_empty());
            require!(site.cache.as_ref().is_none_or(|cache| !cache.layers.is_empty()));
            require!(site.foe.as_ref().is_none_or(|foe| foe.vitality > 0));
        }
        require!(foes(&self.sites).iter().all(|at| ![self.gate, self.behind].contains(at)));
        let on_the_ground = self.sites.iter().flat_map(|site| &site.finds);
        let finds: Vec<_> = on_the_ground.chain(&self.bag).collect();
        require!(finds.len() <= MOST_FINDS);
        require!(finds.iter().all(|find| **find == self.tuning.weighed(find.thing.clone())));
        Ok(())
    }

    /// Tunnels, errands and stars.
    fn validate_works(&self) -> Result<(), Invalid> {
        for site in &self.sites {
            require!(site.tunnel != Some(0) && site.spadework != Some(0));
            require!(site.tunnel.is_none() || (site.foe.is_none() && site.at != self.gate));
            require!(site.errand.is_none() || site.foe.is_some() || site.spadework.is_some());
            require!(!site.is_being_dug() || site.finds[0].errand().is_none());
        }
        require!(self.errands().iter().all(|it| (self.day..=DAYS).contains(&it.errand.last_day)));
        require!(self.tuning.stars.len() <= MOST_STARS);
        Ok(())
    }

    fn validate_hero(&self) -> Result<(), Invalid> {
        require!(match self.hero.status() {
            Status::Online => self.foe().is_none(),
            Status::InCombat => self.foe().is_some(),
            Status::Ko => true,
            Status::Offline => false,
        });
        let held = by_name(self.hero.bag().items().iter().cloned());
        let known = by_name(self.bag.iter().map(Find::item));
        require!(held == known);
        require!(self.hero.bag().capacity() == Amount::whole(self.tuning.capacity.into()));
        Ok(())
    }
}

fn by_name(items: impl Iterator<Item = Item>) -> Vec<Item> {
    let mut items: Vec<_> = items.collect();
    items.sort_by(|one, other| one.name().cmp(other.name()));
    items
}
