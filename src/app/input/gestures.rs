//! Tells one gesture from several, so that a held key, a double click or a notch of the wheel acts once.
//!
//! Terminals do not say that a key is held. They send it again after a delay of up to a second, and then
//! many times a second. So a second press is told from the first repeat by waiting to see if a third follows.

use std::time::Duration;

use ratatui::layout::Position;

use crate::kit::board::{Direction, Key};

/// A second press this soon is a slip of the finger, or the key repeating.
const DOUBLED: Duration = Duration::from_millis(200);
/// No keyboard waits longer than this before it starts to repeat.
const LONGEST_DELAY: Duration = Duration::from_millis(1_100);
/// A repeating key comes again within this time.
const LONGEST_INTERVAL: Duration = Duration::from_millis(130);
/// What desktops allow between the two halves of a double click.
const DOUBLE_CLICK: Duration = Duration::from_millis(500);
/// Some terminals send several reports for one notch, all within this time.
const NOTCH: Duration = Duration::from_millis(25);
/// The click that gives the window its focus is reported within this time of the focus.
const FOCUSING: Duration = Duration::from_millis(150);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    Fresh,
    /// It is either a second press or the first repeat.
    Doubtful,
    Repeated,
}

/// The last of each sort of input, and when it came.
#[derive(Default)]
pub struct Gestures {
    now: Duration,
    key: Option<(Key, Duration)>,
    /// A doubtful key, which acts unless it comes again at once.
    deferred: Option<Key>,
    /// Only one that did more than select or move.
    click: Option<(Position, Duration)>,
    notch: Option<(Direction, Duration)>,
    focus: Option<Duration>,
}

impl Gestures {
    pub fn note_key(&mut self, key: Key) -> Freshness {
        self.click = None;
        let same = self.key.replace((key, self.now)).filter(|(last, _)| *last == key);
        match same.map(|(_, at)| self.now - at) {
            Some(gap) if gap < DOUBLED => Freshness::Repeated,
            Some(gap) if gap < LONGEST_DELAY => Freshness::Doubtful,
            Some(_) | None => Freshness::Fresh,
        }
    }

    pub fn defer(&mut self, key: Key) {
        self.deferred = Some(key);
    }

    pub fn take_deferred(&mut self) -> Option<Key> {
        self.deferred.take()
    }

    /// One that only selects still comes between the clicks on either side of it.
    pub fn note_click(&mut self, at: Position, has_acted: bool) {
        self.click = has_acted.then_some((at, self.now));
    }

    /// Whether a click is the second half of one that acted. The hand may have moved by a cell.
    pub fn is_doubled(&self, at: Position) -> bool {
        self.click.is_some_and(|(first, then)| {
            self.now - then <= DOUBLE_CLICK
                && first.x.abs_diff(at.x) <= 1
                && first.y.abs_diff(at.y) <= 1
        })
    }

    /// Whether a report of the wheel is the first of its notch.
    pub fn note_notch(&mut self, direction: Direction) -> bool {
        let is_same =
            self.notch.is_some_and(|(last, at)| last == direction && self.now - at < NOTCH);
        if !is_same {
            self.notch = Some((direction, self.now));
        }
        !is_same
    }

    pub fn note_focus(&mut self) {
        self.focus = Some(self.now);
    }

    /// Whether a click that comes now is the one that gave the focus.
    pub fn take_focusing(&mut self) -> bool {
        self.focus.take().is_some_and(|at| self.now - at < FOCUSING)
    }

    fn since_key(&self) -> Duration {
        self.key.map_or(Duration::MAX, |(_, at)| self.now - at)
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.deferred.map(|_| LONGEST_INTERVAL.saturating_sub(self.since_key()))
    }

    /// The deferred key, once it has proved not to be repeating.
    pub fn elapse(&mut self, elapsed: Duration) -> Option<Key> {
        // After a stall, the repeats that piled up meanwhile are still to be read.
        let has_stalled = elapsed > LONGEST_INTERVAL * 2 && self.deferred.is_some();
        if !has_stalled {
            self.now = self.now.saturating_add(elapsed);
        }
        let is_due = self.since_key() >= LONGEST_INTERVAL;
        self.deferred.take_if(|_| is_due)
    }
}
