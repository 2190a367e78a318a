//! Taking back the day's orders.

use super::{
    pieces::{Step, Tag},
    town::{MAX_STEPS, Town},
};

impl Town {
    /// Makes today's orders final: undoing one would also undo what was done to its units since.
    pub fn settle(&mut self) {
        self.steps.clear();
    }

    /// Notes these units before an order changes them, and the offer that it buys.
    pub(super) fn remember(&mut self, tags: &[Tag], offer: Option<usize>) {
        if self.steps.len() == MAX_STEPS {
            self.steps.remove(0);
        }
        let before = tags.iter().map(|tag| (*tag, self.unit(*tag).ok().cloned())).collect();
        self.steps.push(Step { before, offer });
    }

    pub(super) fn undo(&mut self) {
        let Some(Step { before, offer }) = self.steps.pop() else { return };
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
    }
}
