//! What can grow, at its usual size and at ten times that.

use std::{fs, path::Path};

use chrono::{Local, NaiveDate};
use serde_json::{Value, json};

use crate::{
    Outcome,
    game::{Game, TABS},
    keys::{COMMAND_LINE, DOWN, END, ENTER, ESC, HOME, RIGHT, UP, pasted},
    modes::AN_ENDING,
    packs::{self, Pack},
    table::{self, millis},
    tour::Tour,
};

type Feature = fn(&Game, &Path, usize) -> Outcome;

const FEATURES: [Feature; 7] = [lessons, companion, scroll, duel, sheet, code, packs_folder];
const SCALES: [usize; 2] = [1, 10];
/// A field takes no more.
const LONGEST_LINE: usize = 1_000;
const BUILT_IN_CHARTERS: usize = 64;
const BUILT_IN_RACES: usize = 4;
const BUILT_IN_RUNES: usize = 5;

pub fn at_two_sizes(game: &Game) -> Outcome {
    for feature in FEATURES {
        for scale in SCALES {
            feature(game, tempfile::tempdir()?.path(), scale)?;
        }
    }
    Ok(())
}

fn edit(file: &Path, change: impl FnOnce(&mut Value)) -> Outcome {
    let mut content = serde_json::from_slice(&fs::read(file)?)?;
    change(&mut content);
    Ok(fs::write(file, content.to_string())?)
}

/// A save of the lessons holds moves, which are played again as it is opened.
fn lessons(game: &Game, home: &Path, scale: usize) -> Outcome {
    let moves = game.planners_moves(home, "--mode lessons", "")?.join("\n") + "\n";
    let again = TABS.map(|tab| format!("{tab} again\n")).concat();
    game.run_script(home, &vec![moves; scale].join(&again), "--mode lessons --slot bench")?;
    let tour = Tour::of("--slot bench").keys(&["1", "2", "3", "4"]).looking_around();
    tour.report(game, home, &format!("lessons, each played {scale} ×"))
}

fn companion(game: &Game, home: &Path, scale: usize) -> Outcome {
    let (picnics, visits) = (10 * scale, 365 * scale);
    game.converse(home, "--mode minigames --seed 1 --slot bench")?.play_to_the_end("colony")?;
    let score = fs::read_dir(home.join("scores"))?.next().ok_or("no score")??.path();
    let yesterday = Local::now().date_naive().pred_opt();
    let dates = std::iter::successors(yesterday, NaiveDate::pred_opt);
    for (seed, date) in (2..=picnics).zip(dates.clone()) {
        let copy = home.join(format!("scores/minigames-20200101-120000-{seed}-colony-1.json"));
        fs::copy(&score, &copy)?;
        edit(&copy, |score| {
            score["result"]["seed"] = json!(seed);
            score["result"]["at"] = json!(format!("{date} 12:00:00"));
        })?;
    }
    let visited: Vec<_> = dates.take(visits).collect();
    edit(&home.join("companion.json"), |record| record["visits"] = json!(visited))?;

    let tour = Tour::of("").keys(&["g", ENTER, ENTER, "f", "p", RIGHT, END]).looking_around();
    let tour = tour.keys(&["2", "3", "4", END, "1"]).ending_on(" pets");
    tour.report(game, home, &format!("the garden, after {picnics} Picnics and {visits} visits"))
}

/// The scroll never has more than six places, so it is the charters to draft from that grow.
fn scroll(game: &Game, home: &Path, scale: usize) -> Outcome {
    let charters = (BUILT_IN_CHARTERS * (scale - 1)).min(packs::MOST_OF_A_SORT);
    let option = Pack { charters, ..Pack::default() }.option(home)?;
    let call = format!("--mode campaign --seed 1 {option}");
    let moves = game.planners_moves(home, &call, "")?;
    let mut tour = Tour::of(&call);
    for day in moves.split_inclusive(|command| command == "next") {
        // `t` opens the draft, and the arrows try its offers.
        tour = tour.keys(&["t", RIGHT, RIGHT, DOWN]).playing(day);
    }
    let name = format!("the scroll and its drafts, of {} charters", BUILT_IN_CHARTERS + charters);
    tour.ending_on(AN_ENDING).report(game, home, &name)
}

