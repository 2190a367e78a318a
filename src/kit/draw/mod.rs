//! What every screen is drawn with: tones for words, paints for pictures, widgets and click regions.

mod canvas;
mod look;
mod palette;
pub mod people;
pub mod pets;
pub mod scenery;
mod sprite;
pub mod theme;
pub mod town;
mod ui;
mod widgets;

pub use canvas::{Canvas, Patch};
pub use look::{Depth, Look};
pub use palette::{Paint, colours};
use ratatui::{buffer::Buffer, layout::Rect};
pub use sprite::{Sheet, Sprite};
pub use ui::{Click, Cursor, Marks, Ui};
pub use widgets::{
    Ends, HintBar, KeyButton, Label, Meter, POINTER, Panel, Prose, Rows, Scroll, TextInput,
    after_a_gap, split_left, split_top,
};

use super::board::Board;

/// A tab's screen.
pub trait Draw: Board {
    /// `area` is at least 80×19. `frame` counts from 0 while the animation that `observe` asked for plays.
    fn draw(
        &self,
        view: &Self::View,
        frame: Option<usize>,
        ui: &Ui<Self::Target>,
        area: Rect,
        buf: &mut Buffer,
    );
}
