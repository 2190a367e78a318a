//! A pet's moods day by day, as two bar charts. It is from these that a kind is guessed.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::{Modifier, Style},
    text::Span,
    widgets::Widget,
};

use super::card::tone;
use crate::{
    games::colony::{
        board::Target,
        game::{Mark, PetView, View},
        text::day_in_words,
    },
    kit::{
        draw::{
            Ends, Label, Ui,
            theme::{BAD, FAINT, FRAME, MAGIC, PLAIN, STRONG},
        },
        game::DAYS,
        text::{Say, tr},
    },
    rules::{
        Keyword,
        colony::{Appetite, Mood, Need},
    },
};

/// The titles, the days, a row for each mood, and the care.
pub const DIARY_ROWS: u16 = 7;
const AXIS_WIDTH: u16 = 11;
const WIDEST_DAY: u16 = 7;

/// The rows of a chart, or of one of its columns.
struct Rows {
    title: Rect,
    days: Rect,
    bars: Rect,
    care: Rect,
}

impl Rows {
    fn of(area: Rect) -> Self {
        let heights = [1, 1, Mood::ALL.len() as u16, 1].map(Constraint::Length);
        let [title, days, bars, care] = Layout::vertical(heights).areas(area);
        Self { title, days, bars, care }
    }

    /// Each mood with its row, the lowest first.
    fn moods(&self) -> impl Iterator<Item = (Mood, Rect)> {
        Mood::ALL.iter().copied().zip(self.bars.rows().rev())
    }
}

pub struct Diary<'a> {
    pub view: &'a View,
    pub pet: &'a PetView,
    pub ui: &'a Ui<'a, Target>,
}

impl Widget for Diary<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let inside = area.inner(Margin::new(1, 0));
        let columns = [Constraint::Length(AXIS_WIDTH), Constraint::Fill(1), Constraint::Fill(1)];
        let [axis, energy, fun] = Layout::horizontal(columns).areas(inside);
        self.draw_axis(axis, buf);
        self.draw_chart(Need::Energy, energy, buf);
        self.draw_chart(Need::Fun, fun, buf);
    }
}

impl Diary<'_> {
    fn draw_axis(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let rows = Rows::of(area);
        Label::styled(self.pet.name.as_str(), STRONG).render(rows.title, buf);
        Label::styled(tr!(lang, "colony-row-day"), FAINT).render(rows.days, buf);
        for (mood, row) in rows.moods() {
            Label::styled(mood.say(lang), tone(mood)).render(row, buf);
        }
        Label::styled(tr!(lang, "colony-row-care"), FAINT).render(rows.care, buf);
    }

    fn draw_chart(&self, need: Need, area: Rect, buf: &mut Buffer) {
        let width = (area.width / u16::from(DAYS)).min(WIDEST_DAY);
        let title = Rect { width: (width * u16::from(DAYS)).saturating_sub(1), height: 1, ..area };
        let name = Span::styled(need.say(self.ui.lang), STRONG);
        Ends::new(name, Span::styled(self.known_numbers(need), MAGIC)).render(title, buf);
        for day in 1..=DAYS {
            let x = area.x + u16::from(day - 1) * width;
            // One column is left between two days.
            self.draw_day(need, day, Rect { x, width: width.saturating_sub(1), ..area }, buf);
        }
    }

    /// The nightly loss once the kind is known, and at the end the maximum.
    fn known_numbers(&self, need: Need) -> String {
        let Some(kind) = self.view.known_kind(self.pet) else { return String::new() };
        let loss = Appetite::of(kind, need).loss;
        match &self.pet.truth {
            Some(truth) => tr!(self.ui.lang, "colony-limits", loss, max = truth.gauges[need].max),
            None => tr!(self.ui.lang, "colony-nightly", loss),
        }
    }

    fn draw_day(&self, need: Need, day: u8, area: Rect, buf: &mut Buffer) {
        let rows = Rows::of(area);
        Label::styled(day.to_string(), self.day_style(day)).render(rows.days, buf);
        for (_, row) in rows.moods() {
            Label::styled("·", FRAME).render(row, buf);
        }
        if day <= self.pet.nights_away {
            return;
        }
        let index = usize::from(day - 1);
        if let Some(marks) = self.pet.chart.get(index) {
            let mark = marks[need];
            draw_bars(mark, &rows, buf);
            if let Some(care) = mark.care {
                Label::styled(format!("+{}", care.roll + care.bonus), PLAIN).render(rows.care, buf);
            }
            self.ui.explain(area, || day_in_words(day.into(), need, mark, self.ui.lang));
        }
        self.draw_level(need, index, &rows, buf);
    }

    /// Today stands out, and at the end the day on which the best score was lost.
    fn day_style(&self, day: u8) -> Style {
        let slipped = self.view.hindsight().and_then(|hindsight| hindsight.slipped);
        if slipped == Some(day) {
            BAD.patch(STRONG)
        } else if self.pet.is_alive() && day == self.view.progress.day {
            STRONG
        } else {
            FAINT
        }
    }

    /// At the end, each morning's level tops its bar, and a gauge that ran out shows its 0.
    fn draw_level(&self, need: Need, index: usize, rows: &Rows, buf: &mut Buffer) {
        let Some(truth) = &self.pet.truth else { return };
        let (level, mood) = match truth.levels.get(index) {
            Some(levels) => (levels[need].dawn, self.pet.chart[index][need].dawn),
            None if index == truth.levels.len() && truth.ran_out.contains(&need) => {
                (0, Mood::Desperate)
            }
            None => return,
        };
        let style = if level > 0 { tone(mood).add_modifier(Modifier::REVERSED) } else { BAD };
        if let Some((_, row)) = rows.moods().find(|(own, _)| *own == mood) {
            Label::styled(level.to_string(), style).render(row, buf);
        }
    }
}

/// The left half of a day's bar is the morning's mood, and the right half the mood after any care.
fn draw_bars(mark: Mark, rows: &Rows, buf: &mut Buffer) {
    for (height, row) in rows.moods() {
        let morning = Rect { width: row.width / 2, ..row };
        let evening = Rect { x: morning.right(), width: row.width - morning.width, ..row };
        for (mood, half) in [(mark.dawn, morning), (mark.latest(), evening)] {
            if height <= mood {
                Label::styled("█".repeat(half.width.into()), tone(mood)).render(half, buf);
            }
        }
    }
}
