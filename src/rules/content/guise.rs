//! What a pack's things are called in each language, and how they look.

use std::collections::BTreeMap;

use internment::Intern;
use serde::{Deserialize, Serialize};

use crate::rules::{Name, Text, keywords};

/// The letters of the palette.
pub const PAINTS: &str = "knNbBctwlsSfgGLyYorRpPideEh";

keywords!(
    /// A language that the game speaks.
    #[derive(Default)]
    pub enum Tongue {
        #[default]
        En = "en",
        Fr = "fr",
    }
);

keywords!(
    /// A section of a pack.
    pub enum Sort {
        Weapon = "weapons",
        Race = "races",
        Rune = "runes",
        Kind = "kinds",
        Raider = "raiders",
        Charter = "charters",
        Omen = "omens",
        /// No section: a race's trait, or one of its values.
        Word = "words",
    }
);

impl Sort {
    /// The most pixels that a sprite has, across and down.
    pub fn frame(self) -> (usize, usize) {
        match self {
            Self::Weapon | Self::Rune => (7, 7),
            Self::Race | Self::Raider => (7, 8),
            Self::Kind => (14, 12),
            Self::Charter | Self::Omen => (12, 10),
            Self::Word => (0, 0),
        }
    }
}

pub type Wording = BTreeMap<Tongue, Text>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Guise {
    pub names: Wording,
    pub plural: Wording,
    /// A line that says nothing of its rules.
    pub line: Wording,
    /// Rows of the palette's letters.
    pub sprite: Vec<Text>,
}

type BySort = BTreeMap<Sort, BTreeMap<String, Guise>>;

/// All of a game's. It is as cheap to pass around as a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Guises(Option<Intern<BySort>>);

impl Guises {
    pub const NONE: Self = Self(None);

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    pub fn of(self, sort: Sort, id: &str) -> Option<&'static Guise> {
        self.0?.as_ref().get(&sort)?.get(id)
    }

    pub(super) fn with(self, more: Vec<(Sort, Name, Guise)>) -> Self {
        if more.is_empty() {
            return self;
        }
        let mut all = self.0.as_deref().cloned().unwrap_or_default();
        for (sort, id, guise) in more {
            all.entry(sort).or_default().insert(id.to_string(), guise);
        }
        Self(Some(Intern::new(all)))
    }
}
