//! A page of text that scrolls.

use ratatui::{
    buffer::Buffer,
    layout::{Offset, Rect},
    text::{Line, Span},
    widgets::{Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget},
};

use crate::{
    app::{
        Ui,
        frame::{EDGE, draw_box, split_bottom},
        layer::{Heard, Layer, Shared},
    },
    kit::{
        board::{Direction, Global, InMenu, KeyHint, Page, PageRow, Room},
        draw::theme::{ACCENT, STRONG, WATER},
        text::{Lang, tr},
    },
};

pub struct PageBox(pub Page);

impl PageBox {
    pub fn notice(sentence: String, lang: Lang) -> Self {
        Self(Page::of_sentences(tr!(lang, "screen-notice"), [sentence]))
    }
}

impl Layer for PageBox {
    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let Self(page) = self;
        let room = Room::of_screen(shared.size);
        let rows = page.rows(room.width);
        let height = room.height.min(rows.len().max(1));
        // It rests on the hint bar, where it covers the words of a tab and spares its scene.
        let [_, area] = split_bottom(area, height as u16 + 2 * EDGE.vertical);
        let inside = draw_box(&page.title, room.width as u16, height as u16, area, buf);
        ui.button(inside, InMenu::Choose);
        Text { rows: &rows, scroll: page.scroll }.render(inside, buf);
    }

    fn hints(&self, shared: &Shared) -> Vec<KeyHint> {
        let voice = shared.voice();
        vec![
            voice.arrows(&[Global::Up, Global::Down], tr!(voice.lang, "screen-scroll")),
            voice.hint_as(InMenu::Choose, tr!(voice.lang, "screen-close")),
        ]
    }

    fn step(&mut self, direction: Direction, shared: &mut Shared) {
        self.0.scroll_by(direction.sign(), Room::of_screen(shared.size));
    }

    fn jump(&mut self, towards: Direction, shared: &mut Shared) {
        self.0.scroll_by(towards.sign() * isize::MAX, Room::of_screen(shared.size));
    }

    fn confirm(&mut self, shared: &mut Shared) -> Heard {
        shared.close();
        Heard::Yes
    }

    /// The key that opened the help also closes it.
    fn global(&mut self, action: Global, shared: &mut Shared) -> Heard {
        if action == Global::Help { self.confirm(shared) } else { Heard::Passed }
    }
}

/// The rows in sight, with a scroll bar on the border of their box.
pub struct Text<'a> {
    pub rows: &'a [PageRow],
    pub scroll: usize,
}

impl Widget for Text<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let hidden = self.rows.len().saturating_sub(area.height.into());
        let first = self.scroll.min(hidden);
        let lines = self.rows[first..].iter().take(area.height.into()).map(|row| match row {
            PageRow::Heading(title) => {
                Line::from(Span::styled(title.as_str(), STRONG.underlined()))
            }
            PageRow::Text { lead, text } => {
                Line::from_iter([Span::styled(lead.as_str(), WATER), Span::raw(text.as_str())])
            }
        });
        Paragraph::new(Vec::from_iter(lines)).render(area, buf);
        if hidden > 0 {
            let border = area.offset(Offset::new(2, 0)).intersection(buf.area);
            Scrollbar::new(ScrollbarOrientation::VerticalRight)
                .track_symbol(None)
                .begin_symbol(Some("↑"))
                .end_symbol(Some("↓"))
                .style(ACCENT.not_dim())
                .render(border, buf, &mut ScrollbarState::new(hidden + 1).position(first));
        }
    }
}
