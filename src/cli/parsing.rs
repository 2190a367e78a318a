//! Reads the arguments, and says what is wrong with them in the player's language.

use std::{ffi::OsString, path::Path};

use clap::{
    Command, CommandFactory, Parser,
    error::{ContextKind, ContextValue, ErrorKind},
};

use super::{
    args::{Cli, MAX_GAMES},
    context::Context,
    help,
    output::{Failure, print},
};
use crate::{
    kit::{
        game::Rank,
        text::{Lang, shortened, suggestion, tr},
    },
    rules::Keyword,
};

/// None when the call only asked for the help or the version, which is then printed.
pub fn parse(words: &[OsString]) -> Result<Option<Cli>, Failure> {
    let error = match Cli::try_parse_from(words) {
        Ok(cli) => return Ok(Some(cli)),
        Err(error) => error,
    };
    // The language is among the arguments, so only a second reading can speak it.
    let lang = language_of(words);
    let error = help::parser(lang).try_get_matches_from(words).err().unwrap_or(error);
    if error.use_stderr() {
        return Err(Failure::WrongCall(vec![explain(&error, lang), tr!(lang, "cli-try-help")]));
    }
    print(&error.render().to_string(), lang)?;
    Ok(None)
}

fn language_of(words: &[OsString]) -> Lang {
    let asked = value_of("--lang", words).and_then(|word| Lang::find(&word));
    let data_dir = value_of("--data-dir", words);
    Context::new(data_dir.as_deref().map(Path::new), asked).lang
}

/// An option's last value. The parser cannot give it, since it stops at `--help` or at a mistake.
fn value_of(option: &str, words: &[OsString]) -> Option<String> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).collect();
    let mut latest_first = words.iter().enumerate().rev();
    latest_first.find_map(|(index, word)| match word.strip_prefix(option)? {
        "" => words.get(index + 1).map(ToString::to_string),
        rest => rest.strip_prefix('=').map(str::to_owned),
    })
}

/// What the parser noted about a mistake.
fn noted(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(word)) => vec![word.clone()],
        Some(ContextValue::Strings(words)) => words.clone(),
        Some(_) | None => vec![],
    }
}

fn explain(error: &clap::Error, lang: Lang) -> String {
    let option = shortened(&noted(error, ContextKind::InvalidArg).join(", "));
    let value = shortened(&noted(error, ContextKind::InvalidValue).concat());
    let choices = noted(error, ContextKind::ValidValue);
    let sentence = match error.kind() {
        ErrorKind::UnknownArgument => {
            let meant = noted(error, ContextKind::SuggestedArg).pop();
            let advice = meant.map(|word| tr!(lang, "command-did-you-mean", word));
            tr!(lang, "cli-unexpected", word = option, advice = advice.unwrap_or_default())
        }
        ErrorKind::InvalidSubcommand => {
            let word = shortened(&noted(error, ContextKind::InvalidSubcommand).concat());
            let parser = Cli::command();
            let calls: Vec<_> = parser.get_subcommands().map(Command::get_name).collect();
            tr!(lang, "cli-unknown-call", word, advice = suggestion(lang, &word, &calls))
        }
        ErrorKind::InvalidValue if value.is_empty() => tr!(lang, "cli-no-value", option),
        ErrorKind::InvalidValue => {
            tr!(lang, "cli-bad-value", value, option, advice = suggestion(lang, &value, &choices))
        }
        ErrorKind::ValueValidation => {
            tr!(lang, "cli-bad-value", value, option, advice = what_it_takes(&option, lang))
        }
        ErrorKind::TooManyValues => tr!(lang, "cli-takes-no-value", option),
        ErrorKind::MissingRequiredArgument => tr!(lang, "cli-missing", option),
        ErrorKind::InvalidUtf8 => tr!(lang, "cli-not-utf-8"),
        other => lang.with_detail(tr!(lang, "cli-not-understood"), &other.to_string()),
    };
    sentence.trim_end().to_owned()
}

/// `option` is as the usage line has it, such as `--seed <N>`.
fn what_it_takes(option: &str, lang: Lang) -> String {
    match option.split(' ').next() {
        Some("--seed") => tr!(lang, "cli-takes-number", least = 0, most = u64::MAX),
        Some("--games") => tr!(lang, "cli-takes-number", least = 1, most = MAX_GAMES),
        Some("--rank") => tr!(lang, "cli-takes-number", least = 0, most = Rank::TOP.number()),
        Some("--date") => tr!(lang, "cli-takes-date"),
        Some("--pace") => tr!(lang, "cli-takes-pace"),
        Some(_) | None => String::new(),
    }
}
