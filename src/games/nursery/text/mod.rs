//! The colony in words.

mod describe;
mod ending;
mod event;
mod pet;
mod picnic;
mod review;

pub use describe::care_left;
pub use ending::{Lesson, fate, lessons, story};
pub use pet::{day_in_words, habits, outlook, speech};
pub use picnic::{The, nature, tastes};
