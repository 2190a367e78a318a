//! What a prompt asks before a command that the player might regret.

use crate::{
    games::Game,
    kit::{
        board::{Choice, Menu},
        game::{AnyCommand, Restart, Scope},
        text::{Lang, tr},
    },
    rules::loosely,
};

/// What is at stake, then the question. None for a command that needs none, or that will be refused.
pub fn before(command: &AnyCommand, game: &Game, lang: Lang) -> Option<Vec<String>> {
    let scope = game.scope_of(command);
    let (mut lines, question) = if command.ends_the_day() {
        (listed(game.before_dusk(game.mode().tab_in(command.scope()), lang)?), "cli-ask-dusk")
    } else if let Some(restart) = command.get::<Restart>() {
        (game.restart_warning(restart, lang).filter(|_| game.is_begun(scope))?, "cli-ask-restart")
    } else if command.scope() == Scope::Town && !game.mode().is_scored() {
        // It clears every tab, and only the screen can undo that.
        (vec![], "cli-ask-clear")
    } else {
        return None;
    };
    lines.push(tr!(lang, question));
    game.refusal(command).is_none().then_some(lines)
}

/// The screen's list, without its two answers or the spaces that line it up.
fn listed(menu: Menu<AnyCommand>) -> Vec<String> {
    let is_an_answer = |choice: &Choice<_>| matches!(choice, Choice::Do(_) | Choice::Close);
    let chores = menu.entries.into_iter().filter(|entry| !is_an_answer(&entry.choice));
    let chores = chores.map(|entry| match entry.label.split_once("  ") {
        Some((place, chore)) => format!("{place}. {}", chore.trim_start()),
        None => entry.label,
    });
    menu.intro.into_iter().chain(chores).collect()
}

/// Yes or no, in either language. None for any other line.
pub fn agrees(line: &str) -> Option<bool> {
    match loosely(line.trim()).as_str() {
        "y" | "yes" | "o" | "oui" => Some(true),
        "" | "n" | "no" | "non" => Some(false),
        _ => None,
    }
}
