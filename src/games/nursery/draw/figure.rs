//! A tamagoshi's picture: a body in a coat, a size for its age, eyes for its energy and a mouth for its fun.

use crate::{
    kit::draw::{Paint, Sheet, Sprite},
    rules::{
        Keyword,
        colony::{ByNeed, Mood},
    },
};

static PETS: Sheet = Sheet::new(include_str!("../../../../assets/nursery/pets.sprites"));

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
const BODIES: [(&str, [Coat; 2]); 8] = [
    ("cat", [GINGER, SMOKE]),
    ("bunny", [SNOW, HONEY]),
    ("sprout", [LILAC, GINGER]),
    ("chick", [LEMON, SNOW]),
    ("dragon", [AZURE, LILAC]),
    ("bear", [HONEY, AZURE]),
    ("axolotl", [ROSE, LEMON]),
    ("frog", [LIME, ROSE]),
];

/// How far above the bottom of the head each part of the face starts.
const EYES_HEIGHT: i32 = 7;
const MOUTH_HEIGHT: i32 = 4;

/// The size of a head, and the sprite that it stands on.
type Build = (&'static str, &'static str);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Hatchling,
    Baby,
    Child,
    Youth,
}

impl Stage {
    pub fn at(age: u8) -> Self {
        match age {
            0 => Self::Hatchling,
            1..=2 => Self::Baby,
            3..=6 => Self::Child,
            7.. => Self::Youth,
        }
    }

    /// The ways to draw it: as it should be, and then ever smaller for a crowded garden.
    fn builds(self) -> &'static [Build] {
        match self {
            Self::Hatchling => &[("small", "shell"), ("small", "paws")],
            Self::Baby => &[("small", "paws")],
            Self::Child => &[("large", "legs"), ("small", "paws")],
            Self::Youth => &[("large", "torso"), ("large", "scarf-legs"), ("small", "scarf-paws")],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eyes {
    Energy(Mood),
    Shut,
    Glad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouth {
    Fun(Mood),
    Open,
    Shut,
}

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub look: usize,
    pub stage: Stage,
    pub eyes: Eyes,
    pub mouth: Mouth,
    pub is_thin: bool,
}

impl Figure {
    pub fn new(look: usize, stage: Stage, moods: ByNeed<Mood>) -> Self {
        Self {
            look,
            stage,
            eyes: Eyes::Energy(moods.energy),
            mouth: Mouth::Fun(moods.fun),
            is_thin: moods.energy == Mood::Desperate,
        }
    }

    pub fn happy(look: usize, stage: Stage) -> Self {
        Self::new(look, stage, ByNeed::from_fn(|_| Mood::Full))
    }

    /// As large as its age, where that fits in this many pixels.
    pub fn sprite_within(self, width: i32, height: i32) -> Sprite {
        let mut sprite = Sprite::default();
        for build in self.stage.builds() {
            sprite = self.built(*build);
            if sprite.width() <= width && sprite.height() <= height {
                break;
            }
        }
        sprite
    }

    pub fn sprite(self) -> Sprite {
        self.built(self.stage.builds()[0])
    }

    fn built(self, (size, base): Build) -> Sprite {
        let (body, coats) = BODIES[self.look % BODIES.len()];
        let coat = coats[self.look / BODIES.len() % coats.len()];
        let head = PETS.get(&format!("{body}-{size}"));
        let mut sprite = overlaid(head, PETS.get(base), head.height() - 1);
        if self.is_thin {
            sprite = thinned(&sprite);
        }
        sprite = overlaid(&sprite, self.eyes.sprite(), head.height() - EYES_HEIGHT);
        sprite = overlaid(&sprite, self.mouth.sprite(), head.height() - MOUTH_HEIGHT);
        let swaps: Vec<_> = STAND_IN.into_iter().zip(coat).collect();
        sprite.recoloured(&swaps)
    }
}

impl Eyes {
    fn sprite(self) -> &'static Sprite {
        let name = match self {
            Self::Energy(mood) => mood.keyword(),
            Self::Shut => "shut",
            Self::Glad => "glad",
        };
        PETS.get(&format!("eyes-{name}"))
    }
}

impl Mouth {
    fn sprite(self) -> &'static Sprite {
        let name = match self {
            Self::Fun(mood) => mood.keyword(),
            Self::Open => "open",
            Self::Shut => "shut",
        };
        PETS.get(&format!("mouth-{name}"))
    }
}

/// A happy baby, 12 pixels wide and at most 12 tall. Any number picks a body.
pub fn happy_pet(body: usize) -> Sprite {
    Figure::happy(body, Stage::Baby).sprite()
}

/// One sprite with another centred over it, from the row `top` down.
fn overlaid(under: &Sprite, over: &Sprite, top: i32) -> Sprite {
    let left = (under.width() - over.width()) / 2;
    let moved = over.pixels().map(|(x, y, paint)| (left + x, top + y, paint));
    let height = under.height().max(top + over.height());
    Sprite::of_pixels(under.width(), height, under.pixels().chain(moved))
}

/// Without one column on each side of the middle two, which keep a sprout or a crest whole.
fn thinned(sprite: &Sprite) -> Sprite {
    let middle = sprite.width() / 2;
    let dropped = [middle - 2, middle + 1];
    let shift = |x: i32| dropped.iter().filter(|column| **column < x).count() as i32;
    let kept = sprite.pixels().filter(|(x, ..)| !dropped.contains(x));
    let moved = kept.map(|(x, y, paint)| (x - shift(x), y, paint));
    Sprite::of_pixels(sprite.width() - 2, sprite.height(), moved)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::colony::MAX_PETS;

    fn are_distinct(sprites: &[Sprite]) -> bool {
        sprites.iter().enumerate().all(|(index, sprite)| !sprites[..index].contains(sprite))
    }

    #[test]
    fn every_pair_of_moods_and_every_stage_has_a_picture_of_its_own() {
        for (look, (body, _)) in BODIES.iter().enumerate() {
            let mut sprites = vec![];
            for stage in [Stage::Hatchling, Stage::Baby, Stage::Child, Stage::Youth] {
                for &energy in Mood::ALL {
                    for &fun in Mood::ALL {
                        sprites.push(Figure::new(look, stage, ByNeed { energy, fun }).sprite());
                    }
                }
            }
            assert!(are_distinct(&sprites), "{body}");
        }
    }

    #[test]
    fn no_two_pets_of_a_colony_look_alike_and_each_baby_fits_twelve_pixels() {
        for first in 0..2 * BODIES.len() {
            let sprites: Vec<_> = (first..first + MAX_PETS).map(happy_pet).collect();
            assert!(are_distinct(&sprites));
            assert!(sprites.iter().all(|sprite| sprite.width() == 12 && sprite.height() <= 12));
        }
    }
}
