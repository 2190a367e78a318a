//! Which creature a pet is drawn as, and in which coat.

use crate::{
    kit::draw::{Paint, Sheet, Sprite},
    rules::{Name, colony::Form},
};

pub static PETS: Sheet = Sheet::new(include_str!("../../../../assets/colony/pets.sprites"));
pub static KINDS: Sheet = Sheet::new(include_str!("../../../../assets/colony/kinds.sprites"));

/// The coat itself, its shade and its highlight.
type Coat = [Paint; 3];

/// The paints that the sprites are drawn in, which a coat replaces.
const STAND_IN: Coat = [Paint::Orange, Paint::Brown, Paint::Skin];
const GINGER: Coat = [Paint::Orange, Paint::Red, Paint::Skin];
const SNOW: Coat = [Paint::White, Paint::Silver, Paint::White];
const LEMON: Coat = [Paint::Yellow, Paint::Gold, Paint::White];
const HONEY: Coat = [Paint::Tan, Paint::Brown, Paint::Skin];
const LIME: Coat = [Paint::Lime, Paint::Green, Paint::White];
const LILAC: Coat = [Paint::Violet, Paint::Plum, Paint::Pink];
const ROSE: Coat = [Paint::Pink, Paint::Orange, Paint::White];
const AZURE: Coat = [Paint::Sky, Paint::Blue, Paint::Ice];
const SMOKE: Coat = [Paint::Silver, Paint::Stone, Paint::White];

/// Each body comes in two coats, so that no two pets of the largest colony look alike.
pub const BODIES: [(&str, [Coat; 2]); 8] = [
    ("cat", [GINGER, SMOKE]),
    ("bunny", [SNOW, HONEY]),
    ("sprout", [LILAC, GINGER]),
    ("chick", [LEMON, SNOW]),
    ("dragon", [AZURE, LILAC]),
    ("bear", [HONEY, AZURE]),
    ("axolotl", [ROSE, LEMON]),
    ("frog", [LIME, ROSE]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Small,
    Large,
}

#[derive(Clone, Copy, Debug)]
pub struct Body {
    small_head: &'static Sprite,
    large_head: &'static Sprite,
    coat: Coat,
}

impl Body {
    /// Any number picks a body and a coat.
    pub fn classic(look: usize) -> Self {
        let (name, coats) = BODIES[look % BODIES.len()];
        Self::new(&PETS, name, coats[look / BODIES.len() % coats.len()])
    }

    /// A kind from a pack has one of Classic's bodies, chosen by its name, in the coats of the unnamed.
    pub fn of_kind(kind: &Name, form: Option<Form>) -> Self {
        let row = form.map_or(0, |form| form as usize + 1);
        if KINDS.find(&format!("{kind}-coats")).is_some() {
            return Self::drawn(kind.as_str(), row);
        }
        let mixed = |look, byte| (31 * look + usize::from(byte)) % 1009;
        let look = kind.as_str().bytes().fold(0, mixed);
        Self { coat: coat("unnamed", look + row), ..Self::classic(look) }
    }

    pub fn head(self, size: Size) -> &'static Sprite {
        match size {
            Size::Small => self.small_head,
            Size::Large => self.large_head,
        }
    }

    /// A sprite in this body's coat.
    pub fn coated(self, sprite: &Sprite) -> Sprite {
        let swaps: Vec<_> = STAND_IN.into_iter().zip(self.coat).collect();
        sprite.recoloured(&swaps)
    }

    pub fn drawn(name: &str, row: usize) -> Self {
        Self::new(&KINDS, name, coat(name, row))
    }

    fn new(sheet: &'static Sheet, name: &str, coat: Coat) -> Self {
        let head = |size| sheet.get(&format!("{name}-{size}"));
        Self { small_head: head("small"), large_head: head("large"), coat }
    }
}

/// One row of a kind's coats. They repeat, so any number will do.
fn coat(name: &str, row: usize) -> Coat {
    let coats = KINDS.get(&format!("{name}-coats"));
    let row = row % coats.height().max(1) as usize;
    let mut paints = coats.pixels().skip(row * STAND_IN.len()).map(|(.., paint)| paint);
    STAND_IN.map(|stand_in| paints.next().unwrap_or(stand_in))
}
