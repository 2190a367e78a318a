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
        companion.map_or(puzzle.clone(), |name| format!("{puzzle} | {name}"))
    };
    print_line(&line, lang)
}
