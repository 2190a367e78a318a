//! `docs/commands.md`, from the argument parser and the table of commands.

use clap::{Arg, Command};

use super::{code, keep_blocks, table};
use crate::{
    cli::{help, man::is_for_every_call},
    games::{Mode, command::syntaxes},
    kit::{
        game::Tab,
        text::{Lang, tr},
    },
    rules::Keyword,
};

/// Each row once, in the order in which they first come, with all that have it.
fn gathered<Row: PartialEq, Owner>(
    rows: impl Iterator<Item = (Row, Owner)>,
) -> Vec<(Row, Vec<Owner>)> {
    let mut gathered: Vec<(Row, Vec<Owner>)> = vec![];
    for (row, owner) in rows {
        match gathered.iter_mut().find(|(other, _)| *other == row) {
            Some((_, owners)) => owners.push(owner),
            None => gathered.push((row, vec![owner])),
        }
    }
    gathered
}

fn meaning(arg: &Arg) -> String {
    let mut meaning = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if !arg.get_action().takes_values() {
        return meaning;
    }
    if let Some(default) = arg.get_default_values().first() {
        meaning += &format!(" [default: {}]", default.display());
    }
    let values: Vec<_> = arg.get_possible_values().iter().map(|it| code(it.get_name())).collect();
    if values.is_empty() { meaning } else { format!("{meaning}: {}", values.join(" ")) }
}

fn calls(program: &Command) -> String {
    let rows = program.get_subcommands().map(|call| {
        let argument = call.get_positionals().next();
        let usage = argument.map(|arg| format!(" {arg}")).unwrap_or_default();
        let about = call.get_about().unwrap().to_string();
        [
            code(call.get_name().to_owned() + &usage),
            about,
            argument.map(meaning).unwrap_or_default(),
        ]
    });
    table(["call", "what it does", "its argument"], rows)
}

fn options(program: &Command) -> String {
    let of_program = program.get_arguments().map(|arg| {
        let call = if is_for_every_call(arg) { "any" } else { "no call" };
        (arg, call.to_owned())
    });
    let of_calls = program.get_subcommands().flat_map(|call| {
        let own =
            call.get_arguments().filter(|arg| !arg.is_positional() && !is_for_every_call(arg));
        own.map(|arg| (arg, code(call.get_name())))
    });
    let rows = of_program.chain(of_calls).map(|(arg, call)| ([code(arg), meaning(arg)], call));
    let rows = gathered(rows).into_iter();
    let rows = rows.map(|([option, meaning], calls)| [option, calls.join(", "), meaning]);
    table(["option", "for", "meaning"], rows)
}

/// Every command's usage and help with the modes that take it, a tab at a time.
fn commands() -> Vec<([String; 2], Vec<Mode>)> {
    let rows = Mode::ALL.iter().flat_map(|&mode| syntaxes(mode).map(move |it| (it, mode)));
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by_key(|(syntax, _)| {
        let tab = Tab::ALL.iter().position(|tab| syntax.usage.starts_with(tab.keyword()));
        tab.unwrap_or(Tab::ALL.len())
    });
    gathered(rows.into_iter().map(|(it, mode)| ([code(it.usage), tr!(Lang::En, it.help)], mode)))
}

fn named(modes: &[Mode]) -> String {
    if modes == Mode::ALL {
        return "any".to_owned();
    }
    // The daily is a campaign.
    let modes = modes.iter().filter(|mode| **mode != Mode::Daily);
    modes.map(|mode| mode.keyword()).collect::<Vec<_>>().join(", ")
}

#[test]
fn the_command_reference_is_current() {
    let mut program = help::described(Lang::En).disable_help_subcommand(true);
    program.build();
    let (workshop, others): (Vec<_>, Vec<_>) =
        commands().into_iter().partition(|(_, modes)| *modes == [Mode::Workshop]);
    let workshop = workshop.into_iter().map(|(row, _)| row);
    let others = others.into_iter().map(|([usage, help], modes)| [usage, named(&modes), help]);
    keep_blocks(
        "commands.md",
        &[
            ("calls", calls(&program)),
            ("options", options(&program)),
            ("games", table(["command", "modes", "what it does"], others)),
            ("workshop", table(["command", "what it does"], workshop)),
        ],
    );
}
