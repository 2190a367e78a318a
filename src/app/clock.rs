//! The tick timer. It is told how much time has passed, and never reads a clock.

use std::time::Duration;

use crate::store::{Pace, SavedClock};

/// A running timer wakes every second, so a longer silence means that the machine slept.
const LONG_GAP: Duration = Duration::from_secs(3);
/// What is left of a day that paused because nobody was there.
const GRACE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClockState {
    /// The player has not started the colony.
    Unstarted,
    Running,
    Paused,
    /// The player seems to be away, and any key goes on.
    Waiting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    pace: Pace,
    state: ClockState,
    day: u8,
    left: Duration,
    touched: bool,
}

impl Clock {
    /// A resumed clock waits for a key.
    pub fn new(pace: Pace, day: u8, saved: Option<SavedClock>) -> Self {
        let state = if saved.is_some_and(|saved| saved.started) {
            ClockState::Waiting
        } else {
            ClockState::Unstarted
        };
        let mut clock = Self { pace, state, day, left: Duration::ZERO, touched: false };
        let left = saved
            .filter(|saved| saved.day == day && saved.pace == pace)
            .map(|saved| Duration::from_millis(saved.left_ms));
        clock.left = left.unwrap_or(Duration::MAX).min(clock.length());
        clock
    }

    pub fn saved(&self) -> SavedClock {
        let started = self.state != ClockState::Unstarted;
        SavedClock {
            pace: self.pace,
            day: self.day,
            left_ms: self.left.as_millis() as u64,
            started,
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
        (self.day, self.left, self.touched) = (day, self.length(), false);
    }

    /// The key that starts the clock counts for its first day.
    pub fn start(&mut self) {
        self.state = ClockState::Running;
        self.touched = true;
    }

    pub fn toggle_pause(&mut self) {
        if self.state == ClockState::Running {
            self.state = ClockState::Paused
        } else {
            self.start()
        }
    }

    pub fn key_pressed(&mut self) {
        self.touched = true;
        if self.state == ClockState::Waiting {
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
        let whole = Duration::from_secs(self.seconds_left().saturating_sub(1));
        (self.state == ClockState::Running && self.pace != Pace::Manual)
            .then(|| self.left.saturating_sub(whole))
    }

    /// Whether the day is over.
    pub fn advance(&mut self, elapsed: Duration, pause_when_idle: bool) -> bool {
        if self.next_tick().is_none() {
            return false;
        }
        if elapsed > LONG_GAP {
            self.wait_for_key();
            return false;
        }
        let grace = GRACE.min(self.length() / 4).min(self.left);
        self.left = self.left.saturating_sub(elapsed);
        if pause_when_idle && !self.touched && self.left <= grace {
            self.left = grace;
            self.wait_for_key();
            return false;
        }
        self.left.as_millis() == 0
    }
}
