//! The score, item by item, above the ten nights in a chart and in words.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    text::{Line, Span},
    widgets::{Cell, Row, Table, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{HallScreen, columns, ending::SHARE_ROWS, inset, page, take};
use crate::{
    games::campaign::{
        game::{Night, Points},
        text::{chronicle, law_name},
    },
    kit::{
        draw::{
            Ends, Meter, Panel, Prose,
            theme::{BAD, FAINT, GOLD, GOOD, MAGIC, PLAIN, STRONG, WATER},
        },
        text::{Say, tr},
    },
};

const NUMBER_WIDTH: u16 = 5;
const METER_WIDTH: u16 = 8;
const WALL_WIDTH: u16 = METER_WIDTH + 4;

impl HallScreen<'_> {
    pub(super) fn draw_score(&self, area: Rect, buf: &mut Buffer) {
        let items = self.view.breakdown.len().div_ceil(2) as u16;
        let nights = 1 + self.view.nights.len() as u16;
        let charters = self.charters_held();
        let laws = charters.as_ref().map_or(0, |it| it.height(inset(page(area)).width));
        let tight = 1 + items + laws + nights + SHARE_ROWS;
        let [over_share, over_nights] = [1, 2].map(|nth| u16::from(tight + nth <= area.height));
        let mut rest = self.under_scene(tight + over_nights + over_share, area, buf);

        self.draw_pages(take(&mut rest, 1), buf);
        let halves = self.view.breakdown.chunks(items.max(1).into());
        for (lines, own) in halves.zip(columns(take(&mut rest, items), 2)) {
            let inside = Panel::new(self.ui).draw(own, buf);
            lines
                .iter()
                .zip(inside.rows())
                .for_each(|(line, row)| self.draw_points(line, row, buf));
        }
        if let Some(charters) = charters {
            charters.render(inset(take(&mut rest, laws)), buf);
        }
        take(&mut rest, over_nights);
        self.draw_nights(take(&mut rest, nights), buf);
        take(&mut rest, over_share);
        self.draw_share(rest, buf);
    }

    fn charters_held(&self) -> Option<Prose> {
        let lang = self.ui.lang;
        let council = &self.view.council;
        let names = lang.list(council.charters.iter().map(|it| law_name(&it.law.id, lang)));
        Some(Prose::new(tr!(lang, "hall-held", build = council.build()?, names), MAGIC))
    }

    fn draw_points(&self, Points { item, points, most }: &Points, row: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let tone = if points.is_zero() { FAINT } else { GOLD };
        let most = Span::styled(format!(" {:<6}", tr!(lang, "hall-out-of", most)), FAINT);
        let figures = Line::from_iter([Span::styled(lang.amount(*points), tone), most]);
        Ends::new(item.say(lang), figures).render(row, buf);
    }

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