fn duel(game: &Game, home: &Path, scale: usize) -> Outcome {
    let [races, runes] = [BUILT_IN_RACES, BUILT_IN_RUNES].map(|count| count * (scale - 1));
    let option = Pack { races, runes, ..Pack::default() }.option(home)?;
    let size = format!("{} races", BUILT_IN_RACES + races);
    let call = format!("--mode duel --level hard --seed 1 {option}");

    let mut sitting = game.converse(home, &call)?;
    sitting.play_to_the_end("arena")?;
    table::row(
        &format!("the hard rival's slowest reply, of {size}"),
        &millis(sitting.slowest_move),
    );

    // These keys always get a frame, so the rival's own is not taken for their answer.
    let purchase = ["arena buy 1".to_owned()];
    let tour = Tour::of(&call).playing(&purchase).keys(&[COMMAND_LINE, ESC].repeat(5));
    tour.ending_on("Morwen").report(game, home, &format!("the Duel as she thinks, of {size}"))
}

fn sheet(game: &Game, home: &Path, scale: usize) -> Outcome {
    let entries = 100 * scale;
    game.converse(home, "--mode minigames --seed 1 --slot bench")?.play_until_day("hero", 9)?;
    edit(&home.join("saves/bench.json"), |save| lengthen_journals(&mut save["game"], entries))?;
    let tour = Tour::of("--slot bench --tab hero").keys(&["c", UP, HOME, END]).looking_around();
    let name = format!("the character sheet, with {entries} entries");
    tour.ending_on("00 entries").report(game, home, &name)
}

fn lengthen_journals(part: &mut Value, entries: usize) {
    if let Some(Value::Array(journal)) = part.get_mut("journal") {
        *journal = journal.iter().cycle().take(entries).cloned().collect();
    }
    match part {
        Value::Object(fields) => fields.values_mut().for_each(|it| lengthen_journals(it, entries)),
        Value::Array(items) => items.iter_mut().for_each(|it| lengthen_journals(it, entries)),
        _ => {}
    }
}

/// A code is pasted with whatever the friend wrote around it.
fn code(game: &Game, home: &Path, scale: usize) -> Outcome {
    let mut friend = game.converse(home, "--mode campaign --seed 1")?;
    friend.play_to_the_end("")?;
    let lines = friend.ask("show")?["share"].as_str().ok_or("nothing to share")?.to_owned();
    let length = (lines.len() * scale).min(LONGEST_LINE - 1);
    let chatter = "and then ".chars().cycle().take(length - lines.len());
    let message = chatter.collect::<String>() + "\n" + &lines;
    let tour = Tour::of("").keys(&["c", &pasted(&message), ENTER]).ending_on("Day 1");
    tour.report(game, home, &format!("a code, pasted in {} letters", message.len()))
}

fn packs_folder(game: &Game, home: &Path, scale: usize) -> Outcome {
    let count = 2 * scale;
    fs::create_dir(home.join("packs"))?;
    for number in 0..count {
        let pack = Pack { number, races: 2, runes: 3, raiders: 2, charters: 6 };
        fs::write(home.join(format!("packs/{number}.toml")), pack.text())?;
    }
    let tour = Tour::of("--mode campaign --seed 1").looking_around();
    tour.ending_on("Day 1").report(game, home, &format!("a new campaign, with {count} packs"))?;
    let tour = Tour::of("").keys(&[END, ENTER, END, UP, UP, UP, ENTER, DOWN, ENTER, ENTER]);
    tour.ending_on("switch off").report(game, home, &format!("the list of {count} packs"))
}
