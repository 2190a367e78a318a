//! Moving the cursor, picking things up, and putting them back.

use std::cmp::Reverse;

use super::{
    ArenaBoard, COLUMNS, SHELVES, Showing,
    hand::{Held, Spot},
    placing::{best_post, landing},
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

    /// The gate under the cursor. From the market, it is the one that costs most tonight.
    pub fn gate_in_question(&self, town: &Town) -> Gate {
        let need =
            |gate: &Gate| Reverse((town.forecast(*gate).loss, town.tonight(*gate).is_some()));
        let costliest = || Gate::EACH.into_iter().min_by_key(need);
        self.spot.gate().or_else(costliest).unwrap_or(Gate::West)
    }

    pub(super) fn choose(&mut self, town: &Town, lang: Lang) -> Intent<Command> {
        if let Some(order) = self.order(town) {
            return Intent::Do(order);
        }
        match (self.held, self.spot) {
            (Some(Held::Offer(_)), Spot::Stall(_)) => {
                return Intent::Unavailable(tr!(lang, "arena-choose-a-place"));
            }
            (Some(Held::Offer(_)), Spot::Post(..)) => {
                return Intent::Unavailable(tr!(lang, "arena-nobody-here"));
            }
            (Some(Held::Unit(_)), _) => self.held = None,
            (None, Spot::Stall(offer)) => return self.pick_up(town, offer, lang),
            (None, Spot::Post(gate, _)) => match self.spot.unit(town) {
                Some(unit) => self.held = Some(Held::Unit(unit.tag)),
                None => self.spot = Spot::Stall(gate as usize + 1),
            },
        }
        Intent::Moved
    }

    /// Carries an offer to its best place. One that would do harm everywhere waits in the market.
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
        self.spot = best_post(town, number).unwrap_or(self.spot);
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
        if self.showing.is_page() {
            self.showing = Showing::Scene;
        }
    }

    /// The grid's rows are a gate's places, then the market's shelves.
    pub(super) fn move_cursor(&mut self, town: &Town, direction: Direction) {
        let room = town.tuning().room;
        let (mut column, mut row) = match self.spot {
            Spot::Post(gate, place) => (gate as usize, place),
            Spot::Stall(number) => ((number - 1) % COLUMNS, room + (number - 1) / COLUMNS),
        };
        if let (Some(held), Spot::Stall(_)) = (self.held, self.spot) {
            self.carry_to(town, held, Gate::EACH[column]);
            return;
        }
        if direction.is_vertical() {
            let rows = if self.held.is_some() { room } else { room + SHELVES };
            row = cycled(row, direction.sign(), rows);
        } else {
            column = cycled(column, direction.sign(), COLUMNS);
        }
        self.spot = match (self.held, row.checked_sub(room)) {
            (Some(held), _) if !direction.is_vertical() => landing(town, held, Gate::EACH[column]),
            (_, Some(shelf)) => Spot::Stall(shelf * COLUMNS + column + 1),
            (_, None) => Spot::Post(Gate::EACH[column], row),
        };
    }
}
