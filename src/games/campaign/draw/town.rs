//! The town's ledger: its panels side by side, and a sentence on the selected line.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::Widget,
};

use super::{HallScreen, inset, page, take, title_row};
use crate::{
    games::campaign::{
        board::{Entry, Ledger, Section, Target, Tint},
        text::{forecast, standing},
    },
    kit::draw::{
        Ends, POINTER, Panel, Prose,
        theme::{ACCENT, BAD, FAINT, GOLD, GOOD, PLAIN, RAISED},
    },
};

/// The columns' shares of the width. An errand's title and its day need the most.
const SHARES: [u16; 3] = [26, 24, 28];

impl HallScreen<'_> {
    pub(super) fn draw_town(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let ledger = Ledger::of(self.view, lang);
        let width = inset(page(area)).width;
        let height = |entry| sentences(entry).iter().map(|it| it.height(width)).sum::<u16>();
        let about = ledger.entries().map(height).max().unwrap_or(0);
        let bands = bands(&ledger);
        let panels: u16 = bands.iter().map(|rows| rows + 1).sum();
        let mut rest = self.under_scene(1 + panels + about, area, buf);

        let note = Span::styled(standing(self.view, lang), GOLD);
        title_row(forecast(self.view, lang), note, take(&mut rest, 1), buf);
        let spare = rest.height.saturating_sub(panels + about);
        take(&mut rest, spare % 2);
        let bands: Vec<_> = bands.iter().map(|rows| rows + spare / 2).collect();
        let rows = rest.height.saturating_sub(about);
        let shares = SHARES.map(Constraint::Fill);
        let places = Layout::horizontal(shares).spacing(1).split(take(&mut rest, rows));
        let mut first = 0;
        for (sections, &(mut column)) in ledger.columns.iter().zip(places.iter()) {
            for (section, rows) in sections.iter().zip(&bands) {
                self.draw_section(section, first, take(&mut column, *rows), buf);
                take(&mut column, 1);
                first += section.entries.len();
            }
        }
        let selected = ledger.entry(self.hall.selected).map(sentences).unwrap_or_default();
        selected.into_iter().fold(inset(rest), |rest, sentence| sentence.flow(rest, buf));
    }

    /// `first` is the place of its first entry in the whole ledger.
    fn draw_section(&self, section: &Section, first: usize, area: Rect, buf: &mut Buffer) {
        let panel =
            Panel::new(self.ui).title(&section.title).note(Span::styled(&section.note, FAINT));
        let inside = panel.draw(area, buf);
        for ((place, entry), row) in (first..).zip(&section.entries).zip(inside.rows()) {
            let whole = Rect { y: row.y, height: 1, ..area };
            self.ui.on_click(whole, Target::Entry(place));
            let is_dim = entry.tint == Tint::Faint || entry.refusal.is_some();
            let mut label = if is_dim { FAINT } else { PLAIN };
            if place == self.hall.selected {
                buf.set_style(whole, RAISED);
                Span::styled(POINTER, ACCENT).render(whole, buf);
                self.ui.rest_cursor(whole.as_position());
                label = ACCENT;
            }
            let answer = match entry.tint {
                _ if is_dim => FAINT,
                Tint::Plain | Tint::Faint => PLAIN,
                Tint::Good => GOOD,
                Tint::Bad => BAD,
                Tint::Gold => GOLD,
            };
            Ends::new(Span::styled(&entry.label, label), Span::styled(&entry.answer, answer))
                .render(row, buf);
        }
    }
}

/// The height of the upper panels, then of the lower ones.
fn bands(ledger: &Ledger) -> Vec<u16> {
    let height = |band: usize| {
        let sections = ledger.columns.iter().filter_map(|column| column.get(band));
        sections.map(|section| 1 + section.entries.len() as u16).max()
    };
    (0..).map_while(height).collect()
}

fn sentences(entry: &Entry) -> Vec<Prose> {
    let refusal = entry.refusal.as_ref().map(|refusal| Prose::new(format!("✗ {refusal}"), BAD));
    [Prose::new(&entry.about, PLAIN)].into_iter().chain(refusal).collect()
}
