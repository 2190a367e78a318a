//! Which creature a pet is drawn as, and in which coat.

use crate::{
    kit::draw::{Paint, Sheet, Sprite},
    rules::{
        Name,
        colony::Form,
        content::{Guises, Sort},
    },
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

#[derive(Clone, Debug)]
pub struct Body {
    /// Both are in the coat already.
    small_head: Sprite,
    large_head: Sprite,
    coat: Coat,
}

impl Body {
    /// Any number picks a body and a coat.
    pub fn classic(look: usize) -> Self {
        let (name, coats) = BODIES[look % BODIES.len()];
        Self::new(&PETS, name, coats[look / BODIES.len() % coats.len()])
    }

    /// A kind that its pack did not draw has one of Classic's bodies, chosen by its name, in the coats of the unnamed.
    pub fn of_kind(kind: &Name, form: Option<Form>, guises: Guises) -> Self {
        if let Some(head) = Sprite::of_pack(guises, Sort::Kind, kind.as_str()) {
            return Self { coat: coat_to_match(&head), small_head: head.clone(), large_head: head };
        }
        let row = form.map_or(0, |form| form as usize + 1);
        if KINDS.find(&format!("{kind}-coats")).is_some() {
            return Self::drawn(kind.as_str(), row);
        }
        let mixed = |look, byte| (31 * look + usize::from(byte)) % 1009;
        let look = kind.as_str().bytes().fold(0, mixed);
        Self::new(&PETS, BODIES[look % BODIES.len()].0, coat("unnamed", look + row))
    }

    pub fn head(&self, size: Size) -> &Sprite {
        match size {
            Size::Small => &self.small_head,
            Size::Large => &self.large_head,
        }
    }

    /// A sprite in this body's coat.
    pub fn coated(&self, sprite: &Sprite) -> Sprite {
        coated(sprite, self.coat)
    }

    pub fn drawn(name: &str, row: usize) -> Self {
        Self::new(&KINDS, name, coat(name, row))
    }

    fn new(sheet: &'static Sheet, name: &str, coat: Coat) -> Self {
        let head = |size| coated(sheet.get(&format!("{name}-{size}")), coat);
        Self { small_head: head("small"), large_head: head("large"), coat }
    }
}

fn coated(sprite: &Sprite, coat: Coat) -> Sprite {
    sprite.recoloured(&Vec::from_iter(STAND_IN.into_iter().zip(coat)))
}

/// All in the paint that a head has most of.
fn coat_to_match(head: &Sprite) -> Coat {
    let share = |paint: &Paint| head.pixels().filter(|(.., own)| own == paint).count();
    Paint::ALL.iter().copied().max_by_key(share).map_or(STAND_IN, |paint| [paint; 3])
}

/// One row of a kind's coats. They repeat, so any number will do.
fn coat(name: &str, row: usize) -> Coat {
    let coats = KINDS.get(&format!("{name}-coats"));
    let row = row % coats.height().max(1) as usize;
    let mut paints = coats.pixels().skip(row * STAND_IN.len()).map(|(.., paint)| paint);
    STAND_IN.map(|stand_in| paints.next().unwrap_or(stand_in))
}
