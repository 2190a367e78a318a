//! The rules that the ranks add. Each changes one figure of the tuning.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use toml::Value;

use crate::{
    kit::game::{Rank, Table, tuning},
    rules::{Amount, Name},
};

const RANKS: &str = include_str!("../../../../assets/campaign/ranks.toml");

/// One rank's rule, as it is told. A game keeps its own, since it keeps the tuning that they made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hardship {
    pub id: Name,
    pub figure: Amount,
}

/// One rank, as `ranks.toml` lists it.
#[derive(Deserialize)]
pub(super) struct RankRow {
    id: Name,
    pub change: Table,
}

impl RankRow {
    /// Those in force at a rank, from the first.
    pub fn up_to(rank: Rank) -> &'static [Self] {
        #[derive(Deserialize)]
        struct File {
            ranks: Vec<RankRow>,
        }
        // The title screen asks at every frame.
        static FILE: LazyLock<File> = LazyLock::new(|| tuning(RANKS));
        &FILE.ranks[..FILE.ranks.len().min(rank.number().into())]
    }

    pub fn hardship(&self) -> Hardship {
        let figure = figure_of(&self.change).expect("a built-in rank changes a figure");
        Hardship { id: self.id.clone(), figure }
    }
}

fn figure_of(change: &Table) -> Option<Amount> {
    match change.values().next()? {
        Value::Table(inner) => figure_of(inner),
        figure => Amount::deserialize(figure.clone()).ok(),
    }
}

impl Hardship {
    /// The rule that a rank adds. The plain campaign has none.
    pub fn of(rank: Rank) -> Option<Self> {
        RankRow::up_to(rank).last().map(RankRow::hardship)
    }
}
