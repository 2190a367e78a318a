//! The town as the screen shows it by day: with the thing in hand already put down.

use super::{ArenaBoard, Held, Spot};
use crate::games::arena::game::{Command, Gate, Refusal, Town, Unit};

pub struct Preview<'a> {
    pub board: &'a ArenaBoard,
    pub before: &'a Town,
    /// The order that is being tried out, if the rules allow it.
    pub order: Option<Command>,
    /// Why they do not.
    pub refusal: Option<Refusal>,
    changed: Option<Town>,
}

impl<'a> Preview<'a> {
    pub fn new(board: &'a ArenaBoard, before: &'a Town) -> Self {
        let idle = Self { board, before, order: None, refusal: None, changed: None };
        let Some(order) = board.order(before) else { return idle };
        match before.after(&order) {
            Ok(after) => Self { order: Some(order), changed: Some(after), ..idle },
            Err(refusal) => Self { refusal: Some(refusal), ..idle },
        }
    }

    pub fn after(&self) -> &Town {
        self.changed.as_ref().unwrap_or(self.before)
    }

    /// The gate that the board asks about.
    pub fn gate(&self) -> Gate {
        self.board.gate_in_question(self.before)
    }

    /// The unit shown at a spot. A gate sorts its units by letter, but a preview leaves each
    /// where it was, so that nothing moves under the pointer.
    pub fn unit(&self, spot: Spot) -> Option<&Unit> {
        let mut tag = spot.unit(self.before).map(|unit| unit.tag);
        let is_target = spot == self.board.spot;
        let is_origin = tag.is_some_and(|tag| self.board.held == Some(Held::Unit(tag)));
        match self.order {
            Some(Command::Buy { .. }) if is_target => tag = self.before.free_tag(),
            Some(Command::Move { unit, .. } | Command::Swap { unit, .. }) if is_target => {
                tag = Some(unit)
            }
            Some(Command::Move { .. }) if is_origin => tag = None,
            Some(Command::Swap { other, .. }) if is_origin => tag = Some(other),
            _ => {}
        }
        self.after().unit(tag?).ok()
    }
}
