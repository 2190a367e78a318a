//! When a trip would bring the hero home.

use super::{Spot, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Homecoming {
    Tonight,
    /// The hero is in town, with too few steps to set out today.
    SleepFirst,
    /// After nights out, which cost `cold` hit points in all.
    AfterNights {
        nights: u16,
        cold: u32,
    },
    /// The nights out would take every hit point that the trip leaves.
    KnockedOut,
    /// Not before the last day ends.
    TooLate,
}

impl View {
    /// For going to a spot, fighting whoever is there, and walking straight back.
    /// There is none if that duel cannot be won. Later days are counted at their fewest steps.
    pub fn homecoming(&self, spot: &Spot) -> Option<Homecoming> {
        let duel = self.forecast_at(spot.at);
        if duel.is_some_and(|duel| !duel.won) {
            return None;
        }
        let steps = spot.steps + duel.map_or(0, |duel| duel.steps) + spot.back;
        let nights = steps.saturating_sub(self.steps).div_ceil(self.tuning.steps.max(1));
        let cold = self.cold_of(nights);
        let hp = duel.map_or(self.hp, |duel| duel.hp);
        Some(if nights == 0 {
            Homecoming::Tonight
        } else if steps > self.steps_left() {
            Homecoming::TooLate
        } else if self.at_home && !self.can_set_out(spot.at) {
            Homecoming::SleepFirst
        } else if cold >= hp.into() {
            Homecoming::KnockedOut
        } else {
            Homecoming::AfterNights { nights, cold }
        })
    }

    /// The hit points that this many more nights out would cost.
    fn cold_of(&self, nights: u16) -> u32 {
        let night_numbers = (1..=u32::from(nights)).map(|night| night + u32::from(self.nights_out));
        night_numbers.sum::<u32>().saturating_mul(self.tuning.cold.into())
    }
}
