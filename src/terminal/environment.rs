//! What the system tells: the time, a random seed, the player's language and what the terminal can show.

use std::{collections::HashMap, env, io};

use chrono::{Local, Utc};
use rand::{TryRng, rngs::SysRng};
use termprofile::{DetectorSettings, TermProfile, TermVars};

use crate::{
    games::Mode,
    kit::{draw::Depth, mode::Dealing, text::Lang},
    rules::{Keyword, Seed, Timestamp},
};

/// Consoles whose fonts have few signs beyond ASCII. DEC's `vt100` and its kin are such too.
const PLAIN_CONSOLES: [&str; 6] = ["linux", "ansi", "pcansi", "cons25", "wsvt25", "sun"];

/// The variables that describe a terminal. termprofile would also heed those of build servers, such as `CI`.
const TERMINAL_VARIABLES: [&str; 4] = ["TERM", "COLORTERM", "TERM_PROGRAM", "TERM_PROGRAM_VERSION"];

pub fn now() -> Timestamp {
    Local::now().naive_local().into()
}

pub fn utc_date() -> Seed {
    Seed::of_date(Utc::now().date_naive())
}

/// The seed of a game for which none was asked: today's date for the daily and the puzzle, and otherwise a short random one.
pub fn spare_seed(mode: Option<Mode>) -> Seed {
    match mode.map(|mode| mode.spec().dealing) {
        Some(Dealing::UtcDate) => return utc_date(),
        Some(Dealing::LocalDate) => return now().date().seed(),
        Some(Dealing::Chosen) | None => {}
    }
    let random = SysRng.try_next_u32().unwrap_or_else(|_| Utc::now().timestamp_subsec_nanos());
    Seed((random % Seed::SHORT).into())
}

/// The first of the player's languages that the game speaks, or else English.
pub fn locale() -> Lang {
    // sys-locale alone would not do. On macOS and Windows it ignores the variables, and elsewhere
    // it lists even those that `LC_ALL` overrides.
    let wanted = match first_set(&["LC_ALL", "LC_MESSAGES", "LANG"]) {
        Some(locale) if is_neutral(&locale) => vec![],
        Some(locale) => [preferred_languages(), vec![locale]].concat(),
        None => preferred_languages().into_iter().chain(sys_locale::get_locales()).collect(),
    };
    wanted.iter().find_map(|locale| language_of(locale)).unwrap_or(Lang::En)
}

/// `LANGUAGE` holds a list, such as `br:fr:en`.
fn preferred_languages() -> Vec<String> {
    let list = env::var("LANGUAGE").unwrap_or_default();
    list.split(':').map(str::to_owned).collect()
}

/// Scripts set this locale to get untranslated messages, whatever `LANGUAGE` says.
fn is_neutral(locale: &str) -> bool {
    locale == "C" || locale == "POSIX"
}

/// Of a locale such as `fr_CA.UTF-8`, if the game speaks it.
fn language_of(locale: &str) -> Option<Lang> {
    let language = locale.split(['_', '-', '.', '@']).next().unwrap_or_default();
    Lang::ALL.iter().copied().find(|lang| lang.keyword().eq_ignore_ascii_case(language))
}

/// How many colours the terminal has.
pub fn depth() -> Depth {
    let term = env::var("TERM").unwrap_or_default();
    let is_tmux = first_set(&["TMUX"]).is_some() || term.starts_with("tmux");
    let is_gnu_screen = first_set(&["STY"]).is_some() || (term.starts_with("screen") && !is_tmux);
    let claims_true_colour =
        first_set(&["COLORTERM"]).is_some_and(|it| it == "truecolor" || it == "24bit");
    // Some terminals inherit the variables of a better one, in which they run.
    if is_dec(&term) {
        Depth::NoColour
    } else if is_plain_console(&term) {
        Depth::Colours16
    } else if is_gnu_screen {
        announced_depth().min(Depth::Colours256)
    } else if is_tmux && claims_true_colour {
        Depth::TrueColour
    } else {
        announced_depth()
    }
}

fn announced_depth() -> Depth {
    let value = |name: &str| Some((name.to_owned(), env::var(name).ok()?));
    let variables: HashMap<_, _> = TERMINAL_VARIABLES.into_iter().filter_map(value).collect();
    let settings = DetectorSettings::default().enable_tmux_info(false);
    TermProfile::detect_with_vars(TermVars::from_source(&variables, &io::stdout(), settings)).into()
}

/// By convention, any value of `NO_COLOR` counts.
pub fn prefers_no_colour() -> bool {
    first_set(&["NO_COLOR"]).is_some()
}

/// Whether the terminal says that it cannot move its cursor.
pub fn is_dumb_terminal() -> bool {
    env::var("TERM").is_ok_and(|term| term == "dumb")
}

/// Whether the terminal or the locale says that Unicode cannot be shown.
pub fn needs_ascii() -> bool {
    let term = env::var("TERM").unwrap_or_default();
    let locale = first_set(&["LC_ALL", "LC_CTYPE", "LANG"]).unwrap_or_default();
    is_plain_console(&term) || names_another_encoding(&locale)
}

/// A name may have a prefix or a suffix, as in `screen.linux` and `linux-16color`.
fn is_plain_console(term: &str) -> bool {
    is_dec(term) || term.split(['-', '.']).any(|word| PLAIN_CONSOLES.contains(&word))
}

/// The `vt100` and its kin, which have no colour.
fn is_dec(term: &str) -> bool {
    let mut models = term.split(['-', '.']).filter_map(|word| word.strip_prefix("vt"));
    models.any(|number| number.parse::<u16>().is_ok())
}

/// A locale that names no encoding counts as UTF-8, because containers leave it unset or `C`.
fn names_another_encoding(locale: &str) -> bool {
    let (name, modifier) = locale.split_once('@').unwrap_or((locale, ""));
    match name.split_once('.') {
        Some((_, encoding)) => !encoding.replace('-', "").eq_ignore_ascii_case("utf8"),
        // On its own, this modifier stands for ISO-8859-15.
        None => modifier == "euro",
    }
}

/// The value of the first of these variables that is set and not empty.
fn first_set(names: &[&str]) -> Option<String> {
    names.iter().filter_map(|name| env::var(name).ok()).find(|value| !value.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn consoles_with_small_fonts_are_told_from_terminal_emulators() {
        for term in ["linux", "linux-16color", "screen.linux", "vt100", "vt220-8bit", "ansi"] {
            assert!(is_plain_console(term), "{term}");
        }
        for term in ["", "xterm", "xterm-256color", "vte-256color", "screen", "tmux-direct"] {
            assert!(!is_plain_console(term), "{term}");
        }
    }

    #[test]
    fn a_locale_is_utf_8_unless_it_says_otherwise() {
        for locale in ["", "C", "POSIX", "C.UTF-8", "UTF-8", "fr_FR", "fr_FR.utf8", "fr.UTF-8@euro"]
        {
            assert!(!names_another_encoding(locale), "{locale}");
        }
        for locale in ["fr_FR.ISO-8859-1", "fr_FR@euro", "fr_BE.iso885915@euro", "ja_JP.eucJP"] {
            assert!(names_another_encoding(locale), "{locale}");
        }
    }
}
