use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::{
    games::hero::game::{HeroGame, Homecoming},
    kit::{
        bot::Strategy,
        game::{Deal, Level, Minigame},
    },
    rules::Timestamp,
};

const ARROWS: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

/// Every view of the greedy bot's games on many seeds in which there is somewhere to walk.
fn views() -> Vec<View> {
    let mut views = vec![];
    for seed in 0..30 {
        let mut game = HeroGame::deal(&Deal::plain(seed, Level::Normal));
        while !game.progress().over {
            let view = game.view();
            game.apply(&HeroGame::greedy(&view), Timestamp::default()).unwrap();
            views.extend((!view.spots.is_empty() && view.answers().is_empty()).then_some(view));
        }
    }
    views
}

fn after_arrow(view: &View, from: Position, arrow: Direction) -> Position {
    let mut board = HeroBoard::default();
    board.select(from);
    board.step(view, arrow);
    board.focus(view).at().unwrap()
}

#[test]
fn the_cursor_never_suggests_a_trip_that_the_hero_would_not_come_back_from() {
    for view in views().into_iter().filter(|view| !view.at_home) {
        let Focus::Spot(spot) = HeroBoard::default().focus(&view) else { continue };
        let is_doomed =
            matches!(view.homecoming(spot), Some(Homecoming::KnockedOut | Homecoming::TooLate));
        assert!(spot.at == view.gate || !is_doomed, "{spot:?}");
    }
}

#[test]
fn an_arrow_goes_its_own_way_and_skips_nothing_in_line() {
    for view in views() {
        for from in focus::stops(&view) {
            for arrow in ARROWS {
                let to = after_arrow(&view, from, arrow);
                let grid = Grid::of(&view);
                let offset = |at| {
                    let (from, to) = (grid.cell(from), grid.cell(at));
                    let (east, south) = (to.column - from.column, to.lane - from.lane);
                    let (along, aside) =
                        if arrow.is_vertical() { (south, east) } else { (east, south) };
                    (along * arrow.sign() as i32, aside)
                };
                let ahead: Vec<_> = focus::stops(&view).map(offset).filter(|it| it.0 > 0).collect();
                let (along, _) = offset(to);
                assert_eq!(along > 0, !ahead.is_empty(), "{arrow:?} went from {from:?} to {to:?}");
                assert!(
                    ahead.iter().all(|other| other.1 != 0 || other.0 >= along),
                    "{arrow:?} from {from:?}"
                );
            }
        }
    }
}

#[test]
fn the_arrows_reach_every_spot_from_every_other() {
    for view in views() {
        let stops: BTreeSet<_> = focus::stops(&view).collect();
        let moves: BTreeMap<_, _> =
            stops.iter().map(|at| (*at, ARROWS.map(|it| after_arrow(&view, *at, it)))).collect();
        for start in &stops {
            let mut reached = BTreeSet::from([*start]);
            let mut to_try = vec![*start];
            while let Some(from) = to_try.pop() {
                to_try.extend(moves[&from].into_iter().filter(|to| reached.insert(*to)));
            }
            assert_eq!(reached, stops, "from {start:?}");
        }
    }
}
