//! `quatrefoil status`: one line for a shell prompt or a status bar.

use serde::Serialize;

use super::{
    context::Context,
    output::{Failure, print_line},
};
use crate::{
    kit::text::tr,
    profile::{PuzzleRecord, Temper},
    rules::Name,
    store::{companion, puzzles},
    terminal::environment,
};

#[derive(Serialize)]
struct Status {
    puzzle_done: bool,
    streak: usize,
    companion: Option<Name>,
    mood: Option<Temper>,
    friendship: usize,
}

pub fn run(is_json: bool, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    let PuzzleRecord { is_done, streak } = puzzles::record(&context.folders);
    let record = companion::read(&context.folders);
    let companion = record.as_ref().map(|it| it.name().clone());
    let mood = record.as_ref().map(|it| it.temper(environment::now()));
    let line = if is_json {
        let friendship = record.map_or(0, |it| it.friendship().days);
        let status = Status { puzzle_done: is_done, streak, companion, mood, friendship };
        serde_json::to_string(&status).unwrap_or_default()
    } else {
        let puzzle = tr!(lang, if is_done { "cli-status-done" } else { "cli-status-open" }, streak);
        let news = |(name, mood)| tr!(lang, format!("companion-mood-{mood}"), name = inert(&name));
        companion.zip(mood).map(news).map_or(puzzle.clone(), |news| format!("{puzzle} | {news}"))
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
