//! The program's calls: the game, line mode, `sim`, `replay`, `check`, `status`, `completions` and `man`.

mod args;
mod check;
mod completions;
mod context;
mod help;
mod line_mode;
mod man;
mod output;
mod parsing;
#[cfg(test)]
pub mod reference;
mod screen;
mod sim;
mod status;

use std::{env, process::ExitCode};

use args::Call;
use context::Context;
use output::{Failure, print, print_line, warn};
use serde_json::json;

use crate::{
    kit::text::{Lang, Say, costs, tr},
    play::Replay,
    store::replays,
    terminal,
};

pub fn main() -> ExitCode {
    terminal::survive_a_size_limit();
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run() -> Result<(), Failure> {
    let words: Vec<_> = env::args_os().collect();
    let Some(cli) = parsing::parse(&words)? else { return Ok(()) };
    let context = Context::new(cli.data_dir.as_deref(), cli.lang);
    let Some(call) = cli.call else { return screen::play(cli.screen, &context) };
    if cli.screen != args::Screen::default() {
        return Err(Failure::wrong_call(tr!(context.lang, "cli-options-after-call")));
    }
    match call {
        Call::Run(call) => line_mode::run(call, &context),
        Call::Sim(call) => sim::run(&call, &context),
        Call::Replay(call) => replay(&call, &context),
        Call::Check { pack } => check::run(&pack, &context),
        Call::Status { json } => status::run(json, &context),
        Call::Completions { shell } => {
            print(&completions::script(shell, context.lang), context.lang).map(drop)
        }
        Call::Man => print(&man::page(context.lang), context.lang).map(drop),
    }
}

fn replay(call: &args::Replay, context: &Context) -> Result<(), Failure> {
    let replay = replays::read(&call.file, context.lang).map_err(|error| context.failure(error))?;
    if call.verify { verify(&replay, call, context.lang) } else { screen::watch(replay, context) }
}

fn verify(replay: &Replay, call: &args::Replay, lang: Lang) -> Result<(), Failure> {
    let difference = replay.verify(lang).err();
    let score = replay.score;
    let earnings = replay.earnings();
    let verdict = if call.json {
        let (practice, packs) = (earnings.practice.is_practice(), earnings.has_packs);
        let verified = difference.is_none();
        json!({ "score": score, "verified": verified, "practice": practice, "packs": packs })
            .to_string()
    } else {
        let id = if difference.is_none() { "replay-verified" } else { "replay-recorded-score" };
        let result = tr!(lang, id, commands = replay.log.len(), score);
        [result].into_iter().chain(costs(earnings, lang)).collect::<Vec<_>>().join(" ")
    };
    print_line(&verdict, lang)?;

    let Some(difference) = difference else { return Ok(()) };
    let sentence = tr!(lang, "file-trouble", place = call.file.say(lang), cause = difference);
    if !difference.is_uncheckable() {
        return Err(Failure::refused(sentence));
    }
    warn(&sentence);
    Ok(())
}
