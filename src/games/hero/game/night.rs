//! From dusk to dawn.

use serde::{Deserialize, Serialize};

use super::{DIE, Event, ExtraSteps, Find, HeroGame, Site, apart, landing::Wish};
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

/// The record of how one day ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dusk {
    /// All that had been brought home by then.
    pub gold: u32,
    pub hp: u8,
    pub bed: Bed,
}

impl HeroGame {
    pub(super) fn end_day(&mut self, now: Timestamp) -> Vec<Event> {
        let mut events = vec![];
        if self.hero.status() == Status::InCombat {
            events.extend(self.flee(now));
        }
        events.extend(self.lapse_errands(now));
        if self.day == DAYS {
            self.record_dusk(self.hero.hp());
            events.push(self.end_game());
            return events;
        }
        let hp_at_dusk = self.hero.hp();
        if self.bed() == Bed::Camp {
            events.extend(self.camp(now));
            events.extend(self.thieve(now));
        }
        self.record_dusk(hp_at_dusk);
        match self.bed() {
            Bed::Camp => self.act(Action::Disconnect, now),
            Bed::Town | Bed::Ko => events.extend(self.rest(now)),
        }
        self.day += 1;
        self.weapon.pass_a_day();
        events.push(self.dawn(now));
        self.drop_spoils();
        events.extend(self.starfall());
        events
    }

    pub(super) fn bed(&self) -> Bed {
        if self.hero.hp() == 0 {
            Bed::Ko
        } else if self.is_home() {
            Bed::Town
        } else {
            Bed::Camp
        }
    }

    /// A night that knocks the hero out is recorded as such, whatever the hit points were at dusk.
    fn record_dusk(&mut self, hp_at_dusk: u8) {
        let bed = self.bed();
        let hp = if bed == Bed::Ko { 0 } else { hp_at_dusk };
        self.dusks.truncate(usize::from(self.day) - 1);
        self.dusks.push(Dusk { gold: self.gold, hp, bed });
    }

    fn end_game(&mut self) -> Event {
        self.over = true;
        self.steps = 0;
        // The fog lifts, to show what was missed.
        self.chart = self.land.clone();
        let stranded = self.bag.iter().map(Find::gold).sum();
        Event::Ended { gold: self.gold, stranded }
    }

    fn camp(&mut self, now: Timestamp) -> Vec<Event> {
        self.nights_out = (self.nights_out + 1).min(DAYS);
        let points = self.tuning.cold.at(self.level).saturating_mul(self.nights_out);
        let mut events = vec![Event::Camped { day: self.day, points }];
        events.extend(self.hurt(points, now));
        events
    }

    /// A thief may make off with the bag's best treasure. He stops nearby, where it can be won back.
    fn thieve(&mut self, now: Timestamp) -> Option<Event> {
        let mut dice = self.dice_for("thieves");
        let best = (0..self.bag.len()).max_by_key(|index| self.bag[*index].gold())?;
        let find = self.bag[best].clone();
        if find.gold() == 0
            || dice.below(DIE.into()) >= (*self.tuning.thieves.at(self.level)).into()
        {
            return None;
        }
        let thief = dice.pick(&self.fair_sentries())?.clone();
        let race = thief.race.clone();
        let lair = Site { foe: Some(thief), finds: vec![find.clone()], ..Site::bare(self.gate) };
        let away = u8::try_from(apart(self.hero.position(), self.gate)).ok()?;
        let wish = Wish { away: [away; 2], steps: self.daily_steps() / 2, is_round_trip: false };
        self.land_site(lair, wish, &mut dice)?;
        self.unpack(best, now);
        Some(Event::Robbed { race, find })
    }

    /// A night in town. A hero who fell outside is carried there first.
    fn rest(&mut self, now: Timestamp) -> Vec<Event> {
        let mut events = vec![];
        self.nights_out = 0;
        // The hero is healed before being moved, because the base rules let nobody move while KO.
        let points = self.mend(self.nights_rest(), now);
        if !self.is_home() {
            self.step_to(self.gate, now);
            events.push(Event::Rescued);
        }
        events.push(Event::Rested { day: self.day, points });
        events
    }

    pub(super) fn dawn(&mut self, now: Timestamp) -> Event {
        if self.hero.status() == Status::Offline {
            self.act(Action::Connect, now);
        }
        let latency = self.hero.ping(&mut self.dice, now).unwrap_or(LATENCY.1);
        self.latency = u8::try_from(latency).unwrap_or(u8::MAX);
        self.extra_steps = ExtraSteps { today: self.extra_steps.tomorrow, tomorrow: 0 };
        self.steps = self.steps_at_dawn();
        self.walked = false;
        self.asked = false;
        for neighbour in &mut self.townsfolk {
            let online = self.dice.below(DIE.into()) < self.tuning.online.into();
            let action = if online { Action::Connect } else { Action::Disconnect };
            // A neighbour who already has that status refuses the action, which is just as good.
            _ = neighbour.act(&action, now);
        }
        Event::Dawn { day: self.day, latency, steps: self.steps }
    }
}
