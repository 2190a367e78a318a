//! Keeps a held or doubled key from doing twice what cannot be undone.
//!
//! Terminals do not say that a key is held. They send it again after a delay of up to a second, and then
//! many times a second. So a second press is told from the first repeat by waiting to see if a third follows.

use std::time::Duration;

use ratatui::layout::Position;

use crate::kit::board::Key;

/// A second press this soon is a slip of the finger, or the key repeating.
const DOUBLED: Duration = Duration::from_millis(200);
/// No keyboard waits longer than this before it starts to repeat.
const LONGEST_DELAY: Duration = Duration::from_millis(1_100);
/// A repeating key comes again within this time.
const LONGEST_INTERVAL: Duration = Duration::from_millis(130);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Key(Key),
    Click(Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freshness {
    Fresh,
    /// It is either a second press or the first repeat.
    Doubtful,
    Repeated,
}

#[derive(Default)]
pub struct RepeatGuard {
    last: Option<Stroke>,
    since_last: Duration,
    /// A doubtful key, which acts unless it comes again at once.
    deferred: Option<Key>,
    /// Whether the last click did more than select.
    pub last_click_acted: bool,
}

impl RepeatGuard {
    pub fn note(&mut self, stroke: Stroke) -> Freshness {
        let freshness = match self.since_last {
            _ if self.last != Some(stroke) => Freshness::Fresh,
            gap if gap < DOUBLED => Freshness::Repeated,
            gap if gap < LONGEST_DELAY => Freshness::Doubtful,
            _ => Freshness::Fresh,
        };
        self.last = Some(stroke);
        self.since_last = Duration::ZERO;
        freshness
    }

    pub fn defer(&mut self, key: Key) {
        self.deferred = Some(key);
    }

    pub fn take_deferred(&mut self) -> Option<Key> {
        self.deferred.take()
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.deferred.map(|_| LONGEST_INTERVAL.saturating_sub(self.since_last))
    }

    /// The deferred key, once it has proved not to be repeating.
    pub fn elapse(&mut self, elapsed: Duration) -> Option<Key> {
        // After a stall, the repeats that piled up meanwhile are still to be read.
        let has_stalled = elapsed > LONGEST_INTERVAL * 2;
        let counted = if has_stalled && self.deferred.is_some() { Duration::ZERO } else { elapsed };
        self.since_last = self.since_last.saturating_add(counted);
        self.deferred.take_if(|_| self.since_last >= LONGEST_INTERVAL)
    }
}
