//! The `:` command line: the usage of the command being typed, the words that could follow, and the line itself.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{dialog::clear, field::TextInput};
use crate::{
    app::Palette,
    kit::{
        draw::{
            Label, Panel,
            theme::{ACCENT, FAINT},
        },
        text::tr,
    },
    ui::{Ui, footer::split_bottom},
};

pub struct CommandLine<'a> {
    pub palette: &'a Palette,
    pub ui: &'a Ui<'a>,
}

impl CommandLine<'_> {
    fn completions(&self) -> Line<'static> {
        let completed = self.palette.completed;
        let word = |(index, word)| {
            if completed == Some(index) {
                Span::styled(format!("[{word}]"), ACCENT)
            } else {
                Span::raw(format!(" {word} "))
            }
        };
        let first = completed.unwrap_or(0).saturating_sub(2);
        self.palette.completions.iter().enumerate().skip(first).map(word).collect()
    }
}

impl Widget for CommandLine<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { palette, ui } = self;
        let [_, own] = split_bottom(area, 4);
        clear(own, buf);
        let (title, help) = match palette.usage {
            Some((usage, help)) => (usage.to_owned(), tr!(ui.lang, help)),
            None => (tr!(ui.lang, "screen-command"), String::new()),
        };
        let inside = Panel::new(ui).title(title).draw(own, buf);
        let [about, words, line] = Layout::vertical([Constraint::Length(1); 3]).areas(inside);
        Label::styled(help, FAINT).render(about, buf);
        Label::new(self.completions()).render(words, buf);
        let [prompt, field] =
            Layout::horizontal([Constraint::Length(1), Constraint::Fill(1)]).areas(line);
        Label::styled(":", ACCENT).render(prompt, buf);
        TextInput { field: &palette.field, focused: true, ui }.render(field, buf);
    }
}
