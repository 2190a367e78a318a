//! The `data` of each `show`. These shapes are a promise to scripts, so they are kept apart from the game's own types.

pub mod gates;
pub mod nursery;
pub mod outskirts;
pub mod round;

use serde::Serialize;

use crate::text::Lang;

pub trait Show {
    /// Translated words stand only under the keys `text`, `label` and `journal`, which replays do not compare.
    fn data(&self, lang: Lang) -> impl Serialize;
}
