//! Taking back the day's orders.

use super::{
    pieces::{Tag, UndoStep},
    town::{MAX_STEPS, Town},
};
use crate::rules::Amount;

impl Town {
    /// Makes today's orders final: undoing one would also undo what was done to its units since.
    pub fn settle(&mut self) {
        self.steps.clear();
    }

    /// Notes these units before an order changes them, the offer that it buys, and what a sale brings.
    pub(super) fn remember(&mut self, tags: &[Tag], offer: Option<usize>, refund: Amount) {
        if self.steps.len() == MAX_STEPS {
            self.steps.remove(0);
        }
        let before = tags.iter().map(|tag| (*tag, self.unit(*tag).ok().cloned())).collect();
        self.steps.push(UndoStep {
            before,
            offer,
            refund,
            aimed: self.aimed,
            stones: Amount::ZERO,
        });
    }

    pub(super) fn remember_repair(&mut self, stones: Amount) {
        self.remember(&[], None, Amount::ZERO);
        if let Some(step) = self.steps.last_mut() {
            step.stones = stones;
        }
    }

    /// Whether there is an order to take back. A sale stands once its coins are spent outside the market.
    pub(super) fn can_undo(&self) -> bool {
        self.steps.last().is_some_and(|step| {
            let bought = step.offer.and_then(|number| self.market.get(number.checked_sub(1)?));
            step.refund <= self.purse + bought.map_or(Amount::ZERO, |offer| offer.price)
        })
    }

    pub(super) fn undo(&mut self) {
        let Some(UndoStep { before, offer, refund, aimed, stones }) = self.steps.pop() else {
            return;
        };
        if !stones.is_zero() {
            self.wall -= stones;
            self.earn(self.tuning.mason.price);
        }
        self.aimed = aimed;
        for (tag, unit) in before {
            self.discharge(tag);
            if let Some(unit) = unit {
                self.enrol(unit);
            }
        }
        // A step from a save may name an offer that the market does not have.
        if let Some(number) = offer.filter(|number| (1..=self.market.len()).contains(number)) {
            self.sold[number - 1] = false;
            self.earn(self.market[number - 1].price);
        }
        self.purse -= refund;
    }
}
