//! What a hero looks like. The name decides it, so it is the same in every game.

use crate::{
    kit::draw::{Canvas, Paint, Patch, Sheet, Sprite, people},
    rules::{
        Keyword, Name,
        hero::{MAX_HP, Status},
        keywords,
    },
};

static HERO: Sheet = Sheet::new(include_str!("../../../../assets/hero/hero.sprites"));

/// A portrait is this many pixels across and down.
pub const PORTRAIT: u16 = 12;
/// The row of a portrait on which faces and wounds start.
const FACE_ROW: i32 = 3;

/// A light paint and its shade.
type Shades = [Paint; 2];

const HAIRCUTS: [&str; 5] =
    ["hair-tousled", "hair-long", "hair-hooded", "hair-capped", "hair-banded"];
/// Hair, then a skin that stands out against it.
const COLOURINGS: [[Shades; 2]; 7] = {
    use Paint::{Bark, Brown, Gold, Night, Orange, Red, Silver, Skin, Slate, Stone, Tan, Yellow};
    [
        [[Yellow, Gold], [Skin, Tan]],
        [[Brown, Bark], [Skin, Tan]],
        [[Orange, Red], [Skin, Tan]],
        [[Slate, Night], [Tan, Brown]],
        [[Silver, Stone], [Tan, Brown]],
        [[Slate, Night], [Skin, Tan]],
        [[Slate, Night], [Brown, Bark]],
    ]
};
/// Foes wear red, so no hero does.
const CLOTHES: [Shades; 2] = [[Paint::Blue, Paint::Navy], [Paint::Violet, Paint::Plum]];

keywords!(
    /// Each is the name of a sprite.
    pub enum Pose {
        Standing = "standing",
        Walking = "walking",
        Striking = "striking",
        Lifting = "lifting",
        Digging = "digging",
        Cheering = "cheering",
        Lying = "lying",
    }
);

pub struct Likeness {
    haircut: &'static str,
    dyes: [(Paint, Paint); 6],
}

impl Likeness {
    pub fn of(name: &Name) -> Self {
        let number = people::fingerprint(name.as_str());
        let [hair, skin] = COLOURINGS[number % COLOURINGS.len()];
        let clothes = CLOTHES[number % CLOTHES.len()];
        Self {
            haircut: HAIRCUTS[number % HAIRCUTS.len()],
            dyes: [
                (Paint::Yellow, hair[0]),
                (Paint::Gold, hair[1]),
                (Paint::Skin, skin[0]),
                (Paint::Tan, skin[1]),
                (Paint::Blue, clothes[0]),
                (Paint::Navy, clothes[1]),
            ],
        }
    }

    /// Facing right.
    pub fn figure(&self, pose: Pose) -> Sprite {
        HERO.get(pose.keyword()).recoloured(&self.dyes)
    }

    /// Fills a canvas with the portrait. The face follows the status, and the wounds the hit points.
    pub fn paint_portrait(&self, canvas: &mut Canvas, status: Status, hp: u8) {
        let (face, backdrop) = match status {
            Status::Online => ("face-awake", Paint::Teal),
            Status::Offline => ("face-asleep", Paint::Stone),
            Status::InCombat => ("face-fierce", Paint::Wine),
            Status::Ko => ("face-out", Paint::Ink),
        };
        canvas.fill(Patch::new(0, 0, canvas.width(), canvas.height()), backdrop);
        canvas.stamp(&HERO.get("head").recoloured(&self.dyes), 0, 0);
        canvas.stamp(&HERO.get(self.haircut).recoloured(&self.dyes), 0, 0);
        if hp <= MAX_HP / 3 {
            canvas.stamp(HERO.get("wound-bandage"), 0, FACE_ROW);
        } else if hp <= MAX_HP / 3 * 2 {
            canvas.stamp(HERO.get("wound-scratch"), 0, FACE_ROW);
        }
        canvas.stamp(HERO.get(face), 0, FACE_ROW);
    }
}
