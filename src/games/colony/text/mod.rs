//! The colony in words.

mod describe;
mod ending;
mod event;
mod garden;
mod pet;
mod picnic;
mod review;
mod rules;
mod speech;

pub use describe::care_left;
pub use ending::{Lesson, fate, lessons, story};
pub use garden::{clues, growth, mascot, prospect, storms};
pub use pet::{day_in_words, doom, goes_without_saying, habits, outlook};
pub use picnic::{nature, tastes};
pub use review::farewell;
pub use rules::rules;
pub use speech::{is_frightened, speech};
