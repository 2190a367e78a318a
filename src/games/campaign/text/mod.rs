//! The campaign in words.

mod describe;
mod ending;
mod events;
mod glory;
mod laws;
mod lessons;
mod pace;
mod stories;
#[cfg(test)]
mod tests;

pub use describe::{forecast, mascot_line};
pub use ending::{at_a_glance, epilogue, lessons, verdict};
pub use glory::glory_tonight;
pub use laws::{favour_text, figures_of, law_name, law_text};
pub use lessons::{gilding, lesson, omen_name, omen_text, rank_name, rank_rule};
pub use pace::{dare_terms, pace};
pub use stories::{errand_line, errand_title, favour_of, named};
