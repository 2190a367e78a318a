//! The day's clues. Those about the letter in hand stand out, and those with nothing left to tell fade.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::day::{Day, emblem, indented, spaced_rows};
use crate::{
    games::round::{
        board::{Rumour, Target},
        game::{Clue, Fact, Places, Puzzle},
    },
    kit::{
        draw::{
            Label, POINTER, Panel,
            theme::{ACCENT, FAINT, GOLD, MAGIC, PLAIN, RAISED},
        },
        text::tr,
    },
};

pub struct GossipPanel<'a> {
    pub day: &'a Day<'a>,
}

impl GossipPanel<'_> {
    pub fn rows(puzzle: &Puzzle) -> u16 {
        (puzzle.clues.len() + puzzle.questions.len()) as u16 + 1
    }

    /// The doors that the line under the pointer is about, or else the selected line.
    pub fn meant_doors(&self, area: Rect) -> Places {
        let Day { ui, puzzle, board, .. } = self.day;
        let hovered = self.lines(area).find(|(_, row)| ui.is_hovered(*row));
        let rumour = hovered.map(|(rumour, _)| rumour).or(board.cursor.rumour(puzzle));
        rumour.map_or(Places::NONE, |rumour| rumour.doors(puzzle))
    }

    /// Each line, with its row of the panel.
    fn lines(&self, area: Rect) -> impl Iterator<Item = (Rumour, Rect)> {
        let rumours = Rumour::all(self.day.puzzle);
        let under_title = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let rows = spaced_rows(under_title, rumours.len());
        rumours.into_iter().zip(rows)
    }

    /// How the street is numbered, where there is a row to spare for it.
    fn draw_reminder(&self, area: Rect, buf: &mut Buffer) {
        let Some(last_row) = area.rows().next_back().map(indented) else { return };
        let reminder = Line::styled(tr!(self.day.ui.lang, "round-gossip-reminder"), FAINT);
        let is_free = self.lines(area).all(|(_, row)| row.y + 1 < last_row.y);
        if is_free && reminder.width() <= last_row.width.into() {
            reminder.render(last_row, buf);
        }
    }

    fn words(&self, rumour: Rumour) -> Line<'static> {
        let Day { ui, puzzle, .. } = self.day;
        let text = rumour.text(puzzle, ui.lang);
        if rumour.is_spent(puzzle) {
            return Span::styled(text, FAINT).into();
        }
        let Rumour::Heard(clue) = rumour else { return Span::styled(text, MAGIC).into() };
        let in_hand = self.day.letter().map(|letter| puzzle.name(letter.family).as_str());
        let mut line = match in_hand.and_then(|name| word_starting_with(&text, name)) {
            Some([before, name, after]) => {
                Line::from_iter([Span::raw(before), Span::styled(name, ACCENT), Span::raw(after)])
            }
            None => Span::styled(text, PLAIN).into(),
        };
        if let Clue::About(_, Fact::Roof(roof)) = clue {
            line.extend([" ".into(), emblem(roof)]);
        }
        line
    }
}

impl Widget for GossipPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, board, view, .. } = *self.day;
        let note = if puzzle.free().has(None) {
            Span::styled(tr!(ui.lang, "round-gossip-leaver"), GOLD)
        } else if puzzle.may_ask() && !puzzle.is_done() {
            Span::styled(tr!(ui.lang, "round-gossip-missing"), MAGIC)
        } else if self.day.frame.is_none() {
            Span::styled(tr!(ui.lang, "round-score", score = view.progress.score), FAINT)
        } else {
            Span::default()
        };
        Panel::new(ui).title(tr!(ui.lang, "round-gossip-title")).note(note).render(area, buf);
        for (index, (rumour, row)) in self.lines(area).enumerate() {
            if board.cursor.line == Some(index) {
                buf.set_style(row, RAISED);
                Label::styled(POINTER, ACCENT).render(row, buf);
                ui.rest_cursor(row.as_position());
            }
            Label::new(self.words(rumour)).render(indented(row), buf);
            ui.on_click(row, Target::Line(index));
            ui.explain(row, || rumour.meaning(puzzle, ui.lang));
        }
        self.draw_reminder(area, buf);
    }
}

/// The text before a word, the word, and the text after it. A name may have gained an ending, as in `Kleins`.
fn word_starting_with(text: &str, name: &str) -> Option<[String; 3]> {
    let (before, from_name) = text.split_at(text.find(name)?);
    let length = from_name.find(|it: char| !it.is_alphabetic()).unwrap_or(from_name.len());
    let (word, after) = from_name.split_at(length);
    Some([before, word, after].map(str::to_owned))
}
