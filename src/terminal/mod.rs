//! The full-screen game's contact with the system: input, time, signals and frames. It decides nothing.

mod calendar;
mod crash;
mod display;
mod effects;
pub mod environment;
mod event_loop;
mod input;
mod painter;
mod signals;
mod stream;

use std::{io, sync::mpsc};

use effects::Effects;
use event_loop::EventLoop;
pub use signals::{before_dying, remember_line_settings, survive_a_size_limit};
pub use stream::{Patient, make_blocking};

use crate::{
    app::{App, Msg},
    store::{Error, Folders},
};

/// Why the game stopped, other than by the player's wish.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error(transparent)]
    File(#[from] Error),
    #[error(transparent)]
    Terminal(#[from] io::Error),
    #[error("{detail}")]
    Panic { detail: String, is_saved: bool },
}

/// What other threads send to the loop.
pub enum Input {
    Msg(Msg),
    /// The screen may be scrambled, or have a new size.
    Repaint,
    /// Text for the clipboard.
    Copy(String),
    /// What the player must know about the save, even if the screen has been given back.
    Notice(String),
    Suspend,
    /// The process runs again after a stop.
    #[cfg(unix)]
    Continue,
    Terminate,
}

/// However this ends, the game is saved first and the terminal is then put back.
///
/// Returns the lines to leave on the screen.
pub fn run(app: App, folders: &Folders) -> Result<Vec<String>, Stop> {
    let (inputs, received) = mpsc::channel();
    let effects = Effects {
        folders,
        inputs: inputs.clone(),
        saver: None,
        seen: None,
        quit: false,
        waiting: vec![],
    };
    let mut event_loop = EventLoop::new(app, effects);
    let witness = crash::Witness::start(inputs.clone());

    let played = crash::survive(|| -> Result<(), Stop> {
        // A save that cannot be opened is reported before the screen is taken over.
        event_loop.prepare()?;
        Ok(event_loop.play(&inputs, &received)?)
    });
    let saved = crash::survive(|| event_loop.close_game());
    event_loop.restore_terminal();

    if let Some(detail) = witness.finish() {
        return Err(Stop::Panic { detail, is_saved: matches!(saved, Some(Ok(()))) });
    }
    saved.transpose()?;
    played.transpose()?;
    let untold = received.try_iter().filter_map(|input| match input {
        Input::Notice(sentence) => Some(sentence),
        _ => None,
    });
    Ok(untold.chain(event_loop.parting_lines()).collect())
}
