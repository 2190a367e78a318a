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
            views.extend((!view.spots.is_empty()).then_some(view));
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
fn an_arrow_goes_more_its_own_way_than_any_other_or_stays() {
    for view in views() {
        for from in focus::stops(&view) {
            for arrow in ARROWS {
                let to = after_arrow(&view, from, arrow);
                let (along, across) = match arrow {
                    Direction::Left => (from.x - to.x, to.y - from.y),
                    Direction::Right => (to.x - from.x, to.y - from.y),
                    Direction::Up => (from.y - to.y, to.x - from.x),
                    Direction::Down => (to.y - from.y, to.x - from.x),
                };
                assert!(along >= across.abs(), "{arrow:?} went from {from:?} to {to:?}");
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
