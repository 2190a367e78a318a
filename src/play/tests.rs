//! What a recording keeps as games end and are replaced.

use std::sync::Arc;

use super::*;
use crate::{
    games::Mode,
    games::modes::command::samples,
    kit::game::{DAYS, Deal, Hinted, Level, RULES},
};

fn fresh(mode: Mode) -> Play {
    let game = Game::new(mode, Deal::plain(1, Level::Normal));
    Play::new(game, Recording::new(Timestamp::default()))
}

fn type_in(play: &mut Play, lines: &str) {
    for line in lines.split(';') {
        let command = samples::command(line, play.game().mode()).unwrap();
        play.apply(&command, Timestamp::default(), Lang::En).unwrap();
    }
}

/// Ends day after day, and returns the outcome.
fn let_it_end(play: &mut Play, tab: Tab) -> Outcome {
    while !play.game().progress(tab).unwrap().over {
        let end_day = play.game().end_day(tab).unwrap();
        play.apply(&end_day, Timestamp::default(), Lang::En).unwrap();
    }
    play.take_finished().pop().unwrap()
}

fn whole_replay(play: &Play) -> Replay {
    Replay::new(play.game(), play.recording(), Lang::En)
}

fn commands(replay: &Replay) -> Vec<&str> {
    replay.log.iter().map(|entry| &*entry.command).collect()
}

#[test]
fn a_replaced_game_leaves_the_recording_and_the_others_stay() {
    let mut play = fresh(Mode::Minigames);
    type_in(&mut play, "hero next;mail next;hero next;mail new;mail next");
    assert_eq!(commands(&whole_replay(&play)), ["hero next", "hero next", "mail next"]);
    assert_eq!(whole_replay(&play).verify(Lang::En), Ok(()));

    let left = play.take_finished().pop().unwrap();
    assert_eq!(commands(&left.replay), ["mail next"]);
    assert_eq!((left.score, left.replay.verify(Lang::En)), (None, Ok(())));
}

#[test]
fn a_hint_goes_with_its_own_game() {
    let mut play = fresh(Mode::Minigames);
    play.apply(&Hinted(Scope::Tab(Tab::Mail)).into(), Timestamp::default(), Lang::En).unwrap();
    type_in(&mut play, "mail new");
    assert!(play.recording().log.is_empty() && play.take_finished().is_empty());
}

#[test]
fn a_game_that_ends_gives_its_own_replay_on_its_own_seed() {
    let mut play = fresh(Mode::Minigames);
    type_in(&mut play, "hero next;mail new");
    let Outcome { replay, score, number, .. } = let_it_end(&mut play, Tab::Mail);
    let score = score.unwrap();
    assert_eq!((number, replay.log.len()), (2, usize::from(DAYS)));
    assert_eq!((replay.seed, replay.score), (score.seed, score.score));
    assert_eq!(replay.verify(Lang::En), Ok(()));
}

#[test]
fn a_sitting_keeps_the_games_that_were_replaced() {
    let mut play = fresh(Mode::Minigames).with_sitting();
    type_in(&mut play, "mail next;mail new;mail next");
    let replay = play.sitting().unwrap().replay(play.game(), Lang::En);
    assert_eq!(commands(&replay), ["mail next", "mail new", "mail next"]);
    assert_eq!(replay.verify(Lang::En), Ok(()));
}

#[test]
fn again_is_practice_and_new_is_not() {
    for (mode, prefix) in [(Mode::Minigames, "arena "), (Mode::Campaign, "")] {
        let mut play = fresh(mode);
        assert!(!let_it_end(&mut play, Tab::Arena).score.unwrap().practice.is_practice(), "{mode}");
        for (word, is_practice) in [("again", true), ("new", false)] {
            type_in(&mut play, &format!("{prefix}{word}"));
            let score = let_it_end(&mut play, Tab::Arena).score.unwrap();
            assert_eq!(score.practice.is_practice(), is_practice, "{word} in {mode}");
        }
    }
}

#[test]
fn naming_the_pets_does_not_clear_the_mark_of_practice() {
    let mut play = fresh(Mode::Minigames);
    type_in(&mut play, "colony next;colony again;colony new Momo");
    assert!(let_it_end(&mut play, Tab::Colony).score.unwrap().practice.is_practice());
}

#[test]
fn a_retried_campaign_is_another_game_than_the_lost_one() {
    let mut play = fresh(Mode::Campaign);
    let lost = let_it_end(&mut play, Tab::Arena);
    type_in(&mut play, "retry");
    let retried = let_it_end(&mut play, Tab::Arena);
    assert_eq!([lost.number, retried.number], [1, 2]);
    assert_eq!(retried.replay.verify(Lang::En), Ok(()));
}

#[test]
fn a_game_keeps_its_rules_in_its_score_and_replay_until_it_is_replaced() {
    let older = RULES - 1;
    let mut play = fresh(Mode::Minigames);
    let scope = Scope::Tab(Tab::Mail);
    let mut attempt = play.game.attempt_at(scope).unwrap().clone();
    attempt.rules = older;
    play.game.redeal(scope, attempt);

    let outcome = let_it_end(&mut play, Tab::Mail);
    assert_eq!([outcome.score.unwrap().rules, outcome.replay.rules], [older; 2]);
    assert_eq!(whole_replay(&play).rules, older);
    assert_eq!(let_it_end(&mut play, Tab::Arena).score.unwrap().rules, RULES);
    type_in(&mut play, "mail again");
    assert_eq!(whole_replay(&play).verify(Lang::En), Ok(()));
}

#[test]
fn a_furnished_workshop_verifies_after_an_undo() {
    let game = Game::new(Mode::Workshop, Deal::plain(1, Level::Normal));
    let mut play = Play::furnished(game, Timestamp::default()).with_undo();
    type_in(&mut play, "mail house;colony new Momo;hero ping;colony next");
    assert_eq!(play.undo(Tab::Mail).as_deref(), Some("mail house"));
    assert_eq!(play.undo(Tab::Hero).as_deref(), Some("hero ping"));
    assert_eq!(whole_replay(&play).verify(Lang::En), Ok(()));
}

#[test]
fn a_recording_that_starts_midway_is_verified_again_once_that_game_is_replaced() {
    let mut play = fresh(Mode::Minigames);
    type_in(&mut play, "mail next");
    play.recording = Recording::new(Timestamp::default());
    play.recording.start = Some(Arc::new(play.game.clone()));

    assert_eq!(let_it_end(&mut play, Tab::Mail).replay.verify(Lang::En), Err(Difference::Partial));
    assert_eq!(let_it_end(&mut play, Tab::Arena).replay.verify(Lang::En), Ok(()));
    type_in(&mut play, "mail new");
    assert_eq!(whole_replay(&play).verify(Lang::En), Ok(()));
}
