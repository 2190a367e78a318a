//! What the player has seen of a pet's gauges, day by day.

use crate::rules::{
    colony::{Cause, Change, Levels, Mood, Need, Pet},
    content::Treat,
};

/// What showed of one gauge on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub dawn: Mood,
    /// The last of its own servings.
    pub care: Option<Care>,
    latest: Mood,
}

/// One thing that befell a gauge by day, and the mood that followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Note {
    pub day: u8,
    pub need: Need,
    pub cause: Cause,
    /// The mood that followed.
    pub mood: Mood,
}

/// A meal or a playtime, as the player saw it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Care {
    pub roll: u8,
    pub treat: Option<Treat>,
    pub bonus: u8,
    /// The mood that followed.
    pub mood: Mood,
}

impl Mark {
    pub(super) fn of(pet: &Pet, day: u8, need: Need, levels: Levels) -> Self {
        let gauge = pet.gauges[need];
        let care = |change: &Change| match change.cause {
            Cause::Served { roll, treat, bonus } => {
                Some(Care { roll, treat, bonus, mood: gauge.mood(change.level) })
            }
            _ => None,
        };
        Self {
            dawn: gauge.mood(levels.dawn),
            care: pet.life.changes_on(day, need).filter_map(care).last(),
            latest: gauge.mood(levels.latest()),
        }
    }

    /// The mood in which the day ended, or stands so far.
    pub fn latest(self) -> Mood {
        self.latest
    }
}
