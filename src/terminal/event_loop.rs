//! The loop: wait for input or for the next change, update the model, carry out its effects, draw.

use std::{
    io,
    sync::mpsc::{Receiver, Sender},
    time::Instant,
};

use chrono::Utc;
use crossterm::event::MouseEventKind;

use super::{
    Input,
    calendar::{Calendar, until_a_date_may_turn},
    crash,
    display::{self, Display},
    effects::Effects,
    environment, input, signals,
};
use crate::{
    app::{App, Msg, update},
    kit::text::Say,
    store::Error,
};

/// A burst of input is drawn once, but never left undrawn for more than this many events.
const BURST: usize = 64;

pub struct EventLoop<'a> {
    app: App,
    effects: Effects<'a>,
    display: Display,
    calendar: Calendar,
    /// The moment up to which the model has been told that time has passed.
    told_time: Instant,
    /// Whether the model has been updated since the last frame.
    needs_frame: bool,
}

impl<'a> EventLoop<'a> {
    pub fn new(app: App, effects: Effects<'a>) -> Self {
        Self {
            app,
            effects,
            display: Display::default(),
            calendar: Calendar::new(Utc::now()),
            told_time: Instant::now(),
            needs_frame: true,
        }
    }

    /// Does what the model needs before its first frame, such as opening a save.
    pub fn prepare(&mut self) -> Result<(), Error> {
        for effect in self.app.take_effects() {
            if let Some(answer) = self.effects.carry_out(effect, &self.app)? {
                self.dispatch(answer);
            }
        }
        Ok(())
    }

    /// Runs until the player quits, a signal comes or the terminal fails.
    pub fn play(&mut self, inputs: &Sender<Input>, received: &Receiver<Input>) -> io::Result<()> {
        // Signals are caught first, so that none can leave the terminal in raw mode.
        signals::watch(inputs.clone())?;
        self.take_over_terminal()?;
        input::watch(inputs.clone());
        self.told_time = Instant::now();
        while !self.effects.quit {
            if let Err(error) = self.take_turn(received) {
                self.terminate();
                return Err(error);
            }
        }
        Ok(())
    }

    /// Waits for the last save.
    pub fn close_game(&mut self) -> Result<(), Error> {
        self.effects.close()
    }

    pub fn parting_lines(self) -> Vec<String> {
        self.app.shared.parting
    }

    pub fn restore_terminal(&mut self) {
        self.display.leave();
    }

    fn take_turn(&mut self, received: &Receiver<Input>) -> io::Result<()> {
        self.draw()?;
        self.effects.start_waiting_work();
        let first = self.wait(received);
        self.tell_time();
        for input in first.into_iter().chain(received.try_iter().take(BURST)) {
            self.handle(input)?;
            if self.effects.quit {
                break;
            }
        }
        Ok(())
    }

    /// The next input that matters, or None when the screen is due to change by itself.
    fn wait(&self, received: &Receiver<Input>) -> Option<Input> {
        let new_date = Instant::now() + until_a_date_may_turn(Utc::now());
        let deadline = match self.app.next_change() {
            Some(delay) => new_date.min(self.told_time + delay),
            None => new_date,
        };
        input::next_that_matters(received, &self.app, deadline)
    }

    /// The date is read at every turn, because a machine that sleeps does not wake at midnight.
    fn tell_time(&mut self) {
        let now = Instant::now();
        let elapsed = now - self.told_time;
        self.told_time = now;
        self.dispatch(Msg::Elapsed(elapsed));
        if let Some(daily) = self.calendar.turn_to(Utc::now()) {
            self.dispatch(Msg::NewDaily(daily));
        }
    }

    fn handle(&mut self, input: Input) -> io::Result<()> {
        crash::if_a_test_asks(&input, "loop");
        if !input::matters(&input, &self.app) {
            return Ok(());
        }
        if is_click(&input) {
            // A click is looked up in the last frame's regions, which earlier input may have outdated.
            self.draw()?;
        }
        match input {
            Input::Msg(msg) => self.dispatch(msg),
            Input::Repaint => self.repaint(),
            Input::Copy(text) => display::copy(&text)?,
            Input::Notice(sentence) => self.dispatch(Msg::Outcome(Err(sentence))),
            Input::Suspend => self.suspend()?,
            #[cfg(unix)]
            Input::Continue => self.resume()?,
            Input::Terminate => self.terminate(),
        }
        Ok(())
    }

    fn dispatch(&mut self, msg: Msg) {
        self.needs_frame = true;
        for effect in update(&mut self.app, msg, environment::now()) {
            match self.effects.carry_out(effect, &self.app) {
                Ok(None) => {}
                Ok(Some(answer)) => self.dispatch(answer),
                Err(error) => self.dispatch(Msg::Outcome(Err(error.say(self.app.shared.lang)))),
            }
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        if self.needs_frame {
            self.needs_frame = false;
            self.display.draw(&mut self.app)?;
        }
        Ok(())
    }

    fn take_over_terminal(&mut self) -> io::Result<()> {
        // From the background this would stop the game again, before it could obey a signal to end.
        if signals::is_in_background() {
            #[cfg(unix)]
            signals::continue_in_foreground(self.effects.inputs.clone());
            return Ok(());
        }
        self.display.leave();
        self.display.enter()?;
        self.repaint();
        Ok(())
    }

    fn repaint(&mut self) {
        let size = display::size();
        self.display.forget();
        self.dispatch(Msg::Resize(size.width, size.height));
    }

    /// The terminal is taken over again when the signal to continue comes.
    fn suspend(&mut self) -> io::Result<()> {
        if !signals::can_be_resumed() {
            return Ok(());
        }
        if let Some(saver) = &self.effects.saver {
            // A save that fails here is tried again, and reported, by the saver's own thread.
            let _ = saver.flush();
        }
        self.display.leave();
        signals::stop_job()?;
        // The timer must hear of the stop before it is told how much time has passed.
        self.dispatch(Msg::Resumed);
        Ok(())
    }

    /// During any stop, the shell may have changed the terminal's modes and its size.
    #[cfg(unix)]
    fn resume(&mut self) -> io::Result<()> {
        self.take_over_terminal()?;
        self.dispatch(Msg::Resumed);
        Ok(())
    }

    /// The loop ends whatever the model answers, because nobody may be left to answer a question.
    fn terminate(&mut self) {
        self.dispatch(Msg::Terminate);
        self.effects.quit = true;
    }
}

fn is_click(input: &Input) -> bool {
    matches!(input, Input::Msg(Msg::Mouse(event)) if matches!(event.kind, MouseEventKind::Down(_)))
}
