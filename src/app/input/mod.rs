//! Keys and clicks, on their way to whatever has the keyboard.

mod gestures;
mod keys;
mod mouse;

pub use gestures::Gestures;
