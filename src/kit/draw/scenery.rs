//! The sky and the land that every scene shares, so that each tab is a place in one town.

use super::{
    canvas::{Canvas, Patch},
    palette::Paint,
    sprite::Sheet,
};

static SKY: Sheet = Sheet::new(include_str!("../../../assets/town/sky.sprites"));

/// About how many pixels lie between one cloud and the next.
const CLOUD_SPACING: i32 = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hour {
    Dawn,
    Day,
    Dusk,
    Night,
}

impl Hour {
    /// For an hour of the clock, from 0 to 23.
    pub fn at(hour: u32) -> Self {
        match hour {
            6..=8 => Self::Dawn,
            9..=17 => Self::Day,
            18..=20 => Self::Dusk,
            _ => Self::Night,
        }
    }

    /// From the top of the sky down to the horizon.
    fn bands(self) -> &'static [Paint] {
        use Paint::{Blue, Ice, Navy, Night, Orange, Pink, Plum, Red, Skin, Sky};
        match self {
            Self::Dawn => &[Blue, Sky, Pink, Skin],
            Self::Day => &[Sky, Sky, Ice],
            Self::Dusk => &[Navy, Plum, Red, Orange],
            Self::Night => &[Night, Night, Navy],
        }
    }

    /// The far hills, then the near ones.
    pub fn hills(self) -> [Paint; 2] {
        match self {
            Self::Dawn | Self::Day => [Paint::Teal, Paint::Green],
            Self::Dusk | Self::Night => [Paint::Slate, Paint::Forest],
        }
    }
}

/// A number that looks random, and is always the same for one place. Decoration never uses the game's dice.
pub fn noise(x: i32, y: i32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d);
    mixed ^ mixed >> 13
}

/// A sky with no sun, moon or cloud, for words to stand in.
pub fn clear_sky(canvas: &mut Canvas, horizon: i32, hour: Hour, beat: usize) {
    let bands = hour.bands();
    for y in 0..horizon {
        let band = y as usize * bands.len() / horizon as usize;
        canvas.fill(Patch::new(0, y, canvas.width(), 1), bands[band]);
    }
    if matches!(hour, Hour::Dusk | Hour::Night) {
        stars(canvas, if hour == Hour::Night { horizon } else { horizon / 3 }, beat);
    }
}

/// Paints the rows above `horizon`. The clouds drift and the stars twinkle with `beat`.
pub fn sky(canvas: &mut Canvas, horizon: i32, hour: Hour, beat: usize) {
    clear_sky(canvas, horizon, hour, beat);
    let (light, x, y) = match hour {
        Hour::Dawn => ("sun", 5, horizon - 7),
        Hour::Day => ("sun", 4, 1),
        Hour::Dusk => ("sun", canvas.width() - 11, horizon - 7),
        Hour::Night => ("moon", canvas.width() - 10, 1),
    };
    canvas.decorate(SKY.get(light), x, y.max(0));
    if matches!(hour, Hour::Dawn | Hour::Day) {
        clouds(canvas, horizon, beat);
    }
}

fn stars(canvas: &mut Canvas, rows: i32, beat: usize) {
    for y in 0..rows {
        for x in (0..canvas.width()).filter(|x| noise(*x, y).is_multiple_of(47)) {
            let is_bright = (x as usize + beat / 2).is_multiple_of(4);
            canvas.dot(x, y, if is_bright { Paint::White } else { Paint::Stone });
        }
    }
}

fn clouds(canvas: &mut Canvas, horizon: i32, beat: usize) {
    let count = canvas.width() / CLOUD_SPACING + 1;
    let loop_width = count * CLOUD_SPACING;
    let drift = (beat / 4 % loop_width as usize) as i32;
    for cloud in 0..count {
        let sprite = SKY.get(if cloud % 2 == 0 { "cloud" } else { "wisp" });
        let x = (cloud * CLOUD_SPACING + 34 + drift) % (loop_width + 12) - 12;
        let y = 1 + noise(cloud, 7) % (horizon / 3).max(1) as u32;
        canvas.decorate(sprite, x, y as i32);
    }
}

/// Two ranges of hills that stand on `horizon`, the far one up to `height` pixels tall.
pub fn hills(canvas: &mut Canvas, horizon: i32, height: i32, hour: Hour) {
    let [far, near] = hour.hills();
    ridge(canvas, horizon, height, 17, far);
    ridge(canvas, horizon, (height + 1) / 2, 11, near);
}

/// One range of hills, with a summit or a valley every `span` pixels.
pub fn ridge(canvas: &mut Canvas, horizon: i32, height: i32, span: i32, paint: Paint) {
    let level = |turn: i32| {
        let jitter = (noise(turn, span) % 100) as f32 / 250.0;
        if turn % 2 == 0 { 1.0 - jitter } else { 0.1 + jitter }
    };
    for x in 0..canvas.width() {
        let along = (x % span) as f32 / span as f32;
        let eased = along * along * (3.0 - 2.0 * along);
        let share = level(x / span) * (1.0 - eased) + level(x / span + 1) * eased;
        let rise = (share * height as f32).round() as i32;
        canvas.fill(Patch::new(x, horizon - rise, 1, rise), paint);
    }
}

/// Flecks about one pixel in `one_in` of a patch, as grass or cobbles are.
pub fn speckle(canvas: &mut Canvas, patch: Patch, one_in: u32, paint: Paint) {
    for y in patch.y..patch.y + patch.height {
        for x in patch.x..patch.x + patch.width {
            if noise(x, y + 100 * paint as i32).is_multiple_of(one_in) {
                canvas.dot(x, y, paint);
            }
        }
    }
}
