//! The campaign's own commands: charters, favours, the hero's guard and the town's services.

use super::game::{Command, Order};
use crate::{
    games::minigames,
    kit::{
        command::{Args, Print, Request, Spec, Syntax, printed, spec, syntaxes},
        game::{Restart, Scope},
        text::Length,
    },
    rules::keywords,
};

keywords!(
    /// The one word that may follow `show`.
    enum All {
        All = "all",
    }
);

pub fn all() -> Vec<Syntax> {
    let mut all = minigames::command::on_the_tabs();
    // No tab ends its day alone.
    all.retain(|syntax| syntax.keywords[1..] != ["next"]);
    all.extend(syntaxes(ORDERS));
    all.extend(syntaxes(WHOLE_TOWN));
    all
}

const WHOLE_TOWN: &[Spec<Request>] = &[
    spec("next", "campaign-help-next", |_| Ok(Command::Next.into())),
    spec("retry", "campaign-help-retry", |_| Ok(Command::Retry.into())),
    spec("show [all]", "campaign-help-show", |args| {
        let all = args.optional::<All>(Args::keyword)?;
        Ok(Request::Show(Scope::Town, all.map_or(Length::Brief, |_| Length::Full)))
    }),
    spec("new", "campaign-help-new", |_| Ok(Restart::New(Scope::Town).into())),
    spec("again", "campaign-help-again", |_| Ok(Restart::Again(Scope::Town).into())),
];

const ORDERS: &[Spec<Order>] = &[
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

impl Print for Command {
    fn print(&self) -> String {
        printed(if *self == Self::Next { "next" } else { "retry" }, &[])
    }
}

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
