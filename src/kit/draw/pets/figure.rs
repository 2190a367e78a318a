//! A tamagoshi's picture: a body in a coat, a size for its age, eyes for its energy and a mouth for its fun.

use super::{
    age::{AgeLook, Build},
    body::{Body, PETS},
};
use crate::{
    kit::draw::Sprite,
    rules::{
        Keyword, Name,
        colony::{ByNeed, Mood, Reaction},
        content::Guises,
    },
};

/// How far above the bottom of the head each part of the face starts.
const EYES_HEIGHT: i32 = 7;
const MOUTH_HEIGHT: i32 = 4;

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
    Frown,
    Shut,
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub body: Body,
    pub stage: AgeLook,
    pub eyes: Eyes,
    pub mouth: Mouth,
    pub is_thin: bool,
}

impl Figure {
    pub fn new(body: Body, stage: AgeLook, moods: ByNeed<Mood>) -> Self {
        // Only the eyes show of an egg, and heavy ones would make it scowl.
        let energy = if stage == AgeLook::Egg { Mood::Fine } else { moods.energy };
        Self {
            body,
            stage,
            eyes: Eyes::Energy(energy),
            mouth: Mouth::Fun(moods.fun),
            is_thin: energy == Mood::Desperate,
        }
    }

    pub fn happy(body: Body, stage: AgeLook) -> Self {
        Self::new(body, stage, ByNeed::from_fn(|_| Mood::Full))
    }

    /// With the face that a taste gives it.
    pub fn tasting(self, reaction: Reaction) -> Self {
        let (eyes, mouth) = match reaction {
            Reaction::Heart => (Eyes::Glad, Mouth::Fun(Mood::Full)),
            Reaction::Frown => (Eyes::Shut, Mouth::Frown),
            Reaction::Shrug => (Eyes::Energy(Mood::Fine), Mouth::Shut),
        };
        Self { eyes, mouth, ..self }
    }

    /// As large as its age, where that fits in this many pixels.
    pub fn sprite_within(&self, width: i32, height: i32) -> Sprite {
        let mut sprite = Sprite::default();
        for build in self.stage.builds() {
            sprite = self.built(build);
            if sprite.width() <= width && sprite.height() <= height {
                break;
            }
        }
        sprite
    }

    /// The same, but thinner where even its smallest size is too wide.
    pub fn squeezed_into(self, width: i32, height: i32) -> Sprite {
        let sprite = self.sprite_within(width, height);
        if sprite.width() <= width {
            return sprite;
        }
        let thin = Self { is_thin: true, ..self }.sprite_within(width, height);
        if thin.width() <= width { thin } else { thinned(&thin) }
    }

    pub fn sprite(&self) -> Sprite {
        self.built(self.stage.builds()[0])
    }

    fn built(&self, (size, base): Build) -> Sprite {
        let head = self.body.head(size);
        let overlaid =
            |under: &Sprite, over: &Sprite, top| overlaid(under, &self.body.coated(over), top);
        let mut sprite = overlaid(head, base, head.height() - 1);
        if let Some(hat) = self.stage.hat() {
            sprite = overlaid(&sprite, hat, 0);
        }
        if self.is_thin {
            sprite = thinned(&sprite);
        }
        sprite = overlaid(&sprite, self.eyes.sprite(), head.height() - EYES_HEIGHT);
        sprite = overlaid(&sprite, self.mouth.sprite(), head.height() - MOUTH_HEIGHT);
        if self.stage == AgeLook::Egg {
            sprite = overlaid(&sprite, PETS.get("egg"), 0);
        }
        sprite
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
            Self::Frown => "frown",
            Self::Shut => "shut",
        };
        PETS.get(&format!("mouth-{name}"))
    }
}

/// A happy baby, 12 pixels wide and at most 12 tall. Any number picks a body.
pub fn happy_pet(look: usize) -> Sprite {
    Figure::happy(Body::classic(look), AgeLook::Baby).sprite()
}

/// A kind with its whole head showing, which a grown pet's hat would hide.
pub fn young_pet(kind: &Name, guises: Guises) -> Sprite {
    Figure::happy(Body::of_kind(kind, None, guises), AgeLook::Youth).sprite()
}

/// One sprite with another centred over it, from the row `top` down.
fn overlaid(under: &Sprite, over: &Sprite, top: i32) -> Sprite {
    let width = under.width().max(over.width());
    let height = under.height().max(top + over.height());
    let centred = |(sprite, top): (&Sprite, i32)| {
        let left = (width - sprite.width()) / 2;
        sprite.pixels().map(|(x, y, paint)| (left + x, top + y, paint)).collect::<Vec<_>>()
    };
    Sprite::of_pixels(width, height, [(under, 0), (over, top)].into_iter().flat_map(centred))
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
    use crate::{
        kit::draw::pets::body::BODIES,
        rules::{
            Name,
            colony::{Form, MAX_PETS},
            content::Guises,
        },
    };

    fn are_distinct(sprites: &[Sprite]) -> bool {
        sprites.iter().enumerate().all(|(index, sprite)| !sprites[..index].contains(sprite))
    }

    #[test]
    fn every_pair_of_moods_and_every_stage_has_a_picture_of_its_own() {
        for (look, (body, _)) in BODIES.iter().enumerate() {
            let mut sprites = vec![];
            for stage in [AgeLook::Hatchling, AgeLook::Baby, AgeLook::Child, AgeLook::Youth] {
                for &energy in Mood::ALL {
                    for &fun in Mood::ALL {
                        let moods = ByNeed { energy, fun };
                        sprites.push(Figure::new(Body::classic(look), stage, moods).sprite());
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

    /// How many pixels of one sprite are not in another.
    fn difference(one: &Sprite, other: &Sprite) -> usize {
        let others: Vec<_> = other.pixels().collect();
        one.pixels().filter(|pixel| !others.contains(pixel)).count()
    }

    fn album(kinds: &[Name]) -> Vec<Sprite> {
        let grown = |kind, form| {
            Figure::happy(Body::of_kind(kind, Some(form), Guises::NONE), AgeLook::Grown(form))
                .sprite()
        };
        kinds.iter().flat_map(|kind| Form::ALL.iter().map(move |form| grown(kind, *form))).collect()
    }

    #[test]
    fn the_forty_grown_looks_each_differ_in_a_quarter_of_their_pixels_and_fit_a_low_garden() {
        let guests = crate::rules::content::Content::builtin_guests();
        let kinds: Vec<_> = guests.iter().map(|kind| kind.name.clone()).collect();
        let looks = album(&kinds);
        assert_eq!(looks.len(), 40);
        for (index, look) in looks.iter().enumerate() {
            assert_eq!((look.width(), look.height()), (16, 16));
            for (earlier, other) in looks[..index].iter().enumerate() {
                let quarter = look.pixels().count() / 4;
                assert!(difference(look, other) >= quarter, "{index} is too like {earlier}");
            }
        }
    }

    #[test]
    fn a_kind_from_a_pack_has_five_forms_of_its_own() {
        let kinds = ["newt", "猫", "glutton"].map(|name| name.parse().unwrap());
        assert!(are_distinct(&album(&kinds)));
    }
}
