//! The campaign's numbers, and the changes that it makes to each game's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::Table;

use crate::{
    games::{
        gates::{self, Gates},
        minigames::Minigames,
        nursery::{self, Nursery},
        outskirts::{self, Outskirts},
        round::{self, Round},
    },
    kit::game::{Deal, changed_tuning, tuning},
    rules::{Amount, keywords},
};

const TUNING: &str = include_str!("../../../../assets/campaign/tuning.toml");

keywords!(
    /// What one tab gives another.
    pub enum Link {
        Postage = "postage",
        Mascots = "mascots",
        Guard = "guard",
        Forge = "forge",
        Services = "services",
    }
);

keywords!(
    /// A building that works by postal order. Its keyword is its name in the street.
    pub enum Service {
        Forge = "forge",
        Infirmary = "infirmary",
        Mason = "mason",
    }
);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boosts {
    pub living: Amount,
    pub known: Amount,
    pub memorial: Amount,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    opens: BTreeMap<Link, u8>,
    pub postage: Amount,
    pub most_stamps: u8,
    pub treasure: Amount,
    pub right_guess: Amount,
    pub boost: Boosts,
    prices: BTreeMap<Service, Amount>,
    pub stones: Amount,
    pub care: Amount,
    pub weights: [u8; 4],
}

impl Tuning {
    pub fn opens(&self, link: Link) -> u8 {
        self.opens.get(&link).copied().unwrap_or(1)
    }

    pub fn price(&self, service: Service) -> Amount {
        self.prices.get(&service).copied().unwrap_or_default()
    }
}

impl Service {
    pub fn link(self) -> Link {
        if self == Self::Forge { Link::Forge } else { Link::Services }
    }
}

/// The tuning file: the links, then the changes to each game's own file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    links: Tuning,
    outskirts: Table,
    gates: Table,
    nursery: Table,
    round: Table,
}

pub(super) fn deal(deal: &Deal) -> (Tuning, Minigames) {
    let file: File = tuning(TUNING);
    let games = Minigames {
        outskirts: Outskirts::with_tuning(deal, changed_tuning(outskirts::TUNING, &file.outskirts)),
        gates: Gates::with_tuning(deal, changed_tuning(gates::TUNING, &file.gates)),
        nursery: Nursery::with_tuning(deal, changed_tuning(nursery::TUNING, &file.nursery)),
        round: Round::with_tuning(deal, changed_tuning(round::TUNING, &file.round)),
    };
    (file.links, games)
}
