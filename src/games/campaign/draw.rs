//! The campaign's ending: how it went and why, ten nights in a chart and in words, and a few lines to share.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::{Cell, Row, Table, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{
    game::{Night, View},
    text::{chronicle, lessons, share, verdict},
};
use crate::kit::{
    draw::{
        Label, Meter, Panel, Prose, Ui,
        theme::{BAD, FAINT, GOOD, PLAIN, STRONG, WATER},
    },
    game::{DAYS, Level},
    text::tr,
};

const NUMBER_WIDTH: u16 = 5;
const METER_WIDTH: u16 = 8;
const WALL_WIDTH: u16 = METER_WIDTH + 4;

pub struct Chronicle<'a, T> {
    pub view: &'a View,
    pub level: Level,
    pub daily: bool,
    pub with_nights: bool,
    pub ui: &'a Ui<'a, T>,
}

impl<T> Widget for Chronicle<'_, T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { view, level, daily, with_nights, ui } = self;
        let table = if with_nights { u16::from(DAYS) + 1 } else { 0 };
        let heights = [1, table, 2].map(Constraint::Length);
        let [verdict_row, nights, shared] = heights;
        let rows = [Constraint::Fill(1), verdict_row, Constraint::Length(5), nights, shared];
        let page = area.centered_horizontally(Constraint::Max(Prose::WIDEST + 2));
        let [_, top, why, nights, shared] = Layout::vertical(rows).areas(page);

        let tone = if view.is_won() { GOOD } else { BAD };
        Label::styled(verdict(view, ui.lang), STRONG.patch(tone)).centred().render(top, buf);
        ui.rest_cursor(top.as_position());
        let mut rest = why.inner(Margin::new(1, 0));
        for lesson in lessons(view, ui.lang) {
            rest = Prose::new(lesson, PLAIN).flow(rest, buf);
        }
        if with_nights {
            self.draw_nights(nights, buf);
        }
        // With no border around them, these lines can be selected and copied as they are.
        let lines = share(view, level, daily, ui.lang);
        for (line, row) in lines.into_iter().zip(shared.inner(Margin::new(1, 0)).rows()) {
            Label::styled(line, FAINT).render(row, buf);
        }
    }
}

impl<T> Chronicle<'_, T> {
    fn draw_nights(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let inside = Panel::new(self.ui).draw(area, buf);
        let titles = ["campaign-column-night", "campaign-column-wall", "campaign-chronicle"];
        let header = Row::new(titles.map(|title| tr!(lang, title))).style(STRONG);
        let room = inside.width.saturating_sub(NUMBER_WIDTH + WALL_WIDTH + 2);
        let rows =
            (1..).zip(&self.view.nights).map(|(number, night)| self.row(number, night, room));
        let widths =
            [Constraint::Length(NUMBER_WIDTH), Constraint::Length(WALL_WIDTH), Constraint::Fill(1)];
        Table::new(rows, widths).header(header).render(inside, buf);
    }

    /// What does not fit in `room` columns is left untold.
    fn row(&self, number: u8, night: &Night, room: u16) -> Row<'static> {
        let whole = self.view.town.tuning().wall.hundredths();
        let meter = Meter::new(night.wall.hundredths(), whole, WATER, self.ui.look);
        let mut wall = Line::from_iter(meter.spans(METER_WIDTH));
        wall.push_span(format!(" {:>3}", night.wall.ceil()));
        let tone = if night.loss.is_zero() { GOOD } else { BAD };
        let mut parts = chronicle(night, self.ui.lang);
        while parts.join(", ").width() > room.into() {
            parts.pop();
        }
        // The first part tells how the wall fared, and only that is good or bad news.
        let story = Line::from_iter(parts.into_iter().enumerate().map(|(place, part)| {
            if place == 0 {
                Span::styled(part, tone)
            } else {
                Span::styled(format!(", {part}"), PLAIN)
            }
        }));
        Row::new([Cell::from(format!("{number:>3}")), wall.into(), story.into()])
    }
}
