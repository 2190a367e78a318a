//! The four games' commands, and those that start one of them over.

use crate::{
    games::{arena, colony, hero, mail},
    kit::{
        command::{Spec, Syntax, found, spec, syntaxes},
        game::{Restart, Scope, Tab},
    },
    rules::colony::{MAX_PETS, Variant},
};

pub const RESTARTS: &[Spec<Restart>] = &[
    spec("hero new", "command-help-new", |_| Ok(Restart::New(Scope::Tab(Tab::Hero)))),
    spec("arena new", "command-help-new", |_| Ok(Restart::New(Scope::Tab(Tab::Arena)))),
    spec("colony new [NAME…]", "command-help-new-colony", found),
    spec("colony picnic [NAME…]", "picnic-help-picnic", |args| {
        Ok(Restart::Choose(Variant::Picnic, args.names(MAX_PETS)?))
    }),
    spec("colony classic [NAME…]", "picnic-help-classic", |args| {
        Ok(Restart::Choose(Variant::Classic, args.names(MAX_PETS)?))
    }),
    spec("mail new", "command-help-new", |_| Ok(Restart::New(Scope::Tab(Tab::Mail)))),
    spec("hero again", "command-help-again", |_| Ok(Restart::Again(Scope::Tab(Tab::Hero)))),
    spec("arena again", "command-help-again", |_| Ok(Restart::Again(Scope::Tab(Tab::Arena)))),
    spec("colony again", "command-help-again", |_| Ok(Restart::Again(Scope::Tab(Tab::Colony)))),
    spec("mail again", "command-help-again", |_| Ok(Restart::Again(Scope::Tab(Tab::Mail)))),
];

/// The moves on the four tabs.
pub fn on_the_tabs() -> Vec<Syntax> {
    let tables = [
        syntaxes(hero::command::SPECS),
        syntaxes(arena::command::SPECS),
        syntaxes(colony::command::SPECS),
        syntaxes(mail::command::SPECS),
    ];
    tables.into_iter().flatten().collect()
}
