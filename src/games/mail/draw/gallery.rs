//! A row of faces, in place of the puzzle: those who have had their letter, or the whole street on a quiet day.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    text::Span,
    widgets::Widget,
};

use super::{day::Day, portrait::Face, sack::fate_of};
use crate::{
    games::mail::{
        game::FamilyId,
        text::{introduce, serial},
    },
    kit::{
        draw::{
            Label, Panel, Prose,
            theme::{FAINT, GOLD, GOOD, MAGIC, STRONG},
        },
        text::{Say, Trade, tr},
    },
};

const STORY_WIDTH: u16 = 28;
const WIDEST_CARD: u16 = 28;
/// A name, and two rows under it.
const WORD_ROWS: u16 = 3;

pub struct Gallery<'a> {
    pub day: &'a Day<'a>,
}

impl Widget for Gallery<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, .. } = *self.day;
        let (panel, families): (_, Vec<_>) = if puzzle.sack.is_empty() {
            (self.quiet_panel(), puzzle.street.families().collect())
        } else {
            (self.done_panel(), puzzle.movers().collect())
        };
        let mut inside = panel.draw(area, buf);
        if let Some(part) = serial(self.day.view, ui.lang) {
            let [faces, _, story] =
                Layout::horizontal([Fill(3), Length(2), Length(STORY_WIDTH)]).areas(inside);
            let prose = Prose::new(part, MAGIC);
            let rows = Length(prose.height(story.width));
            prose.render(story.centered_vertically(rows), buf);
            inside = faces;
        }
        let count = families.len().max(1) as u16;
        // Each card is followed by a gap, but for the last.
        let pitch = ((inside.width + 1) / count).clamp(1, WIDEST_CARD + 1);
        let left = inside.x + (inside.width + 1).saturating_sub(pitch * count) / 2;
        for (place, family) in (0..).zip(families) {
            let card = Rect { x: left + place * pitch, width: pitch - 1, ..inside };
            self.draw_card(family, card, buf);
            ui.explain(card, || introduce(&puzzle.street, family, ui.lang));
        }
    }
}

impl<'a> Gallery<'a> {
    fn quiet_panel(&self) -> Panel<'a, super::Target> {
        let Day { ui, view, .. } = *self.day;
        let title = match view.next_post() {
            Some(day) => tr!(ui.lang, "mail-quiet-next", days = day - view.progress.day),
            None => tr!(ui.lang, "mail-quiet-none"),
        };
        Panel::new(ui).title(title)
    }

    fn done_panel(&self) -> Panel<'a, super::Target> {
        let Day { ui, view, puzzle, .. } = *self.day;
        let (title, tone) = if puzzle.is_flawless() {
            (tr!(ui.lang, "mail-perfect"), GOOD)
        } else {
            (tr!(ui.lang, "mail-done-title"), GOLD)
        };
        let (points, worth) = (view.today.rounded(), view.day_worth.rounded());
        let points = (!view.is_lesson).then(|| tr!(ui.lang, "mail-done-points", points, worth));
        Panel::new(ui).title(title).note(Span::styled(points.unwrap_or_default(), tone))
    }

    fn draw_card(&self, family: FamilyId, card: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, .. } = *self.day;
        let face =
            Face::fitting(self.day, family, card.width, card.height.saturating_sub(WORD_ROWS));
        let card = card.centered_vertically(Length(face.rows() + WORD_ROWS));
        let [picture, name, rest] =
            Layout::vertical([Length(face.rows()), Length(1), Fill(1)]).areas(card);
        face.render(picture, buf);
        Label::styled(puzzle.name(family).as_str(), STRONG).centred().render(name, buf);
        let caption = match (puzzle.letter(family), puzzle.street.cast(family)) {
            (Some(letter), _) => letter.fate.map(|it| fate_of(it, ui.lang)).unwrap_or_default(),
            (None, Some(known)) => Span::styled(Trade(known).say(ui.lang), FAINT),
            (None, None) => Span::default(),
        };
        Prose::new(caption.content, caption.style).centred().render(rest, buf);
    }
}
