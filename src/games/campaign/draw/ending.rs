//! The end of a campaign: how it went and why, and what became of everyone.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{HallScreen, WHOLE_SCENE, inset, page, take, title_row};
use crate::{
    games::{
        arena::{self, Speech},
        campaign::{
            board::{Room, Target},
            game::Ending,
            text::{epilogue, lessons, verdict},
        },
    },
    kit::{
        draw::{
            Label, Prose,
            theme::{BAD, FAINT, GOLD, GOOD, PLAIN, SELECTED, STRONG},
        },
        text::Say,
    },
};

/// The columns before a sentence of a list, for its mark.
const INDENT: u16 = 2;

impl HallScreen<'_> {
    pub(super) fn draw_ending(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let (speech, tone) = match self.view.ending() {
            Some(Ending::Victory) => (Speech::Fall, GOOD),
            Some(Ending::Held) => (Speech::Defeat, GOOD),
            Some(Ending::Fallen) | None => (Speech::Triumph, BAD),
        };
        let warlord = self.view.town.warlord().id.clone();
        let opening = [
            Prose::new(verdict(self.view, lang), STRONG.patch(tone)),
            Prose::new(arena::Event::Spoke { warlord, speech }.say(lang), GOLD),
        ];
        let lessons = lessons(self.view, lang);
        let width = inset(page(area)).width;
        let rows =
            opening.iter().map(|it| it.height(width)).sum::<u16>() + list_height(&lessons, width);
        let mut rest = self.under_scene(rows + 3, area, buf);
        self.draw_pages(take(&mut rest, 1), buf);
        let mut rest = opening.into_iter().fold(inset(rest), |rest, prose| prose.flow(rest, buf));
        take(&mut rest, 1);
        draw_list(lessons, rest, buf);
    }

    pub(super) fn draw_epilogue(&self, mut area: Rect, buf: &mut Buffer) {
        let lines = epilogue(self.view, self.ui.lang);
        let rows = list_height(&lines, inset(page(area)).width) + 2;
        let spare = area.height.saturating_sub(rows);
        if spare >= WHOLE_SCENE {
            self.draw_cast(take(&mut area, spare), buf);
        }
        let mut rest = page(area);
        self.draw_pages(take(&mut rest, 1), buf);
        draw_list(lines, inset(rest), buf);
    }

    /// The ending's name, and a button for each of its pages.
    pub(super) fn draw_pages(&self, row: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let name = self.view.ending().map(|ending| ending.say(lang)).unwrap_or_default();
        title_row(name.to_uppercase(), Line::default(), row, buf);
        let mut right = row.right();
        for room in Room::open(self.view).into_iter().rev() {
            let is_open = room == self.hall.room;
            let button = match room.say(lang) {
                name if is_open && !self.ui.look.has_fills() => {
                    Span::styled(format!("[{name}]"), SELECTED)
                }
                name => Span::styled(format!(" {name} "), if is_open { SELECTED } else { PLAIN }),
            };
            let width = button.width() as u16;
            right = right.saturating_sub(width + 1);
            let own = Rect { x: right, width, ..row }.intersection(row);
            button.render(own, buf);
            self.ui.on_click(own, Target::Room(room));
            if is_open {
                self.ui.rest_cursor(own.as_position());
            }
        }
    }
}

fn list_height(sentences: &[String], width: u16) -> u16 {
    sentences.iter().map(|it| Prose::new(it, PLAIN).height(width.saturating_sub(INDENT))).sum()
}

fn draw_list(sentences: Vec<String>, area: Rect, buf: &mut Buffer) {
    let mut rest = Rect { x: area.x + INDENT, width: area.width.saturating_sub(INDENT), ..area };
    for sentence in sentences {
        Label::styled("·", FAINT).render(Rect { x: area.x, width: 1, ..rest }, buf);
        rest = Prose::new(sentence, PLAIN).flow(rest, buf);
    }
}
