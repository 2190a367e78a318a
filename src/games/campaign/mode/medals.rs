//! What each of the campaign's medals asks of a town that held.

use crate::{
    games::campaign::game::{Build, Campaign, Ending, Order, StoryStage},
    kit::{
        draw::Sheet,
        game::{Minigame, Rank, Scope},
        mode::{MedalTable, terms},
    },
    rules::Keyword,
};

static ART: Sheet = Sheet::new(include_str!("../../../../assets/campaign/medals.sprites"));

pub static MEDALS: MedalTable<Campaign> = MedalTable {
    scope: Scope::Town,
    art: &ART,
    terms: &[
        terms("mayor", |_, _| true),
        terms("liberator", |town, _| town.view().ending() == Some(Ending::Victory)),
        terms("herald", |town, _| town.view().council.scroll.crests().next().is_some()),
        terms("all-rounder", |town, _| {
            Build::ALL.iter().filter(|build| town.council().scroll.count(**build) > 0).count() >= 4
        }),
        terms("storyteller", |town, _| {
            town.view().council.stories.iter().filter(|it| it.stage == StoryStage::Done).count()
                >= 2
        }),
        terms("civilian", |town, _| town.view().nights.iter().all(|night| night.guard.is_none())),
        terms("old-stones", |_, feat| feat.never(|it| matches!(it, Order::Mend))),
        terms("shepherd", |town, _| town.games().colony.view().has_saved_every_pet()),
        terms("veteran", |town, _| town.deal.rank.number() >= 5),
        terms("legend", |town, _| town.deal.rank == Rank::TOP),
    ],
};
