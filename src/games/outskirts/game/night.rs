//! From dusk to dawn.

use serde::{Deserialize, Serialize};

use super::{DIE, Event, Find, Outskirts};
use crate::{
    kit::game::DAYS,
    rules::{
        Timestamp,
        hero::{Action, LATENCY, Status},
        keywords,
    },
};

keywords!(
    /// Where a day's end found the hero.
    pub enum Bed {
        Town = "town",
        Camp = "camp",
        Ko = "ko",
    }
);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dusk {
    /// All that had been brought home by then.
    pub gold: u32,
    pub hp: u8,
    pub bed: Bed,
}

impl Outskirts {
    pub(super) fn end_day(&mut self, now: Timestamp) -> Vec<Event> {
        let mut events =
            if self.hero.status() == Status::InCombat { self.flee(now) } else { vec![] };
        let day = self.day;
        let hp = self.hero.hp();
        let bed = match hp {
            0 => Bed::Ko,
            _ if self.is_home() => Bed::Town,
            _ => Bed::Camp,
        };
        self.dusks.truncate(usize::from(day) - 1);
        let dusk = Dusk { gold: self.gold, hp, bed };
        if day == DAYS {
            self.dusks.push(dusk);
            self.over = true;
            self.steps = 0;
            // The fog lifts, to show what was missed.
            self.chart = self.land.clone();
            let stranded = self.bag.iter().map(Find::gold).sum();
            events.push(Event::Ended { gold: self.gold, stranded });
            return events;
        }
        if bed == Bed::Camp {
            self.nights_out = (self.nights_out + 1).min(DAYS);
            let points = self.tuning.cold.at(self.level).saturating_mul(self.nights_out);
            events.push(Event::Camped { day, points });
            events.extend(self.hurt(points, now));
        }
        self.dusks.push(if self.hero.hp() == 0 {
            Dusk { hp: 0, bed: Bed::Ko, ..dusk }
        } else {
            dusk
        });
        if self.is_home() || self.hero.hp() == 0 {
            self.nights_out = 0;
            let points = self.mend(self.tuning.rest.max(1), now);
            if !self.is_home() {
                self.step_to(self.gate, now);
                events.push(Event::Rescued);
            }
            events.push(Event::Rested { day, points });
        } else {
            self.act(Action::Disconnect, now);
        }
        self.day += 1;
        events.push(self.dawn(now));
        events
    }

    pub(super) fn dawn(&mut self, now: Timestamp) -> Event {
        if self.hero.status() == Status::Offline {
            self.act(Action::Connect, now);
        }
        let latency = self.hero.ping(&mut self.dice, now).unwrap_or(LATENCY.1);
        self.latency = u8::try_from(latency).unwrap_or(u8::MAX);
        self.steps = self.steps_at_dawn();
        self.asked = false;
        for neighbour in &mut self.townsfolk {
            let online = self.dice.below(DIE.into()) < self.tuning.online.into();
            // Whoever is already as the dice say refuses, and stays so.
            _ = neighbour.act(if online { &Action::Connect } else { &Action::Disconnect }, now);
        }
        Event::Dawn { day: self.day, latency, steps: self.steps }
    }

    /// The range of pings is cut into equal bands, and each faster band adds a step.
    pub(super) fn steps_at_dawn(&self) -> u16 {
        let (fastest, slowest) = LATENCY;
        let lead = slowest - u32::from(self.latency).clamp(fastest, slowest);
        let bonus = lead * (u32::from(self.tuning.ping_steps) + 1) / (slowest - fastest + 1);
        u16::from(*self.tuning.steps.at(self.level)) + bonus as u16
    }
}
