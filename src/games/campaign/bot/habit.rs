//! Dull ways to play, each of which should lose to the planner.

use crate::{
    games::campaign::game::{Order, View},
    rules::keywords,
};

keywords!(
    /// The one thing that a planner does without thinking.
    pub enum Habit {
        NoCharter = "no-charter",
        AnyCharter = "any-charter",
        /// It judges each charter as if it stood alone on the scroll.
        NoSynergy = "no-synergy",
        /// It always writes last.
        NoOrder = "no-order",
        NeverDare = "never-dare",
        AlwaysDare = "always-dare",
        NoFavour = "no-favour",
        AlwaysGuard = "always-guard",
        NeverGuard = "never-guard",
        /// From the day that the guard opens, the hero holds a gate and never walks.
        Parked = "parked",
        /// Every stamp goes to the mason.
        Mason = "mason",
    }
);

impl Habit {
    pub(super) fn allows(self, order: &Order) -> bool {
        match order {
            Order::Dare => self != Self::NeverDare,
            Order::Favour(_) => self != Self::NoFavour,
            Order::Guard(Some(_)) => self != Self::NeverGuard,
            Order::Guard(None) => !self.always_guards(),
            Order::Move { .. } => !matches!(self, Self::NoOrder | Self::Mason),
            Order::Forge { .. } | Order::Heal => self != Self::Mason,
            _ => true,
        }
    }

    /// Whether it gives an order whatever that is worth.
    pub(super) fn insists_on(self, order: &Order, view: &View) -> bool {
        match order {
            Order::Guard(Some(_)) => self.always_guards() && view.council.guard.is_none(),
            Order::Mend => self == Self::Mason,
            _ => false,
        }
    }

    pub(super) fn always_guards(self) -> bool {
        matches!(self, Self::AlwaysGuard | Self::Parked)
    }
}
