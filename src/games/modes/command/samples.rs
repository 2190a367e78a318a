//! Random lines for property tests, made from the table of commands so that a new command is covered too.

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use super::{parse, syntaxes};
use crate::{
    games::Mode,
    kit::{
        command::{Request, Syntax, is_keyword},
        game::AnyCommand,
    },
};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(4);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Few enough for commands to meet the same things again, with some that break a rule.
fn words_for(placeholder: &str) -> &'static [&'static str] {
    match placeholder.trim_matches(['[', ']', '…']) {
        "HP" | "N" => &["0", "1", "2", "30", "100", "101", "-1", "0.5", "999999999"],
        "X" | "Y" | "DX" | "DY" => &["0", "1", "-3", "2147483647"],
        "COUNT" | "DOOR" => &["1", "2", "3", "1", "2", "0"],
        "KG" | "AMOUNT" => &["0", "0.1", "7,5", "12", "20", "1000000000"],
        "RACE" => &["orc", "tauren", "humain", "elf"],
        "KIND" => &["sword", "shield", "glutton"],
        "FORM" => &["radiant", "hardy", "gentle"],
        "RUNE" => &["amplified", "warded", "magic", "fleeting", "timed", "vengeful", "invisible"],
        "ORDER" => &["greet", "collect"],
        "ADDRESS" => &["Ann", "bob", "Éloïse", "citybroadcast"],
        "TEXT" => &["hello", "two  words", "\"quoted\" and \\", "猫"],
        "TAB" => &["hero", "arena", "colony", "mail"],
        "on|off" => &["on", "off"],
        "JSON" => &[r#"{"nom":"Ann","pv":0}"#, r#"{"nom":"Z z","pv":5,"journal":["a \"b\""]}"#],
        _ => &["Ann", "ANN", "Bob", "Éloïse", "\"O’Brien Jr\"", "Ann-1"],
    }
}

/// A command's keywords, then a word for each of its arguments.
pub fn filled(syntax: &Syntax, mut word: impl FnMut(&str) -> String) -> String {
    let words = syntax.usage.split(' ').skip_while(is_keyword).map(|it| " ".to_owned() + &word(it));
    syntax.keywords.join(" ") + &words.collect::<String>()
}

pub fn command(line: &str, mode: Mode) -> Option<AnyCommand> {
    match parse(line, mode) {
        Ok(Some(Request::Do(command))) => Some(command),
        _ => None,
    }
}

/// Workshop commands that start with `prefix`. Many will be refused.
pub fn workshop(prefix: &str, most: usize) -> impl Strategy<Value = Vec<AnyCommand>> + use<> {
    let syntaxes: Vec<_> =
        syntaxes(Mode::Workshop).filter(|it| it.usage.starts_with(prefix)).collect();
    let one = any::<(Index, [Index; 8], bool)>().prop_map(move |(syntax, picks, brief)| {
        let mut picks = picks.iter();
        let line = filled(syntax.get::<&Syntax>(&syntaxes), |placeholder| match picks.next() {
            Some(pick) if !(brief && placeholder.starts_with('[')) => {
                pick.get(words_for(placeholder)).to_string()
            }
            _ => String::new(),
        });
        command(&line, Mode::Workshop)
    });
    prop::collection::vec(one, 0..most).prop_map(|all| all.into_iter().flatten().collect())
}
