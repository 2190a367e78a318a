//! What bends a whole campaign: the seed's omen, and the rules that the ranks add. Each changes some of the tuning.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::law::Law;
use crate::{
    kit::game::{Deal, Rank, Table, change, tuning},
    rules::{Name, content::Row},
};

const RANKS: &str = include_str!("../../../../assets/campaign/ranks.toml");
const OMENS: &str = include_str!("../../../../assets/campaign/omens.toml");

/// A rank or an omen, as its file lists it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Bend {
    #[serde(flatten)]
    pub law: Law,
    #[serde(default, skip_serializing)]
    pub(super) change: Table,
}

#[derive(Deserialize)]
struct File {
    ranks: Vec<Bend>,
}

impl Bend {
    /// Those in force at a rank, from the first.
    pub fn up_to(rank: Rank) -> &'static [Self] {
        // The title screen asks at every frame.
        static FILE: LazyLock<File> = LazyLock::new(|| tuning(RANKS));
        &FILE.ranks[..FILE.ranks.len().min(rank.number().into())]
    }

    pub fn omens() -> &'static [Self] {
        static ALL: LazyLock<Vec<Bend>> = LazyLock::new(|| Bend::read_builtin(OMENS));
        &ALL
    }

    /// One of those called `among`, or of all if that is empty. The packs' come on one seed in two.
    pub(super) fn omen_of(deal: &Deal, among: &[Name]) -> Option<Self> {
        let mut dice = deal.dice("omen");
        let is_wanted = |it: &&Self| among.is_empty() || among.contains(&it.law.id);
        let omens = Vec::from_iter(Self::omens().iter().filter(is_wanted));
        let usual = dice.pick(&omens).map(|omen| Self::clone(omen));
        let added = deal.content.added::<Self>();
        let Some(Self { law, .. }) = dice.pick(&added).filter(|_| dice.below(2) == 0) else {
            return usual;
        };
        let mut changes = Table::new();
        law.settings.iter().for_each(|(knob, value)| change(&mut changes, &knob.set_to(*value)));
        Some(Self { law: law.clone(), change: changes })
    }
}
