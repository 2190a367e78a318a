//! Keys, clicks and pastes, read on a thread of their own so that the loop never waits for them.

#[cfg(unix)]
mod decoder;

use std::{io, sync::mpsc::Sender, thread};

use crossterm::event::Event;

use super::{Input, crash};
use crate::app::Msg;

/// Starts the reader. When the terminal is closed it ends the game, since SIGHUP may never come.
pub fn watch(inputs: Sender<Input>) {
    thread::spawn(move || {
        let _ = read_events(|event| {
            let input = to_input(event);
            crash::if_a_test_asks(&input, "reader");
            let _ = inputs.send(input);
        });
        let _ = inputs.send(Input::Terminate);
    });
}

fn to_input(event: Event) -> Input {
    match event {
        Event::Key(key) => Input::Msg(Msg::Key(key)),
        Event::Mouse(mouse) => Input::Msg(Msg::Mouse(mouse)),
        Event::Paste(text) => Input::Msg(Msg::Paste(text)),
        Event::FocusGained => Input::Msg(Msg::Focus(true)),
        Event::FocusLost => Input::Msg(Msg::Focus(false)),
        Event::Resize(..) => Input::Repaint,
    }
}

/// crossterm's own reader is not used here. It loses keys that follow Esc, breaks up a key that
/// comes in pieces, and spins for ever on a closed terminal.
#[cfg(unix)]
fn read_events(mut deliver: impl FnMut(Event)) -> io::Result<()> {
    use std::io::Read;

    let mut terminal = super::stream::unbuffered(io::stdin())?;
    let mut decoder = decoder::Decoder::default();
    let mut buffer = [0; 4_096];
    loop {
        if let Some(patience) = decoder.patience()
            && !terminal.has_input_within(patience)?
        {
            decoder.stop_waiting();
        } else {
            let length = terminal.read(&mut buffer)?;
            if length == 0 {
                return Ok(());
            }
            decoder.feed(&buffer[..length]);
        }
        for event in decoder.take_events() {
            deliver(event);
        }
    }
}

#[cfg(windows)]
fn read_events(mut deliver: impl FnMut(Event)) -> io::Result<()> {
    loop {
        deliver(crossterm::event::read()?);
    }
}
