//! Key strings through `update`, checked on the screen.

mod codes;
mod companion;
mod examples;
mod fixtures;
mod keepsakes;
mod keys;
mod looks;
mod mouse;
mod picnic_words;
mod puzzle;
mod ranks;
mod stakes;
mod timer;
mod words;
mod workshop;

use super::testing::Bench;
use crate::{games::Mode, kit::text::Lang};

fn workshop() -> Bench {
    Bench::new(Mode::Workshop, 1, Lang::En)
}
