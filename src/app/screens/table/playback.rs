//! The animation that shows what a command did. The rules have already resolved.

use std::time::Duration;

/// How long each frame is shown.
const FRAME: Duration = Duration::from_millis(80);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playback {
    frames: usize,
    /// The day on which the command was given.
    pub day: Option<u8>,
    elapsed: Duration,
}

impl Playback {
    /// None for an animation with no frames.
    pub fn of(frames: usize, day: Option<u8>) -> Option<Self> {
        (frames > 0).then_some(Self { frames, day, elapsed: Duration::ZERO })
    }

    pub fn frame(self) -> usize {
        (self.elapsed.as_millis() / FRAME.as_millis()) as usize
    }

    pub fn next_frame(self) -> Duration {
        FRAME * (self.frame() as u32 + 1) - self.elapsed
    }

    /// None once it has ended.
    pub fn after(self, elapsed: Duration) -> Option<Self> {
        let later = Self { elapsed: self.elapsed + elapsed, ..self };
        (later.frame() < later.frames).then_some(later)
    }
}
