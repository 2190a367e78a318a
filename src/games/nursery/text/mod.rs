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
pub use garden::{clues, growth, prospect, storms};
pub use pet::{day_in_words, habits, outlook};
pub use picnic::{The, nature, tastes};
pub use rules::picnic_rules;
pub use speech::{is_frightened, speech};
