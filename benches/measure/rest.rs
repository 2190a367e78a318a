//! What the game costs once the player has stopped pressing keys.

use std::{thread, time::Duration};

use tempfile::TempDir;

use crate::{
    Outcome,
    game::{Game, TABS},
    keys::DOWN,
    table::{self, UNKNOWN},
    terminal::{MEDIUM, Terminal, total_bytes},
};

/// Idle motion must have stopped this long after the last key.
const SETTLING: Duration = Duration::from_secs(10);
const WATCHED: Duration = Duration::from_secs(5);
const START_THE_TIMER: &str = " ";

/// A game that has had its last key.
struct Idler {
    name: String,
    terminal: Terminal,
    cpu_before: Option<Duration>,
    _home: TempDir,
}

impl Idler {
    fn start(game: &Game, name: &str, call: &str, last_key: &str) -> Outcome<Self> {
        let home = tempfile::tempdir()?;
        let mut terminal = Terminal::start(game, home.path(), MEDIUM, call)?;
        terminal.send(last_key)?;
        Ok(Self { name: name.to_owned(), terminal, cpu_before: None, _home: home })
    }

    fn start_counting(&mut self) {
        self.terminal.wait(Duration::ZERO);
        self.cpu_before = self.terminal.usage().cpu;
    }

    /// Gives how many bytes were written.
    fn report(&mut self) -> Outcome<usize> {
        self.terminal.require_running()?;
        let bytes = total_bytes(&self.terminal.wait(Duration::ZERO));
        let rate = bytes as f64 / WATCHED.as_secs_f64();
        let cpu = match self.terminal.usage().cpu.zip(self.cpu_before) {
            Some((now, before)) => {
                let share = now.saturating_sub(before).div_duration_f64(WATCHED);
                format!("{:.3} %", share * 100.0)
            }
            None => UNKNOWN.to_owned(),
        };
        let what = format!("ten seconds after the last key: {}", self.name);
        table::row(&what, &format!("{rate:.0} B/s, CPU {cpu}"));
        Ok(bytes)
    }
}

/// The games wait side by side, since each is measured by its own output and CPU time.
pub fn idle(game: &Game) -> Outcome {
    let minigame = |tab| format!("--mode minigames --seed 1 --tab {tab}");
    let mut untimed = vec![Idler::start(game, "title", "", DOWN)?];
    for tab in TABS {
        untimed.push(Idler::start(game, tab, &(minigame(tab) + " --pace manual"), DOWN)?);
    }
    let colony = minigame("colony") + " --pace 60";
    let mut timed = Idler::start(game, "colony, timer running", &colony, START_THE_TIMER)?;

    thread::sleep(SETTLING);
    for idler in untimed.iter_mut().chain([&mut timed]) {
        idler.start_counting();
    }
    thread::sleep(WATCHED);
    for idler in &mut untimed {
        idler.report()?;
    }
    if timed.report()? == 0 {
        return timed.terminal.fail("the timer did not start");
    }
    Ok(())
}
