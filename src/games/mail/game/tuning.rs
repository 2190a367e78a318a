//! The numbers of `assets/mail/tuning.toml`, and what they ask of each day.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{
    Lot, MAX_SACK, Roof, Street,
    street::{MAX_DOORS, MIN_DOORS},
};
use crate::{
    kit::game::{ByLevel, DAYS, Family, Level},
    rules::{Amount, Dice, Invalid, Keyword, Name, checked_serde, mail::BROADCAST, require},
};

pub const TUNING: &str = include_str!("../../../../assets/mail/tuning.toml");

/// No clue ever gives a door alone.
pub(super) const LEAST_OPENING: usize = 2;
/// A longer opening leaves too few clues for the other doors, and is slow to find.
const MOST_OPENING: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Tuning {
    doors: usize,
    buildings: Vec<Name>,
    empty_houses: usize,
    always_housed: Vec<Family>,
    pub(super) post_days: Vec<u8>,
    sack_limit: usize,
    pub(super) perfect_bonus: u8,
    pub(super) office_share: u8,
    pub(super) late_share: u8,
    lights_from: u8,
    forwarding_from: u8,
    question_days: Vec<u8>,
    leaver_days: Vec<u8>,
    movers: ByLevel<[usize; DAYS as usize]>,
    knotty_days: ByLevel<Vec<u8>>,
    openings: ByLevel<[usize; DAYS as usize]>,
}
checked_serde!(Tuning);

fn fullest_sack() -> usize {
    MAX_SACK
}

/// Whether a sort of clue is in use yet. On its first day the puzzle is built around one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Use {
    NotYet,
    Featured,
    Allowed,
}

impl Use {
    fn on(day: u8, first_day: u8) -> Self {
        match day.cmp(&first_day) {
            Ordering::Less => Self::NotYet,
            Ordering::Equal => Self::Featured,
            Ordering::Greater => Self::Allowed,
        }
    }
}

/// What one day's puzzle should be like.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Recipe {
    pub movers: usize,
    #[serde(default = "fullest_sack")]
    pub sack_limit: usize,
    /// Whether two families have to be placed together.
    pub knotty: bool,
    /// No fewer clues than this, read together, give any door.
    pub opening: usize,
    pub leaver: bool,
    pub questions: bool,
    pub lights: Use,
    pub forwarding: Use,
}

impl Tuning {
    pub(super) fn for_one_day(self, empty_houses: usize) -> Self {
        Self { empty_houses, post_days: vec![1], ..self }
    }

    pub(super) fn lay_out_street(&self, dice: &mut Dice) -> Street {
        let houses = self.doors - self.buildings.len();
        let mut lots: Vec<_> = self.buildings.iter().cloned().map(Lot::Building).collect();
        lots.extend(Roof::ALL.iter().copied().cycle().take(houses).map(Lot::House));
        dice.shuffle(&mut lots);
        let mut families = Family::ALL.to_vec();
        dice.shuffle(&mut families);
        families.sort_by_key(|family| !self.always_housed.contains(family));
        families.truncate(houses - self.empty_houses);
        Street::new(lots, families.into_iter().map(Family::surname).collect())
    }

    /// The post days share the game's 100 points.
    pub(super) fn day_worth(&self) -> Amount {
        Amount::whole(100).share(1, self.post_days.len() as u64)
    }

    pub(super) fn post_after(&self, day: u8) -> Option<u8> {
        self.post_days.iter().copied().find(|post| *post > day)
    }

    pub(super) fn recipe(&self, level: Level, day: u8) -> Recipe {
        let leaver = self.leaver_days.contains(&day);
        let today = usize::from(day) - 1;
        let opening = self.openings.at(level)[today];
        Recipe {
            movers: self.movers.at(level)[today].clamp(2, self.sack_limit),
            sack_limit: self.sack_limit,
            knotty: self.knotty_days.at(level).contains(&day),
            opening: opening.clamp(LEAST_OPENING, MOST_OPENING),
            leaver,
            questions: self.question_days.contains(&day),
            lights: Use::on(day, self.lights_from),
            // Gossip about a leaver is made up, which the office's own records never are.
            forwarding: if leaver { Use::NotYet } else { Use::on(day, self.forwarding_from) },
        }
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!((MIN_DOORS..=MAX_DOORS).contains(&self.doors) && self.doors.is_multiple_of(2));
        require!((1..=3).contains(&self.buildings.len()) && (1..=3).contains(&self.empty_houses));
        require!((3..=MAX_SACK).contains(&self.sack_limit));
        require!(
            !self.post_days.is_empty() && self.post_days.iter().all(|day| (1..=DAYS).contains(day))
        );
        require!(self.post_days.is_sorted_by(|first, second| first < second));
        require!(self.perfect_bonus.max(self.office_share).max(self.late_share) <= 100);
        let broadcast = Name::literal(BROADCAST);
        let mut names: Vec<_> = self.buildings.iter().collect();
        names.push(&broadcast);
        names.sort_unstable();
        // A strict order means that no two names are the same.
        require!(names.is_sorted_by(|first, second| first < second));
        Ok(())
    }
}
