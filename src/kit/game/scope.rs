//! The parts of the town.

use serde::{Deserialize, Serialize};

use crate::rules::{Keyword, keywords};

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

    pub fn tabs(self) -> impl Iterator<Item = Tab> {
        Tab::ALL.iter().copied().filter(move |tab| self.includes(*tab))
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
