//! The town from outside: its gate, its street and its woods. The title and the campaign put their own life in it.

use super::{
    canvas::{Canvas, Patch},
    palette::Paint,
    scenery::{self, Hour},
    sprite::{Sheet, Sprite},
};

static ART: Sheet = Sheet::new(include_str!("../../../assets/town/title.sprites"));

/// The pixels that the town is drawn for. Woods fill whatever is left on each side.
pub const WIDTH: i32 = 80;
pub const HEIGHT: i32 = 28;
/// The tallest building. A low canvas gives up the meadow, and then the street, before it cuts a roof.
const TALLEST: i32 = 14;
/// Each building, after the column of its middle.
const STREET: [(i32, &str); 6] = [
    (14, "wall"),
    (35, "wall"),
    (24, "gatehouse"),
    (41, "cottage"),
    (61, "townhouse"),
    (52, "post"),
];

/// Where the town stands on its canvas.
#[derive(Clone, Copy)]
pub struct Site {
    pub left: i32,
    pub ground: i32,
}

/// The game's name, in large letters.
pub fn name() -> &'static Sprite {
    ART.get("name")
}

pub fn hero() -> &'static Sprite {
    ART.get("hero")
}

pub fn fire(beat: usize) -> &'static Sprite {
    ART.get(if beat.is_multiple_of(2) { "fire" } else { "fire-flickering" })
}

impl Site {
    pub fn on(canvas: &Canvas) -> Self {
        let spare = (canvas.height() - HEIGHT).max(0);
        let meadow = ((canvas.height() - TALLEST) / 2).clamp(1, 5);
        let ground = (canvas.height() - meadow - spare / 3).max(TALLEST - 1);
        Self { left: (canvas.width() - WIDTH) / 2, ground }
    }

    pub fn horizon(self) -> i32 {
        self.ground - 3
    }

    /// The row under the feet of those who stand in the road.
    pub fn road(self, canvas: &Canvas) -> i32 {
        (self.ground + 3).min(canvas.height()).max(self.ground)
    }

    /// All but the sky.
    pub fn paint(self, canvas: &mut Canvas, hour: Hour, beat: usize) {
        let is_dark = matches!(hour, Hour::Dusk | Hour::Night);
        scenery::hills(canvas, self.horizon(), 6, hour);
        self.paint_land(canvas, is_dark);
        self.paint_street(canvas, is_dark, beat);
    }

    /// The hero at the gate, and the postman in the street.
    pub fn paint_folk(self, canvas: &mut Canvas, beat: usize) {
        let sway = (beat / 2 % 2) as i32;
        canvas.stand(&hero().mirrored(), self.left + 9 - sway, self.road(canvas));
        canvas.stand(ART.get("postman"), self.left + 46 + sway, self.road(canvas));
    }

    fn paint_land(self, canvas: &mut Canvas, is_dark: bool) {
        let Self { left, ground } = self;
        let (grass, tuft, road) = if is_dark {
            (Paint::Green, Paint::Forest, Paint::Brown)
        } else {
            (Paint::Grass, Paint::Lime, Paint::Tan)
        };
        let meadow =
            Patch::new(0, self.horizon(), canvas.width(), canvas.height() - self.horizon());
        canvas.fill(meadow, grass);
        scenery::speckle(canvas, meadow, 19, tuft);
        canvas.fill(Patch::new(0, ground, left + 66, 3), road);

        let west = (0..left + 6).rev().step_by(6);
        let east = (left + WIDTH + 4..canvas.width() + 3).step_by(6);
        for x in west.chain(east) {
            let jitter = (scenery::noise(x, 0) % 3) as i32;
            canvas.stand(ART.get(if jitter == 0 { "oak" } else { "pine" }), x, ground - jitter);
        }
    }

    fn paint_street(self, canvas: &mut Canvas, is_dark: bool, beat: usize) {
        let Self { left, ground } = self;
        let pane = if is_dark { Paint::Yellow } else { Paint::Navy };
        for (x, name) in STREET {
            let lit = ART.get(name).recoloured(&[(Paint::Navy, pane)]);
            canvas.stand(&lit, left + x, ground);
        }
        let flag = ART.get(if beat % 2 == 1 { "flag-waving" } else { "flag" });
        canvas.stamp(flag, left + 24, ground - 13);
        canvas.decorate(ART.get("smoke"), left + 43, ground - 13 - (beat % 3) as i32);
    }
}
