//! The town's ledger: the scroll, its panels side by side, and a sentence on the selected line.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::{HallScreen, columns, inset, page, strip::Mark, take, title_row};
use crate::{
    games::campaign::{
        board::{Entry, Ledger, Preview, Section, Target, Tint},
        text::{forecast, pace},
    },
    kit::{
        draw::{
            Ends, POINTER, Panel, Prose,
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, PLAIN, RAISED},
        },
        text::tr,
    },
};

impl HallScreen<'_> {
    pub(super) fn draw_town(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let ledger = Ledger::of(self.view, lang);
        let width = inset(page(area)).width;
        let height = |entry| sentences(entry).iter().map(|it| it.height(width)).sum::<u16>();
        let about = ledger.entries().map(height).max().unwrap_or(0);
        let panels =
            ledger.sections.iter().map(|it| 1 + it.entries.len() as u16).max().unwrap_or(0);
        let mut rest = self.under_scene(self.strip_rows() + panels + about + 3, area, buf);

        let stamps = tr!(lang, "hall-stamps", stamps = self.view.council.stamps);
        let preview = Preview::of(self.view, None);
        let outlook = match self.view.town.cost().is_nothing() {
            true => pace(self.view, preview.usual, lang),
            false => forecast(self.view, lang),
        };
        title_row(outlook, Span::styled(stamps, GOLD), take(&mut rest, 1), buf);
        let mut first = ledger.charters.len();
        let selected = self.hall.selected;
        let mark = if selected < first { Mark::Selected(selected) } else { Mark::None };
        self.draw_strip(&preview, mark, Target::Entry, take(&mut rest, self.strip_rows()), buf);
        take(&mut rest, 1);
        let places = columns(take(&mut rest, panels), ledger.sections.len());
        for (section, own) in ledger.sections.iter().zip(places) {
            self.draw_section(section, first, own, buf);
            first += section.entries.len();
        }
        take(&mut rest, 1);
        let selected = ledger.entry(selected).map(sentences).unwrap_or_default();
        selected.into_iter().fold(inset(rest), |rest, sentence| sentence.flow(rest, buf));
    }

    /// `first` is the place of its first entry in the whole ledger.
    fn draw_section(&self, section: &Section, first: usize, area: Rect, buf: &mut Buffer) {
        let inside = Panel::new(self.ui).title(&section.title).draw(area, buf);
        for ((place, entry), row) in (first..).zip(&section.entries).zip(inside.rows()) {
            let whole = Rect { y: row.y, height: 1, ..area };
            self.ui.on_click(whole, Target::Entry(place));
            let is_dim = entry.refusal.is_some();
            let mut label = if is_dim { FAINT } else { PLAIN };
            if place == self.hall.selected {
                buf.set_style(whole, RAISED);
                Span::styled(POINTER, ACCENT).render(whole, buf);
                self.ui.rest_cursor(whole.as_position());
                label = ACCENT;
            }
            let answer = match entry.tint {
                _ if is_dim => FAINT,
                Tint::Plain => PLAIN,
                Tint::Good => GOOD,
                Tint::Bad => BAD,
                Tint::Gold => GOLD,
            };
            Ends::new(Span::styled(&entry.label, label), Span::styled(&entry.answer, answer))
                .render(row, buf);
        }
    }
}

fn sentences(entry: &Entry) -> Vec<Prose> {
    let refusal = entry.refusal.as_ref().map(|refusal| Prose::new(refusal, BAD));
    [Prose::new(&entry.about, PLAIN)].into_iter().chain(refusal).collect()
}
