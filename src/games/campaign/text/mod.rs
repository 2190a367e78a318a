//! The campaign in words.

mod crests;
mod describe;
mod ending;
mod events;
mod gifts;
mod laws;
mod lessons;
mod ranks;
mod stories;
#[cfg(test)]
mod tests;

pub use crests::{crest_of, prospects};
pub use describe::{forecast, mascot_line, standing};
pub use ending::{chronicle, epilogue, lessons, share, verdict};
pub use laws::{flavour, law_name, law_text, terms};
pub use lessons::{guard_terms, lesson};
pub use ranks::hardship_name;
pub use stories::{
    errand_line, errand_title, favour_of, mission_reward, stage_name, story_reward, story_step,
};
