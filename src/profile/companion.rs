//! The pet that sits on the title screen. It needs nothing: care is for love alone.

use serde::{Deserialize, Serialize};

use super::Resident;
use crate::rules::{
    Date,
    colony::{ByNeed, Need},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    pub resident: Resident,
    /// When it last had a meal, and a playtime.
    cared_for: ByNeed<Option<Date>>,
}

impl Companion {
    pub fn new(resident: Resident) -> Self {
        Self { resident, cared_for: ByNeed::from_fn(|_| None) }
    }

    pub fn has_had(&self, need: Need, today: Date) -> bool {
        self.cared_for[need] == Some(today)
    }

    pub fn care(&mut self, need: Need, today: Date) {
        self.cared_for[need] = Some(today);
    }
}
