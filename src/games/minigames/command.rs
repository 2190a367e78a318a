//! The four games' commands, and those that start one of them over.

use super::game::Minigames;
use crate::{
    games::{arena, colony, hero, mail},
    kit::{
        command::{Args, Request, Spec, Syntax, found, show, spec, syntaxes},
        game::{AnyCommand, AnyRefusal, Minigame, Restart, Scope, Tab},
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

const SHOWS: &[Spec<Request>] = &[
    spec("hero show [SPOT|bag|sheet|all]", "hero-help-show", |args| {
        Ok(show(Tab::Hero, args.optional(Args::own_name)?))
    }),
    spec("arena show [GATE|market|all]", "arena-help-show", |args| {
        Ok(show(Tab::Arena, args.optional(Args::own_name)?))
    }),
    spec("colony show [NAME|all]", "colony-help-show", |args| {
        Ok(show(Tab::Colony, args.optional(Args::name)?))
    }),
    spec("mail show [all]", "mail-help-show", |args| {
        Ok(show(Tab::Mail, args.optional(Args::name)?))
    }),
];

/// The moves on the four tabs, and the questions about them.
pub fn on_the_tabs() -> Vec<Syntax> {
    let tables = [
        syntaxes(hero::command::SPECS),
        syntaxes(arena::command::SPECS),
        syntaxes(colony::command::SPECS),
        syntaxes(mail::command::SPECS),
        syntaxes(SHOWS),
    ];
    tables.into_iter().flatten().collect()
}

pub fn spell_out(shorthand: &AnyCommand, games: &Minigames) -> Result<AnyCommand, AnyRefusal> {
    match shorthand.get::<hero::command::Shorthand>() {
        Some(shorthand) => shorthand.spell_out(&games.hero.view()),
        None => shorthand.own::<mail::command::AskByName>()?.spell_out(&games.mail.view()),
    }
}
