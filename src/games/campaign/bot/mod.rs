//! Players of the campaign: each tab's own, and a steward for the links between them.

mod greedy;
mod habit;
mod mascots;
mod outlook;
mod planner;
mod player;
mod scribe;
mod steward;
mod style;
mod tally;
mod values;

pub use habit::Habit;
pub use planner::advise;
pub use player::play;
pub use style::Style;
pub use tally::Tally;
