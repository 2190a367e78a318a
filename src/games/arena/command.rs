//! The Arena's commands in a scored game, as lines of text.

use super::game::Command;
use crate::kit::command::{Print, Spec, printed};

pub const SPECS: &[Spec<Command>] = &[
    Spec {
        usage: "arena buy OFFER GATE",
        help: "arena-help-buy",
        parse: |args| Ok(Command::Buy { offer: args.whole()?, gate: args.keyword()? }),
    },
    Spec {
        usage: "arena replace OFFER UNIT",
        help: "arena-help-replace",
        parse: |args| Ok(Command::Replace { offer: args.whole()?, unit: args.keyword()? }),
    },
    Spec {
        usage: "arena join OFFER UNIT",
        help: "arena-help-join",
        parse: |args| Ok(Command::Join { offer: args.whole()?, unit: args.keyword()? }),
    },
    Spec {
        usage: "arena bind OFFER UNIT",
        help: "arena-help-bind",
        parse: |args| Ok(Command::Bind { offer: args.whole()?, unit: args.keyword()? }),
    },
    Spec {
        usage: "arena move UNIT GATE",
        help: "arena-help-move",
        parse: |args| Ok(Command::Move { unit: args.keyword()?, gate: args.keyword()? }),
    },
    Spec {
        usage: "arena swap UNIT UNIT",
        help: "arena-help-swap",
        parse: |args| Ok(Command::Swap { unit: args.keyword()?, other: args.keyword()? }),
    },
    Spec {
        usage: "arena dismiss UNIT",
        help: "arena-help-dismiss",
        parse: |args| Ok(Command::Dismiss { unit: args.keyword()? }),
    },
    Spec {
        usage: "arena rest UNIT",
        help: "arena-help-rest",
        parse: |args| Ok(Command::Rest { unit: args.keyword()? }),
    },
    Spec { usage: "arena aim", help: "arena-help-aim", parse: |_| Ok(Command::Aim) },
    Spec { usage: "arena mend", help: "arena-help-mend", parse: |_| Ok(Command::Mend) },
    Spec { usage: "arena restock", help: "arena-help-restock", parse: |_| Ok(Command::Restock) },
    Spec { usage: "arena undo", help: "arena-help-undo", parse: |_| Ok(Command::Undo) },
    Spec { usage: "arena next", help: "arena-help-next", parse: |_| Ok(Command::Next) },
];

impl Print for Command {
    fn print(&self) -> String {
        match self {
            Self::Buy { offer, gate } => printed("arena buy", &[offer, gate]),
            Self::Replace { offer, unit } => printed("arena replace", &[offer, unit]),
            Self::Join { offer, unit } => printed("arena join", &[offer, unit]),
            Self::Bind { offer, unit } => printed("arena bind", &[offer, unit]),
            Self::Move { unit, gate } => printed("arena move", &[unit, gate]),
            Self::Swap { unit, other } => printed("arena swap", &[unit, other]),
            Self::Dismiss { unit } => printed("arena dismiss", &[unit]),
            Self::Rest { unit } => printed("arena rest", &[unit]),
            Self::Aim => printed("arena aim", &[]),
            Self::Mend => printed("arena mend", &[]),
            Self::Restock => printed("arena restock", &[]),
            Self::Undo => printed("arena undo", &[]),
            Self::Next => printed("arena next", &[]),
        }
    }
}
