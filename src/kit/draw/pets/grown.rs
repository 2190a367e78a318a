//! A grown pet outside any game, and what it can be seen doing.

use super::{
    age::AgeLook,
    body::Body,
    figure::{Eyes, Figure, Mouth},
    garden::PROPS,
};
use crate::{
    kit::draw::{Canvas, Patch, Sprite},
    rules::{
        Name,
        colony::{Form, Need},
        content::Guises,
        keywords,
    },
};

keywords!(
    /// Each can be told from a still picture too, since animations may be off.
    pub enum Trick {
        Leap = "leap",
        Headstand = "headstand",
        Juggle = "juggle",
        Roll = "roll",
        Sing = "sing",
        Fly = "fly",
    }
);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Strolling,
    Asleep,
    /// It has just had a treat, or a game.
    Enjoying(Need),
    Showing(Trick),
}

fn figure(kind: &Name, form: Form, guises: Guises) -> Figure {
    Figure::happy(Body::of_kind(kind, Some(form), guises), AgeLook::Grown(form))
}

/// 16 pixels square.
pub fn grown_pet(kind: &Name, form: Form, guises: Guises) -> Sprite {
    figure(kind, form, guises).sprite()
}

pub fn sleeping_pet(kind: &Name, form: Form, guises: Guises) -> Sprite {
    Figure { eyes: Eyes::Shut, mouth: Mouth::Shut, ..figure(kind, form, guises) }.sprite()
}

impl Pose {
    pub(super) fn sprite(self, kind: &Name, form: Form, guises: Guises, beat: usize) -> Sprite {
        let glad = Figure { eyes: Eyes::Glad, mouth: Mouth::Open, ..figure(kind, form, guises) };
        match self {
            Self::Strolling => grown_pet(kind, form, guises),
            Self::Asleep => sleeping_pet(kind, form, guises),
            Self::Showing(Trick::Headstand) => turned(glad.sprite(), 2),
            Self::Showing(Trick::Roll) => turned(glad.sprite(), (beat + 1) % 4),
            Self::Enjoying(_) | Self::Showing(_) => glad.sprite(),
        }
    }

    /// How many pixels it is off the ground.
    pub(super) fn lift(self, beat: usize) -> i32 {
        match self {
            Self::Asleep => 0,
            Self::Showing(Trick::Leap) => [7, 4, 0, 4][beat % 4],
            Self::Showing(Trick::Fly) => [5, 6, 7, 6][beat % 4],
            Self::Strolling | Self::Enjoying(_) | Self::Showing(_) => i32::from(beat % 4 == 3),
        }
    }

    /// Whatever goes with it, around the pet's `body`.
    pub(super) fn paint_props(self, canvas: &mut Canvas, body: Patch, beat: usize) {
        let (middle, right) = (body.x + body.width / 2, body.x + body.width);
        let sway = (beat % 2) as i32;
        let mut put = |prop: &str, x: i32, y: i32| _ = canvas.stand(PROPS.get(prop), x, y);
        match self {
            Self::Asleep => put("snore", right + 1, body.y + 1 - sway),
            Self::Enjoying(Need::Energy) => put("apple", right - 2, body.y + body.height),
            Self::Enjoying(Need::Fun) => put("ball", right, body.y + body.height - 3 * sway),
            Self::Showing(Trick::Juggle) => {
                for (place, (x, y)) in [(-8, 2), (0, -2), (8, 2)].into_iter().enumerate() {
                    put(["apple", "ball", "cake"][(place + beat) % 3], middle + x, body.y + y);
                }
            }
            Self::Showing(Trick::Sing) => {
                put("note", body.x - 1, body.y + 2 * sway);
                put("note", right + 1, body.y + 2 - 2 * sway);
            }
            Self::Showing(Trick::Fly) => put("balloon", right + 1, body.y + 10),
            Self::Strolling | Self::Showing(Trick::Leap | Trick::Headstand | Trick::Roll) => {}
        }
    }
}

/// Clockwise, by so many quarters of a turn.
fn turned(sprite: Sprite, quarters: usize) -> Sprite {
    (0..quarters).fold(sprite, |sprite, _| {
        let pixels = sprite.pixels().map(|(x, y, paint)| (sprite.height() - 1 - y, x, paint));
        Sprite::of_pixels(sprite.height(), sprite.width(), pixels)
    })
}
