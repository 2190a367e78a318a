//! The campaign's own commands: charters, favours, the hero's guard and the town's services.

use super::game::Order;
use crate::kit::command::{Args, Print, Spec, printed, spec};

pub const SPECS: &[Spec<Order>] = &[
    spec("charter N", "campaign-help-charter", |args| Ok(Order::Charter(args.whole()?))),
    spec("mail favour NAME", "campaign-help-favour", |args| Ok(Order::Favour(args.keyword()?))),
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
            Self::Charter(number) => printed("charter", &[number]),
            Self::Favour(family) => printed("mail favour", &[&family.surname()]),
            Self::Guard(Some(gate)) => printed("hero guard", &[gate]),
            Self::Guard(None) => printed("hero guard", &[]),
            Self::Forge { prize, unit } => printed("mail forge", &[prize, unit]),
            Self::Heal => printed("mail infirmary", &[]),
            Self::Mend => printed("mail mason", &[]),
        }
    }
}
