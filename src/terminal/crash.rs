//! A panic on any thread still saves the game and puts the terminal back.
//!
//! It is done in the hook, because the release build aborts rather than carry the tables for unwinding.

use std::{
    io::{self, Write},
    panic, process,
    sync::{Mutex, OnceLock, PoisonError, mpsc},
    thread,
    time::Duration,
};

use super::{Input, display};
use crate::{
    kit::text::{Lang, tr},
    store::Saver,
};

/// The thread that panicked may hold a lock that saving needs.
const PATIENCE: Duration = Duration::from_secs(5);

static SAVER: Mutex<Option<Saver>> = Mutex::new(None);
static PANIC: OnceLock<String> = OnceLock::new();

pub fn protect(saver: &Saver) {
    *SAVER.lock().unwrap_or_else(PoisonError::into_inner) = Some(saver.clone());
}

/// What another thread panicked with, if that is why the loop was asked to end.
pub fn reported() -> Option<String> {
    PANIC.get().cloned()
}

pub fn watch(inputs: mpsc::Sender<Input>, lang: Lang) {
    let drawing = thread::current().id();
    panic::set_hook(Box::new(move |panic| {
        let detail = PANIC.get_or_init(|| panic.to_string().replace('\n', " "));
        // While the loop lives it can end the game itself, between two frames.
        if thread::current().id() != drawing && inputs.send(Input::Terminate).is_ok() {
            thread::sleep(PATIENCE);
        }
        let saver = SAVER.lock().unwrap_or_else(PoisonError::into_inner).take();
        let (done, saved) = mpsc::channel();
        thread::spawn(move || done.send(saver.map(|saver| saver.flush())));
        let _ = saved.recv_timeout(PATIENCE);
        display::restore();
        let _ = writeln!(io::stderr(), "{}", tr!(lang, "cli-crashed", detail));
        process::exit(1);
    }));
}
