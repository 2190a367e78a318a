//! The day's clues. Those about the letter in hand stand out, and those with nothing left to tell fade.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::day::{Day, emblem, indented, spaced_rows};
use crate::{
    games::mail::{
        board::{Rumour, Target},
        game::{Clue, Fact, Places},
        text::{REMARK_WIDTH, Remark},
    },
    kit::{
        draw::{
            Canvas, Label, POINTER, Panel, people,
            theme::{ACCENT, FAINT, GOLD, MAGIC, RAISED, STRONG},
        },
        text::tr,
    },
    rules::Amount,
};

/// A surname and a space.
const SPEAKER_WIDTH: usize = 7;
/// The pointer and a space, then the longest line.
pub const GOSSIP_WIDTH: u16 = (2 + SPEAKER_WIDTH + REMARK_WIDTH) as u16;
/// A head and a space.
const HEAD_WIDTH: u16 = 4;

pub struct GossipPanel<'a> {
    pub day: &'a Day<'a>,
}

impl GossipPanel<'_> {
    /// The doors that the line under the pointer is about, or else the selected line.
    pub fn meant_doors(&self, area: Rect) -> Places {
        let Day { ui, puzzle, cursor, .. } = self.day;
        let hovered = self.lines(area).find(|(_, row)| ui.is_hovered(*row));
        let rumour = hovered.map(|(rumour, _)| rumour).or(cursor.rumour(puzzle));
        rumour.map_or(Places::NONE, |rumour| rumour.doors(puzzle))
    }

    /// Each line, with its row of the panel.
    fn lines(&self, area: Rect) -> impl Iterator<Item = (Rumour, Rect)> {
        let rumours = Rumour::all(self.day.puzzle);
        let under_title = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let rows = spaced_rows(under_title, rumours.len());
        rumours.into_iter().zip(rows)
    }

    /// How the street is numbered, on the first day and where there is a row to spare for it.
    fn draw_reminder(&self, area: Rect, buf: &mut Buffer) {
        let Some(last_row) = area.rows().next_back().map(indented) else { return };
        let reminder = Line::styled(tr!(self.day.ui.lang, "mail-gossip-reminder"), FAINT);
        let is_free = self.lines(area).all(|(_, row)| row.y + 1 < last_row.y);
        let is_first_day = self.day.view.days.is_empty() && !self.day.view.is_lesson;
        if is_first_day && is_free && reminder.width() <= last_row.width.into() {
            reminder.render(last_row, buf);
        }
    }

    fn words(&self, rumour: Rumour) -> Line<'static> {
        let Day { ui, puzzle, .. } = self.day;
        let mut line = match rumour {
            Rumour::Heard(clue) => match Remark::of(puzzle, clue, ui.lang) {
                Some(remark) => self.spoken(remark),
                None => rumour.text(puzzle, ui.lang).into(),
            },
            Rumour::Unasked(_) => Span::styled(rumour.text(puzzle, ui.lang), MAGIC).into(),
        };
        if rumour.is_spent(puzzle) {
            return Span::styled(line.to_string(), FAINT).into();
        }
        if let Rumour::Heard(Clue::About(_, Fact::Roof(roof))) = rumour
            && line.width() + 2 <= SPEAKER_WIDTH + REMARK_WIDTH
        {
            line.extend([" ".into(), emblem(roof)]);
        }
        line
    }

    /// The family in hand stands out.
    fn spoken(&self, remark: Remark) -> Line<'static> {
        let Day { puzzle, .. } = self.day;
        let in_hand = self.day.letter().map(|letter| letter.family);
        let speaker = format!("{:SPEAKER_WIDTH$}", puzzle.name(remark.speaker));
        let tone = if in_hand == Some(remark.speaker) { ACCENT } else { STRONG };
        let mut spans = vec![Span::styled(speaker, tone)];
        match in_hand.and_then(|it| word_starting_with(&remark.words, puzzle.name(it).as_str())) {
            Some([before, name, after]) => {
                spans.extend([Span::raw(before), Span::styled(name, ACCENT), Span::raw(after)]);
            }
            None => spans.push(Span::raw(remark.words)),
        }
        spans.into()
    }

    /// The speaker's head, which takes a line's row and the blank one over it.
    fn draw_speaker(&self, rumour: Rumour, row: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, .. } = self.day;
        let Rumour::Heard(Clue::About(speaker, _)) = rumour else { return };
        let area = Rect { y: row.y - 1, width: HEAD_WIDTH, height: 2, ..row };
        let mut canvas = Canvas::new(area, 1, ui.look);
        canvas.stamp(people::glimpse(puzzle.street.cast(speaker)), 0, 1);
        canvas.render(area, buf);
    }

    fn has_room_for_heads(&self, area: Rect) -> bool {
        let is_spaced = self.lines(area).next().is_some_and(|(_, row)| row.y > area.y + 1);
        is_spaced && area.width >= GOSSIP_WIDTH + HEAD_WIDTH && !self.day.ui.look.is_plain()
    }
}

impl Widget for GossipPanel<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, cursor, view, .. } = *self.day;
        let note = if puzzle.free().has(None) {
            Span::styled(tr!(ui.lang, "mail-gossip-leaver"), GOLD)
        } else if puzzle.lacks_a_clue() {
            Span::styled(tr!(ui.lang, "mail-gossip-missing"), MAGIC)
        } else if puzzle.may_ask() {
            Span::styled(tr!(ui.lang, "mail-gossip-spare"), MAGIC)
        } else if !view.days.is_empty() && !view.is_lesson && view.commission.is_none() {
            let score = view.days.iter().copied().sum::<Amount>().rounded();
            Span::styled(tr!(ui.lang, "mail-score", score), FAINT)
        } else {
            Span::default()
        };
        Panel::new(ui).title(tr!(ui.lang, "mail-gossip-title")).note(note).render(area, buf);
        let has_heads = self.has_room_for_heads(area);
        for (index, (rumour, row)) in self.lines(area).enumerate() {
            if cursor.line == Some(index) {
                buf.set_style(row, RAISED);
                Label::styled(POINTER, ACCENT).render(row, buf);
                ui.rest_cursor(row.as_position());
            }
            let mut words = indented(row);
            if has_heads {
                self.draw_speaker(rumour, words, buf);
                words = Rect { x: words.x + HEAD_WIDTH, width: words.width - HEAD_WIDTH, ..words };
            }
            Label::new(self.words(rumour)).render(words, buf);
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
