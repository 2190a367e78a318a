//! What each medal asks of a finished game.

use std::collections::BTreeSet;

use super::Medal;
use crate::{
    games::{
        Command, Game, View, arena,
        campaign::{self, Ending, Order, Stage},
        colony,
        hero::{self, Bed},
        mail,
    },
    kit::game::{Level, Rank, Scope, Tab},
    rules::{Amount, Keyword, colony::Form},
};

const SUNDAY: usize = 6;

/// Some medals, each with whether its terms are met.
type Verdicts = Vec<(Medal, bool)>;

/// A finished game, and the way that it was played.
struct Feat<'a> {
    is_hard: bool,
    moves: &'a [Command],
}

/// `moves` may hold those of other tabs too.
pub fn earned(game: &Game, scope: Scope, moves: &[Command]) -> Vec<Medal> {
    let level = game.deal().level;
    let feat = Feat { is_hard: level == Level::Hard, moves };
    let verdicts = match (game.campaign(), game.view(scope.tab().unwrap_or(Tab::Colony))) {
        (Some(town), View::Colony(Some(colony))) => feat.in_the_campaign(&town, &colony),
        (_, View::Hero(view)) => feat.in_the_outskirts(&view),
        (_, View::Arena(view)) => feat.at_the_gates(&view.town),
        (_, View::Colony(Some(view))) => feat.in_the_colony(&view),
        (_, View::Mail(view)) => feat.on_the_round(&view),
        (
            _,
            View::WorkshopHero(_)
            | View::WorkshopArena(_)
            | View::WorkshopMail(_)
            | View::Colony(None),
        ) => vec![],
    };
    let won = verdicts.into_iter().filter_map(|(medal, is_met)| is_met.then_some(medal));
    won.filter(|medal| level != Level::Easy || medal.is_won_on_easy()).collect()
}

impl Feat<'_> {
    /// Whether the player gave no command of some sort.
    fn never<C: TryFrom<Command>>(&self, is_one: impl Fn(C) -> bool) -> bool {
        !self.moves.iter().cloned().filter_map(|command| command.try_into().ok()).any(is_one)
    }

    fn in_the_outskirts(&self, view: &hero::View) -> Verdicts {
        let scores = |points| view.progress.score >= Amount::whole(points);
        let beds: Vec<_> = view.dusks.iter().map(|dusk| dusk.bed).collect();
        let never_fights = self.never(|it| matches!(it, hero::Command::Fight));
        let never_asks = self.never(|it| matches!(it, hero::Command::Ask(_)));
        vec![
            (Medal::FullPurse, scores(100)),
            (Medal::Peacemaker, scores(40) && never_fights),
            (Medal::Homebody, scores(25) && beds.iter().all(|bed| *bed == Bed::Town)),
            (Medal::Stargazer, scores(60) && beds.windows(3).any(|run| run == [Bed::Camp; 3])),
            (Medal::OwnCounsel, scores(60) && never_asks),
            (Medal::HardCountry, scores(80) && self.is_hard),
        ]
    }

    fn at_the_gates(&self, town: &arena::Town) -> Verdicts {
        if town.progress().lost {
            return vec![];
        }
        let mut early_losses =
            town.nights().iter().take(5).flat_map(|night| night.losses).flatten();
        let races: BTreeSet<_> = town.units().iter().map(|unit| &unit.company.race).collect();
        vec![
            (Medal::Gatekeeper, true),
            (Medal::GiantKiller, town.warlord_fell()),
            (Medal::Unscathed, early_losses.all(|loss| loss.is_zero())),
            (Medal::ByAThread, town.wall() <= Amount::whole(10)),
            (Medal::OneBanner, town.units().len() >= 3 && races.len() == 1),
            (Medal::ColdSteel, self.never(|it| matches!(it, arena::Command::Bind { .. }))),
            (Medal::LongSiege, self.is_hard),
        ]
    }

    fn in_the_colony(&self, view: &colony::View) -> Verdicts {
        let Some(picnic) = &view.picnic else {
            let is_best = view.par.is_some_and(|par| view.progress.score >= par);
            return vec![(Medal::OldSchool, is_best && view.pets.len() >= 3)];
        };
        let is_full = view.pets.len() >= picnic.most_pets;
        let saves_all = is_full && view.has_saved_every_pet();
        let forms: BTreeSet<_> =
            view.pets.iter().filter_map(|pet| pet.guest.as_ref()?.form).collect();
        vec![
            (Medal::Naturalist, is_full && view.pets.iter().all(|pet| pet.guessed_right())),
            (Medal::Radiance, forms.contains(&Form::Radiant)),
            (Medal::AllHome, saves_all),
            (Medal::Strangers, saves_all && view.guesses.is_empty()),
            (Medal::MotleyCrew, saves_all && forms.len() == view.pets.len()),
            (Medal::Stormproof, saves_all && self.is_hard),
        ]
    }

    fn on_the_round(&self, view: &mail::View) -> Verdicts {
        let scores = |points| view.progress.score >= Amount::whole(points);
        if let Some(date) = view.date {
            let is_sunday = date.weekday() == SUNDAY;
            return vec![
                (Medal::FirstPost, scores(100)),
                (Medal::SundayBest, scores(100) && is_sunday),
            ];
        }
        let never_pencils = self.never(|it| matches!(it, mail::Command::Mark { .. }));
        vec![
            (Medal::GoldenSack, scores(100)),
            (Medal::InYourHead, scores(90) && never_pencils),
            (Medal::MasterSleuth, scores(100) && self.is_hard),
        ]
    }

    fn in_the_campaign(&self, view: &campaign::View, colony: &colony::View) -> Verdicts {
        if !view.is_won() {
            return vec![];
        }
        let council = &view.council;
        let has_charter_of = |tab: &Tab| council.charters.iter().any(|it| it.school == *tab);
        let stories = council.stories.iter().filter(|story| story.stage == Stage::Done).count();
        vec![
            (Medal::Mayor, true),
            (Medal::Liberator, view.ending() == Some(Ending::Victory)),
            (Medal::Herald, council.crests().next().is_some()),
            (Medal::AllRounder, Tab::ALL.iter().all(has_charter_of)),
            (Medal::Storyteller, stories >= 2),
            (Medal::Civilian, view.nights.iter().all(|night| night.guard.is_none())),
            (Medal::OldStones, self.never(|it| matches!(it, Order::Mend))),
            (Medal::Shepherd, colony.has_saved_every_pet()),
            (Medal::Veteran, view.rank.number() >= 5),
            (Medal::Legend, view.rank == Rank::TOP),
        ]
    }
}
