//! A street of two sides, as the Round and the workshop both draw it. Odd doors are above the road.

use ratatui::{
    layout::Rect,
    style::{Modifier, Style},
    text::{Line, Span},
};

use crate::{
    games::round::game::Roof,
    kit::draw::{
        art::picture,
        pen::{POINTER, Pen, below, centred, row},
        theme::{ACCENT, BAD, FAINT, FRAME, GOLD, GOOD, MAGIC, SELECTED, WATER},
    },
    rules::mail::DoorNumber,
};

const ART: &str = include_str!("../../../../assets/round/art.txt");
const SMALL: u16 = 11;
const LARGE: u16 = 17;
/// The rows of the smallest street, and of the largest.
pub const MIN_ROWS: u16 = 9;
pub const MAX_ROWS: u16 = 17;

/// A roof's emblem and tone. The emblem tells roofs apart where shapes and colours cannot.
pub fn emblem(roof: Roof) -> (&'static str, Style) {
    match roof {
        Roof::Pointed => ("▲", BAD),
        Roof::Flat => ("═", GOLD),
        Roof::Domed => ("○", WATER),
    }
}

pub enum Top<'a> {
    Roof(Roof),
    /// The name of its picture. An unknown one gets a plain front.
    Building(&'a str),
}

/// How one door looks.
pub struct Front<'a> {
    pub top: Top<'a>,
    pub sign: Span<'a>,
    /// The style of the walls and the number. A house in `FRAME` is scenery, and its roof fades too.
    pub walls: Style,
    /// Small notes to the left and right of the number.
    pub badges: [Span<'a>; 2],
    pub selected: bool,
}

pub struct Street {
    area: Rect,
    /// The first pair of doors in sight, and how many pairs are.
    first: usize,
    pairs: usize,
    large: bool,
    walls: Vec<&'static str>,
    road: u16,
}

impl Street {
    /// The largest street that shows this many pairs of doors in an area.
    pub fn new(area: Rect, first: usize, pairs: usize) -> Self {
        let pairs = pairs.max(1);
        let large = area.height >= 15 && usize::from(area.width) / pairs >= LARGE.into();
        let walls = match (large, area.height) {
            (true, _) => "walls-large",
            (false, 11..) => "walls-tall",
            (false, _) => "walls",
        };
        let mut street = Self { area, first, pairs, large, walls: picture(ART, walls), road: 1 };
        if area.height >= 2 * street.front_rows() + 3 {
            street.road = 3;
        }
        street.area.height = (2 * street.front_rows() + street.road).min(area.height);
        street
    }

    /// How many pairs of doors an area has room for, with some air between them.
    pub fn room(area: Rect) -> usize {
        (area.width / (2 + if area.height >= 15 { LARGE } else { SMALL })).into()
    }

    pub fn rows(&self) -> u16 {
        self.area.height
    }

    pub fn doors(&self) -> impl Iterator<Item = DoorNumber> + use<> {
        (2 * self.first + 1..=2 * (self.first + self.pairs)).map(DoorNumber)
    }

    fn top_rows(&self) -> u16 {
        2 + u16::from(self.large)
    }

    fn front_rows(&self) -> u16 {
        self.top_rows() + self.walls.len() as u16
    }

    /// The full height of the street, across one pair of doors. It is empty for a pair that is out of sight.
    fn strip(&self, door: DoorNumber) -> Rect {
        let pair = (door.0.saturating_sub(1) / 2).checked_sub(self.first);
        let Some(pair) = pair.filter(|pair| *pair < self.pairs) else { return Rect::ZERO };
        let width = self.area.width / self.pairs as u16;
        let x = self.area.x + self.area.width % self.pairs as u16 / 2 + width * pair as u16;
        Rect { x, width, ..self.area }
    }

    /// The middle row of the road.
    pub fn lane(&self) -> Rect {
        row(self.area, self.front_rows() + self.road / 2)
    }

