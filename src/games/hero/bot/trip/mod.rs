//! A beam search for the best trip from where the hero stands back to the gate. It may call there on the way.

mod legs;

use std::cmp::Reverse;

use super::{
    Curfew,
    prices::{self, Price},
    stops::{GATE, HERE, Loot, Stop, stops},
};
use crate::{
    games::hero::game::{Thing, View},
    rules::hero::Position,
};

/// The most stops that a trip makes.
const DEPTH: usize = 10;
/// How many trips of each length are made longer.
const BEAM: usize = 16;
/// What a step is worth on a day to come.
const FUTURE_STEP: Price = 28;
/// What a step is worth that is left over on coming home.
const SPARE_STEP: Price = 12;
/// A bag is reckoned in up to this many units of weight.
const SLOTS: usize = 20;
/// Longer than any way, and small enough to be added to.
const NO_WAY: i32 = 1 << 20;

/// How a trip begins.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Sleep,
    Go(Position),
}

/// What a trip does on the way to its next stop.
#[derive(Clone, Copy)]
enum Detour {
    None,
    /// It empties the bag at the gate, and goes on.
    Gate,
    /// It spends a night in town.
    Night,
}

#[derive(Clone, Copy)]
struct Trip {
    start: Option<Start>,
    stop: usize,
    /// A bit for each stop.
    visited: u32,
    days_left: u8,
    steps: i32,
    /// With the salves in the bag.
    hp: i32,
    nights_out: i32,
    gain: Price,
    /// The worth of its parcels, and the fewest days that must be left on bringing them home.
    parcels: Price,
    due: u8,
    /// The best worth that can be carried within each weight.
    packed: [Price; SLOTS + 1],
}

impl Trip {
    fn has_visited(&self, stop: usize) -> bool {
        self.visited & (1 << stop) != 0
    }
}

/// How a trip turns out if it goes home now.
#[derive(Clone, Copy)]
struct TripResult {
    worth: Price,
    start: Start,
}

struct Search<'a> {
    view: &'a View,
    curfew: Curfew,
    stops: Vec<Stop>,
    /// From each stop to each other.
    steps: Vec<Vec<i32>>,
    /// The stops that can be passed through once their foe is beaten, or their tunnel opened.
    held: Vec<usize>,
    /// The kilograms in one slot.
    slot: u32,
}

pub fn best(view: &View, curfew: Curfew) -> Option<Start> {
    let search = Search::new(view, curfew);
    let first = search.outset();
    let mut best = search.finish(first);
    let mut beam = vec![first];
    for _ in 0..DEPTH {
        let longer = search.lengthen(&beam);
        let mut ranked: Vec<_> = longer.iter().collect();
        ranked.sort_by_key(|(outcome, _)| Reverse(outcome.worth));
        if let Some((found, _)) = ranked.first()
            && best.is_none_or(|best| found.worth > best.worth)
        {
            best = Some(*found);
        }
        beam = first_distinct(ranked.into_iter().map(|(_, trip)| trip));
    }
    best.map(|outcome| outcome.start)
}

/// Fills the beam. Of the trips that made the same stops and end at the same one, only the first is kept.
fn first_distinct<'a>(trips: impl Iterator<Item = &'a Trip>) -> Vec<Trip> {
    let mut beam: Vec<Trip> = vec![];
    for trip in trips {
        if beam.len() == BEAM {
            break;
        }
        if beam.iter().all(|kept| kept.stop != trip.stop || kept.visited != trip.visited) {
            beam.push(*trip);
        }
    }
    beam
}

impl<'a> Search<'a> {
    fn new(view: &'a View, curfew: Curfew) -> Self {
        let stops = stops(view);
        let from = |stop: &Stop| {
            let ways = view.ways_from(stop.at);
            stops.iter().map(|to| ways.steps(to.at).map_or(NO_WAY, i32::from)).collect()
        };
        let mut steps: Vec<Vec<i32>> = stops.iter().map(from).collect();
        let from_gate = steps[GATE].clone();
        for (stop, from_mouth) in stops.iter().zip(&mut steps) {
            let Some(tunnel) = stop.tunnel else { continue };
            for (way, onwards) in from_mouth.iter_mut().zip(&from_gate) {
                *way = (*way).min(tunnel + onwards);
            }
        }
        Self {
            view,
            curfew,
            steps,
            held: (0..stops.len()).filter(|stop| stops[*stop].opens_a_way()).collect(),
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
            parcels: 0,
            due: 0,
            packed: [0; SLOTS + 1],
        };
        for find in &view.bag {
            if find.thing == Thing::Salve {
                trip.hp += i32::from(view.tuning.salve);
            } else {
                self.pack(&mut trip, Loot::of(view, find));
            }
        }
        trip
    }

    /// Each trip with each stop that it can add and still get home.
    fn lengthen(&self, trips: &[Trip]) -> Vec<(TripResult, Trip)> {
        let mut longer = vec![];
        let setting_out = |trip: &Trip| {
            [Detour::None, Detour::Gate, Detour::Night].map(|detour| self.make(*trip, detour))
        };
        for trip in trips.iter().flat_map(setting_out).flatten() {
            for stop in (GATE + 1..self.stops.len()).filter(|stop| !trip.has_visited(*stop)) {
                if let Some(trip) = self.visit(trip, stop)
                    && let Some(outcome) = self.finish(trip)
                {
                    longer.push((outcome, trip));
                }
            }
        }
        longer
    }

    /// Walks home, and prices what was won along with the time and health that are left.
    fn finish(&self, mut trip: Trip) -> Option<TripResult> {
        let stays_in = trip.stop == HERE && self.view.at_home;
        // What was gained on the last day is kept, even by a hero who is then shut out.
        let may_stay_out = trip.days_left == 0 && trip.gain > 0 && self.curfew == Curfew::None;
        if self.come_home(&mut trip).is_none() {
            return may_stay_out.then_some(TripResult { worth: trip.gain, start: trip.start? });
        }
        let spare = if stays_in { 0 } else { trip.steps * SPARE_STEP };
        let health = self.rested(trip.hp) * prices::hit_point(trip.days_left);
        let time =
            Price::from(trip.days_left) * Price::from(self.view.tuning.steps) * FUTURE_STEP + spare;
        Some(TripResult { worth: trip.gain + health + time, start: trip.start? })
    }
}
