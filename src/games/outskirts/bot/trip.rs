//! The search for the best trip from where the hero stands back to the gate.

use std::cmp::Reverse;

use super::{prices, prices::Price};
use crate::{
    games::outskirts::game::{Aim, Forecast, Site, Thing, View, apart, foes},
    rules::hero::{MAX_HP, Position},
};

const MOST_STOPS: usize = 26;
const DEPTH: usize = 7;
const BEAM: usize = 32;
/// What a step is worth on a day to come, and one left over on coming home.
const FUTURE_STEP: Price = 16;
const SPARE_STEP: Price = 8;
/// A bag is reckoned in up to this many units of weight.
const SLOTS: usize = 20;
const HERE: usize = 0;
const GATE: usize = 1;
const NO_WAY: i32 = 1 << 20;

/// How a trip begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Sleep,
    Go(Position),
}

#[derive(Default)]
struct Stop {
    at: Position,
    /// The worth and weight of each thing to carry off.
    loot: Vec<(Price, u8)>,
    /// Worth that needs no carrying.
    gain: Price,
    healing: i32,
    /// The steps spent there.
    stay: i32,
    /// The hit points that its foe would take.
    duel: Option<i32>,
}

#[derive(Clone, Copy)]
struct Trip {
    start: Option<Start>,
    stop: usize,
    visited: u32,
    days_left: u8,
    steps: i32,
    /// With the salves in the bag.
    hp: i32,
    nights_out: i32,
    gain: Price,
    /// The best worth that can be carried within each weight.
    packed: [Price; SLOTS + 1],
}

struct Search<'a> {
    view: &'a View,
    stops: Vec<Stop>,
    steps: Vec<Vec<i32>>,
    /// The stops that are open to pass through once their foe is beaten.
    held: Vec<usize>,
    /// The kilograms in one slot.
    slot: u32,
}

pub fn best(view: &View) -> Option<Start> {
    let search = Search::new(view);
    let first = search.outset();
    let mut best = search.finish(first);
    let mut beam = vec![first];
    for _ in 0..DEPTH {
        let mut longer = vec![];
        for trip in &beam {
            for stop in (GATE + 1..search.stops.len()).filter(|stop| trip.visited & 1 << stop == 0)
            {
                longer.extend(
                    search.visit(*trip, stop).and_then(|it| Some((search.finish(it)?, it))),
                );
            }
        }
        let mut order: Vec<_> = longer.iter().collect();
        order.sort_by_key(|((worth, _), _)| Reverse(*worth));
        if let Some((found, _)) = order.first()
            && best.is_none_or(|(worth, _)| found.0 > worth)
        {
            best = Some(*found);
        }
        beam.clear();
        for (_, trip) in order {
            if beam.len() == BEAM {
                break;
            }
            if beam.iter().all(|kept| (kept.stop, kept.visited) != (trip.stop, trip.visited)) {
                beam.push(*trip);
            }
        }
    }
    best.map(|(_, start)| start)
}

fn site_stop(view: &View, site: &Site) -> Option<Stop> {
    let mut stop = Stop { at: site.at, ..Stop::default() };
    if let Some(foe) = &site.foe {
        let forecast = Some(Forecast::new(&view.weapon, MAX_HP, foe)).filter(|it| it.won)?;
        stop.stay = forecast.steps.into();
        stop.duel = Some((MAX_HP - forecast.hp).into());
    }
    for find in &site.finds {
        match (&find.thing, prices::uses(view, &find.thing)) {
            (Thing::Salve, _) => stop.healing += i32::from(view.terms.salve),
            (_, (own, town)) if own > town => stop.gain += own,
            (_, (_, town)) => stop.loot.extend((town > 0).then_some((town, find.weight))),
        }
    }
    let dug = site.cache.as_ref().filter(|cache| !cache.open).map(|cache| prices::dig(view, cache));
    if let Some(worth) = dug.filter(|worth| *worth > 0) {
        stop.loot.push((worth, view.terms.gems_weight));
        stop.stay += i32::from(view.terms.dig_steps) * 2;
    }
    let matters = stop.duel.is_some() || stop.gain + stop.healing > 0 || !stop.loot.is_empty();
    matters.then_some(stop)
}

/// The fog hides more gold the farther it is from the gate. Part is counted as found on this trip, and part as known for later ones.
fn lookout_stop(view: &View, at: Position, fog: usize) -> Stop {
    let hidden = fog as Price * (10 + at.x);
    Stop {
        at,
        loot: vec![(hidden * 3 / 5, (fog / 5) as u8)],
        gain: hidden * Price::from(view.days_left().saturating_sub(2)) / 25,
        stay: fog as i32 / 6,
        ..Stop::default()
    }
}

