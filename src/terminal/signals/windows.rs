//! Windows has no job control, and reports Ctrl-C, Ctrl-Break and a closed console as one kind of event.
//!
//! After a closed console it may end the process before the last save is written. Every move is
//! saved as it is made, so at most the last fraction of a second is lost.

use std::{io, process, sync::mpsc::Sender};

use crate::terminal::Input;

/// The status of a Windows program that Ctrl-C has ended.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

pub fn watch(inputs: Sender<Input>) -> io::Result<()> {
    let terminate = move || {
        let _ = inputs.send(Input::Terminate);
    };
    ctrlc::set_handler(terminate).map_err(io::Error::other)
}

pub fn can_be_resumed() -> bool {
    false
}

pub fn stop_job() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Windows has no limit on a file's size that could end the process.
pub fn survive_a_size_limit() {}

/// Runs `last_act` when the console ends the process.
pub fn before_dying(last_act: impl FnOnce() + Send + 'static) {
    let mut last_act = Some(last_act);
    let _ = ctrlc::set_handler(move || {
        if let Some(last_act) = last_act.take() {
            last_act();
        }
        process::exit(INTERRUPTED);
    });
}
