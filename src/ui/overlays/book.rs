//! The rule book: its contents beside the open chapter, under a field that searches them all.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::Widget,
};

use super::{dialog::draw_box, field::TextInput, page::Text};
use crate::{
    app::{Book, Target},
    kit::{
        board::Room,
        draw::{Label, Rows, theme::FAINT},
        text::tr,
    },
    ui::Ui,
};

pub struct BookDialog<'a> {
    pub book: &'a Book,
    pub size: (u16, u16),
    pub ui: &'a Ui<'a>,
}

impl Widget for BookDialog<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { book, size, ui } = self;
        let whole = Room::of_screen(size);
        let title = tr!(ui.lang, "book-title");
        let inside = draw_box(&title, whole.width as u16, whole.height as u16, area, buf);
        let room = Book::room(size);
        let rows = [Constraint::Fill(1), Constraint::Length(room.height as u16)];
        let [search, body] = Layout::vertical(rows).areas(inside);
        let columns = [Constraint::Fill(1), Constraint::Length(room.width as u16)];
        let [contents, text] = Layout::horizontal(columns).areas(body);

        Rows::new(ui, book.chapters.len(), |index| book.chapters[index].title.as_str().into())
            .selected(book.open_chapter())
            .on_click(Target::Row)
            .render(contents, buf);
        let rows = book.page.rows(room.width);
        if rows.is_empty() {
            Label::styled(tr!(ui.lang, "book-nothing"), FAINT).render(text, buf);
        }
        Text { rows: &rows, scroll: book.page.scroll }.render(text, buf);

        let prompt = Span::styled(tr!(ui.lang, "book-search"), FAINT);
        let columns = [Constraint::Length(prompt.width() as u16 + 1), Constraint::Fill(1)];
        let [label, field] = Layout::horizontal(columns).areas(search);
        Label::new(prompt).render(label, buf);
        TextInput { field: &book.search, focused: true, ui }.render(field, buf);
    }
}
