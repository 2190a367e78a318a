//! The ways to play, and the parts of the town.

use serde::{Deserialize, Serialize};

use crate::rules::{Keyword, keywords};

keywords!(
    pub enum Mode {
        Minigames = "minigames",
        Campaign = "campaign",
        Daily = "daily",
        Puzzle = "puzzle",
        Workshop = "workshop",
    }
);

impl Mode {
    /// The modes that have the whole town.
    pub const WITH_FOUR_TABS: &[Self] =
        &[Self::Minigames, Self::Campaign, Self::Daily, Self::Workshop];

    /// Never empty.
    pub fn tabs(self) -> &'static [Tab] {
        if self == Self::Puzzle { &[Tab::Mail] } else { Tab::ALL }
    }

    /// Whether its seed is a date, and the same for everyone.
    pub fn is_dated(self) -> bool {
        matches!(self, Self::Daily | Self::Puzzle)
    }
}

keywords!(
    pub enum Tab {
        Hero = "hero",
        Arena = "arena",
        Colony = "colony",
        Mail = "mail",
    }
);

/// What a command, an event or a score is about. Files write the whole town as `null`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Option<Tab>", into = "Option<Tab>")]
pub enum Scope {
    Town,
    Tab(Tab),
}

impl Scope {
    pub fn includes(self, tab: Tab) -> bool {
        self == Self::Town || self == Self::Tab(tab)
    }

    pub fn tab(self) -> Option<Tab> {
        match self {
            Self::Town => None,
            Self::Tab(tab) => Some(tab),
        }
    }
}

impl From<Option<Tab>> for Scope {
    fn from(tab: Option<Tab>) -> Self {
        tab.map_or(Self::Town, Self::Tab)
    }
}

impl From<Scope> for Option<Tab> {
    fn from(scope: Scope) -> Self {
        scope.tab()
    }
}
