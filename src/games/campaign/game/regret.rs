//! Taking back the last order about the scroll, as long as nothing else has been done since.

use serde::{Deserialize, Serialize};

use super::{charter::Charter, message::Order, scroll::Scroll, state::State};
use crate::rules::Amount;

/// All that such an order can change, as it was before.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Regret {
    scroll: Scroll,
    offer: Vec<Charter>,
    won: Vec<Charter>,
    stamps: u8,
    leaves_won: u8,
    purse: Amount,
}

impl Regret {
    /// None for an order that shows something new, or that reaches another tab.
    pub fn before(order: &Order, state: &State) -> Option<Self> {
        let council = &state.council;
        let can_be_undone = match *order {
            Order::Charter { number, .. } => {
                council.today.offer.get(number.checked_sub(1)?)?.law.first_gifts().next().is_none()
            }
            Order::Pass | Order::Move { .. } | Order::Sell(_) | Order::Gild(_) | Order::Widen => {
                true
            }
            _ => false,
        };
        can_be_undone.then(|| Self {
            scroll: council.scroll.clone(),
            offer: council.today.offer.clone(),
            won: council.won.clone(),
            stamps: council.stamps,
            leaves_won: council.leaves_won,
            purse: state.town().purse(),
        })
    }

    pub fn restore(self, state: &mut State) {
        let council = &mut state.council;
        (council.scroll, council.today.offer, council.won) = (self.scroll, self.offer, self.won);
        (council.stamps, council.leaves_won) = (self.stamps, self.leaves_won);
        let town = state.games.arena.town_mut();
        town.earn(self.purse - town.purse());
        // It pays no more than it holds, so it is never refused.
        _ = town.pay(town.purse() - self.purse);
    }
}
