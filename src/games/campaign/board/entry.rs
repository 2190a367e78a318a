//! The lines and the sections of the town's ledger.

use super::room::Room;
use crate::{
    games::campaign::{
        game::{Link, Order, View},
        text::lesson,
    },
    kit::text::{Lang, tr},
};

/// One panel of the ledger.
pub struct Section {
    pub title: String,
    pub note: String,
    /// There is always one, if only to say that there is nothing.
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
    /// The whole line matters less.
    Faint,
}

/// What Enter does on an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deed {
    Give(Order),
    Forge,
    Enter(Room),
}

impl Entry {
    pub(super) fn new(label: String, about: String) -> Self {
        Self { label, about, ..Self::default() }
    }

    pub(super) fn answered(self, answer: String, tint: Tint) -> Self {
        Self { answer, tint, ..self }
    }

    pub(super) fn deed(&self) -> Option<Deed> {
        self.offers.filter(|_| self.refusal.is_none())
    }
}

impl Section {
    /// A link that has not opened yet says when it will.
    pub(super) fn of(
        link: Link,
        title: String,
        mut entries: Vec<Entry>,
        view: &View,
        lang: Lang,
    ) -> Self {
        let day = view.council.tuning.opens(link);
        let nothing = |label| Entry {
            tint: Tint::Faint,
            ..Entry::new(label, lesson(link, &view.council, lang))
        };
        if !view.is_open(link) {
            entries = vec![nothing(tr!(lang, "hall-from-day", day))];
        } else if entries.is_empty() {
            entries = vec![nothing(tr!(lang, "hall-nothing"))];
        }
        Self { title, note: String::new(), entries }
    }
}
