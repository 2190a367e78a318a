//! All that the player can see, and the spots worth walking to.

use std::cmp::Reverse;

use super::{
    Chart, Dusk, Find, Foe, Forecast, Outskirts, Site, Trade, Ways, Worth, apart, foes,
    land::{beside, tiles},
};
use crate::{
    kit::game::{DAYS, Minigame, Progress},
    rules::{
        Name,
        arena::Weapon,
        hero::{Position, Status},
    },
};

/// The edge of the fog is offered as a few spots, well apart, so that choosing stays quick.
const MOST_LOOKOUTS: usize = 6;
const LOOKOUT_GAP: u32 = 5;
/// Added to a walk's steps when lookouts are ranked by fog for each step, or the nearest would always win.
const LOOKOUT_PATIENCE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Gate,
    Site,
    /// The edge of the fog, with the number of tiles that would come into view.
    Lookout {
        fog: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub at: Position,
    pub aim: Aim,
    /// The steps to get there, and from there to the gate.
    pub steps: u16,
    pub back: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contact {
    pub trade: Trade,
    pub name: Name,
    pub online: bool,
    /// Whether a message would be answered now.
    pub askable: bool,
}

/// The tuning that the player is told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub goal: u16,
    /// The fewest steps that a day can have.
    pub steps: u16,
    pub rest: u8,
    pub salve: u8,
    pub cold: u8,
    pub cave_in: u8,
    pub dig_steps: u8,
    pub ask_steps: u8,
    pub gems_weight: u8,
    /// What gear is worth to the town, when the town takes it.
    pub worth: Option<Worth>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub progress: Progress,
    pub terms: Terms,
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

    pub fn forecast(&self, foe: &Foe) -> Forecast {
        Forecast::new(&self.weapon, self.hp, foe)
    }

    pub fn load(&self) -> u32 {
        self.bag.iter().map(|find| u32::from(find.weight)).sum()
    }

    pub fn room(&self) -> u32 {
        self.capacity.saturating_sub(self.load())
    }

    /// The gold in the bag, which does not count yet.
    pub fn carried(&self) -> u32 {
        self.bag.iter().map(Find::gold).sum()
    }

    /// The hit points that camping tonight would cost.
    pub fn cold(&self) -> u8 {
        self.terms.cold.saturating_mul(self.nights_out.saturating_add(1))
    }

    /// The days to come after this one.
    pub fn days_left(&self) -> u8 {
        DAYS.saturating_sub(self.progress.day)
    }

    /// The steps that the rest of the game is sure to have.
    pub fn steps_left(&self) -> u16 {
        self.steps + u16::from(self.days_left()) * self.terms.steps
    }

    /// Whether today's steps reach at least the first tile on the way there.
    pub fn can_set_out(&self, to: Position) -> bool {
        let ways = self.ways();
        ways.path(to)
            .first()
            .and_then(|at| ways.steps(*at))
            .is_some_and(|steps| steps <= self.steps)
    }

    pub fn ways(&self) -> Ways {
        self.chart.ways(self.at, &foes(&self.sites))
    }
}

impl Outskirts {
    pub(super) fn ways_from(&self, at: Position) -> Ways {
        self.chart.ways(at, &foes(&self.sites))
    }

    /// A way back walks onto the gate, where the way out walked onto the spot.
    fn back(&self, outward: &Ways, at: Position) -> u16 {
        let steps = outward.steps(at).zip(self.chart.steps(at));
        steps.map_or(0, |(out, last)| (out + 1).saturating_sub(last))
    }

    pub(super) fn spots(&self) -> Vec<Spot> {
        let here = self.hero.position();
        let ways = self.ways_from(here);
        let outward = self.ways_from(self.gate);
        let spot = |at, aim| {
            let steps = ways.steps(at).filter(|_| at != here)?;
            Some(Spot { at, aim, steps, back: self.back(&outward, at) })
        };
        let sites = self.sites.iter().filter(|site| site.at != self.gate);
        let mut spots: Vec<_> = sites.filter_map(|site| spot(site.at, Aim::Site)).collect();
        spots.extend(spot(self.gate, Aim::Gate));

        let is_fog = |at| self.land.get(at).is_some() && self.chart.get(at).is_none();
        let mut edge: Vec<_> = tiles()
            .filter(|at| ways.steps(*at).is_some() && beside(*at).into_iter().any(is_fog))
            .filter(|at| spots.iter().all(|spot| spot.at != *at))
            .map(|at| (at, self.chart.fog_around(at, self.tuning.sight)))
            .filter_map(|(at, fog)| Some((fog, spot(at, Aim::Lookout { fog })?)))
            .collect();
        edge.sort_by_key(|(fog, spot)| {
            Reverse(fog * 100 / (usize::from(spot.steps) + LOOKOUT_PATIENCE))
        });
        let first = spots.len();
        for (_, lookout) in edge {
            let chosen = &spots[first..];
            if chosen.len() < MOST_LOOKOUTS
                && chosen.iter().all(|spot| apart(spot.at, lookout.at) >= LOOKOUT_GAP)
            {
                spots.push(lookout);
            }
        }
        spots.sort_by_key(|spot| (spot.steps, spot.at));
        spots
    }

    fn terms(&self) -> Terms {
        let tuning = &self.tuning;
        Terms {
            goal: tuning.goal,
            steps: (*tuning.steps.at(self.level)).into(),
            rest: tuning.rest,
            salve: tuning.salve,
            cold: *tuning.cold.at(self.level),
            cave_in: tuning.cave_in,
            dig_steps: tuning.dig_steps,
            ask_steps: tuning.ask_steps,
            gems_weight: self.gems(0).weight,
            worth: tuning.hand_in.then_some(tuning.worth),
        }
    }

    pub(super) fn look(&self) -> View {
        let seen = self.sites.iter().filter(|site| self.chart.get(site.at).is_some());
        let mut sites: Vec<_> = seen.cloned().collect();
        for cache in sites.iter_mut().filter_map(|site| site.cache.as_mut()) {
            cache.firm = cache.firm.filter(|_| cache.told);
        }
        let at = self.hero.position();
        View {
            progress: self.progress(),
            terms: self.terms(),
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
            back: self.back(&self.ways_from(self.gate), at),
            nights_out: self.nights_out,
            dusks: self.dusks.clone(),
            gold: self.gold,
            gate: self.gate,
            chart: self.chart.clone(),
            sites,
            spots: if self.may_walk().is_ok() { self.spots() } else { vec![] },
            townsfolk: self.contacts(),
            asked: self.asked,
        }
    }
}
