//! Key strings through `update`, checked on the screen.

mod campaign;
mod examples;
mod fixtures;
mod hall;
mod keepsakes;
mod keys;
mod looks;
mod puzzle;
mod ranks;
mod timer;
mod town;
mod workshop;

use super::testing::Bench;
use crate::kit::{game::Mode, text::Lang};

fn workshop() -> Bench {
    Bench::new(Mode::Workshop, 1, Lang::En)
}
