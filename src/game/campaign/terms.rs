//! The campaign's numbers, and the changes that it makes to each game's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    game::{
        Deal, Quartet, gates::Gates, nursery::Nursery, outskirts::Outskirts, round::Round, tuning,
        tuning_file,
    },
    rules::{Amount, keywords},
};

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
pub struct Terms {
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

impl Terms {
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

pub(super) fn deal(deal: &Deal) -> (Terms, Quartet) {
    let games = Quartet {
        outskirts: Outskirts::with_tuning(deal, tuning(tuning_file!("campaign.outskirts"))),
        gates: Gates::with_tuning(deal, tuning(tuning_file!("campaign.gates"))),
        nursery: Nursery::with_tuning(deal, tuning(tuning_file!("campaign.nursery"))),
        round: Round::with_tuning(deal, tuning(tuning_file!("campaign.round"))),
    };
    (tuning(tuning_file!("campaign.terms")), games)
}
