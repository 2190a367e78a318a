//! The town as the screen shows it by day: with the thing in hand already put down.

use super::{ArenaBoard, Held, Spot, placing::best_post};
use crate::games::arena::game::{Command, Due, Gate, Refusal, Town, Unit};

pub struct Preview<'a> {
    pub board: &'a ArenaBoard,
    pub before: &'a Town,
    /// The order that is being tried out, if the rules allow it.
    pub order: Option<Command>,
    /// Why they do not.
    pub refusal: Option<Refusal>,
    /// Where the order would put something down. With no order, it is the cursor's spot.
    pub target: Spot,
    changed: Option<Town>,
}

impl<'a> Preview<'a> {
    /// With empty hands, the selected offer is tried at its best place, and shown there if it helps.
    pub fn new(board: &'a ArenaBoard, before: &'a Town) -> Self {
        let target = board.spot;
        let idle = || Self { board, before, order: None, refusal: None, target, changed: None };
        match (board.held, board.spot) {
            (Some(held), _) => idle().trying(held, target),
            (None, Spot::Stall(offer)) => best_post(before, offer)
                .map(|post| idle().trying(Held::Offer(offer), post))
                .filter(|tried| tried.first_gain().is_some())
                .unwrap_or_else(idle),
            (None, Spot::Post(..)) => idle(),
        }
    }

    fn trying(self, held: Held, target: Spot) -> Self {
        let Some(order) = held.order(self.before, target) else { return self };
        match self.before.after(&order) {
            Ok(after) => Self { order: Some(order), changed: Some(after), target, ..self },
            Err(refusal) => Self { refusal: Some(refusal), ..self },
        }
    }

    pub fn after(&self) -> &Town {
        self.changed.as_ref().unwrap_or(self.before)
    }

    /// The gate that the order is for, or else the one that the board asks about.
    pub fn gate(&self) -> Gate {
        self.target.gate().unwrap_or_else(|| self.board.gate_in_question(self.before))
    }

    /// The first night on which the order lessens what its gate costs, and whether the gate then holds.
    pub fn first_gain(&self) -> Option<(Due, bool)> {
        let gate = self.target.gate()?;
        [Due::Tonight, Due::Tomorrow].into_iter().find_map(|due| {
            let [old, new] = [self.before, self.after()].map(|town| match due {
                Due::Tonight => town.forecast(gate),
                Due::Tomorrow => town.next_forecast(gate).unwrap_or_default(),
            });
            let saves_hero = old.champion_falls && !new.champion_falls;
            let gains = saves_hero || new.loss + new.stolen < old.loss + old.stolen;
            gains.then_some((due, new.is_held()))
        })
    }

    /// Whether a spot shows a recruit that has not even been picked up.
    pub fn is_ghost(&self, spot: Spot) -> bool {
        let is_bought = matches!(self.order, Some(Command::Buy { .. }));
        is_bought && spot == self.target && self.board.held.is_none()
    }

    /// The unit shown at a spot. A gate sorts its units by letter, but a preview leaves each
    /// where it was, so that nothing moves under the pointer.
    pub fn unit(&self, spot: Spot) -> Option<&Unit> {
        if self.board.held.is_none() && !self.is_ghost(spot) {
            return spot.unit(self.before);
        }
        let mut tag = spot.unit(self.before).map(|unit| unit.tag);
        let is_target = spot == self.target;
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

    /// The town that the unit shown at a spot belongs to.
    pub fn town_at(&self, spot: Spot) -> &Town {
        if self.board.held.is_some() || self.is_ghost(spot) { self.after() } else { self.before }
    }
}
