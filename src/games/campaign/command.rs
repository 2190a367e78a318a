//! The campaign's own commands: the scroll, the dare, favours, the mascots, the guard and the services.

use super::game::{Command, Order};
use crate::{
    games::{hero, minigames},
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
    // No tab ends its day alone, and the town's mason takes stamps.
    all.retain(|syntax| !matches!(syntax.keywords[..], [_, "next"] | ["arena", "mend"]));
    all.extend(syntaxes(hero::command::SHEET));
    all.extend(syntaxes(ORDERS));
    all.extend(syntaxes(WHOLE_TOWN));
    all
}

const WHOLE_TOWN: &[Spec<Request>] = &[
    spec("next", "campaign-help-next", |_| Ok(Command::Next.into())),
    spec("retry", "campaign-help-retry", |_| Ok(Command::Retry.into())),
    spec("scroll undo", "campaign-help-undo", |_| Ok(Command::Undo.into())),
    spec("show [all]", "campaign-help-show", |args| {
        let all = args.optional::<All>(Args::keyword)?;
        Ok(Request::Show(Scope::Town, all.map_or(Length::Brief, |_| Length::Full)))
    }),
    spec("new", "campaign-help-new", |_| Ok(Restart::New(Scope::Town).into())),
    spec("again", "campaign-help-again", |_| Ok(Restart::Again(Scope::Town).into())),
];

const ORDERS: &[Spec<Order>] = &[
    spec("charter pass", "campaign-help-pass", |_| Ok(Order::Pass)),
    spec("charter N [PLACE]", "campaign-help-charter", |args| {
        Ok(Order::Charter { number: args.whole()?, place: args.optional(Args::whole)? })
    }),
    spec("scroll move FROM TO", "campaign-help-move", |args| {
        Ok(Order::Move { from: args.whole()?, to: args.whole()? })
    }),
    spec("scroll sell PLACE", "campaign-help-sell", |args| Ok(Order::Sell(args.whole()?))),
    spec("scroll gild PLACE", "campaign-help-gild", |args| Ok(Order::Gild(args.whole()?))),
    spec("scroll widen", "campaign-help-widen", |_| Ok(Order::Widen)),
    spec("scroll draft", "campaign-help-draft", |_| Ok(Order::Redraft)),
    spec("arena dare", "campaign-help-dare", |_| Ok(Order::Dare)),
    spec("colony knack NAME N", "campaign-help-knack", |args| {
        Ok(Order::Knack { pet: args.name()?, number: args.whole()? })
    }),
    spec("colony post NAME GATE", "campaign-help-post", |args| {
        Ok(Order::Post { pet: args.name()?, gate: args.keyword()? })
    }),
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
        let words = match self {
            Self::Next => "next",
            Self::Retry => "retry",
            Self::Undo => "scroll undo",
        };
        printed(words, &[])
    }
}

impl Print for Order {
    fn print(&self) -> String {
        match self {
            Self::Charter { number, place: None } => printed("charter", &[number]),
            Self::Charter { number, place: Some(place) } => printed("charter", &[number, place]),
            Self::Pass => printed("charter pass", &[]),
            Self::Move { from, to } => printed("scroll move", &[from, to]),
            Self::Sell(place) => printed("scroll sell", &[place]),
            Self::Gild(place) => printed("scroll gild", &[place]),
            Self::Widen => printed("scroll widen", &[]),
            Self::Redraft => printed("scroll draft", &[]),
            Self::Dare => printed("arena dare", &[]),
            Self::Knack { pet, number } => printed("colony knack", &[pet, number]),
            Self::Post { pet, gate } => printed("colony post", &[pet, gate]),
            Self::Favour(family) => printed("mail favour", &[&family.surname()]),
            Self::Guard(Some(gate)) => printed("hero guard", &[gate]),
            Self::Guard(None) => printed("hero guard", &[]),
            Self::Forge { prize, unit } => printed("mail forge", &[prize, unit]),
            Self::Heal => printed("mail infirmary", &[]),
            Self::Mend => printed("mail mason", &[]),
        }
    }
}