impl<'a> Search<'a> {
    fn new(view: &'a View) -> Self {
        let mut stops = Vec::from([view.at, view.gate].map(|at| Stop { at, ..Stop::default() }));
        stops.extend(view.spots.iter().filter_map(|spot| match spot.aim {
            Aim::Lookout { fog } => Some(lookout_stop(view, spot.at, fog)),
            _ => None,
        }));
        let mut sites: Vec<_> =
            view.sites.iter().filter(|site| ![view.at, view.gate].contains(&site.at)).collect();
        sites.sort_by_key(|site| apart(site.at, view.at));
        stops.extend(sites.into_iter().filter_map(|site| site_stop(view, site)));
        stops.truncate(MOST_STOPS);
        let foes = foes(&view.sites);
        let from = |stop: &Stop| {
            let ways = view.chart.ways(stop.at, &foes);
            stops.iter().map(|to| ways.steps(to.at).map_or(NO_WAY, i32::from)).collect()
        };
        Self {
            view,
            steps: stops.iter().map(from).collect(),
            held: (0..stops.len()).filter(|stop| stops[*stop].duel.is_some()).collect(),
            stops,
            slot: view.capacity.div_ceil(SLOTS as u32).max(1),
        }
    }

    fn outset(&self) -> Trip {
        let view = self.view;
        let mut trip = Trip {
            start: None,
            stop: HERE,
            visited: 0,
            days_left: view.days_left(),
            steps: view.steps.into(),
            hp: view.hp.into(),
            nights_out: view.nights_out.into(),
            gain: 0,
            packed: [0; SLOTS + 1],
        };
        for find in &view.bag {
            match find.thing {
                Thing::Salve => trip.hp += i32::from(view.terms.salve),
                _ => self.pack(&mut trip, (prices::uses(view, &find.thing).1, find.weight)),
            }
        }
        trip
    }

    fn pack(&self, trip: &mut Trip, (worth, weight): (Price, u8)) {
        let weight = u32::from(weight).div_ceil(self.slot) as usize;
        for room in (weight..=SLOTS).rev() {
            trip.packed[room] = trip.packed[room].max(trip.packed[room - weight] + worth);
        }
    }

    fn distance(&self, trip: &Trip, to: usize) -> i32 {
        let from = &self.steps[trip.stop];
        let beaten = self.held.iter().filter(|pass| trip.visited & 1 << *pass != 0);
        beaten.map(|pass| from[*pass] + self.steps[*pass][to]).fold(from[to], i32::min)
    }

    fn rested(&self, hp: i32) -> i32 {
        hp.max((hp + i32::from(self.view.terms.rest)).min(MAX_HP.into()))
    }

    fn sleep(&self, trip: &mut Trip, at_home: bool) -> Option<()> {
        trip.start.get_or_insert(Start::Sleep);
        trip.days_left = trip.days_left.checked_sub(1)?;
        trip.steps = self.view.terms.steps.into();
        if at_home {
            trip.hp = self.rested(trip.hp);
        } else {
            trip.nights_out += 1;
            trip.hp -= trip.nights_out * i32::from(self.view.terms.cold);
        }
        (trip.hp > 0).then_some(())
    }

    fn travel(&self, trip: &mut Trip, to: usize) -> Option<()> {
        let stop = &self.stops[to];
        let mut left = Some(self.distance(trip, to)).filter(|steps| *steps < NO_WAY)?;
        // A duel that dusk would cut short is left for the morning.
        if stop.duel.is_some() && (left..left + stop.stay).contains(&trip.steps) {
            self.sleep(trip, trip.stop == HERE && self.view.at_home)?;
        }
        trip.start.get_or_insert(if left == 0 { Start::Sleep } else { Start::Go(stop.at) });
        left += stop.stay;
        while left > trip.steps {
            left -= trip.steps;
            self.sleep(trip, false)?;
        }
        trip.steps = trip.steps - left;
        trip.stop = to;
        Some(())
    }

    fn visit(&self, mut trip: Trip, to: usize) -> Option<Trip> {
        self.travel(&mut trip, to)?;
        let stop = &self.stops[to];
        trip.hp = Some(trip.hp - stop.duel.unwrap_or(0)).filter(|hp| *hp > 0)? + stop.healing;
        trip.visited |= 1 << to;
        trip.gain += stop.gain;
        stop.loot.iter().for_each(|loot| self.pack(&mut trip, *loot));
        Some(trip)
    }

    /// Walks home, and prices what was won along with the time and health that are left.
    fn finish(&self, mut trip: Trip) -> Option<(Price, Start)> {
        let stays_in = trip.stop == HERE && self.view.at_home;
        self.travel(&mut trip, GATE)?;
        let spare = if stays_in { 0 } else { trip.steps * SPARE_STEP };
        let health = self.rested(trip.hp) * prices::hit_point(trip.days_left);
        let time =
            Price::from(trip.days_left) * Price::from(self.view.terms.steps) * FUTURE_STEP + spare;
        let carried = trip.packed[(self.view.capacity / self.slot) as usize];
        Some((trip.gain + carried + health + time, trip.start?))
    }
}
