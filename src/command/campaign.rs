//! The campaign's own commands.

use super::{Args, Print, Spec, printed, spec};
use crate::game::campaign::Command;

pub const SPECS: &[Spec<Command>] = &[
    spec("hero guard [GATE]", "campaign-help-guard", |args| {
        Ok(Command::Guard(args.optional(Args::keyword)?))
    }),
    spec("mail forge PRIZE UNIT", "campaign-help-forge", |args| {
        Ok(Command::Forge { prize: args.whole()?, unit: args.keyword()? })
    }),
    spec("mail infirmary", "campaign-help-infirmary", |_| Ok(Command::Heal)),
    spec("mail mason", "campaign-help-mason", |_| Ok(Command::Mend)),
    spec("next", "campaign-help-next", |_| Ok(Command::Next)),
    spec("retry", "campaign-help-retry", |_| Ok(Command::Retry)),
];

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Guard(Some(gate)) => printed("hero guard", &[gate]),
            Self::Guard(None) => printed("hero guard", &[]),
            Self::Forge { prize, unit } => printed("mail forge", &[prize, unit]),
            Self::Heal => printed("mail infirmary", &[]),
            Self::Mend => printed("mail mason", &[]),
            Self::Next => printed("next", &[]),
            Self::Retry => printed("retry", &[]),
        }
    }
}
