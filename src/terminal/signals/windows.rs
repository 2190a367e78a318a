//! Windows has no job control. It ends a program with Ctrl-C, Ctrl-Break or by closing its console.

use std::{future, io, process, sync::mpsc::Sender, task::Poll, thread};

use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

use crate::terminal::Input;

/// The status of a Windows program that Ctrl-C has ended.
const INTERRUPTED: i32 = 0xC000_013A_u32.cast_signed();

/// A closed console kills the process as soon as its handler returns. tokio's never does, which leaves time to save.
fn when_told_to_end(act: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let (mut interrupted, mut broken, mut closed) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    thread::spawn(move || {
        pollster::block_on(future::poll_fn(|task| {
            let events =
                [interrupted.poll_recv(task), broken.poll_recv(task), closed.poll_recv(task)];
            events.into_iter().find(Poll::is_ready).unwrap_or(Poll::Pending)
        }));
        act();
    });
    Ok(())
}

pub fn watch(inputs: Sender<Input>) -> io::Result<()> {
    when_told_to_end(move || drop(inputs.send(Input::Terminate)))
}

pub fn is_in_background() -> bool {
    false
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
    let _ = when_told_to_end(move || {
        last_act();
        process::exit(INTERRUPTED);
    });
}

/// The shells of Windows set the console's modes themselves, whenever a program ends.
pub fn remember_line_settings() -> impl FnOnce() + Send {
    || {}
}
