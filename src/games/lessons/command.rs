//! The lessons' own commands.

use super::game::Adopt;
use crate::kit::{
    command::{Print, Request, Spec, printed, spec},
    game::{Restart, Scope, Tab},
    text::Length,
};

pub const SPECS: &[Spec<Request>] = &[
    spec("show", "lesson-help-show", |_| Ok(Request::Show(Scope::Town, Length::Brief))),
    spec("colony adopt NAME", "lesson-help-adopt", |args| Ok(Adopt(args.name()?).into())),
    spec("hero again", "lesson-help-again", |_| Ok(again(Tab::Hero).into())),
    spec("arena again", "lesson-help-again", |_| Ok(again(Tab::Arena).into())),
    spec("colony again", "lesson-help-again", |_| Ok(again(Tab::Colony).into())),
    spec("mail again", "lesson-help-again", |_| Ok(again(Tab::Mail).into())),
];

pub fn again(tab: Tab) -> Restart {
    Restart::Again(Scope::Tab(tab))
}

impl Print for Adopt {
    fn print(&self) -> String {
        printed("colony adopt", &[&self.0])
    }
}
