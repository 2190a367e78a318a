//! The places that a trip may call at, and what each is worth.

use super::prices::{self, GOLD, Price};
use crate::{
    games::hero::game::{Aim, Errand, Find, Forecast, Site, Spot, Thing, View, apart},
    kit::game::DAYS,
    rules::hero::{MAX_HP, Position},
};

/// A trip notes the stops that it has made in the bits of a `u32`.
const MOST_STOPS: usize = 26;
const NEAR_FOG: usize = 40;
/// The first two stops.
pub const HERE: usize = 0;
pub const GATE: usize = 1;

/// Something to carry off.
#[derive(Clone, Copy)]
pub struct Loot {
    pub worth: Price,
    pub weight: u8,
    /// The fewest days that must be left on bringing it home.
    pub due: u8,
}

impl Loot {
    fn new(worth: Price, weight: u8) -> Self {
        Self { worth, weight, due: 0 }
    }

    pub fn of(view: &View, find: &Find) -> Self {
        let worth = prices::uses(view, &find.thing).town;
        Self { worth, weight: find.weight, due: find.errand().map_or(0, due) }
    }
}

/// The days that follow an errand's last.
fn due(errand: &Errand) -> u8 {
    DAYS.saturating_sub(errand.last_day)
}

/// A place that a trip may call at, with what it brings and the steps that it takes.
#[derive(Default)]
pub struct Stop {
    pub at: Position,
    pub loot: Vec<Loot>,
    /// Worth that needs no carrying.
    pub gain: Price,
    pub healing: i32,
    /// The steps spent there.
    pub stay: i32,
    /// The hit points that its foe would take.
    pub duel: Option<i32>,
    /// The steps to the gate by the tunnel that would be opened there.
    pub tunnel: Option<i32>,
    /// The fewest days that must be left on leaving it.
    pub due: u8,
}

impl Stop {
    pub fn opens_a_way(&self) -> bool {
        self.duel.is_some() || self.tunnel.is_some()
    }
}

pub fn stops(view: &View) -> Vec<Stop> {
    let ends = [view.at, view.gate];
    let mut stops = Vec::from(ends.map(|at| Stop { at, ..Stop::default() }));
    let lookouts = view.spots.iter().filter(|spot| matches!(spot.aim, Aim::Lookout { .. }));
    stops.extend(lookouts.map(|spot| lookout_stop(view, spot)));
    let mut sites: Vec<_> = view.sites.iter().filter(|site| !ends.contains(&site.at)).collect();
    sites.sort_by_key(|site| (site.errands().next().is_none(), apart(site.at, view.at)));
    stops.extend(sites.into_iter().filter_map(|site| site_stop(view, site)));
    stops.truncate(MOST_STOPS);
    stops
}

/// There is none for a site that offers nothing, or whose foe cannot be beaten even at full health.
fn site_stop(view: &View, site: &Site) -> Option<Stop> {
    let mut stop = Stop { at: site.at, ..Stop::default() };
    if let Some(foe) = &site.foe {
        let forecast = Forecast::new(&view.weapon, MAX_HP, foe);
        if !forecast.won {
            return None;
        }
        stop.stay = forecast.steps.into();
        stop.duel = Some((MAX_HP - forecast.hp).into());
    }
    if let Some(errand) = &site.errand {
        stop.gain += Price::from(errand.worth) * GOLD;
        stop.stay += i32::from(site.spadework.unwrap_or(0));
        stop.due = due(errand);
    }
    if let Some(worth) = view.spot(site.at).and_then(|spot| prices::tunnel(view, site, spot.back)) {
        stop.gain += worth;
        stop.stay += i32::from(site.spadework.unwrap_or(0));
        stop.tunnel = site.tunnel.map(i32::from);
    }
    for find in &site.finds {
        let uses = prices::uses(view, &find.thing);
        if find.thing == Thing::Salve {
            stop.healing += i32::from(view.tuning.salve);
        } else if uses.favours_the_hero() {
            stop.gain += uses.hero;
        } else if uses.town > 0 {
            stop.loot.push(Loot::of(view, find));
        }
    }
    let closed_cache = site.cache.as_ref().filter(|cache| !cache.open);
    let gems = closed_cache.map_or(0, |cache| prices::dig(view, cache, 0));
    if gems > 0 {
        stop.loot.push(Loot::new(gems, view.tuning.gems_weight));
        stop.stay += i32::from(view.tuning.dig_steps) * 2;
    }
    let matters = stop.opens_a_way() || stop.gain + stop.healing > 0 || !stop.loot.is_empty();
    matters.then_some(stop)
}

/// The fog hides more gold the farther it is from the gate.
/// Part of it is counted as found on this trip, and part as known for later ones.
fn lookout_stop(view: &View, spot: &Spot) -> Stop {
    // Only so much of what comes into view is near enough to matter.
    let fog = spot.fog().min(NEAR_FOG);
    let hidden = fog as Price * (10 + spot.at.x);
    Stop {
        at: spot.at,
        loot: vec![Loot::new(hidden * 3 / 5, (fog / 5) as u8)],
        gain: hidden * Price::from(view.days_left().saturating_sub(2)) / 25,
        stay: fog as i32 / 6,
        ..Stop::default()
    }
}
