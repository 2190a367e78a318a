//! Keys, clicks and pastes, read on a thread of their own so that the loop never waits for them.

#[cfg(any(windows, test))]
mod console;
#[cfg(unix)]
mod decoder;

use std::{
    io,
    sync::mpsc::{Receiver, Sender},
    thread,
    time::Instant,
};

use crossterm::event::Event;

use super::{Input, crash};
use crate::app::{App, Msg};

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

/// Waits for an input that could change the screen. None once the deadline has passed.
pub fn next_that_matters(
    received: &Receiver<Input>,
    app: &App,
    deadline: Instant,
) -> Option<Input> {
    loop {
        let time_left = deadline.checked_duration_since(Instant::now())?;
        let input = received.recv_timeout(time_left).ok()?;
        if matters(&input, app) {
            return Some(input);
        }
    }
}

/// The terminal reports every movement of the mouse, and most change nothing.
pub fn matters(input: &Input, app: &App) -> bool {
    let Input::Msg(Msg::Mouse(event)) = input else { return true };
    app.shared.settings.mouse && app.heeds(*event)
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
        let since = Instant::now();
        if !terminal.has_input_within(decoder.patience())? {
            decoder.stop_waiting();
        } else if super::signals::is_in_background() {
            super::signals::wait_for_the_foreground();
        } else {
            let length = terminal.read(&mut buffer)?;
            if length == 0 {
                return Ok(());
            }
            decoder.feed(&buffer[..length], since.elapsed());
        }
        for event in decoder.take_events() {
            deliver(event);
        }
    }
}

#[cfg(windows)]
fn read_events(mut deliver: impl FnMut(Event)) -> io::Result<()> {
    use crossterm::event::{poll, read};

    let mut console = console::Console::default();
    loop {
        console.push(read()?);
        if !poll(console.patience())? {
            console.take_events().into_iter().for_each(&mut deliver);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, time::Duration};

    use crossterm::event::{KeyModifiers, MouseEvent, MouseEventKind};
    use ratatui::layout::Position;

    use super::*;
    use crate::{app::Launch, store::settings::Settings};

    fn movement(column: u16) -> Input {
        let kind = MouseEventKind::Moved;
        Input::Msg(Msg::Mouse(MouseEvent { kind, column, row: 0, modifiers: KeyModifiers::NONE }))
    }

    /// An app whose pointer is over nothing, with movements waiting and then a repaint.
    fn after_movements() -> (App, Receiver<Input>) {
        let mut app = App::new(Launch::default(), Settings::default(), &[]);
        app.pointer = Some(Position::ORIGIN);
        let (inputs, received) = mpsc::channel();
        for input in (1..80).map(movement).chain([Input::Repaint]) {
            inputs.send(input).unwrap();
        }
        (app, received)
    }

    #[test]
    fn movements_over_nothing_do_not_wake_the_loop() {
        let (app, received) = after_movements();
        let far_off = Instant::now() + Duration::from_secs(3_600);
        assert!(matches!(next_that_matters(&received, &app, far_off), Some(Input::Repaint)));
    }

    #[test]
    fn waiting_movements_do_not_hold_back_a_frame_that_is_due() {
        let (app, received) = after_movements();
        let overdue = Instant::now() - Duration::from_millis(1);
        assert!(next_that_matters(&received, &app, overdue).is_none());
    }
}