    pub fn draw_road(&self, pen: &mut Pen) {
        let width = usize::from(self.area.width);
        let dashes: String = " ── ".chars().cycle().take(width).collect();
        pen.line(self.lane(), Span::styled(dashes, FRAME));
        if self.road > 1 {
            for kerb in [0, self.road - 1] {
                let kerb = row(self.area, self.front_rows() + kerb);
                pen.line(kerb, Span::styled("░".repeat(width), FRAME.patch(FAINT)));
            }
        }
    }

    /// A letter on the road, pointing at a door.
    pub fn draw_letter(&self, pen: &mut Pen, door: DoorNumber, name: &str, style: Style) {
        let arrow = if door.0 % 2 == 1 { "↑" } else { "↓" };
        let tag = Span::styled(format!(" {arrow} {name} "), style.add_modifier(Modifier::REVERSED));
        pen.centred(self.strip(door).intersection(self.lane()), tag);
    }

    pub fn draw_front(&self, pen: &mut Pen, door: DoorNumber, front: Front) {
        let strip = self.strip(door);
        let side = below(strip, if door.0 % 2 == 1 { 0 } else { self.front_rows() + self.road });
        let width = if self.large { LARGE } else { SMALL };
        let area = Rect { y: side.y, ..centred(side, width, self.front_rows()) };
        let walls = below(area, self.top_rows());
        let style = if front.selected { ACCENT } else { front.walls };
        pen.art(walls, &self.walls, style);
        match front.top {
            Top::Roof(roof) => {
                self.draw_roof(pen, area, roof, front.walls == FRAME && !front.selected);
                pen.centred(Rect { x: walls.x + 1, width: width - 2, ..walls }, front.sign);
            }
            Top::Building(name) => {
                let own = Some(picture(ART, name)).filter(|lines| lines.len() == 2);
                let top = own.unwrap_or_else(|| picture(ART, "building"));
                for (at, line) in (0..).zip(top) {
                    pen.at(area, (width - SMALL) / 2, at, Span::styled(line, MAGIC));
                }
                if self.large {
                    pen.art(row(area, 2), &picture(ART, "cornice"), MAGIC);
                }
                let board = MAGIC.add_modifier(Modifier::REVERSED);
                pen.line(walls, Span::styled(" ".repeat(width.into()), board));
                pen.centred(walls, front.sign.style(board));
            }
        }
        let step = row(area, self.front_rows() - 1);
        let number = match front.selected {
            true => Span::styled(format!("{POINTER}{door} "), SELECTED),
            false if style == FRAME => Span::raw(format!(" {door} ")),
            false => Span::styled(format!(" {door} "), style),
        };
        let start = width.saturating_sub(number.width() as u16).div_ceil(2);
        let inner = Rect { x: step.x + 1, width: width - 2, ..step };
        let [left, right] = front.badges;
        pen.line(inner, left);
        pen.right(inner, right);
        pen.at(step, start, 0, number);
        if front.selected {
            pen.rest_cursor(step, start, 0);
        }
    }

    fn draw_roof(&self, pen: &mut Pen, area: Rect, roof: Roof, faint: bool) {
        let (emblem, tone) = emblem(roof);
        let tone = if faint { tone.patch(FAINT) } else { tone };
        let name = if self.large { format!("{roof}-large") } else { roof.to_string() };
        for (at, line) in (0..).zip(picture(ART, &name)) {
            pen.at(area, 0, at, Span::styled(line, tone));
        }
        let attic = Span::styled(format!(" {emblem} "), tone.add_modifier(Modifier::REVERSED));
        pen.centred(row(area, self.top_rows() - 1), Line::from(attic));
    }
}

/// What a door answered to a knock.
pub fn answer(accepted: bool) -> Span<'static> {
    if accepted { Span::styled("✓", GOOD) } else { Span::styled("✗", BAD) }
}
