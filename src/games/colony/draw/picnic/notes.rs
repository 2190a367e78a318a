//! The notes under the selected card: what is known of the pet, or what each choice for it would tell and give.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::{Block, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{fitting, tastes::kind_style};
use crate::{
    games::colony::{
        board::{Pick, Target},
        draw::{moment::Moment, screen::padded},
        game::Guest,
        text::{clues, goes_without_saying, growth, habits, mascot, prospect},
    },
    kit::{
        draw::{
            Label, POINTER, Ui,
            theme::{ACCENT, FAINT, MAGIC, PLAIN, RAISED, STRONG, WATER},
        },
        game::DAYS,
        text::{Say, Term, fit, tr},
    },
    rules::{
        colony::Need,
        content::{PetKind, Treat},
    },
};

pub struct Notes<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

/// One row of the notes.
enum Note {
    Words(Line<'static>),
    Kinds,
    Offer(Treat),
}

fn words(text: String, style: Style) -> Note {
    Note::Words(Span::styled(text, style).into())
}

impl Widget for Notes<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(guest) = &self.moment.selected_pet().guest else { return };
        let inside = padded(area);
        let notes = match self.moment.pick {
            Some(Pick::Treat(treat)) => self.on_serving(treat.need(), guest),
            Some(Pick::Kind(kind)) => {
                self.on_naming(&self.moment.view.kinds[kind], guest, inside.width)
            }
            None => self.on_the_pet(guest),
        };
        if !notes.is_empty() {
            Block::new().style(RAISED).render(area, buf);
        }
        for (note, row) in notes.into_iter().zip(inside.rows()) {
            match note {
                Note::Words(line) => Label::new(line).render(row, buf),
                Note::Kinds => self.draw_kinds(guest, row, buf),
                Note::Offer(treat) => self.draw_offer(treat, row, buf),
            }
        }
    }
}

/// Each list has the most useful note first, since a low screen shows only three.
impl Notes<'_> {
    fn on_the_pet(&self, guest: &Guest) -> Vec<Note> {
        let view = self.moment.view;
        let pet = self.moment.selected_pet();
        let known = view.known_kind(pet);
        let mut notes = Vec::from_iter((!goes_without_saying(view, pet)).then(|| self.outlook()));
        // A named pet's numbers tell of its nature, so later on its growth takes that row.
        let growth = growth(view, pet, self.ui.lang).filter(|_| view.progress.day >= DAYS / 2);
        notes.extend(match (known, growth) {
            (Some(_), Some(growth)) => Some(words(growth, FAINT)),
            (Some(kind), None) => Some(self.nature(kind)),
            (None, _) => (!guest.clues.is_empty()).then_some(Note::Kinds),
        });
        let mascot = mascot(view, pet, self.ui.lang).filter(|_| !view.is_untouched());
        notes.extend(mascot.map(|it| words(it, WATER)));
        notes
    }

    fn on_serving(&self, need: Need, guest: &Guest) -> Vec<Note> {
        let view = self.moment.view;
        let mut notes: Vec<_> = view.basket(need).into_iter().map(Note::Offer).collect();
        notes.extend(self.on_the_pet(guest));
        notes
    }

    fn on_naming(&self, kind: &PetKind, guest: &Guest, width: u16) -> Vec<Note> {
        let lang = self.ui.lang;
        let name = &self.moment.selected_pet().name;
        let odds = if self.moment.weighs_knacks() { "garden-odds-knack" } else { "garden-odds" };
        let odds = tr!(lang, odds, name, count = guest.fits.len());
        vec![self.nature(kind), words(odds, PLAIN), self.clues(guest, width)]
    }

    fn outlook(&self) -> Note {
        words(self.moment.sentence(self.moment.selected, self.ui.lang), PLAIN)
    }

    fn nature(&self, kind: &PetKind) -> Note {
        let name = Span::styled(Term(&kind.name).say(self.ui.lang), MAGIC.patch(STRONG));
        Note::Words(Line::from_iter([name, Span::raw(format!("  {}", habits(kind, self.ui.lang)))]))
    }

    /// The clues that tell least give way first.
    fn clues(&self, guest: &Guest, width: u16) -> Note {
        let sentences = clues(guest, self.ui.lang);
        let wordings = (1..=sentences.len()).rev().map(|kept| sentences[..kept].join(" ").into());
        Note::Words(fitting(wordings, width))
    }

    /// Those that still fit.
    fn draw_kinds(&self, guest: &Guest, row: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let names =
            guest.fits.iter().map(|&kind| (kind, Term(&moment.view.kinds[kind].name).say(ui.lang)));
        let mut line = Line::from(Span::styled(tr!(ui.lang, "garden-kinds-left"), FAINT));
        for (kind, name) in names {
            line.push_span(" ");
            let x = row.x.saturating_add(line.width() as u16);
            let own = Rect { x, width: name.width() as u16, ..row }.intersection(row);
            super::tastes::register(*moment, ui, kind, own);
            line.push_span(Span::styled(name, kind_style(true)));
        }
        Label::new(line).render(row, buf);
    }

    fn draw_offer(&self, treat: Treat, row: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let view = moment.view;
        let is_picked = moment.pick == Some(Pick::Treat(treat));
        let widths = view.basket(treat.need()).into_iter().map(|it| it.say(ui.lang).width());
        let name = fit(&treat.say(ui.lang), widths.max().unwrap_or(0) + 2);
        let name = Span::styled(name, if is_picked { ACCENT } else { STRONG });
        let wordings = prospect(view, moment.selected, treat, ui.lang).into_iter();
        let lines = wordings.map(|words| Line::from_iter([name.clone(), Span::raw(words)]));
        Label::new(fitting(lines, row.width)).render(row, buf);
        let margin = Rect { x: row.x - 1, width: 1, ..row };
        if is_picked {
            Label::styled(POINTER, ACCENT).render(margin, buf);
            ui.rest_cursor(margin.as_position());
        }
        ui.on_click(row.union(margin), Target::Pick(Pick::Treat(treat)));
    }
}
