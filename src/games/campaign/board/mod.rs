//! The campaign's own screens, as the Elm model has them: dawn, the draft, the favours, the town and the ending.

mod book;
mod change;
mod checklist;
mod dawn;
mod entry;
mod forge;
mod hall;
mod keys;
mod ledger;
mod menus;
mod preview;
mod purchase;
mod room;

pub use book::{Chapter, chapters};
pub use change::{Change, changes};
pub use checklist::checklist;
pub use dawn::{Notice, headlines, notices, novelty};
pub use entry::{Entry, Section, Tint};
pub use hall::{Hall, Target};
pub use keys::{town_label, waiting_advice, way_to};
pub use ledger::Ledger;
pub use preview::Preview;
pub use room::Room;
