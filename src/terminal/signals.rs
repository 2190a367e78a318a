//! Signals, job control and a closed terminal. Only Unix has them.

#[cfg(not(unix))]
pub use elsewhere::*;
#[cfg(unix)]
pub use unix::*;

#[cfg(unix)]
mod unix {
    use std::{io, sync::mpsc::Sender, thread};

    use rustix::{
        event::{PollFd, PollFlags, poll},
        process::{Signal, kill_current_process_group},
    };
    use signal_hook::{
        consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
        iterator::Signals,
        low_level,
    };

    use crate::terminal::Input;

    pub fn catch() -> io::Result<Signals> {
        Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])
    }

    pub fn watch(mut signals: Signals, inputs: &Sender<Input>) {
        let on_signal = inputs.clone();
        let on_hang_up = inputs.clone();
        thread::spawn(move || {
            let input = |signal| match signal {
                SIGTSTP => Input::Suspend,
                SIGCONT => Input::Continue,
                // crossterm would miss a resize that comes before its first read.
                SIGWINCH => Input::Resized,
                _ => Input::Terminate,
            };
            signals.forever().try_for_each(|signal| on_signal.send(input(signal)))
        });
        // SIGHUP may never come, and crossterm spins on a closed terminal instead of failing.
        thread::spawn(move || {
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
                let _ = on_hang_up.send(Input::Terminate);
            }
        });
    }

    /// Raw mode turns Ctrl-Z into a key, so the game sends the signal that the terminal would have.
    pub fn ask_to_suspend() {
        let _ = kill_current_process_group(Signal::TSTP);
    }

    /// Returns when the process is continued.
    pub fn stop() {
        let _ = low_level::raise(SIGSTOP);
    }

    /// Makes a write past `ulimit -f` an error like a full disk, rather than the end of the process.
    pub fn survive_a_size_limit() {
        let _ = signal_hook::flag::register(SIGXFSZ, Default::default());
    }

    /// Runs `last_act` when a signal ends the process.
    pub fn before_dying(last_act: impl FnOnce() + Send + 'static) {
        let Ok(mut signals) = Signals::new([SIGTERM, SIGINT, SIGHUP]) else { return };
        thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                last_act();
                let _ = low_level::emulate_default_handler(signal);
            }
        });
    }
}

#[cfg(not(unix))]
mod elsewhere {
    pub struct Signals;

    pub fn catch() -> std::io::Result<Signals> {
        Ok(Signals)
    }

    pub fn watch(_: Signals, _: &std::sync::mpsc::Sender<crate::terminal::Input>) {}

    pub fn ask_to_suspend() {}

    pub fn stop() {}

    pub fn survive_a_size_limit() {}

    pub fn before_dying(_: impl FnOnce() + Send + 'static) {}
}
