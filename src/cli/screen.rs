//! The calls that take the whole screen: the game, and watching a replay.

use std::io::{self, IsTerminal};

use super::{
    args::Screen,
    context::Context,
    output::{Failure, print_line},
};
use crate::{
    app::{App, Launch},
    kit::text::tr,
    play::Replay,
    store::tips,
    store::{self, Opening, settings::Settings},
    terminal::{self, Stop, environment},
};

pub fn play(call: Screen, context: &Context) -> Result<(), Failure> {
    let opening = Opening { on_screen: true, ..context.opening(call.playing)? };
    let is_saved = |slot| store::is_saved(&context.folders, slot);
    let straight_in = opening.mode.is_some() || opening.slot.as_ref().is_some_and(is_saved);
    let launch = Launch {
        opening,
        straight_in,
        seen_tips: tips::seen(&context.folders),
        tab: call.tab,
        pace: call.pace,
        ..launch(context)
    };
    let theme = call.theme.unwrap_or(context.settings.theme);
    let settings = Settings { theme, ..context.settings.clone() };
    run(App::new(launch, settings, &context.settings_errors), context)
}

pub fn watch(replay: Replay, context: &Context) -> Result<(), Failure> {
    let app = App::new(launch(context), context.settings.clone(), &context.settings_errors);
    run(app.watching(replay), context)
}

fn launch(context: &Context) -> Launch {
    Launch {
        lang: context.lang,
        locale: environment::locale(),
        depth: environment::depth(),
        prefers_no_colour: environment::prefers_no_colour(),
        needs_ascii: environment::needs_ascii(),
        ..Launch::default()
    }
}

fn run(app: App, context: &Context) -> Result<(), Failure> {
    let lang = context.lang;
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Err(Failure::wrong_call(tr!(lang, "cli-no-terminal")));
    }
    if environment::is_dumb_terminal() {
        return Err(Failure::wrong_call(tr!(lang, "cli-dumb-terminal")));
    }
    let parting = terminal::run(app, &context.folders).map_err(|stop| match stop {
        Stop::File(error) => context.failure(error),
        Stop::Terminal(why) => Failure::refused(tr!(lang, "cli-terminal-failed", why)),
        Stop::Panic { detail, is_saved } => {
            let id = if is_saved { "cli-crashed" } else { "cli-crashed-unsaved" };
            Failure::refused(tr!(lang, id, detail))
        }
    })?;
    for line in parting {
        // The terminal may have been closed, and the game is saved all the same.
        let _ = print_line(&line, lang);
    }
    Ok(())
}
