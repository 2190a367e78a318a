//! The numbers of `assets/round/tuning.toml`, and what they ask of each day.

use serde::{Deserialize, Serialize};

use super::{MAX_SACK, street::MAX_DOORS};
use crate::{
    kit::game::{ByLevel, DAYS, Level},
    rules::{Invalid, Name, checked_serde, mail::BROADCAST, require},
};

pub const TUNING: &str = include_str!("../../../../assets/round/tuning.toml");

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", deny_unknown_fields)]
pub struct Tuning {
    pub(super) doors: usize,
    pub(super) buildings: Vec<Name>,
    pub(super) empty_houses: usize,
    pub(super) families: Vec<Name>,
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
}
checked_serde!(Tuning);

/// Whether a sort of clue is in use yet. On its first day the puzzle is built around one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Use {
    NotYet,
    Featured,
    Allowed,
}

/// What one day's puzzle should be like.
#[derive(Clone, Copy, Debug)]
pub(super) struct Recipe {
    pub movers: usize,
    pub sack_limit: usize,
    pub knotty: bool,
    pub leaver: bool,
    pub questions: bool,
    pub lights: Use,
    pub forwarding: Use,
    /// Drafts that may be thrown away for not being quite what is asked.
    pub patience: usize,
}

impl Tuning {
    pub(super) fn recipe(&self, level: Level, day: u8) -> Recipe {
        let from = |first: u8| match day.cmp(&first) {
            std::cmp::Ordering::Less => Use::NotYet,
            std::cmp::Ordering::Equal => Use::Featured,
            std::cmp::Ordering::Greater => Use::Allowed,
        };
        let leaver = self.leaver_days.contains(&day);
        Recipe {
            movers: self.movers.at(level)[usize::from(day) - 1].clamp(2, self.sack_limit),
            sack_limit: self.sack_limit,
            knotty: self.knotty_days.at(level).contains(&day),
            leaver,
            questions: self.question_days.contains(&day),
            lights: from(self.lights_from),
            // Gossip about a leaver is made up, which the office's own records never are.
            forwarding: if leaver { Use::NotYet } else { from(self.forwarding_from) },
            // The first day is set while the game opens.
            patience: if day == 1 { 20 } else { 150 },
        }
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!((8..=MAX_DOORS).contains(&self.doors) && self.doors.is_multiple_of(2));
        require!((1..=3).contains(&self.buildings.len()) && (1..=3).contains(&self.empty_houses));
        require!((3..=MAX_SACK).contains(&self.sack_limit) && self.families.len() >= self.doors);
        require!(self.perfect_bonus.max(self.office_share).max(self.late_share) <= 100);
        let broadcast = Name::literal(BROADCAST);
        let mut names: Vec<_> = self.families.iter().chain(&self.buildings).collect();
        names.push(&broadcast);
        names.sort_unstable();
        require!(names.is_sorted_by(|first, second| first < second));
        Ok(())
    }
}
