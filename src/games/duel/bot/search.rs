//! A Monte Carlo tree search. It goes by a count and never by the clock, so every machine finds the same move.

use std::cmp::Reverse;

use super::instinct::{appeal, plausible};
use crate::{
    games::duel::game::{Field, Move, Side},
    rules::Dice,
};

/// How readily it tries a move that has done badly so far.
const CURIOSITY: f64 = 0.3;
/// The share of a result that is the win itself. The rest is the margin, so that it never plays slackly.
const WINNING: f64 = 0.6;
/// A margin of this many fighters is worth half of all that a margin can be.
const FAIR_MARGIN: f64 = 5.0;

#[derive(Default)]
struct Node {
    visits: u32,
    /// The sum of Blue's results, each from −1 to 1.
    total: f64,
    /// The most appealing first.
    children: Vec<(Move, Node)>,
}

/// The move that did best in so many games played out.
pub fn best(field: &Field, playouts: u32, dice: &mut Dice) -> Option<Move> {
    let mut root = Node { visits: 1, ..Node::default() };
    for _ in 0..playouts {
        root.visit(&mut field.clone(), dice);
    }
    let rank = |node: &Node| f64::from(node.visits) + node.mean(field.turn) / 2.0;
    let best = root.children.iter().max_by(|(_, a), (_, b)| rank(a).total_cmp(&rank(b)));
    best.map(|(turn, _)| *turn)
}

impl Node {
    fn visit(&mut self, field: &mut Field, dice: &mut Dice) -> f64 {
        let result = match self.next_to_try(field) {
            Some((turn, child)) => {
                field.play(*turn);
                child.visit(field, dice)
            }
            None => play_out(field, dice),
        };
        self.visits += 1;
        self.total += result;
        result
    }

    /// None at a first visit, and at the end of a duel.
    fn next_to_try(&mut self, field: &Field) -> Option<&mut (Move, Node)> {
        if self.visits == 1 {
            let mut moves = field.moves();
            moves.sort_by_cached_key(|turn| Reverse(appeal(field, *turn)));
            self.children = moves.into_iter().map(|turn| (turn, Node::default())).collect();
        }
        let root = f64::from(self.visits).sqrt();
        let promise = |node: &Node| match node.visits {
            0 => f64::INFINITY,
            visits => node.mean(field.turn) + CURIOSITY * (root / f64::from(visits)).sqrt(),
        };
        // The less appealing moves are let in as the visits grow.
        let admitted = self.children.iter_mut().take(1 + (1.5 * root) as usize);
        admitted.min_by(|(_, a), (_, b)| promise(b).total_cmp(&promise(a)))
    }

    fn mean(&self, side: Side) -> f64 {
        let for_blue = self.total / f64::from(self.visits.max(1));
        if side == Side::Blue { for_blue } else { -for_blue }
    }
}

fn play_out(field: &mut Field, dice: &mut Dice) -> f64 {
    while let Some(turn) = plausible(field, dice) {
        field.play(turn);
    }
    let [blue, red] = field.head_counts().map(f64::from);
    let margin = (blue - red) / ((blue - red).abs() + FAIR_MARGIN);
    let win = match field.winner() {
        Some(Side::Blue) => 1.0,
        Some(Side::Red) => -1.0,
        None => 0.0,
    };
    WINNING * win + (1.0 - WINNING) * margin
}
