//! What the campaign may ask of the Hero game, and do to it.

use super::{Errand, Event, Haul, HeroGame, land::in_sight};
use crate::{
    kit::game::DAYS,
    rules::{Amount, Name, Timestamp, arena::Weapon},
};

impl HeroGame {
    /// What was brought home since the last call.
    pub fn take_haul(&mut self) -> Haul {
        std::mem::take(&mut self.haul)
    }

    pub fn hero_name(&self) -> &Name {
        self.hero.name()
    }

    /// The hit points and weapon of a hero who is in town and standing.
    pub fn champion(&self) -> Option<(Amount, Weapon)> {
        (self.is_home() && self.hero.hp() > 0)
            .then(|| (Amount::whole(self.hero.hp().into()), self.weapon.clone()))
    }

    /// The hit points that a night in town gives back. It always wakes a hero who is KO.
    pub fn nights_rest(&self) -> u8 {
        self.tuning.rest.max(1)
    }

    pub fn hit_points(&self) -> u8 {
        self.hero.hp()
    }

    /// Whether the hero has walked today.
    pub fn has_walked(&self) -> bool {
        self.walked
    }

    /// Puts an errand on the map, unless too many stand or it could not be done in time.
    /// `away` is the fewest and the most steps from the gate, overland.
    pub fn post(&mut self, errand: Errand, away: [u8; 2]) -> Option<Event> {
        if self.over || !self.has_room_for(&errand) {
            return None;
        }
        let errand = Errand { last_day: errand.last_day.min(DAYS), ..errand };
        self.pitch(&errand, away)?;
        Some(Event::Posted(errand))
    }

    pub fn change_steps_today(&mut self, change: i8) {
        self.extra_steps.today = self.extra_steps.today.saturating_add(change);
        self.steps = self.steps.saturating_add_signed(change.into()).min(self.steps_at_dawn());
    }

    /// Changes add up, so one can be taken back by its opposite.
    pub fn change_steps_tomorrow(&mut self, change: i8) {
        self.extra_steps.tomorrow = self.extra_steps.tomorrow.saturating_add(change);
    }

    /// Takes hit points for something that happened in town, such as a night on guard.
    pub fn wound(&mut self, points: u32, now: Timestamp) -> Vec<Event> {
        let points = points.min(self.hero.hp().into()) as u8;
        if points == 0 {
            return vec![];
        }
        let mut events = vec![Event::Wounded { points, hp: self.hero.hp() - points }];
        events.extend(self.hurt(points, now));
        events
    }

    /// It does nothing for a hero who is unhurt, or who lies KO outside.
    pub fn heal(&mut self, points: u8, now: Timestamp) -> Option<Event> {
        if self.hero.hp() == 0 && !self.is_home() {
            return None;
        }
        let points = self.mend(points, now);
        (points > 0).then(|| Event::Healed { points, hp: self.hero.hp() })
    }

    /// Shows so many columns of land around the richest treasure that is still unseen, and the way there.
    pub fn lift_fog(&mut self, columns: u8) -> Option<Event> {
        let from = self.hero.position();
        let (site, _) = self.richest_unseen()?;
        let at = site.at;
        self.reveal_way(from, at);
        self.reveal(in_sight(at, columns / 2));
        Some(Event::FogLifted { from, at })
    }
}
