//! `sim duel`: one bot against another, or against the level's rival.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::{
    games::duel::{
        bot::Mind,
        game::{Duellist, Field, Side},
    },
    kit::{
        game::{AnyRefusal, Deal, Say},
        json::data,
        mode::{Report, Setback, Simulation, Trial, Twist},
        text::{Term, tr},
    },
    rules::{Amount, Name},
};

pub const DUEL: Simulation =
    Simulation { name: "duel", twists: &[Twist::Against], habits: Vec::new, run };

#[derive(Serialize)]
struct Shares {
    first_wins: f64,
    /// Of the winning armies, those that held each race.
    races: BTreeMap<Name, f64>,
}

/// Who moved first, and the field at the end. The seeds take turns at who starts.
fn play([blue, red]: [Mind; 2], deal: &Deal) -> Result<(Side, Field), AnyRefusal> {
    let mut field = Field::deal(deal);
    let first = field.turn;
    while let Some(turn) =
        (if field.turn == Side::Blue { blue } else { red }).choose(&field, deal.seed)
    {
        field.check(turn)?;
        field.play(turn);
    }
    Ok((first, field))
}

fn run(trial: &Trial) -> Result<Report, Setback> {
    let (lang, level) = (trial.lang, trial.first.level);
    let minds = [Mind::Bot(trial.bot), trial.against.map_or(Mind::Rival(level), Mind::Bot)];
    let games = trial.play_all(|deal| play(minds, deal))?;

    let count = games.len() as u64;
    let firsts = games.iter().filter(|(first, end)| end.winner() == Some(*first)).count() as u64;
    let winners = Vec::from_iter(games.iter().filter_map(|(_, end)| Some(end.army(end.winner()?))));
    let wins = winners.len() as u64;
    let mut races = BTreeMap::<Name, u64>::new();
    for army in winners {
        for race in BTreeSet::from_iter(army.units.iter().map(|unit| &unit.race)) {
            *races.entry(race.clone()).or_default() += 1;
        }
    }

    let worded = races.iter().map(|(race, held)| {
        tr!(lang, "cli-sim-form", form = Term(race), share = Amount::percent(*held, wins))
    });
    let lines = vec![
        tr!(lang, "duel-sim-first", share = Amount::percent(firsts, count)),
        tr!(lang, "duel-sim-races", races = Vec::from_iter(worded).join(", ")),
    ];
    let shares = Shares {
        first_wins: firsts as f64 / count as f64,
        races: races.into_iter().map(|(race, held)| (race, held as f64 / wins as f64)).collect(),
    };
    let against = trial.against.map_or(Duellist::rival(level).say(lang), |bot| bot.to_string());
    Ok(Report {
        title: tr!(lang, "duel-sim-title", against),
        results: games.iter().map(|(_, end)| end.progress()).collect(),
        data: Some(data(&shares)),
        lines,
    })
}
