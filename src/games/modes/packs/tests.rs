//! Packs at and past their limits. The long fuzzing run is `cargo test --bin quatrefoil fuzz -- --ignored`.

use std::{env, sync::Arc};

use super::{add_pack, exhibits};
use crate::{
    games::{Game, Mode},
    kit::{
        game::{Deal, Level, read_json},
        text::{Lang, Length, Say, sentences},
    },
    rules::{Dice, Keyword, Seed, Timestamp, content::Content},
};

const MARSH: &str = include_str!("../../../../docs/examples/marsh.toml");
const EXTREME: &str = include_str!("extreme.toml");
const NUMBERS: &str = "0 0.01 0.1 1 2 3 4 6 9 10 20 100 255 256 1000 10000 1000000000 -1 nan 1e9";
const ODDITIES: [&str; 12] =
    ["{", "}", "[]", "{}", "\"n\"", "\"\"", "true", "\\u001b[2J", "猫", "\u{202e}", "\n", "{ $n }"];
const MOST_MOVES: usize = 400;

/// Plays at random. All must be said, and every dawn's save must open.
fn play(mode: Mode, content: &Arc<Content>, seed: u64) {
    let mut game = Game::new(mode, Deal::new(Seed(seed), Level::Easy, content.clone()));
    let mut dice = Dice::new(Seed(seed), "moves");
    let lang = Lang::ALL[seed as usize % 2].with(content.guises());
    for _ in 0..MOST_MOVES {
        let moves: Vec<_> = mode.scopes().into_iter().flat_map(|scope| game.moves(scope)).collect();
        let Some(command) = dice.pick(&moves) else { break };
        let events = game.play(command, Timestamp::default()).unwrap();
        assert!(!sentences(&events, lang).concat().contains('\u{1b}'));
        if command.ends_the_day() || game.is_finished() {
            let saved = serde_json::to_string(&game).unwrap();
            game = read_json(&saved).unwrap();
            assert_eq!(serde_json::to_string(&game).unwrap(), saved);
            mode.tabs().iter().for_each(|tab| drop(game.pane(*tab).show(Length::Full, lang)));
        }
    }
}

/// One word or number becomes another, or a line is dropped or doubled.
fn mutated(source: &str, dice: &mut Dice) -> String {
    let is_in_word = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
    let words =
        |text: &'static str| text.split(move |it| !is_in_word(it)).filter(|it| !it.is_empty());
    let mut lines: Vec<_> = source.lines().map(String::from).collect();
    let at = dice.below(lines.len() as u32) as usize;
    let own: Vec<_> = lines[at].split(|it| !is_in_word(it)).filter(|it| !it.is_empty()).collect();
    let Some(old) = dice.pick(&own) else { return source.to_owned() };
    let choices: Vec<_> = match dice.below(8) {
        0 => ODDITIES.into(),
        _ if old.parse::<f64>().is_ok() => NUMBERS.split(' ').collect(),
        _ => words(include_str!("../../../../docs/packs.md")).chain(words(EXTREME)).collect(),
    };
    lines[at] = match dice.below(10) {
        0 => String::new(),
        1 => format!("{0}\n{0}", lines[at]),
        _ => lines[at].replacen(old, dice.pick(&choices).unwrap(), 1),
    };
    lines.join("\n")
}

/// A mutation that is accepted is kept, so that they add up. Returns how many were.
fn fuzz(seed: u64, rounds: u64, rounds_a_game: u64) -> u64 {
    let mut dice = Dice::new(Seed(seed), "fuzz");
    let mut sources = [MARSH, EXTREME].map(String::from);
    let mut accepted = 0;
    for round in 0..rounds {
        let turn = round as usize % 2;
        let source = mutated(&sources[turn], &mut dice);
        match add_pack(&Content::builtin(), &source) {
            Ok(content) => {
                accepted += 1;
                if accepted % rounds_a_game == 0 {
                    let content = Arc::new(content);
                    println!("{source}");
                    Lang::ALL.iter().for_each(|lang| drop(exhibits(&content, *lang)));
                    play(
                        *dice
                            .pick(&[Mode::Campaign, Mode::Campaign, Mode::Minigames, Mode::Duel])
                            .unwrap(),
                        &content,
                        round,
                    );
                }
                sources[turn] = source;
            }
            Err(mistakes) => {
                assert!(!mistakes.is_empty());
                for mistake in mistakes {
                    assert!(mistake.line <= source.lines().count() + 1, "{source}");
                    assert!(!mistake.flaw.say(Lang::ALL[turn]).contains('\u{1b}'), "{source}");
                }
            }
        }
        // Dropped lines would wear the packs down to nothing.
        if round % 400 == 399 {
            sources = [MARSH, EXTREME].map(String::from);
        }
    }
    accepted
}

#[test]
fn a_pack_at_every_limit_is_played_saved_and_opened_again() {
    let content = Arc::new(add_pack(&Content::builtin(), EXTREME).unwrap());
    (0..6).for_each(|seed| play(Mode::Campaign, &content, seed));
    play(Mode::Minigames, &content, 0);
    play(Mode::Duel, &content, 1);
}

#[test]
fn a_mangled_pack_is_refused_with_its_lines_or_else_plays() {
    assert!((20..180).contains(&fuzz(1, 200, 40)));
}

#[test]
#[ignore = "it takes minutes"]
fn fuzz_the_reader() {
    let setting = |name, usual| env::var(name).map_or(usual, |it| it.parse().unwrap());
    let rounds = setting("FUZZ_ROUNDS", 20_000);
    let accepted = fuzz(setting("FUZZ_SEED", 2), rounds, 25);
    eprintln!("{accepted} of {rounds} packs were accepted");
    assert!(accepted > 0);
}
