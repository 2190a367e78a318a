//! The kinds that a pet could be, side by side: how each would take the treat in hand, or all that each loves and frowns at.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Rect},
    text::Span,
    widgets::Widget,
};

use crate::{
    games::colony::{
        board::{Pick, Target},
        draw::moment::Moment,
        text::{The, kind_in_words},
    },
    kit::{
        draw::{
            Canvas, Label, Panel, Ui,
            pets::{age::AgeLook, body::Body, figure::Figure},
            theme::{ACCENT, BAD, FAINT, GOOD, MAGIC, STRONG},
        },
        text::{Lang, Say, Term, tr},
    },
    rules::{colony::Reaction, content::PetKind},
};

/// The columns of each, from shoulder to shoulder to well apart, and those that its tastes need.
const NARROWEST: u16 = 10;
const WIDEST: u16 = 40;
const TASTES_WIDTH: u16 = 15;
/// Of the smallest figure.
const FACE_ROWS: u16 = 6;

pub struct Lineup<'a> {
    pub moment: Moment<'a>,
    pub ui: &'a Ui<'a, Target>,
}

/// A reaction's sign, with some words.
fn signed(reaction: Reaction, words: &str) -> Span<'static> {
    match reaction {
        Reaction::Heart => Span::styled(format!("♥ {words}"), GOOD),
        Reaction::Frown => Span::styled(format!("✗ {words}"), BAD),
        Reaction::Shrug => Span::styled(words.to_owned(), FAINT),
    }
}

pub fn verdict(reaction: Reaction, lang: Lang) -> Span<'static> {
    signed(reaction, &tr!(lang, format!("garden-verdict-{reaction}")))
}

impl Widget for Lineup<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { moment, ui } = self;
        let pet = moment.selected_pet();
        let Some(guest) = &pet.guest else { return };
        let name = &pet.name;
        let title = match moment.treat_in_hand() {
            Some(treat) => tr!(ui.lang, "garden-lineup-taste", name, treat = The(treat)),
            None => tr!(ui.lang, "garden-lineup-name", name),
        };
        let inside = Panel::new(ui).title(title).draw(area, buf);
        let stage = Rect { x: area.x, width: area.width, ..inside };

        // A pack's kinds may be too many for one row, which then turns its page with the cursor.
        let is_picked = |kind: &usize| moment.pick == Some(Pick::Kind(*kind));
        let mut pages = guest.suspects.chunks((stage.width / NARROWEST).max(1).into());
        let picked_page = pages.clone().find(|page| page.iter().any(is_picked));
        let Some(shown) = picked_page.or(pages.next()) else { return };
        let width = (stage.width / shown.len() as u16).min(WIDEST);
        let columns = Layout::horizontal(vec![Constraint::Length(width); shown.len()]);
        let columns = columns.flex(Flex::Center).split(stage);
        for (kind, column) in shown.iter().zip(columns.iter()) {
            Panel::new(ui).selected(is_picked(kind)).render(*column, buf);
            if moment.is_naming() {
                ui.on_click(*column, Target::Pick(Pick::Kind(*kind)));
            }
            ui.explain(*column, || kind_in_words(&moment.view.kinds[*kind], ui.lang));
        }

        let captions: Vec<_> = shown.iter().map(|kind| self.captions(*kind, width)).collect();
        let word_rows = captions[0].len() as u16;
        let room = stage.height.saturating_sub(word_rows);
        let scale = (width / NARROWEST).min(room / FACE_ROWS).max(1);
        let rows = [room.min(scale * (FACE_ROWS + 2)), word_rows];
        let [faces, words] = Layout::vertical(rows).flex(Flex::Center).areas(stage);
        let mut canvas = Canvas::new(faces, scale, ui.look);
        for ((kind, column), lines) in shown.iter().zip(columns.iter()).zip(captions) {
            let (figure, hop) = self.figure(&moment.view.kinds[*kind]);
            let sprite = figure.squeezed_into((width / scale).into(), canvas.height());
            let middle = (column.x - stage.x + width / 2) / scale;
            let hop = hop.min(canvas.height() - sprite.height()).max(0);
            canvas.stand(&sprite, middle.into(), canvas.height() - hop);
            let own = Rect { x: column.x, width, ..words };
            for (line, row) in lines.into_iter().zip(own.rows()) {
                Label::new(line).centred().render(row, buf);
            }
        }
        canvas.render(faces, buf);
    }
}

impl Lineup<'_> {
    /// Its figure, and how many pixels it hops.
    fn figure(&self, kind: &PetKind) -> (Figure, i32) {
        let figure =
            Figure::happy(Body::of_kind(&kind.name, None, self.ui.lang.guises), AgeLook::Child);
        let Some(treat) = self.moment.treat_in_hand() else { return (figure, 0) };
        let reaction = kind.reaction(treat);
        let hops = reaction == Reaction::Heart && !self.ui.beat.is_multiple_of(2);
        (figure.tasting(reaction), hops.into())
    }

    fn captions(&self, place: usize, width: u16) -> Vec<Span<'static>> {
        let (kind, lang) = (&self.moment.view.kinds[place], self.ui.lang);
        let is_picked = self.moment.pick == Some(Pick::Kind(place));
        let style = if is_picked { ACCENT } else { MAGIC.patch(STRONG) };
        let mut lines = vec![Span::styled(Term(&kind.name).say(lang), style)];
        if let Some(treat) = self.moment.treat_in_hand() {
            lines.push(verdict(kind.reaction(treat), lang));
        } else if let Some(tastes) = kind.tastes.filter(|_| width >= TASTES_WIDTH) {
            let treats = tastes.loves.into_iter().chain(tastes.frowns);
            lines.extend(treats.map(|treat| signed(kind.reaction(treat), &treat.say(lang))));
        }
        lines
    }
}
