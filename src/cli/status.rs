//! `quatrefoil status`: one line for a shell prompt or a status bar.

use serde::Serialize;

use super::{
    context::Context,
    output::{Failure, print_line},
};
use crate::{kit::text::tr, profile::PuzzleRecord, store::puzzles};

#[derive(Serialize)]
struct Status {
    puzzle_done: bool,
    streak: usize,
}

pub fn run(is_json: bool, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    let PuzzleRecord { is_done, streak } = puzzles::record(&context.folders);
    let line = if is_json {
        serde_json::to_string(&Status { puzzle_done: is_done, streak }).unwrap_or_default()
    } else {
        tr!(lang, if is_done { "cli-status-done" } else { "cli-status-open" }, streak)
    };
    print_line(&line, lang)
}
