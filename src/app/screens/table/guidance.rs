//! The one line under a tab that guides the player, and above it what the last key did.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Table, Tone};
use crate::{
    app::{Ui, frame::split_bottom},
    kit::{
        board::Global,
        draw::{
            Label, Prose,
            theme::{BAD, MAGIC, PLAIN, STRONG},
        },
        text::wrap,
    },
};

pub struct Guidance<'a> {
    pub table: &'a Table,
    /// What to say when there is no tip or refusal.
    pub advice: String,
    /// Whether the advice is shown even where that leaves no room for the news.
    pub is_urgent: bool,
    pub ui: &'a Ui<'a>,
}

impl Guidance<'_> {
    /// A sentence longer than the room keeps its start, which says what happened.
    fn lines(&self, text: &str, style: Style, area: Rect) -> Vec<Line<'static>> {
        let width = usize::from(area.width.min(Prose::WIDEST));
        let mut rows = wrap(text, width);
        if rows.len() > area.height.into() {
            let more = format!("… [{}]", self.ui.voice.key(Global::Messages));
            rows = wrap(text, width.saturating_sub(more.chars().count()));
            rows.truncate(area.height.into());
            rows.last_mut().into_iter().for_each(|last| last.push_str(&more));
        }
        rows.into_iter().map(|row| Span::styled(row, style).into()).collect()
    }
}

impl Widget for Guidance<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        // While an animation plays, its outcome is not told.
        if self.table.playback.is_some() {
            return;
        }
        let area = area.inner(Margin::new(1, 0));
        let latest =
            |tones: &[Tone]| self.table.fresh_notes().rfind(|note| tones.contains(&note.tone));
        let news = latest(&[Tone::News]).map_or(vec![], |note| self.lines(&note.text, PLAIN, area));
        let pressing = latest(&[Tone::Tip, Tone::Refusal]);
        let guide = match pressing {
            Some(note) if note.tone == Tone::Refusal => {
                self.lines(&format!("✗ {}", note.text), BAD, area)
            }
            Some(note) => self.lines(&note.text, MAGIC, area),
            None if self.advice.is_empty() => vec![],
            None => self.lines(&self.advice, STRONG, area),
        };
        // Advice can wait for the next key. The rest would then be gone.
        let shown = match (
            news.len() + guide.len() <= area.height.into(),
            pressing.is_some() || self.is_urgent,
        ) {
            (true, _) => [news, guide].concat(),
            (false, true) => guide,
            (false, false) => news,
        };
        let [_, own] = split_bottom(area, shown.len() as u16);
        self.ui.button(own, Global::Messages);
        for (line, row) in shown.into_iter().zip(own.rows()) {
            Label::new(line).render(row, buf);
        }
    }
}
