//! Reads the campaign's tuning file, and deals all that a seed decides.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{
    council::Council,
    errand::{Errand, ErrandSlot},
    hardship::RankRow,
    story::{Families, Story},
    tuning::Tuning,
};
use crate::{
    games::{
        arena::{self, ArenaGame, Offer, Recruits, Ware},
        colony::{self, ColonyGame},
        hero::{self, HeroGame},
        mail::{self, MailGame},
        minigames::Minigames,
    },
    kit::game::{Deal, Table, change, changed_tuning},
    rules::{Amount, Name, arena::Rune},
};

const TUNING: &str = include_str!("../../../../assets/campaign/tuning.toml");

/// The links, what is dealt once, then the changes to each game's own file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    story_days: Vec<u8>,
    errands: Vec<ErrandSlot>,
    links: Tuning,
    recruits: BTreeMap<Name, Recruit>,
    hero: Table,
    arena: Table,
    colony: Table,
    mail: Table,
}

/// An offer that a gift brings to the market.
#[derive(Deserialize)]
#[serde(untagged)]
enum Recruit {
    Unit { unit: Recruits, price: Amount },
    Rune { rune: Rune, price: Amount },
}

impl Recruit {
    fn offer(&self, deal: &Deal) -> Offer {
        match self {
            Self::Unit { unit, price } => Offer { price: *price, ..unit.offer(&deal.content) },
            Self::Rune { rune, price } => {
                Offer { ware: Ware::Rune(*rune), price: *price, special: true }
            }
        }
    }
}

/// All that a seed decides, but for the order of the charters.
pub(super) struct Dealt {
    pub games: Minigames,
    pub council: Council,
    pub agenda: Vec<Errand>,
}

pub(super) fn deal(deal: &Deal) -> Dealt {
    let ranks = RankRow::up_to(deal.rank);
    let mut changes = Table::new();
    ranks.iter().for_each(|rank| change(&mut changes, &rank.change));
    let file: File = changed_tuning(TUNING, &changes);
    let games = Minigames {
        hero: HeroGame::with_tuning(deal, changed_tuning(hero::TUNING, &file.hero)),
        arena: ArenaGame::with_tuning(deal, changed_tuning(arena::TUNING, &file.arena)),
        colony: ColonyGame::with_tuning(deal, changed_tuning(colony::TUNING, &file.colony)),
        mail: MailGame::with_tuning(deal, changed_tuning(mail::TUNING, &file.mail)),
    };
    let mut links = file.links;
    links.families = Families::all();
    links.recruits = file.recruits.into_iter().map(|(id, it)| (id, it.offer(deal))).collect();
    links.hardships = ranks.iter().map(RankRow::hardship).collect();
    let stories = Story::deal(deal, &games.mail, &file.story_days);
    Dealt {
        council: Council::new(links, stories),
        agenda: Errand::deal(deal, &file.errands),
        games,
    }
}
