//! Reads the campaign's tuning file, and deals all that a seed decides.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;

use super::{
    bend::Bend,
    charter::Deck,
    council::{Council, Today},
    mascot::Post,
    scroll::Scroll,
    story::{Errand, Families, Story},
    trigger::Deeds,
    tuning::{Link, Tuning},
};
use crate::{
    games::{
        arena::{self, ArenaGame, Gate, Offer, Recruits},
        colony::{self, ColonyGame},
        hero::{self, HeroGame},
        mail::{self, MailGame},
        minigames::Minigames,
    },
    kit::game::{Deal, Level, Table, change, changed_tuning, tuning},
    rules::{Amount, Name},
};

const TUNING: &str = include_str!("../../../../assets/campaign/tuning.toml");
const EASY: &str = include_str!("../../../../assets/campaign/easy.toml");

/// What an easy campaign leaves out.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Easy {
    omens: Vec<Name>,
    change: Table,
}

/// What is dealt once, the links, then the changes to each game's own file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    stamps: u8,
    errands: Vec<Errand>,
    scroll: Scroll,
    links: Tuning,
    recruits: BTreeMap<Name, Recruit>,
    hero: Table,
    arena: Table,
    colony: Table,
    mail: Table,
}

/// An offer that a gift brings to the market.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recruit {
    unit: Recruits,
    price: Amount,
}

impl Recruit {
    fn offer(&self, deal: &Deal) -> Offer {
        Offer { price: self.price, ..self.unit.offer(&deal.content) }
    }
}

pub(super) struct Dealt {
    pub games: Minigames,
    pub council: Council,
    pub deck: Deck,
}

pub(super) fn deal(deal: &Deal) -> Dealt {
    let easy = if deal.level == Level::Easy { tuning(EASY) } else { Easy::default() };
    let omen = Bend::omen_of(deal, &easy.omens);
    let ranks = Bend::up_to(deal.rank);
    let mut changes = easy.change;
    ranks.iter().chain(&omen).for_each(|bend| change(&mut changes, &bend.change));
    let file: File = changed_tuning(TUNING, &changes);
    let mut games = Minigames {
        hero: HeroGame::with_tuning(deal, changed_tuning(hero::TUNING, &file.hero)),
        arena: ArenaGame::with_tuning(deal, changed_tuning(arena::TUNING, &file.arena)),
        colony: ColonyGame::with_tuning(deal, changed_tuning(colony::TUNING, &file.colony)),
        mail: MailGame::with_tuning(deal, changed_tuning(mail::TUNING, &file.mail)),
    };
    let mut links = file.links;
    let (night, places) = (links.opens(Link::Censors), file.scroll.places as u8);
    games.arena.send_censors(night, places, &mut deal.dice("censors"));
    links.families = Families::shuffled(deal);
    links.recruits = file.recruits.into_iter().map(|(id, it)| (id, it.offer(deal))).collect();
    links.hardships = ranks.iter().map(|rank| rank.law.id.clone()).collect();
    let mut deck = Deck::shuffled(deal);
    let council = Council {
        tuning: Arc::new(links),
        omen: omen.map(|omen| omen.law),
        scroll: file.scroll,
        deeds: Deeds::new(),
        stake: None,
        won: vec![],
        leaves_won: 0,
        redrafts: 0,
        stamps: file.stamps,
        prizes: vec![],
        guard: None,
        posts: Gate::EACH.map(|gate| Post { gate, knack: None }),
        stories: Story::deal(deal, &file.errands, &mut deck),
        today: Today::default(),
    };
    Dealt { games, council, deck }
}
