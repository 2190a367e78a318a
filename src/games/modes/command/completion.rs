//! The words that could come next on a command line.

use super::{following, syntaxes};
use crate::{
    games::Game,
    kit::{
        command::{Syntax, quoted},
        game::Tab,
    },
    rules::{Keyword, Name, loosely, mail},
};

/// No more are offered, however large the game.
const MOST: usize = 200;

/// How a line could go on.
#[derive(Default)]
pub struct Completion {
    /// Where in the line its last word begins.
    pub start: usize,
    /// Those that could stand there, quoted where they need it.
    pub words: Vec<String>,
    /// The command being typed, once its keywords are whole.
    pub syntax: Option<&'static Syntax>,
}

pub fn complete(game: &Game, line: &str) -> Completion {
    let start = line.rfind(' ').map_or(0, |space| space + 1);
    let typed: Vec<_> = line[..start].split_whitespace().map(loosely).collect();
    let typed: Vec<_> = typed.iter().map(String::as_str).collect();
    let begun = loosely(line[start..].trim_start_matches('"'));
    let syntax = syntaxes(game.mode()).find(|syntax| typed.starts_with(&syntax.keywords));
    let words = match syntax {
        Some(syntax) => arguments(game, syntax, &typed, &begun),
        None => starting(&begun, following(game.mode(), &typed)),
    };
    Completion { start, words: words.iter().map(|word| quoted(word)).collect(), syntax }
}

/// `typed` are the whole words so far and `begun` the start of the next, both in their loose spelling.
fn arguments(game: &Game, syntax: &Syntax, typed: &[&str], begun: &str) -> Vec<String> {
    let placeholder = syntax.usage.split(' ').nth(typed.len()).unwrap_or_default();
    let placeholder = placeholder.trim_matches(['[', ']']);
    match placeholder {
        "TAB" => return starting(begun, Tab::ALL),
        "ORDER" => return starting(begun, mail::Order::ALL),
        "on|off" => return starting(begun, ["on", "off"]),
        _ => {}
    }
    let tab = typed.first().and_then(|word| Tab::find(word));
    if placeholder.ends_with("all") {
        let topics = tab.map(|tab| game.pane(tab).topics()).unwrap_or_default();
        return starting(begun, topics.into_iter().chain(["all".to_owned()]));
    }
    match tab.and_then(|tab| game.pane(tab).names(typed, placeholder)) {
        Some(names) => {
            let fitting = names.iter().filter(|name| name.loosely().starts_with(begun));
            fitting.take(MOST).map(Name::to_string).collect()
        }
        None => starting(begun, words_of_moves(game, tab, typed)),
    }
}

fn starting(begun: &str, words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let words = words.into_iter().map(|word| word.to_string());
    words.filter(|word| loosely(word).starts_with(begun)).take(MOST).collect()
}

/// In the scored games, the legal moves are the best list there is.
fn words_of_moves(game: &Game, tab: Option<Tab>, typed: &[&str]) -> Vec<String> {
    let next_word = |line: String| {
        let words: Vec<_> = line.split(' ').collect();
        let starts_alike = typed.iter().zip(&words).all(|(typed, own)| loosely(own) == *typed);
        let next = words.get(typed.len()).filter(|word| starts_alike && !word.starts_with('"'));
        next.map(|word| word.to_string())
    };
    let moves = game.moves(tab.into());
    let mut words: Vec<_> = moves.iter().map(|it| it.print()).filter_map(next_word).collect();
    words.sort_unstable();
    words.dedup();
    words
}
