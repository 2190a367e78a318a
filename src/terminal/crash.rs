//! A panic on any thread ends the loop, so the game is saved and the terminal put back as on any way out.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, OnceLock, mpsc::Sender},
};

use super::Input;
use crate::app::Msg;

/// Keeps the first panic's message, which the alternate screen would otherwise swallow.
pub struct Witness(Arc<OnceLock<String>>);

impl Witness {
    pub fn start(inputs: Sender<Input>) -> Self {
        let message = Arc::new(OnceLock::new());
        let first = message.clone();
        panic::set_hook(Box::new(move |panic| {
            first.get_or_init(|| panic.to_string().replace('\n', " "));
            let _ = inputs.send(Input::Terminate);
        }));
        Self(message)
    }

    /// Later panics are printed as usual.
    pub fn finish(self) -> Option<String> {
        drop(panic::take_hook());
        self.0.get().cloned()
    }
}

/// None if the work panicked. A half-changed model does no harm, since only its last snapshot is saved.
pub fn survive<T>(work: impl FnOnce() -> T) -> Option<T> {
    panic::catch_unwind(AssertUnwindSafe(work)).ok()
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
