//! What the last command looked like, kept for its animation.

use std::sync::Arc;

use crate::{
    games::outskirts::game::{Bed, Event, Exchange, View},
    rules::hero::Position,
};

const LONGEST_WALK: usize = 10;
const LONGEST_DUEL: usize = 30;
const FRAMES_A_BLOW: usize = 3;
const PAUSE: usize = 6;

#[derive(Clone)]
pub enum Motion {
    Walk(Vec<Position>),
    Duel(Vec<Exchange>),
    Dig,
    Night(Bed),
}

#[derive(Clone)]
pub struct Scene {
    /// Drawn until the animation ends, so that it does not give its outcome away.
    pub before: Arc<View>,
    pub motion: Motion,
}

impl Scene {
    pub(super) fn of(before: &View, events: &[&Event]) -> Option<Self> {
        let exchange =
            |event: &&Event| if let Event::Exchanged(it) = event { Some(*it) } else { None };
        let motion = events.iter().find_map(|event| match event {
            Event::Walked { path, .. } => Some(Motion::Walk(path.clone())),
            Event::Exchanged(_) => Some(Motion::Duel(events.iter().filter_map(exchange).collect())),
            Event::Dug { .. } | Event::CavedIn { .. } => Some(Motion::Dig),
            Event::Camped { .. } => Some(Motion::Night(Bed::Camp)),
            Event::Rescued => Some(Motion::Night(Bed::Ko)),
            Event::Rested { .. } => Some(Motion::Night(Bed::Town)),
            _ => None,
        })?;
        Some(Self { before: Arc::new(before.clone()), motion })
    }

    pub fn frames(&self) -> usize {
        match &self.motion {
            Motion::Walk(path) => path.len().min(LONGEST_WALK),
            Motion::Duel(exchanges) => (exchanges.len() * 2 * FRAMES_A_BLOW).min(LONGEST_DUEL),
            Motion::Dig | Motion::Night(_) => PAUSE,
        }
    }

    /// Which of `count` equal parts of the animation a frame falls in.
    pub fn part(&self, frame: usize, count: usize) -> usize {
        (frame * count / self.frames().max(1)).min(count.saturating_sub(1))
    }
}
