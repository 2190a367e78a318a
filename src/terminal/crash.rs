//! A panic on any thread ends the game in the usual way: it is saved, and the terminal is put back.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock, mpsc::Sender},
};

use super::{Input, Stop};
use crate::app::Msg;

pub struct CrashGuard {
    first_panic: Arc<OnceLock<String>>,
}

impl CrashGuard {
    /// From now on a panic's message is kept for later, because the alternate screen would swallow it.
    pub fn install(inputs: Sender<Input>) -> Self {
        let first_panic = Arc::new(OnceLock::new());
        let kept = Arc::clone(&first_panic);
        panic::set_hook(Box::new(move |panic| {
            kept.get_or_init(|| panic.to_string().replace('\n', " "));
            let _ = inputs.send(Input::Terminate);
        }));
        Self { first_panic }
    }

    /// Gives the work's own error if it has one, and otherwise the first panic of any thread.
    pub fn run(&self, work: impl FnOnce() -> Result<(), Stop>) -> Result<(), Stop> {
        // Only the last snapshot is saved after a panic, so a half-changed model does no harm.
        if let Ok(outcome) = panic::catch_unwind(AssertUnwindSafe(work)) {
            outcome?;
        }
        match self.first_panic.get() {
            Some(message) => Err(Stop::Panic(message.clone())),
            None => Ok(()),
        }
    }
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
