//! The selected door's mailbox, the address book and the tray.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    games::workshop::board::mail::{Pane, Target, WorkshopMailBoard},
    kit::{
        draw::{
            Panel, Prose, Rows, Ui,
            theme::{FAINT, GOLD},
        },
        text::tr,
    },
    rules::{
        Name,
        mail::{DoorNumber, Letter, PostOffice},
    },
};

pub struct ListPane<'a> {
    pub ui: &'a Ui<'a, Target>,
    pub board: &'a WorkshopMailBoard,
    pub office: &'a PostOffice,
    pub pane: Pane,
}

impl Widget for ListPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { ui, board, office, pane } = self;
        let length = board.length(pane, office);
        let has_keys = board.pane == pane;
        let count = if length == 0 { String::new() } else { length.to_string() };
        let panel = Panel::new(ui).title(self.title()).note(Span::styled(count, GOLD));
        // A list with lines shows the pointer on one of them, and an empty one on its title.
        let inside = panel.selected(has_keys && length == 0).draw(area, buf);
        ui.explain(Rect { height: 1, ..area }, || self.purpose());
        if length == 0 {
            Prose::new(self.purpose(), FAINT).render(inside, buf);
            return;
        }
        let selected = board.line(office).filter(|_| has_keys);
        let lines = self.lines_near(selected.unwrap_or(0), inside.height.into());
        Rows::new(ui, length, |index| lines.get(index))
            .selected(selected)
            .on_click(|index| Target::Line(pane, index))
            .render(inside, buf);
    }
}

/// The lines of a list that can be in sight. The book has no index, so it is walked once for them all.
struct Window {
    first: usize,
    lines: Vec<Line<'static>>,
}

impl Window {
    fn get(&self, index: usize) -> Line<'static> {
        let line = index.checked_sub(self.first).and_then(|index| self.lines.get(index));
        line.cloned().unwrap_or_default()
    }
}

impl ListPane<'_> {
    fn title(&self) -> String {
        let lang = self.ui.lang;
        match (self.pane, self.board.door(self.office)) {
            (Pane::Book, _) => tr!(lang, "workshop-mail-book-title"),
            (Pane::Tray, _) => tr!(lang, "workshop-mail-tray-title"),
            (Pane::Mailbox | Pane::Street, Some((door, _))) => {
                tr!(lang, "workshop-mail-box-at", door)
            }
            (Pane::Mailbox | Pane::Street, None) => tr!(lang, "workshop-mail-box-title"),
        }
    }

    /// The rule that the list is there to show.
    fn purpose(&self) -> String {
        let lang = self.ui.lang;
        match self.pane {
            Pane::Book => tr!(lang, "workshop-mail-book-purpose"),
            Pane::Tray => tr!(lang, "workshop-mail-tray-purpose"),
            Pane::Mailbox | Pane::Street => tr!(lang, "workshop-mail-box-purpose"),
        }
    }

    fn lines_near(&self, selected: usize, rows: usize) -> Window {
        let first = selected.saturating_sub(rows);
        let count = 2 * rows;
        let lines = match self.pane {
            Pane::Book => {
                let entries = self.office.book().entries().skip(first).take(count);
                entries.map(|(name, door)| self.book_line(name, *door)).collect()
            }
            Pane::Tray => {
                let letters =
                    (first..first + count).map_while(|index| self.office.tray().get(index));
                letters.map(|letter| self.tray_line(letter)).collect()
            }
            Pane::Mailbox | Pane::Street => {
                let mailbox = self.board.door(self.office).map(|(_, door)| door.mailbox());
                let letters = (first..first + count).map_while(|index| mailbox?.get(index));
                letters.map(|text| Line::from(text.to_string())).collect()
            }
        };
        Window { first, lines }
    }

    fn tray_line(&self, letter: &Letter) -> Line<'static> {
        let address =
            Span::styled(tr!(self.ui.lang, "workshop-mail-tray-for", to = letter.to), GOLD);
        Line::from_iter([address, format!(" {}", letter.text).into()])
    }

    /// The office does not know that an entry has gone stale, but whoever watches the street does.
    fn book_line(&self, name: &Name, door: DoorNumber) -> Line<'static> {
        let lang = self.ui.lang;
        let mut line = Line::from(tr!(lang, "workshop-mail-book-line", name, door));
        let behind = self.office.door(door);
        if behind.is_ok_and(|behind| !behind.is_building() && behind.family() != Some(name)) {
            line.push_span(Span::styled(
                format!(" {}", tr!(lang, "workshop-mail-book-stale")),
                GOLD,
            ));
        }
        line
    }
}
