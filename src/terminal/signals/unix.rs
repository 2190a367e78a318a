//! Signals and job control on Unix.

use std::{
    ffi::c_int,
    fs,
    io::{self, IsTerminal},
    sync::mpsc::Sender,
    thread,
    time::Duration,
};

use rustix::{
    process::{Signal, getpgrp, getsid, kill_current_process_group},
    termios::{OptionalActions, tcgetattr, tcgetpgrp, tcsetattr},
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    flag,
    iterator::Signals,
    low_level,
};

use crate::terminal::Input;

/// How often a game in the background looks whether it has the terminal again.
const BACKGROUND_NAP: Duration = Duration::from_millis(50);

/// Turns the signals that concern the full-screen game into its inputs.
pub fn watch(inputs: Sender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    thread::spawn(move || {
        for input in signals.forever().filter_map(meaning) {
            let _ = inputs.send(input);
        }
    });
    Ok(())
}

fn meaning(signal: c_int) -> Option<Input> {
    match signal {
        SIGTERM | SIGINT | SIGHUP | SIGQUIT => Some(Input::Terminate),
        SIGTSTP => Some(Input::Suspend),
        SIGCONT => Some(Input::Continue),
        SIGWINCH => Some(Input::Repaint),
        _ => None,
    }
}

/// Whether a shell could resume the game. Such a shell leads the session, and gives each job a
/// process group apart from its own.
pub fn can_be_resumed() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// Whether another job has the terminal. Reading it, or changing its modes, would then stop the game.
pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// No signal tells of this, when `fg` is given a job that is already running.
pub fn wait_for_the_foreground() {
    while is_in_background() {
        thread::sleep(BACKGROUND_NAP);
    }
}

pub fn continue_in_foreground(inputs: Sender<Input>) {
    thread::spawn(move || {
        wait_for_the_foreground();
        let _ = inputs.send(Input::Continue);
    });
}

/// Stops the game together with any script that started it, so that the shell takes over.
///
/// The signal is SIGSTOP, because the game catches SIGTSTP.
pub fn stop_job() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}

/// Makes a write past `ulimit -f` an error like a full disk, rather than the end of the process.
pub fn survive_a_size_limit() {
    let _ = flag::register(SIGXFSZ, Default::default());
}

/// Runs `last_act` when a signal ends the process. A signal that is ignored stays so, as under `nohup`.
pub fn before_dying(last_act: impl FnOnce() + Send + 'static) {
    let fatal = [SIGTERM, SIGINT, SIGHUP].into_iter().filter(|signal| !is_ignored(*signal));
    let Ok(mut signals) = Signals::new(fatal) else { return };
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            last_act();
            let _ = low_level::emulate_default_handler(signal);
        }
    });
}

/// Returns what puts the terminal's echo and line editing back as they are now, unless another job has it by then.
pub fn remember_line_settings() -> impl FnOnce() + Send {
    let settings = tcgetattr(io::stdin()).ok().filter(|_| !is_in_background());
    move || {
        if let Some(settings) = settings.filter(|_| !is_in_background()) {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &settings);
        }
    }
}

fn is_ignored(signal: c_int) -> bool {
    match ignored_signals() {
        Some(mask) => mask & (1 << (signal - 1)) != 0,
        // Other systems tell only through unsafe code, but `nohup` never leaves the output on a terminal.
        None => signal == SIGHUP && !io::stdout().is_terminal(),
    }
}

/// A bit for each ignored signal, where the system tells as Linux does.
fn ignored_signals() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}
