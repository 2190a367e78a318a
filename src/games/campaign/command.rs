//! The campaign's own commands: the hero's guard and the town's services.

use super::game::Order;
use crate::kit::command::{Args, Print, Spec, printed, spec};

pub const SPECS: &[Spec<Order>] = &[
    spec("hero guard [GATE]", "campaign-help-guard", |args| {
        Ok(Order::Guard(args.optional(Args::keyword)?))
    }),
    spec("mail forge PRIZE UNIT", "campaign-help-forge", |args| {
        Ok(Order::Forge { prize: args.whole()?, unit: args.keyword()? })
    }),
    spec("mail infirmary", "campaign-help-infirmary", |_| Ok(Order::Heal)),
    spec("mail mason", "campaign-help-mason", |_| Ok(Order::Mend)),
];

impl Print for Order {
    fn print(&self) -> String {
        match self {
            Self::Guard(Some(gate)) => printed("hero guard", &[gate]),
            Self::Guard(None) => printed("hero guard", &[]),
            Self::Forge { prize, unit } => printed("mail forge", &[prize, unit]),
            Self::Heal => printed("mail infirmary", &[]),
            Self::Mend => printed("mail mason", &[]),
        }
    }
}
