//! The lines and the sections of the town's ledger.

use super::{menus::Topic, room::Room};

/// One panel of the ledger.
pub struct Section {
    pub title: String,
    pub entries: Vec<Entry>,
}

/// One line of the ledger.
#[derive(Default)]
pub struct Entry {
    pub label: String,
    /// A word or two on its right.
    pub answer: String,
    pub tint: Tint,
    pub about: String,
    /// Why its deed cannot be done now.
    pub refusal: Option<String>,
    pub(super) offers: Option<Deed>,
}

/// The colour of an entry's answer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tint {
    #[default]
    Plain,
    Good,
    Bad,
    /// A price, or something that lapses at dusk.
    Gold,
}

/// What Enter does on an entry.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Deed {
    Ask(Topic),
    Enter(Room),
}

impl Entry {
    pub(super) fn new(label: String, about: String) -> Self {
        Self { label, about, ..Self::default() }
    }

    pub(super) fn answered(self, answer: String, tint: Tint) -> Self {
        Self { answer, tint, ..self }
    }

    pub(super) fn offering(self, deed: Deed, refusal: Option<String>) -> Self {
        Self { offers: Some(deed), refusal, ..self }
    }

    pub(super) fn deed(&self) -> Option<Deed> {
        self.offers.clone().filter(|_| self.refusal.is_none())
    }
}
