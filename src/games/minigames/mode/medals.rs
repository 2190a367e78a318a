//! What each of the four games' medals asks.

use std::collections::BTreeSet;

use crate::{
    games::{
        arena::{self, Town},
        colony,
        hero::{self, Bed},
        mail,
        minigames::game::Minigames,
    },
    kit::{
        draw::Sheet,
        game::{Minigame, Progress, Scope, Tab},
        mode::{Feat, Medal, MedalId, MedalTable, terms},
    },
    rules::{Amount, colony::Form},
};

static ART: Sheet = Sheet::new(include_str!("../../../../assets/minigames/medals.sprites"));

pub fn all() -> Vec<Medal> {
    HERO.all().chain(ARENA.all()).chain(COLONY.all()).chain(MAIL.all()).collect()
}

pub fn won(games: &Minigames, tab: Tab, feat: &Feat) -> Vec<MedalId> {
    match tab {
        Tab::Hero => HERO.won(&games.hero.view(), feat),
        Tab::Arena if games.progress(tab).lost => vec![],
        Tab::Arena => ARENA.won(games.arena.town(), feat),
        Tab::Colony => COLONY.won(&games.colony.view(), feat),
        Tab::Mail => MAIL.won(&games.mail.view(), feat),
    }
}

fn scores(progress: Progress, points: u32) -> bool {
    progress.score >= Amount::whole(points)
}

static HERO: MedalTable<hero::View> = MedalTable {
    scope: Scope::Tab(Tab::Hero),
    art: &ART,
    terms: &[
        terms("full-purse", |view, _| scores(view.progress, 100)),
        terms("peacemaker", |view, feat| {
            scores(view.progress, 25) && feat.never(|it| matches!(it, hero::Command::Fight))
        }),
        terms("homebody", |view, _| {
            scores(view.progress, 25) && view.dusks.iter().all(|dusk| dusk.bed == Bed::Town)
        }),
        terms("stargazer", |view, _| {
            let mut runs = view.dusks.windows(3);
            scores(view.progress, 60) && runs.any(|run| run.iter().all(|it| it.bed == Bed::Camp))
        }),
        terms("own-counsel", |view, feat| {
            scores(view.progress, 60) && feat.never(|it| matches!(it, hero::Command::Ask(_)))
        }),
        terms("hard-country", |view, feat| scores(view.progress, 65) && feat.is_hard()),
    ],
};

/// Each is for a town that held.
static ARENA: MedalTable<Town> = MedalTable {
    scope: Scope::Tab(Tab::Arena),
    art: &ART,
    terms: &[
        terms("gatekeeper", |_, _| true),
        terms("giant-killer", |town, _| town.warlord_fell()),
        terms("unscathed", |town, _| {
            let early_losses = town.nights().iter().take(5).flat_map(|night| night.losses);
            early_losses.flatten().all(|loss| loss.is_zero())
        }),
        terms("by-a-thread", |town, _| town.wall() <= Amount::whole(10)),
        terms("one-banner", |town, _| {
            let races: BTreeSet<_> = town.units().iter().map(|unit| &unit.company.race).collect();
            town.units().len() >= 3 && races.len() == 1
        }),
        terms("cold-steel", |_, feat| feat.never(|it| matches!(it, arena::Command::Bind { .. }))),
        terms("long-siege", |_, feat| feat.is_hard()),
    ],
};

fn is_a_full_picnic(view: &colony::View) -> bool {
    view.picnic.as_ref().is_some_and(|picnic| view.pets.len() >= picnic.most_pets)
}

fn saves_all(view: &colony::View) -> bool {
    is_a_full_picnic(view) && view.has_saved_every_pet()
}

fn forms(view: &colony::View) -> BTreeSet<Form> {
    view.pets.iter().filter_map(|pet| pet.guest.as_ref()?.form).collect()
}

static COLONY: MedalTable<colony::View> = MedalTable {
    scope: Scope::Tab(Tab::Colony),
    art: &ART,
    terms: &[
        terms("naturalist", |view, _| {
            is_a_full_picnic(view) && view.pets.iter().all(|pet| pet.guessed_right())
        })
        .even_on_easy(),
        terms("radiance", |view, _| forms(view).contains(&Form::Radiant)).even_on_easy(),
        terms("all-home", |view, _| saves_all(view)),
        terms("strangers", |view, _| saves_all(view) && view.guesses.is_empty()),
        terms("motley-crew", |view, _| saves_all(view) && forms(view).len() == view.pets.len()),
        terms("stormproof", |view, feat| saves_all(view) && feat.is_hard()),
        terms("old-school", |view: &colony::View, _| {
            let is_best = view.par.is_some_and(|par| view.progress.score >= par);
            view.picnic.is_none() && is_best && view.pets.len() >= 3
        })
        .even_on_easy(),
    ],
};

static MAIL: MedalTable<mail::View> = MedalTable {
    scope: Scope::Tab(Tab::Mail),
    art: &ART,
    terms: &[
        terms("golden-sack", |view, _| scores(view.progress, 100)),
        terms("in-your-head", |view, feat| {
            scores(view.progress, 90) && feat.never(|it| matches!(it, mail::Command::Mark { .. }))
        }),
        terms("master-sleuth", |view, feat| scores(view.progress, 100) && feat.is_hard()),
    ],
};
