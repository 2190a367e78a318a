//! The Workshop's commands, tab by tab.

mod arena;
mod hero;
mod mail;

use std::fmt::Display;

use super::game::Empty;
use crate::{
    games::colony,
    kit::{
        command::{Args, Print, Request, Spec, Syntax, found, printed, spec, syntaxes},
        game::{Scope, Tab},
        text::Length,
    },
};

const OTHERS: &[Spec<Request>] = &[
    spec("hero export FILE", "workshop-hero-help-export", |args| {
        Ok(Request::Export(args.rest()?.into()))
    }),
    spec("hero import FILE", "workshop-hero-help-import", |args| {
        Ok(Request::Import(args.rest()?.into()))
    }),
    spec("arena show [NAME]", "workshop-arena-help-show", |args| {
        Ok(match args.optional(Args::name)? {
            Some(name) => Request::ShowOne(Tab::Arena, name),
            None => Request::Show(Scope::Tab(Tab::Arena), Length::Full),
        })
    }),
    spec("empty", "common-help-empty", |_| Ok(Empty.into())),
    spec("colony new NAME…", "command-help-found", |args| found(args).map(Request::from)),
];

pub fn all() -> Vec<Syntax> {
    let tables = [
        syntaxes(hero::HERO),
        syntaxes(arena::ARENA),
        syntaxes(mail::MAIL),
        syntaxes(OTHERS),
        syntaxes(colony::command::SPECS),
    ];
    tables.into_iter().flatten().collect()
}

impl Print for Empty {
    fn print(&self) -> String {
        "empty".to_owned()
    }
}

/// A line, with its optional last argument if it has one.
fn and_maybe(line: String, last: &Option<impl Display>) -> String {
    match last {
        Some(last) => printed(&line, &[last]),
        None => line,
    }
}
