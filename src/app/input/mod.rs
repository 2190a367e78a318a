//! Keys and clicks, on their way to whatever has the keyboard.

mod cursor;
mod global;
mod keys;
mod mouse;
mod repeats;

pub use keys::Heard;
pub use mouse::Target;
pub use repeats::RepeatGuard;
