//! The animation of one move, and of what followed from it.

use crate::games::duel::game::{Event, Field, Move, Sequel, Toll};

/// A rival's choice is shown before it is carried out, so that the eye can follow.
const CHOOSING: usize = 7;
pub const GOING: usize = 4;
/// Long enough to read one short line.
const ANNOUNCING: usize = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Choosing,
    /// Each of these two counts its own frames.
    Going(usize),
    Landed(usize),
    Announcing(Sequel),
}

pub struct Scene {
    pub turn: Move,
    pub before: Field,
    /// As the move left it, before the turn or the round changed.
    pub landed: Field,
    stages: Vec<Stage>,
}

impl Scene {
    /// None where no move was made.
    pub fn of(events: &[Event]) -> Option<Self> {
        let (turn, before) = events.first()?.as_move()?;
        let (going, landed) = match turn {
            Move::Buy { .. } => (GOING, 2),
            Move::Bind { .. } => (GOING, 8),
            Move::Pass => (0, ANNOUNCING),
            Move::Attack { .. } => (GOING, 10),
        };
        let choosing = if before.awaits_rival() && turn != Move::Pass { CHOOSING } else { 0 };
        let mut stages = vec![Stage::Choosing; choosing];
        stages.extend((0..going).map(Stage::Going));
        stages.extend((0..landed).map(Stage::Landed));
        for event in events {
            if let Event::Followed(sequel, _) = event {
                stages.extend([Stage::Announcing(*sequel); ANNOUNCING]);
            }
        }
        Some(Self { turn, before: before.clone(), landed: before.just_after(turn), stages })
    }

    pub fn toll(&self) -> Option<Toll> {
        self.before.toll(self.turn)
    }

    pub fn frames(&self) -> usize {
        self.stages.len()
    }

    pub fn stage(&self, frame: usize) -> Option<Stage> {
        self.stages.get(frame).copied()
    }
}
