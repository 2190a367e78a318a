//! What the last command looked like, kept for its animation.

use std::sync::Arc;

use crate::{
    games::hero::game::{Bed, Event, View, points},
    rules::hero::Position,
};

/// The frames of anything but a duel.
const MOVE_FRAMES: usize = 6;
const FRAMES_A_STRIKE: usize = 4;
const LONGEST_DUEL: usize = 48;

/// One blow, and what both sides have left after it.
#[derive(Clone, Copy)]
pub struct Strike {
    pub by_hero: bool,
    pub points: u8,
    pub hp: u8,
    pub vitality: u8,
}

/// The sort of animation that a command gets.
#[derive(Clone)]
pub enum Motion {
    Walk(Vec<Position>),
    Duel(Vec<Strike>),
    Dig { holds: bool },
    Night(Bed),
}

/// A command's animation, with the view from before it.
#[derive(Clone)]
pub struct Scene {
    /// It is drawn until the animation ends, so that the outcome is not given away.
    pub before: Arc<View>,
    pub motion: Motion,
}

impl Scene {
    pub(super) fn of(before: &View, events: &[Event]) -> Option<Self> {
        let motion = events.iter().find_map(|event| match event {
            Event::Walked { path, .. } => Some(Motion::Walk(path.clone())),
            Event::Exchanged(_) | Event::Fled { .. } | Event::Provoked { .. } => {
                Some(Motion::Duel(strikes(before, events)))
            }
            Event::Dug { .. } | Event::Toiled { .. } => Some(Motion::Dig { holds: true }),
            Event::CavedIn { .. } => Some(Motion::Dig { holds: false }),
            Event::Camped { .. } => Some(Motion::Night(Bed::Camp)),
            Event::Rescued => Some(Motion::Night(Bed::Ko)),
            Event::Rested { .. } => Some(Motion::Night(Bed::Town)),
            _ => None,
        })?;
        Some(Self { before: Arc::new(before.clone()), motion })
    }

    pub fn frames(&self) -> usize {
        match &self.motion {
            Motion::Walk(path) => path.len().min(MOVE_FRAMES),
            Motion::Duel(strikes) => (strikes.len() * FRAMES_A_STRIKE).min(LONGEST_DUEL),
            Motion::Dig { .. } | Motion::Night(_) => MOVE_FRAMES,
        }
    }

    /// Which of `count` equal parts of the animation a frame falls in.
    pub fn part(&self, frame: usize, count: usize) -> usize {
        (frame * count / self.frames().max(1)).min(count.saturating_sub(1))
    }
}

fn strikes(before: &View, events: &[Event]) -> Vec<Strike> {
    let mut hp = before.hp;
    let mut vitality = before.foe().map_or(0, |foe| foe.vitality);
    let mut strikes = vec![];
    for event in events {
        let taken = match event {
            Event::Exchanged(exchange) => {
                vitality = exchange.vitality;
                strikes.push(Strike {
                    by_hero: true,
                    points: points(exchange.dealt),
                    hp,
                    vitality,
                });
                exchange.taken.map(points)
            }
            Event::Fled { blow, .. } => Some(points(*blow)),
            Event::Provoked { points, .. } => Some(*points),
            _ => None,
        };
        if let Some(points) = taken {
            hp = hp.saturating_sub(points);
            strikes.push(Strike { by_hero: false, points, hp, vitality });
        }
    }
    strikes
}
