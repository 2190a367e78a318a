//! How a bot is held back, to measure what a part of the game is worth.

use super::habit::Habit;
use crate::{
    games::campaign::game::Order,
    kit::game::{GameCommand, Scope, Tab},
};

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub without: Option<Tab>,
    pub habit: Option<Habit>,
}

impl Style {
    pub(super) fn may_enter(self, scope: Scope) -> bool {
        self.without.is_none_or(|tab| scope != Scope::Tab(tab))
    }

    pub(super) fn allows(self, order: &Order) -> bool {
        self.may_enter(order.scope()) && self.habit.is_none_or(|habit| habit.allows(order))
    }
}
