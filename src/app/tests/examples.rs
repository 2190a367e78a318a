use serde_json::Value;

use super::*;
use crate::{
    app::Effect,
    games::{Game, command::parse},
    kit::{
        game::{Deal, Level},
        mode::{Example, Guide},
    },
    play::{Play, Recording},
    rules::{Keyword, Timestamp},
};

/// The `data` of a line's reply, or None if it is refused.
fn reply(play: &mut Play, line: &str) -> Option<Value> {
    let request = parse(line, Mode::Workshop).unwrap().unwrap();
    let answer = play.answer(request).ok()?;
    Some(serde_json::from_str(answer.data.get()).unwrap())
}

fn examples() -> &'static [Example] {
    (Mode::Workshop.spec().examples)()
}

fn scratch(example: &Example) -> Play {
    let deal = Deal::plain(example.seed.0, Level::Normal);
    Play::new(Game::new(Mode::Workshop, deal), Recording::new(Timestamp::default()))
}

fn state(bench: &Bench) -> String {
    serde_json::to_string(bench.game()).unwrap()
}

#[test]
fn every_step_is_accepted_or_refused_as_it_says_and_its_figures_are_true() {
    for example in examples() {
        let mut play = scratch(example);
        let mut guide = Guide::new(example);
        while let Some(step) = guide.advance() {
            let place = format!("{}, step {}", example.id, guide.taken);
            let replies: Vec<_> = guide.lines(step).iter().map(|it| reply(&mut play, it)).collect();
            let refusals = replies.iter().filter(|reply| reply.is_none()).count();
            assert_eq!(refusals, usize::from(step.refused), "{place}");
            for (name, figure) in &step.figures {
                let data = match &figure.ask {
                    Some(question) => reply(&mut play, question),
                    None => replies.last().cloned().flatten(),
                };
                assert_eq!(data.unwrap().pointer(&figure.at), Some(&figure.is), "{place}: {name}");
            }
            if step.export {
                guide.keep_sheet(&play.game().export_hero().unwrap());
            }
        }
    }
}

#[test]
fn every_example_is_followed_by_enter_alone_in_both_languages() {
    for &lang in Lang::ALL {
        let mut bench = Bench::title(lang);
        bench.keys("E");
        for example in examples() {
            bench.shows(&example.title(lang)).keys("<enter>");
            for (taken, step) in (1..).zip(&example.steps) {
                bench.keys("<enter>").settle();
                if step.export {
                    bench.shows("\"Aria\"").keys("<enter>");
                }
                let guide = bench.playing().guide.as_ref().unwrap();
                assert_eq!(guide.taken, taken);
                let remark = guide.remark(lang);
                bench.shows(remark.rsplit(' ').next().unwrap());
            }
            bench.keys("<enter>");
        }
        assert!(!bench.keys("<enter>").is_playing(), "the last entry leaves");
    }
}

#[test]
fn a_move_of_the_players_own_takes_over_where_the_example_stood() {
    let mut bench = workshop();
    bench.keys("2E<enter><enter><enter>").shows("step 2 of 9");
    bench.keys(":arena attack Azag Diablon<enter>").settle();
    bench
        .shows("Nothing in it is saved")
        .shows("Scratch Workshop")
        .keys("M")
        .shows("Azag strikes Diablon for 5");
}

#[test]
fn the_players_own_workshop_is_neither_changed_nor_saved_over() {
    let mut bench = workshop();
    let own = state(&bench);
    bench.keys("E<enter><enter><enter>T:empty<enter><esc><down><enter>");
    assert_eq!(state(&bench), own);
    bench.keys("E<enter><enter>q");
    assert!(bench.effects.iter().any(|effect| matches!(effect, Effect::Quit)));
    assert!(!bench.saved.is_empty());
    assert!(bench.saved.iter().all(|game| serde_json::to_string(game).unwrap() == own));
}

#[test]
fn one_entry_of_the_menu_empties_the_workshop_after_asking_and_undo_fills_it_again() {
    let mut bench = workshop();
    let own = state(&bench);
    bench.keys("<esc>").click("Empty the Workshop").keys("<enter>").shows("› Keep everything");
    assert_eq!(state(bench.keys("<enter>")), own);
    let furnished = state(bench.keys(":hero damage 1<enter>"));
    bench.keys("<esc>").click("Empty the Workshop").keys("<enter><down><enter>");
    let empty = Bench::of(Game::new(Mode::Workshop, Deal::plain(1, Level::Normal)), Lang::En);
    assert_eq!(state(&bench), state(&empty));
    assert_eq!(state(bench.keys("u")), furnished);
}
