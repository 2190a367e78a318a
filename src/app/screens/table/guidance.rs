//! The one line under a tab that guides the player, and above it what the last key did.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::{Clear, Widget},
};

use super::{Table, Tone};
use crate::{
    app::{Ui, frame::split_bottom},
    kit::{
        board::Global,
        draw::{
            Label, Prose,
            theme::{BAD, GOLD, MAGIC, PLAIN, STRONG},
        },
        text::wrap,
    },
};

pub struct Guidance<'a> {
    pub table: &'a Table,
    /// What to say when there is no tip.
    pub advice: String,
    /// Whether the advice is shown even where that leaves no room for the news.
    pub is_urgent: bool,
    /// A lesson has one line, which stands out: its advice, or else why a move was refused.
    pub is_a_lesson: bool,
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
        // A night's news may also take the tab's last row, until the next key.
        let tall = Rect { y: area.y - 1, height: area.height + 1, ..area };
        let latest = |tone| {
            let note = self.table.fresh_notes().rfind(|note| note.tone == tone)?;
            Some(match tone {
                Tone::News => self.lines(&note.text, PLAIN, tall),
                Tone::Tip => self.lines(&note.text, MAGIC, area),
                Tone::Refusal => self.lines(&format!("✗ {}", note.text), BAD, area),
            })
        };
        let (refusal, tip) = (latest(Tone::Refusal), latest(Tone::Tip));
        // Ordinary advice can wait for the next key. The rest would then be gone.
        let guide_comes_first = refusal.is_none() && (tip.is_some() || self.is_urgent);
        let outcome = refusal.or(latest(Tone::News)).unwrap_or_default();
        let tone = if self.is_a_lesson { GOLD.patch(STRONG) } else { STRONG };
        let advice = || (!self.advice.is_empty()).then(|| self.lines(&self.advice, tone, area));
        let guide = tip.or_else(advice).unwrap_or_default();
        let shown = match guide_comes_first {
            _ if self.is_a_lesson => latest(Tone::Refusal).unwrap_or(guide),
            _ if outcome.len() + guide.len() <= area.height.into() => [outcome, guide].concat(),
            true => guide,
            false => outcome,
        };
        let [_, own] = split_bottom(tall, shown.len() as u16);
        Clear.render(own.outer(Margin::new(1, 0)), buf);
        self.ui.button(own, Global::Messages);
        for (line, row) in shown.into_iter().zip(own.rows()) {
            Label::new(line).render(row, buf);
        }
    }
}
