//! The tick timer. It is told how much time has passed, and never reads a clock.

use std::time::Duration;

use crate::store::{Pace, SavedClock};

/// A running clock wakes every second, so a longer silence means that the machine slept.
const LONG_GAP: Duration = Duration::from_secs(3);
/// What is left of a day when the clock stops to wait.
const GRACE: Duration = Duration::from_secs(3);
/// What is given back after an urgent care, so that the other care can be given too.
const REPRIEVE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockState {
    /// The player has not started the colony.
    Unstarted,
    /// The game was just opened again. A key on the clock's own tab goes on.
    Reopened,
    Running,
    Paused,
    /// The player seems to be away, and any key goes on.
    Waiting,
    /// A pet is desperate, and its care is still to give.
    Holding,
}

/// What the clock stops for, just before it would end a day.
#[derive(Clone, Copy, Default)]
pub struct Patience {
    pub when_idle: bool,
    pub for_care: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pace: Pace,
    state: ClockState,
    day: u8,
    left: Duration,
    /// Whether a key has been pressed today.
    touched: bool,
    /// Whether the player has chosen to let today end with care still to give.
    let_go: bool,
}

impl Clock {
    /// `is_begun` says that the game has had a move, perhaps in line mode, which keeps no clock.
    pub fn new(pace: Pace, day: u8, saved: Option<SavedClock>, is_begun: bool) -> Self {
        let was_started = is_begun || saved.is_some_and(|saved| saved.started);
        let state = if was_started { ClockState::Reopened } else { ClockState::Unstarted };
        let mut clock =
            Self { pace, state, day, left: Duration::ZERO, touched: false, let_go: false };
        let today = saved.filter(|saved| saved.day == day && saved.pace == pace);
        let left = today.map_or(Duration::MAX, |saved| Duration::from_millis(saved.left_ms));
        clock.left = left.min(clock.length());
        clock
    }

    pub fn saved(&self) -> SavedClock {
        SavedClock {
            pace: self.pace,
            day: self.day,
            left_ms: self.left.as_millis() as u64,
            started: self.state != ClockState::Unstarted,
        }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn state(&self) -> ClockState {
        self.state
    }

    pub fn length(&self) -> Duration {
        match self.pace {
            Pace::Manual => Duration::ZERO,
            Pace::Seconds(seconds) => Duration::from_secs(seconds.get().into()),
        }
    }

    pub fn seconds_left(&self) -> u64 {
        self.left.as_millis().div_ceil(1000) as u64
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
        self.left = self.length();
    }

    pub fn begin_day(&mut self, day: u8) {
        self.day = day;
        self.left = self.length();
        self.touched = false;
        self.let_go = false;
    }

    /// The key that starts the clock counts for its first day.
    pub fn start(&mut self) {
        self.let_go |= self.state == ClockState::Holding;
        self.state = ClockState::Running;
        self.touched = true;
    }

    pub fn pause(&mut self) {
        self.state = ClockState::Paused;
    }

    /// Stops for a new colony, until the player goes to it.
    pub fn unstart(&mut self) {
        self.state = ClockState::Unstarted;
    }

    /// Goes on, now that the care has been given or the day has ended.
    pub fn stop_holding(&mut self) {
        if self.state == ClockState::Holding {
            self.state = ClockState::Running;
            self.left = self.left.max(REPRIEVE.min(self.length()));
        }
    }

    pub fn key_pressed(&mut self, on_its_tab: bool) {
        self.touched = true;
        if self.state == ClockState::Waiting || self.state == ClockState::Reopened && on_its_tab {
            self.state = ClockState::Running;
        }
    }

    pub fn wait_for_key(&mut self) {
        if self.state == ClockState::Running {
            self.state = ClockState::Waiting;
        }
    }

    /// How long until the seconds shown change. None while it is stopped.
    pub fn next_tick(&self) -> Option<Duration> {
        let is_running = self.state == ClockState::Running && self.pace != Pace::Manual;
        let whole_seconds = Duration::from_secs(self.seconds_left().saturating_sub(1));
        is_running.then(|| self.left.saturating_sub(whole_seconds))
    }

    /// Whether the day is over.
    pub fn advance(&mut self, elapsed: Duration, patience: Patience) -> bool {
        if self.next_tick().is_none() {
            return false;
        }
        if elapsed > LONG_GAP {
            self.wait_for_key();
            return false;
        }
        let grace = GRACE.min(self.length() / 4).min(self.left);
        self.left = self.left.saturating_sub(elapsed);
        if let Some(stop) = self.reason_to_wait(patience).filter(|_| self.left <= grace) {
            self.state = stop;
            self.left = grace;
            return false;
        }
        self.left.as_millis() == 0
    }

    fn reason_to_wait(&self, patience: Patience) -> Option<ClockState> {
        if patience.for_care && !self.let_go {
            Some(ClockState::Holding)
        } else if patience.when_idle && !self.touched {
            Some(ClockState::Waiting)
        } else {
            None
        }
    }
}
