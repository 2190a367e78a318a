//! A panic on any thread ends the game in good order: it is saved, and the terminal is put back.
//!
//! A release build does not unwind, which makes it a fifth smaller, so the panic hook does all of this itself.

use std::{
    io, panic, process,
    sync::{Mutex, PoisonError, mpsc},
    thread,
    time::Duration,
};

use crossterm::terminal;

use super::{Input, display};
use crate::{app::Msg, store::Saver};

/// The thread that panicked may hold the save's files, and then they never come free.
const LONGEST_SAVE: Duration = Duration::from_secs(10);

static OPEN_GAME: Mutex<Option<Saver>> = Mutex::new(None);

/// Names the game that a panic is to save. Only its last snapshot is written, so a half-changed model does no harm.
pub fn protect(saver: Option<Saver>) {
    *OPEN_GAME.lock().unwrap_or_else(PoisonError::into_inner) = saver;
}

/// `report` is given the panic's message once the alternate screen can no longer swallow it.
pub fn guard(report: impl Fn(String) + Send + Sync + 'static) {
    panic::set_hook(Box::new(move |panic| {
        // From here on no frame is drawn, and a second panic waits for the end.
        let _screen = io::stdout().lock();
        save_the_game();
        if terminal::is_raw_mode_enabled().unwrap_or(true) {
            display::give_back(true);
        }
        report(panic.to_string().replace('\n', " "));
        process::exit(1);
    }));
}

fn save_the_game() {
    let Some(saver) = OPEN_GAME.lock().ok().and_then(|mut game| game.take()) else { return };
    let (done, is_done) = mpsc::channel();
    thread::spawn(move || done.send(saver.close().is_ok()));
    let _ = is_done.recv_timeout(LONGEST_SAVE);
}

/// Lets a test crash a chosen thread of a debug build, by pasting a NUL and the thread's name.
pub fn if_a_test_asks(input: &Input, thread: &str) {
    if cfg!(debug_assertions)
        && let Input::Msg(Msg::Paste(text)) = input
        && text.strip_prefix('\0') == Some(thread)
    {
        panic!("a test asked for a crash in the {thread}");
    }
}
