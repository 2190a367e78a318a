//! What each leg of a trip does to its days, its health and its load.

use super::{Detour, NO_WAY, SLOTS, Search, Start, Trip};
use crate::{
    games::hero::bot::{
        Curfew,
        prices::{self, Price},
        stops::{GATE, HERE, Loot},
    },
    rules::hero::MAX_HP,
};

impl Search<'_> {
    /// Fails if the detour cannot be made, or would be for nothing.
    pub(super) fn make(&self, mut trip: Trip, detour: Detour) -> Option<Trip> {
        match detour {
            Detour::None => {}
            Detour::Gate if self.carried(&trip) == 0 => return None,
            Detour::Gate => self.come_home(&mut trip)?,
            Detour::Night => {
                self.come_home(&mut trip)?;
                self.sleep(&mut trip, true)?;
            }
        }
        Some(trip)
    }

    /// Walks to the gate, and hands over what is carried.
    pub(super) fn come_home(&self, trip: &mut Trip) -> Option<()> {
        self.travel(trip, GATE)?;
        let lapsed = if trip.days_left < trip.due { trip.parcels } else { 0 };
        trip.gain += self.carried(trip) - lapsed;
        *trip = Trip { parcels: 0, due: 0, packed: [0; SLOTS + 1], ..*trip };
        Some(())
    }

    fn carried(&self, trip: &Trip) -> Price {
        trip.packed[(self.view.capacity / self.slot) as usize]
    }

    pub(super) fn pack(&self, trip: &mut Trip, Loot { worth, weight, due }: Loot) {
        if due > 0 {
            trip.parcels += worth;
            trip.due = trip.due.max(due);
        }
        let weight = u32::from(weight).div_ceil(self.slot) as usize;
        for room in (weight..=SLOTS).rev() {
            trip.packed[room] = trip.packed[room].max(trip.packed[room - weight] + worth);
        }
    }

    /// The way may pass through one place that the trip has opened.
    fn distance(&self, trip: &Trip, to: usize) -> i32 {
        let from = &self.steps[trip.stop];
        let beaten = self.held.iter().filter(|pass| trip.has_visited(**pass));
        beaten.map(|pass| from[*pass] + self.steps[*pass][to]).fold(from[to], i32::min)
    }

    pub(super) fn rested(&self, hp: i32) -> i32 {
        hp.max((hp + i32::from(self.view.tuning.rest)).min(MAX_HP.into()))
    }

    /// Fails if the days or the hit points run out, or under a curfew.
    fn sleep(&self, trip: &mut Trip, at_home: bool) -> Option<()> {
        if self.curfew == Curfew::Dusk {
            return None;
        }
        let view = self.view;
        let is_tonight = trip.days_left == view.days_left();
        trip.start.get_or_insert(Start::Sleep);
        trip.days_left = trip.days_left.checked_sub(1)?;
        trip.steps = if is_tonight { view.steps_tomorrow() } else { view.tuning.steps }.into();
        if at_home {
            trip.hp = self.rested(trip.hp);
            trip.nights_out = 0;
        } else {
            trip.gain -= prices::theft(view, self.carried(trip) - trip.parcels);
            trip.nights_out += 1;
            trip.hp -= trip.nights_out * i32::from(self.view.tuning.cold);
        }
        (trip.hp > 0).then_some(())
    }

    fn travel(&self, trip: &mut Trip, to: usize) -> Option<()> {
        let stop = &self.stops[to];
        let mut left = self.distance(trip, to);
        if left >= NO_WAY {
            return None;
        }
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
        trip.steps -= left;
        trip.stop = to;
        Some(())
    }

    pub(super) fn visit(&self, mut trip: Trip, to: usize) -> Option<Trip> {
        self.travel(&mut trip, to)?;
        let stop = &self.stops[to];
        trip.hp -= stop.duel.unwrap_or(0);
        if trip.hp <= 0 || trip.days_left < stop.due {
            return None;
        }
        trip.hp += stop.healing;
        trip.visited |= 1 << to;
        trip.gain += stop.gain;
        for loot in &stop.loot {
            self.pack(&mut trip, *loot);
        }
        Some(trip)
    }
}
