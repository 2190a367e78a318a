//! Moving the cursor, picking things up, and putting them back.

use std::cmp::Reverse;

use super::{
    ArenaBoard, Showing,
    hand::{Held, Spot},
    placing::{first_landing, landing},
};
use crate::{
    games::arena::game::{Command, Gate, Town},
    kit::{
        board::{Direction, Intent, cycled},
        text::{Lang, Say, tr},
    },
};

impl ArenaBoard {
    /// What putting down the thing in hand would do.
    pub fn order(&self, town: &Town) -> Option<Command> {
        self.held?.order(town, self.spot)
    }

    /// The gate of the open page, or else under the cursor. From the market, it is the one that costs most tonight.
    pub fn gate_in_question(&self, town: &Town) -> Gate {
        let need =
            |gate: &Gate| Reverse((town.forecast(*gate).loss, town.tonight(*gate).is_some()));
        let costliest = || Gate::EACH.into_iter().min_by_key(need);
        self.showing.gate().or(self.spot.gate()).or_else(costliest).unwrap_or(Gate::West)
    }

    pub(super) fn choose(&mut self, town: &Town, lang: Lang) -> Intent<Command> {
        if let Some(order) = self.order(town) {
            return Intent::Do(order);
        }
        match (self.held, self.spot) {
            (Some(Held::Offer(_)), _) => {
                return Intent::Unavailable(tr!(lang, "arena-nobody-here"));
            }
            (Some(Held::Unit(_)), _) => self.held = None,
            (None, Spot::Stall(offer)) => return self.pick_up(town, offer, lang),
            (None, Spot::Post(..)) => match self.spot.unit(town) {
                Some(unit) => self.held = Some(Held::Unit(unit.tag)),
                None => self.spot = first_stall(town),
            },
        }
        Intent::Moved
    }

    fn pick_up(&mut self, town: &Town, number: usize, lang: Lang) -> Intent<Command> {
        let Ok(offer) = town.offer(number) else {
            return Intent::Unavailable(tr!(lang, "arena-about-sold"));
        };
        if let Err(refusal) = town.afford(offer.price)
            && !town.needs_a_sale(offer)
        {
            return Intent::Unavailable(refusal.say(lang));
        }
        self.held = Some(Held::Offer(number));
        self.spot = first_landing(town, number).unwrap_or(Spot::Post(Gate::West, 0));
        Intent::Moved
    }

    /// Empties the hand, and returns whether it held anything.
    pub(super) fn put_back(&mut self) -> bool {
        if let Some(Held::Offer(offer)) = self.held {
            self.spot = Spot::Stall(offer);
        }
        self.held.take().is_some()
    }

    pub(super) fn carry_to(&mut self, town: &Town, held: Held, gate: Gate) {
        self.held = Some(held);
        self.spot = landing(town, held, gate);
    }

    pub(super) fn hold_over(&mut self, held: Option<Held>, spot: Option<Spot>) {
        self.held = held;
        self.spot = spot.unwrap_or(self.spot);
    }

    pub(super) fn toggle(&mut self, showing: Showing) -> Intent<Command> {
        self.showing = if self.showing == showing { Showing::Scene } else { showing };
        Intent::Moved
    }

    /// A page closes when the cursor is needed.
    pub(super) fn close_page(&mut self) {
        self.showing = Showing::Scene;
    }

    pub(super) fn move_cursor(&mut self, town: &Town, direction: Direction) {
        let sign = direction.sign();
        self.spot = match self.spot {
            _ if direction.is_vertical() => self.next_row(town, direction),
            Spot::Stall(number) => Spot::Stall(cycled(number - 1, sign, town.stalls().max(1)) + 1),
            // A gate's places count from the wall, which is on their right.
            Spot::Post(gate, place) => Spot::Post(gate, cycled(place, -sign, town.tuning().room)),
        };
    }

    /// The rows are the three lanes, then the market. What is in hand stays in the lanes.
    fn next_row(&self, town: &Town, direction: Direction) -> Spot {
        let lanes = Gate::EACH.len();
        let row = self.spot.gate().map_or(lanes, |gate| gate as usize);
        let next = cycled(row, direction.sign(), lanes + 1);
        match (self.held, Gate::EACH.get(next)) {
            (Some(held), Some(&gate)) => landing(town, held, gate),
            (Some(held), None) => {
                landing(town, held, Gate::EACH[cycled(row, direction.sign(), lanes)])
            }
            (None, Some(&gate)) => Spot::Post(gate, 0),
            (None, None) => first_stall(town),
        }
    }
}

/// The first offer that the purse can pay for, or else the first that is left.
pub(super) fn first_stall(town: &Town) -> Spot {
    Spot::Stall(town.affordable().chain(town.offers()).next().map_or(1, |(number, _)| number))
}
