//! The `:` command line: the usage of the command being typed, the words that could follow, and the line itself.

use crossterm::event::KeyCode::{BackTab, Down, Enter, Esc, Tab, Up};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use crate::{
    app::{
        Ui,
        frame::{clear, fixed_hint, split_bottom},
        layer::{Heard, Kind, Layer, Shared, Task},
    },
    games::{
        Game,
        command::{Completion, complete},
    },
    kit::{
        board::{Choice, Key, KeyHint, TextField, cycled},
        draw::{
            Label, Panel, TextInput, split_left,
            theme::{ACCENT, FAINT},
        },
        text::tr,
    },
};

const MAX_HISTORY: usize = 200;

/// The lines that were entered, oldest first.
#[derive(Clone, Debug, Default)]
pub struct History(Vec<String>);

impl History {
    pub fn remember(&mut self, line: &str) {
        if line.trim().is_empty() {
            return;
        }
        self.0.retain(|earlier| earlier != line);
        self.0.push(line.to_owned());
        if self.0.len() > MAX_HISTORY {
            self.0.remove(0);
        }
    }
}

pub struct Palette {
    game: Game,
    history: History,
    field: TextField,
    completion: Completion,
    /// Which of its words stands in the line.
    completed: Option<usize>,
    /// How many lines back in the history the field is.
    recalled: usize,
}

impl Palette {
    pub fn new(game: Game, history: History) -> Self {
        let completion = complete(&game, "");
        Self {
            game,
            history,
            field: TextField::default(),
            completion,
            completed: None,
            recalled: 0,
        }
    }

    fn complete(&mut self, by: isize) {
        let Completion { start, words, .. } = &self.completion;
        let next = self.completed.map_or(0, |current| cycled(current, by, words.len()));
        let Some(word) = words.get(next) else { return };
        let space = if words.len() == 1 { " " } else { "" };
        self.field = TextField::holding(format!("{}{word}{space}", &self.field.text()[..*start]));
        self.completed = Some(next);
    }

    fn recall(&mut self, by: isize) {
        let History(lines) = &self.history;
        self.recalled = self.recalled.saturating_add_signed(by).min(lines.len());
        let line = lines.get(lines.len() - self.recalled);
        self.field = TextField::holding(line.cloned().unwrap_or_default());
    }

    fn completions(&self) -> Line<'static> {
        let completed = self.completed;
        let word = |(index, word)| {
            if completed == Some(index) {
                Span::styled(format!("[{word}]"), ACCENT)
            } else {
                Span::raw(format!(" {word} "))
            }
        };
        let first = completed.unwrap_or(0).saturating_sub(2);
        self.completion.words.iter().enumerate().skip(first).map(word).collect()
    }
}

impl Layer for Palette {
    fn kind(&self) -> Kind {
        Kind::Typing
    }

    fn needs_the_screen(&self) -> bool {
        true
    }

    fn hints(&self, &Shared { lang, .. }: &Shared) -> Vec<KeyHint> {
        vec![
            fixed_hint(&[Tab], "screen-complete", lang),
            fixed_hint(&[Up, Down], "screen-history", lang),
            fixed_hint(&[Enter], "screen-accept", lang),
            fixed_hint(&[Esc], "screen-cancel", lang),
        ]
    }

    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        match key {
            Key::Plain(Enter) => {
                let line = self.field.text().to_owned();
                shared.choose(Choice::Do(Task::Line { line, is_typed: true }));
                return Heard::Yes;
            }
            Key::Plain(Tab) => self.complete(1),
            Key::Plain(BackTab) => self.complete(-1),
            Key::Plain(Up) => self.recall(1),
            Key::Plain(Down) => self.recall(-1),
            _ => self.field.press(key),
        }
        // While Tab goes round several words, the list of them must stay as it is.
        if !matches!(key, Key::Plain(Tab | BackTab)) || self.completion.words.len() <= 1 {
            self.edited(shared);
        }
        Heard::Yes
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn edited(&mut self, _: &Shared) {
        self.completion = complete(&self.game, self.field.text());
        self.completed = None;
    }

    fn draw(&self, _: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let [_, own] = split_bottom(area, 4);
        clear(own, buf);
        let (title, help) = match self.completion.syntax {
            Some(syntax) => (syntax.usage.to_owned(), tr!(ui.lang, syntax.help)),
            None => (tr!(ui.lang, "screen-command"), String::new()),
        };
        let inside = Panel::new(ui).title(title).draw(own, buf);
        let [about, words, line] = Layout::vertical([Constraint::Length(1); 3]).areas(inside);
        Label::styled(help, FAINT).render(about, buf);
        Label::new(self.completions()).render(words, buf);
        let [prompt, field] = split_left(line, 1);
        Label::styled(":", ACCENT).render(prompt, buf);
        TextInput { field: &self.field, focused: true, ui }.render(field, buf);
    }
}
