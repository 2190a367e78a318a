//! `--help`, in the player's language. The words come from the catalogue, by each call's and option's name.

use clap::{Arg, Command, CommandFactory};

use super::args::Cli;
use crate::kit::text::{Lang, tr};

/// The argument parser, with each call and option described.
pub fn described(lang: Lang) -> Command {
    describe(Cli::command(), lang)
}

/// The same, with the headings and notes that clap would otherwise write in English.
pub fn parser(lang: Lang) -> Command {
    let mut command = Cli::command();
    // Building adds `--help`, `--version` and `help`, which need their words too.
    command.build();
    lay_out(describe(command, lang), lang).after_help(afterword(lang))
}

fn afterword(lang: Lang) -> String {
    let examples = textwrap::indent(&tr!(lang, "cli-examples"), "  ");
    let status = [tr!(lang, "cli-heading-exit-status"), tr!(lang, "cli-exit-status")].join(" ");
    format!("{}\n{examples}\n\n{status}", tr!(lang, "cli-heading-examples"))
}

fn describe(command: Command, lang: Lang) -> Command {
    let name = command.get_name().to_owned();
    command
        .about(tr!(lang, format!("cli-call-{name}")))
        .mut_args(|arg| describe_arg(arg, &name, lang))
        .mut_subcommands(|call| describe(call, lang))
}

/// An option may mean something else in one call, and then has a message under that call's name.
fn describe_arg(arg: Arg, call: &str, lang: Lang) -> Arg {
    let id = arg.get_id().as_str().replace('_', "-");
    let own = lang.try_message(&format!("cli-option-{call}-{id}"));
    let help = own.unwrap_or_else(|| tr!(lang, format!("cli-option-{id}")));
    arg.help(help).long_help(None)
}

fn lay_out(command: Command, lang: Lang) -> Command {
    let has_arguments = command.get_positionals().next().is_some();
    let has_options = command.get_arguments().any(|arg| !arg.is_positional());
    let sections = [
        (command.has_subcommands(), "cli-heading-calls", "{subcommands}"),
        (has_arguments, "cli-heading-arguments", "{positionals}"),
        (has_options, "cli-heading-options", "{options}"),
    ];
    let mut template = format!("{{about}}\n\n{} {{usage}}", tr!(lang, "cli-heading-usage"));
    for (is_shown, heading, body) in sections {
        if is_shown {
            template += &format!("\n\n{}\n{body}", tr!(lang, heading));
        }
    }
    command
        .help_template(template + "{after-help}")
        .subcommand_value_name(value_name("COMMAND", lang))
        .mut_args(|arg| annotate(arg, lang))
        .mut_subcommands(|call| lay_out(call, lang))
}

/// Adds an option's default and its possible values to its help.
fn annotate(mut arg: Arg, lang: Lang) -> Arg {
    if !arg.get_action().takes_values() {
        return arg;
    }
    let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if let Some(value) = arg.get_default_values().first() {
        help += &format!(" {}", tr!(lang, "cli-default", value = value.display().to_string()));
    }
    let values: Vec<_> =
        arg.get_possible_values().iter().map(|it| it.get_name().to_owned()).collect();
    if !values.is_empty() {
        help += &format!(" {}", tr!(lang, "cli-values", values = values.join(", ")));
    }
    if let Some([name]) = arg.get_value_names() {
        let name = value_name(name, lang);
        arg = arg.value_name(name);
    }
    arg.help(help).hide_default_value(true).hide_possible_values(true)
}

/// A placeholder such as `FILE`. Those with no message are the same in every language.
fn value_name(name: &str, lang: Lang) -> &'static str {
    let word = name.split('|').next().unwrap_or(name);
    let name = match lang.try_message(&format!("cli-value-{}", word.to_lowercase())) {
        Some(translated) => name.replacen(word, &translated, 1),
        None => name.to_owned(),
    };
    // clap wants names that last for good, and the program ends once it has printed them.
    name.leak()
}
