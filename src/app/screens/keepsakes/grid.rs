//! Pictures in rows, each over its name. It scrolls to keep its selection in sight.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Rect},
    widgets::{Clear, Widget},
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{Ui, frame::split_bottom},
    kit::draw::{
        Canvas, Label, POINTER, Paint, Patch, Scroll, Sprite,
        theme::{FAINT, SELECTED, STRONG},
    },
    kit::mode::Target,
};

/// Of the album, which has one for each form, and of the medals.
pub const COLUMNS: usize = 5;

/// One picture. Until it is won, it has no colours.
pub struct Card {
    pub figure: Sprite,
    pub field: Paint,
    pub name: String,
    /// Written over the picture's corner, on the card that starts a row of its own kind.
    pub heading: Option<String>,
    pub is_won: bool,
}

pub struct Grid<'a> {
    pub count: usize,
    pub selected: usize,
    /// The pixels that a figure needs, across and down.
    pub figure: (u16, u16),
    pub card: &'a dyn Fn(usize) -> Card,
    pub ui: &'a Ui<'a>,
}

impl Grid<'_> {
    fn draw_card(&self, place: usize, area: Rect, buf: &mut Buffer) {
        let Card { figure, field, name, heading, is_won } = (self.card)(place);
        let [picture, label] = split_bottom(area, 1);
        let mut canvas =
            Canvas::fitting(picture, self.figure.0.min(picture.width), self.figure.1, self.ui.look);
        let (width, height) = (canvas.width(), canvas.height());
        canvas.fill(Patch::new(0, 0, width, height), if is_won { field } else { Paint::Ink });
        let shade =
            |paint: Paint| if paint.brightness() > 150 { Paint::Stone } else { Paint::Slate };
        let figure = if is_won { figure } else { figure.repainted(shade) };
        canvas.stand(&figure, width / 2, (height + figure.height()) / 2);
        canvas.render(picture, buf);
        if let Some(heading) = heading {
            let width = picture.width.min(heading.width() as u16);
            let corner = Rect { width, height: picture.height.min(1), ..picture };
            Clear.render(corner, buf);
            Label::styled(heading, STRONG).render(corner, buf);
        }

        let mark = if is_won { " ✓" } else { "" };
        let (name, style) = match (place == self.selected, is_won) {
            (true, _) => (format!("{POINTER}{name}"), SELECTED),
            (false, true) => (name, STRONG),
            (false, false) => (name, FAINT),
        };
        // The mark says without colour what the picture says with it.
        let has_room = name.chars().count() + mark.chars().count() <= label.width.into();
        Label::styled(if has_room { name + mark } else { name }, style)
            .centred()
            .render(label, buf);
        if place == self.selected {
            self.ui.rest_cursor(label.as_position());
        }
        self.ui.on_click(area, Target::Row(place));
    }
}

impl Widget for Grid<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [cards, bar] =
            Layout::horizontal([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let width = (cards.width + 1) / COLUMNS as u16 - 1;
        let scale = (width / self.figure.0).min(area.height / (self.figure.1 + 2)).max(1);
        let least_height = scale * self.figure.1 / 2 + 1;
        let rows = self.count.div_ceil(COLUMNS);
        let shown = usize::from(area.height / least_height).clamp(1, rows);
        let first = (self.selected / COLUMNS).saturating_sub(shown / 2).min(rows - shown);

        let height = area.height / shown as u16;
        let bands = Layout::vertical(vec![Constraint::Length(height); shown]).flex(Flex::Center);
        let columns =
            Layout::horizontal([Constraint::Length(width); COLUMNS]).spacing(1).flex(Flex::Center);
        let cells: Vec<_> =
            bands.split(cards).iter().flat_map(|band| columns.split(*band).to_vec()).collect();
        for (place, cell) in (first * COLUMNS..self.count).zip(cells) {
            self.draw_card(place, cell, buf);
        }
        Scroll { first, hidden: rows - shown }.render(bar, buf);
    }
}
