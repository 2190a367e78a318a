//! The town's side of a lane: each unit at its place, and the champion in the gateway.

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use super::{WALL_WIDTH, stage::Stage};
use crate::{
    games::arena::{
        draw::{
            health_meter,
            sprites::{self, SCENE},
        },
        game::{Company, Duty, Unit},
        text::headcount,
    },
    kit::{
        draw::{
            Paint, Patch, Sprite,
            theme::{FAINT, MAGIC},
        },
        text::{fit, tr},
    },
    rules::{Amount, arena::FULL_VITALITY},
};

/// In pixels: a figure, and how far a second one stands behind it.
const FIGURE_WIDTH: i32 = 7;
const FILE: i32 = 7;
/// From this many columns up, a caption says that its unit is slow.
const WIDE_CAPTION: u16 = 16;
const WORDS_METER: u16 = 8;

impl Stage<'_> {
    /// The left of the first figure at a place.
    pub fn figure_at(&self, place: usize) -> i32 {
        self.plan.post(place) + self.plan.place - FIGURE_WIDTH - 1
    }

    /// The left of the champion.
    pub fn gateway(&self) -> i32 {
        self.plan.wall - 1
    }

    /// Stands as many of a company as its place has room for.
    pub fn stand_company(&mut self, place: usize, company: &Company, figure: &Sprite, lift: i32) {
        let room = 1 + (self.plan.place - FIGURE_WIDTH).max(0) / FILE;
        for file in (0..room.min(company.troop.standing().max(1) as i32)).rev() {
            self.stand(figure, self.figure_at(place) - file * FILE, lift);
        }
    }

    /// A unit that is not in a fight. One that misses tonight's is grey, and its caption says why.
    pub fn post_unit(&mut self, place: usize, unit: &Unit, duty: Duty, tone: Style) {
        let figure = sprites::defender(&unit.company, sprites::Pose::Standing, self.ui.lang.guises);
        let absence = match duty {
            Duty::Fights => None,
            Duty::Forms => Some("arena-forming"),
            Duty::Rests => Some("arena-resting"),
        };
        let figure = if absence.is_some() { sprites::faded(&figure) } else { figure };
        self.stand_company(place, &unit.company, &figure, 0);
        self.show_health(place, &unit.company);
        self.show_runes(place, unit);
        match absence {
            Some(id) => {
                self.write(self.place_caption(place), Span::styled(tr!(self.ui.lang, id), tone));
            }
            None => self.name_company(place, &unit.company, tone),
        }
        if absence.is_some() && self.ui.look.is_plain() {
            self.sign_at(place, 1, Span::styled(headcount(self.ui.lang, &unit.company), FAINT));
        }
    }

    fn show_runes(&mut self, place: usize, unit: &Unit) {
        let count = unit.company.troop.weapon.runes().len();
        if count > 0 && self.ui.look.is_plain() {
            self.sign_at(
                place,
                0,
                Span::styled(tr!(self.ui.lang, "arena-has-runes", count), MAGIC),
            );
        }
        let left = self.plan.finely(self.plan.post(place));
        for rune in 0..count as i32 {
            self.detail().stamp(SCENE.get("rune"), left, 3 * rune);
        }
    }

    pub fn show_health(&mut self, place: usize, company: &Company) {
        let vitality = company.troop.vitality();
        let full = FULL_VITALITY * company.troop.heads();
        if self.ui.look.is_plain() {
            let spans = health_meter(vitality, full, self.ui.look).spans(WORDS_METER);
            self.sign_at(place, self.picture.height.saturating_sub(1), Line::from_iter(spans));
        } else {
            self.paint_gauge(self.figure_at(place), FIGURE_WIDTH, vitality, full);
        }
    }

    pub fn show_champions_health(&mut self, vitality: Amount) {
        self.paint_gauge(self.plan.wall, WALL_WIDTH, vitality, FULL_VITALITY);
    }

    /// A bar of health along a figure's feet.
    fn paint_gauge(&mut self, left: i32, width: i32, vitality: Amount, full: Amount) {
        let x = self.plan.finely(left);
        let width = self.plan.finely(width);
        let share = vitality.min(full).hundredths() * width as u64;
        let filled = share.div_ceil(full.hundredths().max(1)) as i32;
        let paint = if vitality * 2 > full { Paint::Lime } else { Paint::Yellow };
        let y = self.fine.height() - 1;
        let canvas = self.detail();
        canvas.block(Patch::new(x, y, width, 1), Paint::Red);
        canvas.block(Patch::new(x, y, filled, 1), paint);
    }

    /// The room for the caption of a place. It may take the column of the next one's pointer.
    pub fn place_caption(&self, place: usize) -> Rect {
        let left = self.plan.post(place);
        let room = self.caption_room(left, left + self.plan.place);
        Rect { width: room.width + 1, ..room }
    }

    pub fn name_company(&mut self, place: usize, company: &Company, tone: Style) {
        let lang = self.ui.lang;
        let room = self.place_caption(place);
        let mut members = headcount(lang, company);
        if company.is_slow() && room.width > WIDE_CAPTION {
            members = tr!(lang, "arena-slow", members);
        }
        // A long name is abbreviated, so that it does not run into the next.
        let members = fit(&members, room.width.saturating_sub(1).into()).replace('…', ".");
        self.write(room, Span::styled(members.trim_end().to_owned(), tone));
    }

    fn sign_at(&mut self, place: usize, row: u16, line: impl Into<Line<'static>>) {
        let left = self.plan.post(place);
        self.sign(left, left + self.plan.place, row, line);
    }
}
