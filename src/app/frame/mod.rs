//! The widgets that screens and overlays are put together from.

mod ascii;
mod dialog;
mod field;
mod footer;
mod header;
mod ribbon;

pub use ascii::simplify;
pub use dialog::{EDGE, USUAL_WIDTH, clear, draw_box, hush};
pub use field::{Picker, fixed_hint};
pub use footer::{GUIDE_ROWS, draw_banner, draw_hints, draw_sentence, split_bottom, split_header};
pub use header::{Header, tabs_of};
pub use ribbon::Ribbon;
