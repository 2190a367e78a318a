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
pub use garden::{
    clues, coming_egg, could_be, forecast, nature_now, objection, prospect, storms, tonights_losses,
};
pub use pet::{coming_clash, dangers, day_in_words, deaths, doom, habits, is_at_risk, outlook};
pub use picnic::{The, ask, kind_in_words, wish_in_words};
pub use review::review;
pub use rules::rules;
pub use speech::speech;
