//! A delivery, as it is shown knock by knock along a street.

use std::sync::Arc;

use crate::rules::mail::{Delivery, DoorNumber};

pub const WALK_FRAMES: usize = 6;
/// The postman takes this many frames to go from the road to a single door.
pub const STRIDES: usize = 2;
/// The last door answers at this frame, however many came before it.
const ANSWER_FRAME: usize = 4;

/// How far the postman has got with one door.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkPhase {
    /// On the way from the road, after this many strides.
    Walking(usize),
    Knocking,
    Answered,
}

#[derive(Clone)]
pub struct Walk(Arc<Delivery>);

/// Each `frame` is None once the animation is over.
impl Walk {
    pub fn new(delivery: &Delivery) -> Self {
        Self(Arc::new(delivery.clone()))
    }

    /// A single knock.
    pub fn to_door(door: DoorNumber, accepted: bool) -> Self {
        let delivered = if accepted { vec![door] } else { vec![] };
        Self::new(&Delivery { booked: Some(door), knocks: 1, delivered })
    }

    pub fn delivery(&self) -> &Delivery {
        &self.0
    }

    pub fn stage(&self, frame: Option<usize>) -> WalkPhase {
        match frame {
            None | Some(ANSWER_FRAME..) => WalkPhase::Answered,
            Some(frame) if frame < STRIDES && self.0.knocks == 1 => WalkPhase::Walking(frame + 1),
            Some(_) => WalkPhase::Knocking,
        }
    }

    /// The door that the postman is at, or is walking to.
    pub fn door(&self, frame: Option<usize>) -> Option<DoorNumber> {
        self.0.route().nth(self.doors_reached(frame).checked_sub(1)?)
    }

    /// Whether a door accepted, if it has answered by this frame.
    pub fn answer(&self, door: DoorNumber, frame: Option<usize>) -> Option<bool> {
        let is_waiting = self.stage(frame) != WalkPhase::Answered;
        let answered = self.doors_reached(frame).saturating_sub(is_waiting.into());
        let accepted = self.0.delivered.binary_search(&door).is_ok();
        (self.0.turn_of(door) <= answered).then_some(accepted)
    }

    /// A long walk passes several doors in a frame.
    fn doors_reached(&self, frame: Option<usize>) -> usize {
        let frames_shown = frame.map_or(ANSWER_FRAME, |frame| (frame + 1).min(ANSWER_FRAME));
        (self.0.knocks * frames_shown).div_ceil(ANSWER_FRAME)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_door_answers_only_after_the_postman_has_walked_to_it_and_knocked() {
        let door = DoorNumber(7);
        let walk = Walk::to_door(door, true);
        assert_eq!(walk.stage(Some(0)), WalkPhase::Walking(1));
        assert_eq!(walk.stage(Some(STRIDES)), WalkPhase::Knocking);
        assert_eq!(walk.answer(door, Some(STRIDES)), None);
        assert_eq!(walk.answer(door, Some(WALK_FRAMES - 1)), Some(true));
        assert_eq!(walk.answer(DoorNumber(1), None), None);
    }
}
