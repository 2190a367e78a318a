//! `docs/commands.md`, from the argument parser and the table of commands.

use clap::{Arg, ArgAction, Command};

use super::{code, keep_blocks, table};
use crate::{
    cli::help,
    games::{Mode, command::syntaxes},
    kit::{
        command::Syntax,
        text::{Lang, tr},
    },
};

fn option(arg: &Arg) -> [String; 3] {
    let takes_value = arg.get_action().takes_values();
    let values: Vec<_> = arg.get_possible_values().iter().map(|it| code(it.get_name())).collect();
    let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if let Some(default) = arg.get_default_values().first().filter(|_| takes_value) {
        help += &format!(" [default: {}]", default.display());
    }
    [code(arg), help, if takes_value { values.join(" ") } else { String::new() }]
}

/// The options that every call takes are listed once, with the bare call's.
fn call(call: &mut Command) -> String {
    let usage = call.render_usage().to_string().replace("Usage: ", "");
    let is_own = |arg: &&Arg| {
        call.has_subcommands()
            || !(arg.is_global_set() || matches!(arg.get_action(), ArgAction::Help))
    };
    let options = call.get_arguments().filter(is_own).map(option).collect::<Vec<_>>();
    let explained = options.iter().any(|[_, help, values]| help.len() + values.len() > 0);
    let options = explained.then(|| table(["option", "meaning", "values"], options.into_iter()));
    format!("    {usage}\n\n{}", options.unwrap_or_default())
}

fn calls() -> String {
    let mut cli = help::described(Lang::En).disable_help_subcommand(true);
    cli.build();
    let bare = call(&mut cli);
    let others = cli.get_subcommands_mut().map(|it| {
        let name = code(it.get_name());
        let about = it.get_about().unwrap().to_string();
        format!("### {name}\n\n{about}.\n\n{}", call(it).trim_end().to_owned() + "\n")
    });
    [bare].into_iter().chain(others).collect::<Vec<_>>().join("\n")
}

fn is_in_all(syntax: &Syntax, modes: &[Mode]) -> bool {
    modes.iter().all(|mode| {
        syntaxes(*mode).any(|other| (syntax.usage, syntax.help) == (other.usage, other.help))
    })
}

/// The commands that these modes share, less those that all of the `wider` ones do.
fn commands(modes: &[Mode], wider: Option<&[Mode]>) -> String {
    let listed = syntaxes(modes[0]).filter(|syntax| {
        is_in_all(syntax, modes) && !wider.is_some_and(|it| is_in_all(syntax, it))
    });
    table(["command", "what it does"], listed.map(|it| [code(it.usage), tr!(Lang::En, it.help)]))
}

#[test]
fn the_command_reference_is_current() {
    let town = &[Mode::Minigames, Mode::Campaign, Mode::Daily, Mode::Workshop];
    let scored = [Mode::Minigames, Mode::Campaign, Mode::Daily];
    keep_blocks(
        "commands.md",
        &[
            ("calls", calls()),
            ("every mode", commands(town, None)),
            ("workshop", commands(&[Mode::Workshop], Some(town))),
            ("scored", commands(&scored, Some(town))),
            ("minigames", commands(&[Mode::Minigames], Some(&scored))),
            ("campaign", commands(&[Mode::Campaign, Mode::Daily], Some(&scored))),
            ("puzzle", commands(&[Mode::Puzzle], None)),
            ("duel", commands(&[Mode::Duel], None)),
            ("lessons", commands(&[Mode::Lessons], Some(&scored))),
        ],
    );
}
