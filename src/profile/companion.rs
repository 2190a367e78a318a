//! The companion's record: which pet it is, the days on which it was visited, and the names given in the garden.
//!
//! Nothing in it falls or runs out, so time away harms nothing.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Resident,
    friendship::{Friendship, TUNING},
};
use crate::rules::{
    Date, Name, Timestamp,
    colony::{ByNeed, Need},
    keywords,
};

keywords!(
    /// The companion is never sad.
    pub enum Temper {
        Asleep = "asleep",
        /// It has had today's visit.
        Happy = "happy",
        Content = "content",
    }
);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    pub resident: Resident,
    /// When it last had a meal, and a playtime.
    cared_for: ByNeed<Option<Date>>,
    /// They are the player's, so a new companion inherits the friendship.
    visits: BTreeSet<Date>,
    names: Vec<NewName>,
}

/// A pet's score file is never rewritten, so its new name is kept here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct NewName {
    resident: Resident,
    name: Name,
}

/// One thing done in the garden. It is done again to the record on disk, which another copy of the game may have changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Visit(Date),
    Care(Need, Date),
    Adopt(Resident),
    Rename(Resident, Name),
}

impl Companion {
    pub fn new(resident: Resident) -> Self {
        Self { resident, cared_for: ByNeed::default(), visits: BTreeSet::new(), names: vec![] }
    }

    pub fn apply(&mut self, deed: Deed) {
        match deed {
            Deed::Visit(today) => _ = self.visits.insert(today),
            Deed::Care(need, today) => self.cared_for[need] = Some(today),
            Deed::Adopt(resident) => {
                (self.resident, self.cared_for) = (resident, ByNeed::default())
            }
            Deed::Rename(resident, name) => {
                self.names.retain(|given| given.resident != resident);
                self.names.push(NewName { resident, name });
            }
        }
    }

    /// Takes the visits and the names that only another copy of the record has.
    pub fn absorb(&mut self, mut other: Self) {
        other.names.retain(|given| self.names.iter().all(|own| own.resident != given.resident));
        self.names.extend(other.names);
        self.visits.extend(other.visits);
    }

    pub fn name(&self) -> &Name {
        self.name_of(&self.resident)
    }

    pub(super) fn name_of<'a>(&'a self, resident: &'a Resident) -> &'a Name {
        let given = self.names.iter().find(|given| given.resident == *resident);
        given.map_or(&resident.pet.name, |given| &given.name)
    }

    pub fn has_had(&self, need: Need, today: Date) -> bool {
        self.cared_for[need] == Some(today)
    }

    pub fn visits(&self) -> &BTreeSet<Date> {
        &self.visits
    }

    pub fn friendship(&self) -> Friendship {
        Friendship { days: self.visits.len() }
    }

    pub fn temper(&self, now: Timestamp) -> Temper {
        if !(TUNING.sleep.until..TUNING.sleep.from).contains(&now.hour()) {
            Temper::Asleep
        } else if self.visits.contains(&now.date()) {
            Temper::Happy
        } else {
            Temper::Content
        }
    }
}
