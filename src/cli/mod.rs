//! The program's calls: the game, line mode, `sim`, `replay`, `check` and `completions`.

pub mod args;
mod line_mode;
#[cfg(test)]
pub mod reference;
mod sim;

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
    process::ExitCode,
};

use args::{Call, Cli, Playing};
use clap::{CommandFactory, Parser, error::ErrorKind};
use serde_json::json;

use crate::{
    app::{App, Launch},
    kit::{
        game::Mode,
        text::{Lang, Say, printable, tr},
    },
    play::Difference,
    rules::{Seed, content::Content},
    store::{
        Cause, Error, Folders, Opening, SlotName, list_saves, packs, replays, settings::Settings,
    },
    terminal,
    terminal::{Patient, Stop, environment},
};

/// Why a call did not succeed, in sentences for standard error.
enum Failure {
    /// A command was refused, or a file was bad or locked.
    Refused(Vec<String>),
    WrongCall(String),
}

struct Context {
    folders: Folders,
    settings: Settings,
    lang: Lang,
}

impl Context {
    fn failure(&self, error: Error) -> Failure {
        match error.cause {
            Cause::Contradicts { .. } => Failure::WrongCall(error.say(self.lang)),
            _ => Failure::Refused(vec![error.say(self.lang)]),
        }
    }

    fn content(&self, packs: &[impl AsRef<Path>]) -> Result<std::sync::Arc<Content>, Failure> {
        packs::load(packs)
            .map_err(|errors| Failure::Refused(errors.iter().map(|it| it.say(self.lang)).collect()))
    }

    fn opening(
        &self,
        Playing { mode, dealing, slot, record }: Playing,
    ) -> Result<Opening, Failure> {
        if mode == Some(Mode::Daily)
            && dealing.seed.is_some_and(|seed| Seed(seed) != environment::spare_seed(mode))
        {
            return Err(Failure::WrongCall(tr!(self.lang, "cli-daily-seed")));
        }
        let content =
            (!dealing.pack.is_empty()).then(|| self.content(&dealing.pack)).transpose()?;
        Ok(Opening {
            mode,
            seed: dealing.seed.map(Seed),
            level: dealing.level,
            content,
            slot,
            record,
            ..Opening::default()
        })
    }

    fn full_screen(&self, app: App) -> Result<(), Failure> {
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Failure::WrongCall(tr!(self.lang, "cli-no-terminal")));
        }
        if environment::is_dumb_terminal() {
            return Err(Failure::WrongCall(tr!(self.lang, "cli-dumb-terminal")));
        }
        terminal::run(app, &self.folders).map_err(|stop| match stop {
            Stop::File(error) => self.failure(error),
            Stop::Terminal(error) => Failure::Refused(vec![tr!(
                self.lang,
                "cli-terminal-failed",
                why = error.to_string()
            )]),
            Stop::Panic(detail) => Failure::Refused(vec![tr!(self.lang, "cli-crashed", detail)]),
        })
    }
}

/// A reader that has gone away is no error: `quatrefoil … | head` ends quietly.
fn print(text: &str, lang: Lang) -> Result<bool, Failure> {
    let mut out = Patient(io::stdout().lock());
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(false),
        Err(error) => {
            Err(Failure::Refused(vec![Cause::Write(error).in_file(Path::new("stdout")).say(lang)]))
        }
    }
}

fn warn(sentence: &str) {
    let _ = io::stderr().write_all((printable(sentence) + "\n").as_bytes());
}

