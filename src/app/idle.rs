//! Idle motion, such as drifting clouds. It stops soon after the last key, so that a game at rest uses no CPU.

use std::time::Duration;

const BEAT: Duration = Duration::from_millis(350);
/// The last beat falls within ten seconds of the last key.
const LASTS: Duration = Duration::from_secs(9);

#[derive(Default)]
pub struct IdleMotion {
    /// How long things have moved in all, so that they go on from where they stopped.
    moved: Duration,
    since_last_key: Duration,
}

impl IdleMotion {
    pub fn beat(&self) -> usize {
        (self.moved.as_millis() / BEAT.as_millis()) as usize
    }

    pub fn next_beat(&self) -> Option<Duration> {
        let next = BEAT * (self.beat() as u32 + 1);
        // Motion rests on an even beat, so that a blink drawn on an odd one never freezes.
        let must_go_on = !self.beat().is_multiple_of(2);
        (self.since_last_key < LASTS || must_go_on).then(|| next - self.moved)
    }

    pub fn wake(&mut self) {
        self.since_last_key = Duration::ZERO;
    }

    pub fn elapse(&mut self, elapsed: Duration, is_moving: bool) {
        if let Some(next) = self.next_beat().filter(|_| is_moving) {
            self.moved += elapsed.min(next);
        }
        self.since_last_key = self.since_last_key.saturating_add(elapsed);
    }
}
