//! The full-screen loop: input, the timer, effects and frames. It decides nothing.

mod crash;
mod display;
mod effects;
pub mod environment;
mod signals;

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Instant,
};

use crossterm::event::{self, Event};
use display::Display;
use effects::Effects;
pub use signals::{before_dying, survive_a_size_limit};

use crate::{
    app::{App, Effect, Msg, update},
    kit::text::Say,
    store::{Error, Folders},
};

/// A burst of input is drawn once, but never left undrawn for more than this many events.
const BURST: usize = 64;

/// Why the game stopped, other than by the player's wish.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    #[error(transparent)]
    File(#[from] Error),
    #[error(transparent)]
    Terminal(#[from] io::Error),
    #[error("{0}")]
    Panic(String),
}

pub enum Input {
    Msg(Msg),
    Resized,
    Suspend,
    Continue,
    Terminate,
}

/// However this ends, the game is saved first and the terminal is put back.
pub fn run(mut app: App, folders: &Folders) -> Result<(), Stop> {
    let (inputs, received) = mpsc::channel();
    let mut effects =
        Effects { folders, inputs: inputs.clone(), saver: None, unstarted: false, quit: false };
    // A save that cannot be opened is reported before the screen is taken over.
    for effect in app.take_effects() {
        let answer = effects.carry_out(effect, &app)?;
        answer.into_iter().for_each(|msg| dispatch(&mut app, &mut effects, msg));
    }
    crash::watch(inputs.clone(), app.lang);
    let mut display = Display::default();
    let outcome = play(&mut app, &mut effects, &mut display, inputs, &received);
    let saved = effects.close();
    display.leave();
    saved?;
    crash::reported().map_or(Ok(outcome?), |panic| Err(Stop::Panic(panic)))
}

fn dispatch(app: &mut App, effects: &mut Effects, msg: Msg) {
    for effect in update(app, msg, environment::now()) {
        perform(app, effects, effect);
    }
}

fn perform(app: &mut App, effects: &mut Effects, effect: Effect) {
    let answer = effects
        .carry_out(effect, app)
        .unwrap_or_else(|error| Some(Msg::Outcome(Err(error.say(app.lang)))));
    answer.into_iter().for_each(|msg| dispatch(app, effects, msg));
}

fn play(
    app: &mut App,
    effects: &mut Effects,
    display: &mut Display,
    inputs: Sender<Input>,
    received: &Receiver<Input>,
) -> io::Result<()> {
    let resize = |app: &mut App, effects: &mut Effects| {
        let (columns, rows) = display::size();
        dispatch(app, effects, Msg::Resize(columns, rows));
    };
    // Signals are caught before any mode is changed, but the threads can wait for the first frame.
    let caught = signals::catch()?;
    display.enter()?;
    resize(app, effects);
    display.draw(app)?;
    signals::watch(caught, &inputs);
    thread::spawn(move || read_input(&inputs));
    let mut last = Instant::now();
    while !effects.quit {
        effects.start_saving();
        let first = match app.next_change() {
            Some(wait) => received.recv_timeout(wait.saturating_sub(last.elapsed())).ok(),
            None => received.recv().ok(),
        };
        let elapsed = std::mem::replace(&mut last, Instant::now());
        dispatch(app, effects, Msg::Elapsed(last - elapsed));
        for input in first.into_iter().chain(received.try_iter().take(BURST)) {
            match input {
                _ if effects.quit => break,
                Input::Msg(msg) => dispatch(app, effects, msg),
                Input::Terminate => dispatch(app, effects, Msg::Terminate),
                Input::Resized => {
                    display.forget();
                    resize(app, effects);
                }
                Input::Suspend => {
                    effects.saver.iter().for_each(|saver| drop(saver.flush()));
                    display.leave();
                    signals::stop();
                    display.enter()?;
                    dispatch(app, effects, Msg::Resumed);
                }
                // After any stop, the shell may have changed the modes and the size.
                Input::Continue => {
                    crossterm::terminal::disable_raw_mode().and_then(|()| display.enter())?;
                    resize(app, effects);
                    dispatch(app, effects, Msg::Resumed);
                }
            }
        }
        if !effects.quit {
            display.draw(app)?;
        }
    }
    Ok(())
}

/// On a thread of its own, because crossterm can block or spin for ever when the terminal misbehaves.
fn read_input(inputs: &Sender<Input>) {
    loop {
        let input = match event::read() {
            #[cfg(debug_assertions)]
            Ok(Event::Paste(text)) if text == "\0panic" => panic!("asked for by a test"),
            Ok(Event::Key(key)) => Input::Msg(Msg::Key(key)),
            Ok(Event::Paste(text)) => Input::Msg(Msg::Paste(text)),
            Ok(Event::FocusGained) => Input::Msg(Msg::Focus(true)),
            Ok(Event::FocusLost) => Input::Msg(Msg::Focus(false)),
            Ok(Event::Resize(..)) if cfg!(not(unix)) => Input::Resized,
            Ok(Event::Mouse(mouse)) => Input::Msg(Msg::Mouse(mouse)),
            Ok(Event::Resize(..)) => continue,
            Err(_) => return drop(inputs.send(Input::Terminate)),
        };
        if inputs.send(input).is_err() {
            return;
        }
    }
}
