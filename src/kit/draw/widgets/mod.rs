//! The widgets that every screen shares. For the rest, use ratatui's own.

mod hint_bar;
mod meter;
mod panel;
mod rows;
mod scroll;
mod split;
mod text_input;
mod words;

pub use hint_bar::{HintBar, KeyButton};
pub use meter::Meter;
pub use panel::{POINTER, Panel};
pub use rows::Rows;
pub use scroll::Scroll;
pub use split::{after_a_gap, split_left, split_top};
pub use text_input::TextInput;
pub use words::{Ends, Label, Prose};
