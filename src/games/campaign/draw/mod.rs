//! The campaign's own screens. Each has its words at the bottom, and the town in whatever room is left.

pub mod art;
mod dawn;
mod draft;
mod ending;
mod favours;
mod plate;
mod scene;
mod score;
mod strip;
mod town;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{
    board::{Change, Hall, Room, Target},
    game::View,
};
use crate::{
    games::colony,
    kit::{
        draw::{
            Ends, Ui, split_top,
            theme::{BAD, GOOD, STRONG},
        },
        game::{Lang, Say},
    },
};

/// The words are never wider than this, however wide the scene.
const WIDEST: u16 = 122;
/// The rows that show the town from its road up, and those that show its roofs alone.
const WHOLE_SCENE: u16 = 7;
const ROOFS: u16 = 3;
/// A scene with more rows than this gives up two, to set the words apart.
const TALL_SCENE: u16 = 14;

#[derive(Clone, Copy)]
pub struct HallScreen<'a> {
    pub hall: &'a Hall,
    pub view: &'a View,
    /// For the pets' pictures.
    pub colony: &'a colony::View,
    /// Whether what opens at dawn is taught in full.
    pub tips: bool,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for HallScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Clear.render(area, buf);
        match self.hall.room {
            Room::Dawn => self.draw_dawn(area, buf),
            Room::Draft => self.draw_draft(area, buf),
            Room::Favours => self.draw_favours(area, buf),
            Room::Town => self.draw_town(area, buf),
            Room::Ending => self.draw_ending(area, buf),
            Room::Score => self.draw_score(area, buf),
            Room::Epilogue => self.draw_epilogue(area, buf),
        }
    }
}

impl HallScreen<'_> {
    /// Draws the scene above so many rows of words, and returns the words' area. With no room for a scene, they get it all.
    fn under_scene(&self, rows: u16, area: Rect, buf: &mut Buffer) -> Rect {
        let spare = area.height.saturating_sub(rows);
        let least = if self.ui.look.is_plain() { WHOLE_SCENE } else { ROOFS };
        if spare < least {
            return page(area);
        }
        let margin = u16::from(spare > TALL_SCENE);
        let mut rest = area;
        self.draw_scene(take(&mut rest, spare - 2 * margin), buf);
        page(rest).inner(Margin::new(0, margin))
    }
}

fn title_row(title: String, note: impl Into<Line<'static>>, row: Rect, buf: &mut Buffer) {
    Ends::new(Span::styled(title, STRONG), note.into()).render(inset(row), buf);
}

fn page(area: Rect) -> Rect {
    area.centered_horizontally(Constraint::Max(WIDEST))
}

/// Words outside a panel line up with those inside one.
fn inset(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0))
}

/// Cuts rows from the top of an area.
fn take(area: &mut Rect, rows: u16) -> Rect {
    let [top, rest] = split_top(*area, rows);
    *area = rest;
    top
}

/// Equal columns, a cell apart.
fn columns(area: Rect, count: usize) -> Vec<Rect> {
    Layout::horizontal(vec![Constraint::Fill(1); count]).spacing(1).split(area).to_vec()
}

fn toned(change: Change, lang: Lang) -> Span<'static> {
    Span::styled(change.say(lang), if change.is_gain { GOOD } else { BAD })
}
