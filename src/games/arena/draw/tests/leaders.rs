//! Rules, escorts, leaders and perks, as the tab draws them.

use std::{collections::HashSet, sync::Arc};

use ratatui::layout::Rect;

use super::drawing::{LARGE, SMALL, dealt, drawn, drawn_in, prepare, staged, watch_night, words};
use crate::{
    games::arena::{
        board::{Showing, Spot},
        draw::ArenaBoard,
        game::{ArenaGame, Champion, Edge, Gate, Perk, Support, When},
        text::{brief, warlord_name},
    },
    kit::{draw::theme::Theme, game::Minigame, text::Lang},
    rules::{Amount, Keyword, Name, arena::Weapon, content::Content},
};

/// The tab's area in a terminal of 140×40.
const MEDIUM: Rect = Rect::new(0, 0, 140, 34);

fn screen(game: &ArenaGame, showing: Showing) -> String {
    let board = ArenaBoard { showing, ..ArenaBoard::default() };
    words(&drawn(&board, &game.view(), None, Lang::En, SMALL))
}

fn on_day(seed: u64, day: u8) -> ArenaGame {
    let mut game = dealt(seed);
    while game.town().day() < day {
        prepare(&mut game);
        watch_night(&mut game);
    }
    game
}

/// A knack and a charter at every gate, and the hero at the warlord's.
fn lend_help(game: &mut ArenaGame) {
    let perk = |source, edge| Perk { source: Name::literal(source), edge, when: When::Always };
    let perks: Arc<[_]> = Arc::new([
        perk("knack-legendary", Edge::StrikeTwice),
        perk("drill-yard", Edge::FormsAtOnce),
    ]);
    let weapon = Weapon::new(&Content::builtin().weapons()[1]);
    let hero = Champion { name: Name::literal("Aria"), vitality: Amount::whole(80), weapon };
    for gate in Gate::EACH {
        let champion = (gate == game.town().warlord().gate).then(|| hero.clone());
        let support = Support { champion, perks: perks.clone(), ..Support::default() };
        game.town_mut().set_support(gate, support);
    }
}

#[test]
fn a_lane_gives_tonights_rule_and_the_report_its_answer() {
    let game = staged();
    let board = ArenaBoard { spot: Spot::Post(Gate::West, 0), ..ArenaBoard::default() };
    let lane = words(&drawn(&board, &game.view(), None, Lang::En, SMALL));
    assert!(lane.contains("4 marauders, flee if half die"), "{lane}");
    let report = screen(&game, Showing::Report(Gate::West));
    assert!(
        report.contains("They flee once half of them have fallen. Deal just enough"),
        "{report}"
    );
}

#[test]
fn a_perk_is_named_in_the_report() {
    let mut game = dealt(1);
    prepare(&mut game);
    lend_help(&mut game);
    let report = screen(&game, Showing::Report(Gate::West));
    assert!(report.contains("Roar: the defenders strike twice"), "{report}");
}

#[test]
fn the_warlord_fills_the_last_day_and_the_ending_says_what_came_of_it() {
    let mut fates = HashSet::new();
    for seed in 1..=10 {
        let mut game = on_day(seed, 10);
        prepare(&mut game);
        let warlord = game.town().warlord().clone();
        let falls = game.town().fells_leader();
        let board = ArenaBoard { spot: Spot::Post(warlord.gate, 0), ..ArenaBoard::default() };
        let day = words(&drawn(&board, &game.view(), None, Lang::En, SMALL));
        assert!(warlord.rules().iter().all(|rule| day.contains(&brief(Lang::En, *rule))), "{day}");
        assert_eq!(day.contains("will fall"), falls);

        let (board, frames) = watch_night(&mut game);
        let battle = |frame| words(&drawn(&board, &game.view(), Some(frame), Lang::En, SMALL));
        let name = warlord_name(Lang::En, &warlord.id);
        assert!(
            battle(0).contains(&name) && battle(0).contains(&brief(Lang::En, warlord.rules()[0]))
        );
        assert!(battle(frames - 1).contains(if falls { "falls!" } else { "withdraws" }));
        assert_eq!(screen(&game, Showing::Scene).contains("Victory"), falls);
        fates.insert(falls);
    }
    assert_eq!(fates.len(), 2);
}

#[test]
fn no_day_or_night_of_a_siege_cuts_a_word_with_a_hero_and_perks() {
    let mut seen = HashSet::new();
    for mut game in (0..40).map(dealt).filter(|it| seen.insert(it.town().warlord().id.to_string()))
    {
        let check = |board: &ArenaBoard, game: &ArenaGame, frame: Option<usize>| {
            for &lang in Lang::ALL {
                for area in
                    [SMALL, MEDIUM, LARGE].into_iter().take(if frame.is_none() { 3 } else { 1 })
                {
                    let screen = words(&drawn(board, &game.view(), frame, lang, area));
                    assert!(!screen.contains('…'), "{screen}");
                }
                let plain = words(&drawn_in(Theme::Mono, board, &game.view(), frame, lang, SMALL));
                assert!(!plain.contains('…'), "{plain}");
            }
        };
        while !game.progress().over {
            lend_help(&mut game);
            prepare(&mut game);
            let gate = game.town().warlord().gate;
            for showing in [Showing::Scene, Showing::Sums(gate), Showing::Report(gate)] {
                let board =
                    ArenaBoard { showing, spot: Spot::Post(gate, 0), ..ArenaBoard::default() };
                check(&board, &game, None);
            }
            let (board, frames) = watch_night(&mut game);
            (0..frames).rev().step_by(9).for_each(|frame| check(&board, &game, Some(frame)));
        }
        check(&ArenaBoard::default(), &game, None);
    }
}
