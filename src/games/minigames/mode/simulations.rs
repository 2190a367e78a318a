//! `sim` for each of the four games.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    games::{
        arena::{
            ArenaGame,
            bot::{Restriction, plan_within},
        },
        colony::{ColonyGame, bot::Planner},
        hero::HeroGame,
        mail::MailGame,
        minigames::bot,
    },
    kit::{
        bot::Strategy,
        game::{AnyRefusal, Deal, Lang, Minigame, Progress, Say, Tab},
        json::data,
        mode::{Report, Setback, Simulation, Trial, Twist},
        text::tr,
    },
    rules::{
        Amount, Keyword, Name, Timestamp,
        arena::Formation,
        colony::{Form, State, Variant},
        content::Content,
    },
};

pub const ALL: &[Simulation] = &[
    Simulation {
        name: "hero",
        twists: &[],
        habits: Vec::new,
        run: |it| usual::<HeroGame>(it, Tab::Hero),
    },
    Simulation { name: "arena", twists: &[Twist::Only], habits: Vec::new, run: arena },
    Simulation {
        name: "colony",
        twists: &[Twist::Classic, Twist::Nameless],
        habits: Vec::new,
        run: colony,
    },
    Simulation {
        name: "mail",
        twists: &[],
        habits: Vec::new,
        run: |it| usual::<MailGame>(it, Tab::Mail),
    },
];

fn usual<G: Strategy>(trial: &Trial, tab: Tab) -> Result<Report, Setback> {
    let results = trial.play_all(|deal| bot::play::<G>(trial.bot, deal))?;
    Ok(Report::plain(tab.say(trial.lang), results))
}

fn arena(trial: &Trial) -> Result<Report, Setback> {
    let Some(word) = trial.only else { return usual::<ArenaGame>(trial, Tab::Arena) };
    let only = restriction(word, &trial.first.content).ok_or(Setback::Unknown(Twist::Only))?;
    let results = trial.play_all(|deal| play_restricted(deal, &only))?;
    Ok(Report::plain(Tab::Arena.say(trial.lang), results))
}

fn restriction(word: &Name, content: &Content) -> Option<Restriction> {
    match Formation::find(word.as_str()) {
        Some(Formation::Army) | None => {
            content.race(word).map(|race| Restriction::Race(race.name.clone()))
        }
        Some(formation) => Some(Restriction::Formation(formation)),
    }
}

fn play_restricted(deal: &Deal, only: &Restriction) -> Result<Progress, AnyRefusal> {
    let mut game = ArenaGame::deal(deal);
    while !game.progress().over {
        let (command, _) = plan_within(&game.view(), only);
        game.apply(&command, Timestamp::default())?;
    }
    Ok(game.progress())
}

fn colony(trial: &Trial) -> Result<Report, Setback> {
    let variant = if trial.is_classic { Variant::Classic } else { Variant::Picnic };
    let games = trial.play_all(|deal| {
        let mut game = ColonyGame::named(deal, variant, &[])?;
        if trial.is_nameless {
            Planner::NAMELESS.play_out(&mut game)?;
        } else {
            trial.bot.play_out(&mut game, &mut deal.dice("bot"))?;
        }
        let pets: Vec<_> = game.roll_call().map(|pet| (pet.state, pet.form)).collect();
        Ok((game.progress(), pets))
    })?;
    let mut fates = Fates::default();
    games.iter().for_each(|(_, pets)| fates.count(pets));
    Ok(Report {
        title: format!("{} ({})", Tab::Colony.say(trial.lang), variant.say(trial.lang)),
        results: games.iter().map(|(progress, _)| *progress).collect(),
        data: Some(data(&fates)),
        lines: fates.in_words(games.len() as u64, trial.lang),
    })
}

/// What became of the pets of many colonies.
#[derive(Default, Serialize)]
struct Fates {
    /// The games in which every pet grew up.
    all_saved: u64,
    /// How many grown pets took each form. Classic has none.
    forms: BTreeMap<Form, u64>,
}

impl Fates {
    fn count(&mut self, pets: &[(State, Option<Form>)]) {
        self.all_saved += u64::from(pets.iter().all(|(state, _)| *state == State::Grown));
        for form in pets.iter().filter_map(|(_, form)| *form) {
            *self.forms.entry(form).or_default() += 1;
        }
    }

    fn in_words(&self, games: u64, lang: Lang) -> Vec<String> {
        let mut lines =
            vec![tr!(lang, "cli-sim-saved", saved = Amount::percent(self.all_saved, games))];
        let grown = self.forms.values().sum();
        let shares = self.forms.iter().map(|(form, count)| {
            tr!(lang, "cli-sim-form", form, share = Amount::percent(*count, grown))
        });
        if grown > 0 {
            lines.push(tr!(lang, "cli-sim-forms", forms = shares.collect::<Vec<_>>().join(", ")));
        }
        lines
    }
}
