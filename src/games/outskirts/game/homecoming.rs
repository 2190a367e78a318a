//! When a trip would bring the hero home.

use super::{Errand, Spot, Task, View};
use crate::rules::hero::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Homecoming {
    Tonight,
    /// The hero is in town, with too few steps to set out today.
    SleepFirst,
    /// After nights out, which cost `cold` hit points in all.
    AfterNights {
        nights: u8,
        cold: u32,
    },
    /// The nights out would take every hit point that the trip leaves.
    KnockedOut,
    /// Not before the last day ends.
    TooLate,
}

impl View {
    /// For going to a spot, fighting or digging through what is there, and walking straight back.
    /// There is none if that duel cannot be won. Later days are counted at their fewest steps.
    pub fn homecoming(&self, spot: &Spot) -> Option<Homecoming> {
        let duel = self.forecast_at(spot.at);
        if duel.is_some_and(|duel| !duel.won) {
            return None;
        }
        let steps = spot.steps + self.steps_to_settle(spot.at) + self.steps_home_after(spot);
        let Some(nights) = self.nights_for(steps) else { return Some(Homecoming::TooLate) };
        let cold = self.cold_of(nights);
        let hp = duel.map_or(self.hp, |duel| duel.hp);
        Some(if nights == 0 {
            Homecoming::Tonight
        } else if self.at_home && !self.can_set_out(spot.at) {
            Homecoming::SleepFirst
        } else if cold >= hp.into() {
            Homecoming::KnockedOut
        } else {
            Homecoming::AfterNights { nights, cold }
        })
    }

    /// The steps that a place's duel or spadework would take.
    pub fn steps_to_settle(&self, at: Position) -> u16 {
        let spadework = self.site(at).and_then(|site| site.spadework).unwrap_or(0);
        self.forecast_at(at).map_or(0, |duel| duel.steps) + u16::from(spadework)
    }

    /// A tunnel there is taken to have been opened.
    fn steps_home_after(&self, spot: &Spot) -> u16 {
        let tunnel = self.site(spot.at).and_then(|site| site.tunnel);
        tunnel.map_or(spot.back, |steps| spot.back.min(steps.into()))
    }

    /// The nights that would fall before an errand at a spot is done, unless it would lapse first.
    pub fn nights_to_do(&self, errand: &Errand, spot: &Spot) -> Option<u8> {
        let back = if errand.task == Task::Fetch { spot.back } else { 0 };
        let nights = self.nights_for(spot.steps + self.steps_to_settle(spot.at) + back)?;
        (nights < self.days_for(errand)).then_some(nights)
    }

    /// The hit points that this many more nights out would cost.
    fn cold_of(&self, nights: u8) -> u32 {
        let night_numbers = (1..=u32::from(nights)).map(|night| night + u32::from(self.nights_out));
        night_numbers.sum::<u32>().saturating_mul(self.tuning.cold.into())
    }
}
