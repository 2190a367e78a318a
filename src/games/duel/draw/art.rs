//! Which picture and which paints each thing has.

use std::cmp::Ordering;

use ratatui::style::Style;

use crate::{
    games::duel::game::{Duellist, Field, Ground, Side, Unit},
    kit::draw::{
        Canvas, Paint, Sheet, Sprite, people,
        scenery::Hour,
        theme::{BAD, STRONG, WATER},
    },
    rules::{Keyword, arena::RuneKind, content::Guises},
};

static FACES: Sheet = Sheet::new(include_str!("../../../../assets/duel/faces.sprites"));
static DIGITS: Sheet = Sheet::new(include_str!("../../../../assets/arena/digits.sprites"));

/// The pixels of a face, across and down.
pub const FACE: u16 = 14;
/// The row at which a mood is laid over a face.
const MOOD_ROW: i32 = 6;

/// Where a duel is fought. Each ground has its hour and its colours.
#[derive(Clone, Copy)]
pub struct Setting {
    pub hour: Hour,
    pub ground: Paint,
    /// The ground's flecks, and the ground under a chosen unit.
    pub lit: Paint,
}

impl Setting {
    pub fn of(field: &Field) -> Self {
        let (hour, ground, lit) = match field.ground {
            Ground::Meadow => (Hour::Day, Paint::Forest, Paint::Teal),
            Ground::Bridges => (Hour::Day, Paint::Slate, Paint::Stone),
            Ground::Marsh { .. } => (Hour::Dusk, Paint::Forest, Paint::Slate),
            Ground::Sands => (Hour::Dusk, Paint::Plum, Paint::Slate),
            Ground::Eclipse { .. } => (Hour::Night, Paint::Night, Paint::Slate),
        };
        Self { hour, ground, lit }
    }
}

pub fn cloth(side: Side) -> Paint {
    if side == Side::Blue { Paint::Blue } else { Paint::Red }
}

pub fn tone(side: Side) -> Style {
    if side == Side::Blue { WATER } else { BAD }.patch(STRONG)
}

/// In its side's colours, and facing the other side.
fn fielded(sprite: Sprite, side: Side) -> Sprite {
    match side {
        Side::Blue => sprite,
        Side::Red => people::dressed(&sprite, Paint::Red, Paint::Wine).mirrored(),
    }
}

pub fn fighter(unit: &Unit, side: Side, is_striking: bool, guises: Guises) -> Sprite {
    let pose = if is_striking { people::striking } else { people::figure };
    fielded(pose(unit.race.as_str(), guises), side)
}

/// `fortune` is how its owner is doing beside the other.
pub fn face(who: Duellist, fortune: Ordering) -> Sprite {
    let name = if who.is_a_rival() { who.keyword() } else { "knight" };
    let calm = FACES.find(name).cloned().unwrap_or_else(|| people::portrait("human", Guises::NONE));
    let mood = match fortune {
        Ordering::Greater => FACES.find(&format!("{name}-glad")),
        Ordering::Equal => None,
        Ordering::Less => FACES.find(&format!("{name}-sore")),
    };
    let mood = mood.into_iter().flat_map(Sprite::pixels).map(|(x, y, it)| (x, y + MOOD_ROW, it));
    let face = Sprite::of_pixels(calm.width(), calm.height(), calm.pixels().chain(mood));
    if who == Duellist::Red { fielded(face, Side::Red) } else { face }
}

/// In the colours of what it does, unless its pack drew it.
pub fn rune(kind: RuneKind, guises: Guises) -> Sprite {
    let plain = people::rune(kind, guises);
    let rule = kind.rule();
    let (light, shade) = match (rule.strength, rule.protection) {
        _ if !kind.is_builtin() => return plain,
        _ if rule.lasts.is_some() => (Paint::Gold, Paint::Brown),
        (Some(_), None) => (Paint::Orange, Paint::Red),
        (None, Some(_)) => (Paint::Sky, Paint::Blue),
        (Some(_), Some(_)) => return plain,
        (None, None) => (Paint::Silver, Paint::Stone),
    };
    plain.recoloured(&[(Paint::Violet, light), (Paint::Plum, shade)])
}

/// A number in large figures over their shadow, centred on a column.
pub fn write_large(canvas: &mut Canvas, number: u32, ink: Paint, middle: i32, top: i32) {
    let figures = number.to_string();
    let digits = Vec::from_iter(figures.chars().map(|digit| DIGITS.get(&digit.to_string())));
    let mut x = middle - digits.iter().map(|digit| digit.width() + 1).sum::<i32>() / 2;
    for digit in digits {
        canvas.decorate(&digit.repainted(|_| Paint::Ink), x, top + 1);
        x += canvas.stamp(&digit.repainted(|_| ink), x, top).width + 1;
    }
}
