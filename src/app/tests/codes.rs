//! The title's box for a code, and an ending's lines to share.

use super::*;
use crate::{
    app::Effect,
    games::Code,
    kit::game::{Level, Tab},
    rules::{Keyword, Seed},
};

#[test]
fn a_mistyped_code_stays_in_its_box_to_be_mended() {
    let game = Bench::new(Mode::Campaign, 7, Lang::En).game().clone();
    let code = Code::of(&game, game.mode().scope(Tab::Hero)).unwrap();
    let mut bench = Bench::title(Lang::En);
    bench.keys(&format!("c{code}Z<enter>")).shows("mistyped");
    assert!(bench.effects.is_empty());
    bench.keys("<backspace>").shows("Campaign, normal, seed 7.").keys("<enter>");
    assert!(matches!(&bench.effects[..], [Effect::Open(it)] if it.code == Some(code)));
}

#[test]
fn a_plain_seed_asks_for_its_mode_and_its_level() {
    let mut bench = Bench::title(Lang::En);
    bench.keys("c4217<enter>").shows("Campaign").keys("<enter><down><enter>");
    let [Effect::Open(opening)] = &bench.effects[..] else { panic!("{:?}", bench.effects) };
    let asked = (opening.mode, opening.seed, opening.level);
    assert_eq!(asked, (Some(Mode::Minigames), Some(Seed(4_217)), Some(Level::Hard)));
}

#[test]
fn every_ending_shows_its_code_and_one_key_copies_its_lines() {
    let modes = Mode::ALL.iter().filter(|mode| mode.is_scored());
    for (&mode, &lang) in modes.flat_map(|mode| Lang::ALL.iter().map(move |lang| (mode, lang))) {
        for scope in mode.scopes() {
            let tab = mode.tab_in(scope);
            let mut game = Bench::new(mode, 20_270_104, lang).game().clone();
            game.attempt_mut(tab).unwrap().to_beat = Some(100);
            while !game.is_over(scope) {
                let idle = game.end_day(tab).filter(|dusk| game.refusal(dusk).is_none());
                let command = idle.unwrap_or_else(|| game.moves(scope).remove(0));
                game.play(&command, Default::default()).unwrap();
            }
            let code = Code::of(&game, scope).unwrap().to_string();
            let verdict = game.against_a_friend(scope, lang).unwrap();
            let mut bench = Bench::of(game, lang);
            if mode.holds_several_games() {
                bench.keys(&(tab as usize + 1).to_string());
            }
            let ending = bench.shows(&code).shows(&verdict).cuts_nothing().screen();
            bench.keys("y").shows(&format!("--code {code}")).cuts_nothing();
            let Some(Effect::Copy(lines)) = bench.effects.last() else { panic!("{mode}") };
            assert!(lines.ends_with(&code) && bench.app.shared.parting.join("\n") == *lines);
            assert_eq!(bench.keys("<enter>").screen().lines().last(), ending.lines().last());
        }
    }
}
