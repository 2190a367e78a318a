//! What a move sets off: a scene in the street, and where the cursor is left.

use std::sync::Arc;

use super::{
    Cursor, MailBoard,
    walk::{WALK_FRAMES, Walk},
};
use crate::games::mail::game::{Event, Puzzle};

/// The frames that the removal van takes to cross the street.
pub const VAN_FRAMES: usize = 12;

#[derive(Clone)]
pub enum Scene {
    /// The postman stays at his last door until the cursor moves.
    Delivery {
        walk: Walk,
        /// The street and the cursor as they were until the door answered.
        before: Arc<Puzzle>,
        aim: Cursor,
    },
    Van,
}

impl Scene {
    pub(super) fn frames(&self) -> usize {
        match self {
            Self::Delivery { .. } => WALK_FRAMES,
            Self::Van => VAN_FRAMES,
        }
    }
}

impl MailBoard {
    pub(super) fn follow(&mut self, before: &Puzzle, event: &Event) {
        let aim = self.cursor.clone();
        match event {
            Event::Dawn { .. } => *self = Self { scene: Some(Scene::Van), ..Self::default() },
            Event::Quiet { .. } => *self = Self::default(),
            Event::Marked { door, .. } => self.cursor.choose_door(*door),
            Event::WrongDoor { door, .. } | Event::Delivered { door, .. } => {
                self.cursor.choose_door(*door);
                self.cursor.line = None;
            }
            _ => {}
        }
        if let Some(walk) = walk_of(event) {
            self.scene = Some(Scene::Delivery { walk, before: Arc::new(before.clone()), aim });
        }
    }
}

fn walk_of(event: &Event) -> Option<Walk> {
    match event {
        Event::Delivered { door, .. } => Some(Walk::to_door(*door, true)),
        Event::WrongDoor { door, .. } => Some(Walk::to_door(*door, false)),
        Event::Office { delivery, .. }
        | Event::Asked { delivery, .. }
        | Event::Broadcast { delivery } => Some(Walk::new(delivery)),
        _ => None,
    }
}
