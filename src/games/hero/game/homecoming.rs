//! The steps that are still to come, and when a trip would bring the hero home.

use super::{Aim, Comparison, DIE, Errand, Find, Spot, Task, Thing, View, compare};
use crate::{kit::game::DAYS, rules::hero::Position};

/// When a trip to a spot and back would end.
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
    /// The days to come after this one.
    pub fn days_left(&self) -> u8 {
        DAYS.saturating_sub(self.progress.day)
    }

    /// The steps that are sure to come today, and after this many nights.
    pub fn steps_within(&self, nights: u8) -> u16 {
        self.steps + self.extra_steps.over(nights.min(self.days_left()), self.tuning.steps)
    }

    /// The steps that the rest of the game is sure to have.
    pub fn steps_left(&self) -> u16 {
        self.steps_within(self.days_left())
    }

    /// The steps that the town has added to tomorrow's, or taken from them.
    pub fn change_tomorrow(&self) -> Option<i8> {
        Some(self.extra_steps.tomorrow).filter(|change| *change != 0 && self.days_left() > 0)
    }

    /// The fewest steps that tomorrow can have.
    pub fn steps_tomorrow(&self) -> u16 {
        self.extra_steps.over(1, self.tuning.steps)
    }

    /// The nights that fall before this many steps are taken, unless the game ends first.
    pub fn nights_for(&self, steps: u16) -> Option<u8> {
        (0..=self.days_left()).find(|nights| self.steps_within(*nights) >= steps)
    }

    /// For going to a spot, fighting or digging through what is there, and walking straight back.
    /// There is none if that duel cannot be won. Later days are counted at their fewest steps.
    pub fn homecoming(&self, spot: &Spot) -> Option<Homecoming> {
        let duel = self.forecast_at(spot.at);
        if duel.is_some_and(|duel| !duel.won) {
            return None;
        }
        let Some(nights) = self.nights_for(self.round_trip(spot)) else {
            return Some(Homecoming::TooLate);
        };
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

    /// The steps to a spot, through what is there, and on to the gate.
    pub fn round_trip(&self, spot: &Spot) -> u16 {
        spot.steps + self.steps_to_settle(spot.at) + self.steps_home_after(spot)
    }

    /// Whether a spot has something that the hero could win and carry, or uncover.
    pub fn is_worth_a_walk(&self, spot: &Spot) -> bool {
        let Some(site) = self.site(spot.at) else { return spot.aim != Aim::Gate };
        let first_dig = site.next_dig();
        let has_a_prize = first_dig.is_some_and(|layer| layer.risk < DIE)
            || site.spadework.is_some()
            || site.errand.is_some()
            || site.finds.iter().any(|find| self.has_room_for(find) && self.is_of_use(find));
        has_a_prize && self.forecast_at(spot.at).is_none_or(|duel| duel.won)
    }

    fn is_of_use(&self, find: &Find) -> bool {
        let Thing::Weapon(spare) = &find.thing else { return true };
        self.town_takes_gear()
            || matches!(
                compare(spare, &self.weapon, self.hp),
                Comparison::Better | Comparison::Mixed
            )
    }

    /// Whether, once home, half the day would be gone, and no other prize could be fetched by dusk.
    pub fn is_done_once_home(&self) -> bool {
        let is_an_outing = |spot: &Spot| {
            let trip = spot.back + self.steps_to_settle(spot.at) + self.steps_home_after(spot);
            spot.aim == Aim::Site && self.is_worth_a_walk(spot) && self.back + trip <= self.steps
        };
        let spare = self.steps.saturating_sub(self.back);
        spare <= self.steps_at_dawn / 2 && !self.spots.iter().any(is_an_outing)
    }

    /// The steps that a place's duel, its spadework or a mine's first dig would take.
    pub fn steps_to_settle(&self, at: Position) -> u16 {
        let spadework = self.site(at).and_then(|site| site.spadework).unwrap_or(0);
        let is_shut =
            self.site(at).is_some_and(|site| site.cache.is_some() && !site.is_being_dug());
        let first_dig = if is_shut { self.tuning.dig_steps } else { 0 };
        self.forecast_at(at).map_or(0, |duel| duel.steps)
            + u16::from(spadework)
            + u16::from(first_dig)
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
