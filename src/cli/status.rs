//! `quatrefoil status`: one line for a shell prompt or a status bar.

use serde::Serialize;

use super::{
    context::Context,
    output::{Failure, print_line},
};
use crate::{
    kit::text::tr,
    profile::PuzzleRecord,
    rules::Name,
    store::{companion, puzzles},
};

#[derive(Serialize)]
struct Status {
    puzzle_done: bool,
    streak: usize,
    companion: Option<Name>,
}

pub fn run(is_json: bool, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    let PuzzleRecord { is_done, streak } = puzzles::record(&context.folders);
    let companion = companion::read(&context.folders).map(|it| it.resident.pet.name);
    let line = if is_json {
        serde_json::to_string(&Status { puzzle_done: is_done, streak, companion })
            .unwrap_or_default()
    } else {
        let puzzle = tr!(lang, if is_done { "cli-status-done" } else { "cli-status-open" }, streak);
        companion.map_or(puzzle.clone(), |name| format!("{puzzle} | {}", inert(&name)))
    };
    print_line(&line, lang)
}

/// A name with `_` for each sign that tmux or a shell's prompt might act on, such as `#`, `%` or `$`.
fn inert(name: &Name) -> String {
    let might_act = |sign: char| sign.is_ascii_punctuation() && !"-'.,".contains(sign);
    name.to_string().replace(might_act, "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_keeps_its_letters_and_loses_whatever_tmux_or_a_prompt_would_act_on() {
        let shown = |name: &str| inert(&name.parse().unwrap());
        assert_eq!(shown("Mr#Paws"), "Mr_Paws");
        assert_eq!(shown("#[bold]%n!"), "__bold__n_");
        assert_eq!(shown(r"$(a)`b`\w"), "__a__b__w");
        assert_eq!(shown("D'Artagnan-Zoé Jr. 猫"), "D'Artagnan-Zoé Jr. 猫");
    }
}
