//! All that the player can see.

use super::{
    Chart, Dusk, ExtraSteps, Find, Foe, Forecast, HeroGame, Site, Spot, Trade, Tuning, Ways, Worth,
    duel::strike, points,
};
use crate::{
    kit::game::{Level, Minigame, Progress},
    rules::{
        Name,
        arena::Weapon,
        hero::{Hero, Position, Status},
    },
};

/// One of the townsfolk.
#[derive(Clone, Debug, PartialEq)]
pub struct Contact {
    pub trade: Trade,
    pub name: Name,
    pub online: bool,
    /// Whether a message would be answered now.
    pub askable: bool,
}

/// The part of the tuning that the player is told, for the level being played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KnownTuning {
    pub goal: u16,
    /// The fewest steps that a day can have.
    pub steps: u16,
    pub rest: u8,
    pub salve: u8,
    pub cold: u8,
    pub thieves: u8,
    pub cave_in: u8,
    pub roar_odds: u8,
    pub roar_pain: u8,
    pub dig_steps: u8,
    pub ask_steps: u8,
    pub gems_weight: u8,
    /// From this night on, stars fall.
    pub first_starfall: Option<u8>,
    /// What gear is worth to the town, when the town takes it.
    pub worth: Option<Worth>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub progress: Progress,
    pub tuning: KnownTuning,
    /// For trying a route. It says what a land may hold, and not what this one does.
    pub whole_tuning: Tuning,
    pub level: Level,
    /// As the base rules hold it, for the sheet.
    pub character: Hero,
    pub name: Name,
    pub hp: u8,
    pub status: Status,
    pub at: Position,
    pub at_home: bool,
    pub weapon: Weapon,
    pub bag: Vec<Find>,
    pub capacity: u32,
    pub latency: u32,
    pub steps: u16,
    pub steps_at_dawn: u16,
    pub extra_steps: ExtraSteps,
    /// The steps from here to the gate.
    pub back: u16,
    /// Nights camped since the last one in town.
    pub nights_out: u8,
    pub dusks: Vec<Dusk>,
    /// The gold brought home.
    pub gold: u32,
    pub gate: Position,
    pub chart: Chart,
    pub sites: Vec<Site>,
    /// From where the hero stands.
    pub ways: Ways,
    /// Nearest first.
    pub spots: Vec<Spot>,
    pub townsfolk: Vec<Contact>,
    /// Whether today's message has been sent.
    pub asked: bool,
}

impl View {
    pub fn site(&self, at: Position) -> Option<&Site> {
        self.sites.iter().find(|site| site.at == at)
    }

    pub fn here(&self) -> Option<&Site> {
        self.site(self.at)
    }

    /// What lies at the hero's feet.
    pub fn ground(&self) -> &[Find] {
        self.here().map_or(&[], |site| &site.finds)
    }

    /// The foe that the hero is fighting.
    pub fn foe(&self) -> Option<&Foe> {
        self.here()?.foe.as_ref().filter(|_| self.status == Status::InCombat)
    }

    /// Whether a roar might scare away the foe that the hero is fighting.
    pub fn can_roar(&self) -> bool {
        self.foe().is_some()
            && self.tuning.roar_odds > 0
            && self.here().is_some_and(|it| !it.provoked)
    }

    pub fn forecast(&self, foe: &Foe) -> Forecast {
        Forecast::new(&self.weapon, self.hp, foe)
    }

    /// The hit points that fleeing from a foe would cost.
    pub fn parting_blow(&self, foe: &Foe) -> u8 {
        points(strike(&mut foe.weapon.clone(), foe.vitality, &self.weapon, self.hp))
    }

    /// The duel that walking onto a tile would start.
    pub fn forecast_at(&self, at: Position) -> Option<Forecast> {
        Some(self.forecast(self.site(at)?.foe.as_ref()?))
    }

    pub fn load(&self) -> u32 {
        self.bag.iter().map(|find| u32::from(find.weight)).sum()
    }

    pub fn room(&self) -> u32 {
        self.capacity.saturating_sub(self.load())
    }

    pub fn has_room_for(&self, find: &Find) -> bool {
        u32::from(find.weight) <= self.room()
    }

    /// Whether runes and spare weapons go to the town at the gate, as they do in the campaign.
    pub fn town_takes_gear(&self) -> bool {
        self.tuning.worth.is_some()
    }

    pub fn spot(&self, at: Position) -> Option<&Spot> {
        self.spots.iter().find(|spot| spot.at == at)
    }

    /// The gold in the bag, which does not count yet.
    pub fn carried(&self) -> u32 {
        self.bag.iter().map(Find::gold).sum()
    }

    /// The hit points that camping tonight would cost.
    pub fn cold(&self) -> u8 {
        self.tuning.cold.saturating_mul(self.nights_out.saturating_add(1))
    }

    /// Whether today's steps reach at least the first tile on the way there.
    pub fn can_set_out(&self, to: Position) -> bool {
        self.ways.first_steps(to).is_some_and(|steps| steps <= self.steps)
    }

    pub fn ways_from(&self, at: Position) -> Ways {
        Ways::among(&self.chart, at, self.gate, &self.sites)
    }
}

impl HeroGame {
    fn known_tuning(&self) -> KnownTuning {
        let tuning = &self.tuning;
        KnownTuning {
            goal: tuning.goal,
            steps: self.daily_steps(),
            rest: tuning.rest,
            salve: tuning.salve,
            cold: *tuning.cold.at(self.level),
            thieves: *tuning.thieves.at(self.level),
            cave_in: tuning.cave_in,
            roar_odds: tuning.roar_odds,
            roar_pain: tuning.roar_pain,
            dig_steps: tuning.dig_steps,
            ask_steps: tuning.ask_steps,
            gems_weight: self.gems(0).weight,
            first_starfall: tuning.stars.iter().map(|star| star.night).min(),
            worth: tuning.hand_in.then_some(tuning.worth),
        }
    }

    /// The sites that are out of the fog, with what a cache will bear hidden unless the miner has told.
    fn known_sites(&self) -> Vec<Site> {
        let seen = self.sites.iter().filter(|site| self.chart.get(site.at).is_some());
        let mut sites: Vec<_> = seen.cloned().collect();
        for cache in sites.iter_mut().filter_map(|site| site.cache.as_mut()) {
            cache.firm = cache.told_firm();
        }
        sites
    }

    pub(super) fn look(&self) -> View {
        let at = self.hero.position();
        let sites = self.known_sites();
        let ways = Ways::among(&self.chart, at, self.gate, &sites);
        let from_gate = if self.is_home() { &ways } else { &self.ways_from(self.gate) };
        View {
            progress: self.progress(),
            tuning: self.known_tuning(),
            whole_tuning: self.tuning.clone(),
            level: self.level,
            character: self.hero.clone(),
            name: self.hero.name().clone(),
            hp: self.hero.hp(),
            status: self.hero.status(),
            at,
            at_home: self.is_home(),
            weapon: self.weapon.clone(),
            bag: self.bag.clone(),
            capacity: self.hero.bag().capacity().floor(),
            latency: self.latency.into(),
            steps: self.steps,
            steps_at_dawn: self.steps_at_dawn(),
            extra_steps: self.extra_steps,
            back: self.steps_back(from_gate, at),
            nights_out: self.nights_out,
            dusks: self.dusks.clone(),
            gold: self.gold,
            gate: self.gate,
            chart: self.chart.clone(),
            sites,
            spots: if self.may_walk().is_ok() { self.spots(&ways, from_gate) } else { vec![] },
            ways,
            townsfolk: self.contacts(),
            asked: self.asked,
        }
    }
}