pub fn main() -> ExitCode {
    // With nothing to parse, the title screen does not wait for the parser to be built.
    let bare = || Cli { call: None, screen: args::Screen::default(), data_dir: None, lang: None };
    let cli = if std::env::args_os().len() > 1 { Cli::parse() } else { bare() };
    if cli.call.is_some() && cli.screen != args::Screen::default() {
        Cli::command()
            .error(ErrorKind::ArgumentConflict, "a subcommand's options go after its name")
            .exit();
    }
    terminal::survive_a_size_limit();
    let folders = Folders::new(cli.data_dir.as_deref());
    let (settings, errors) = Settings::load(&folders);
    let lang = cli.lang.or(settings.language).unwrap_or_else(environment::locale);
    let context = Context { folders, settings, lang };
    let launch = || Launch {
        lang,
        locale: environment::locale(),
        depth: environment::depth(),
        needs_ascii: environment::needs_ascii(),
        ..Launch::default()
    };
    let outcome = match cli.call {
        None => play(cli.screen, launch(), &errors, &context),
        Some(Call::Replay(call)) => replay(&call, launch(), &errors, &context),
        Some(Call::Run(call)) => {
            errors.iter().for_each(|error| warn(&error.say(lang)));
            line_mode::run(call, &context)
        }
        Some(Call::Sim(call)) => sim::run(&call, &context),
        Some(Call::Check { pack }) => check(&pack, &context),
        Some(Call::Completions { shell }) => {
            let mut script = vec![];
            clap_complete::generate(shell, &mut Cli::command(), "quatrefoil", &mut script);
            print(&String::from_utf8_lossy(&script), lang).map(drop)
        }
    };
    let (status, sentences) = match outcome {
        Ok(()) => (0, vec![]),
        Err(Failure::Refused(sentences)) => (1, sentences),
        Err(Failure::WrongCall(sentence)) => (2, vec![sentence]),
    };
    sentences.iter().for_each(|sentence| warn(sentence));
    ExitCode::from(status)
}

fn play(
    call: args::Screen,
    launch: Launch,
    errors: &[Error],
    context: &Context,
) -> Result<(), Failure> {
    let opening = Opening { on_screen: true, ..context.opening(call.playing)? };
    let saved =
        |slot: &SlotName| list_saves(&context.folders).iter().any(|listing| listing.slot == *slot);
    let straight_in = opening.mode.is_some() || opening.slot.as_ref().is_some_and(saved);
    let settings = Settings {
        theme: call.theme.unwrap_or(context.settings.theme),
        ..context.settings.clone()
    };
    context.full_screen(App::new(
        Launch { opening, straight_in, tab: call.tab, pace: call.pace, ..launch },
        settings,
        errors,
    ))
}

fn replay(
    call: &args::Replay,
    launch: Launch,
    errors: &[Error],
    context: &Context,
) -> Result<(), Failure> {
    let lang = context.lang;
    let replay = replays::read(&call.file, lang).map_err(|error| context.failure(error))?;
    if !call.verify {
        return context
            .full_screen(App::new(launch, context.settings.clone(), errors).watching(replay));
    }
    let difference = replay.verify(lang).err();
    let score = replay.score;
    let line = match (&difference, call.json) {
        (_, true) => json!({ "score": score, "verified": difference.is_none() }).to_string(),
        (None, false) => tr!(lang, "replay-verified", commands = replay.log.len(), score),
        (Some(_), false) => tr!(lang, "replay-recorded-score", score),
    };
    print(&(line + "\n"), lang)?;
    let located = |difference: &Difference| {
        tr!(lang, "file-trouble", place = call.file.say(lang), cause = difference)
    };
    match difference {
        None => Ok(()),
        // The file is sound: only today's rules cannot play it.
        Some(difference) if difference.is_uncheckable() => {
            warn(&located(&difference));
            Ok(())
        }
        Some(difference) => Err(Failure::Refused(vec![located(&difference)])),
    }
}

fn check(pack: &Path, context: &Context) -> Result<(), Failure> {
    let content = context.content(&[pack])?;
    let builtin = Content::builtin();
    let lang = context.lang;
    let weapons = content.weapons().len() - builtin.weapons().len();
    let races = content.races().len() - builtin.races().len();
    let kinds = content.kinds().len() - builtin.kinds().len();
    print(&(tr!(lang, "file-pack-good", path = pack.say(lang), weapons, races, kinds) + "\n"), lang)
        .map(drop)
}
