//! What bends a whole campaign: the seed's omen, and the rules that the ranks add. Each changes some of the tuning.

use std::sync::LazyLock;

use serde::Deserialize;

use super::law::Law;
use crate::kit::game::{Deal, Rank, Table, tuning};

const RANKS: &str = include_str!("../../../../assets/campaign/ranks.toml");
const OMENS: &str = include_str!("../../../../assets/campaign/omens.toml");

/// A rank or an omen, as its file lists it.
#[derive(Deserialize)]
pub struct Bend {
    #[serde(flatten)]
    pub law: Law,
    #[serde(default)]
    pub(super) change: Table,
}

#[derive(Deserialize)]
struct File {
    #[serde(alias = "ranks", alias = "omens")]
    bends: Vec<Bend>,
}

impl Bend {
    /// Those in force at a rank, from the first.
    pub fn up_to(rank: Rank) -> &'static [Self] {
        // The title screen asks at every frame.
        static FILE: LazyLock<File> = LazyLock::new(|| tuning(RANKS));
        &FILE.bends[..FILE.bends.len().min(rank.number().into())]
    }

    pub fn omens() -> &'static [Self] {
        static FILE: LazyLock<File> = LazyLock::new(|| tuning(OMENS));
        &FILE.bends
    }

    pub(super) fn omen_of(deal: &Deal) -> Option<&'static Self> {
        deal.dice("omen").pick(Self::omens())
    }
}
