//! A form: its fields, then what it would do.

use crossterm::event::KeyCode::{Down, Enter, Esc, Left, Right, Up};
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use crate::{
    app::{
        Ui,
        frame::{Picker, USUAL_WIDTH, draw_box, fixed_hint},
        layer::{Heard, Kind, Layer, Shared, Task},
    },
    games::{Game, command::parse},
    kit::{
        board::{Choice, Direction, Form, Input, Key, KeyHint, TextField, cycled},
        command::Request,
        draw::{
            Label, POINTER, Prose, TextInput, split_left,
            theme::{ACCENT, BAD, GOOD, PLAIN},
        },
        game::{AnyCommand, Say},
        mode::Target,
    },
};

const OUTLOOK_ROWS: u16 = 3;

pub struct FormBox {
    form: Form,
    /// A copy to try its line on.
    game: Game,
    /// What the command would do, or why it would be refused.
    outlook: Result<String, String>,
}

impl FormBox {
    pub fn new(form: Form, game: Game, shared: &Shared) -> Self {
        let mut own = Self { form, game, outlook: Ok(String::new()) };
        own.edited(shared);
        own
    }

    /// None for a line that changes nothing, such as an export.
    fn command(&self, shared: &Shared) -> Result<Option<AnyCommand>, String> {
        match parse(&self.form.line(), self.game.mode()).map_err(|error| error.say(shared.lang))? {
            Some(Request::Do(command)) => Ok(Some(command)),
            _ => Ok(None),
        }
    }

    fn try_it(&self, shared: &Shared) -> Result<String, String> {
        let Some(command) = self.command(shared)? else { return Ok(String::new()) };
        let events =
            self.game.clone().play(&command, shared.now).map_err(|it| it.say(shared.lang))?;
        Ok(self.game.foretell(&events, shared.lang))
    }
}

impl Layer for FormBox {
    fn kind(&self) -> Kind {
        Kind::Typing
    }

    fn hints(&self, &Shared { lang, .. }: &Shared) -> Vec<KeyHint> {
        vec![
            fixed_hint(&[Up, Down], "screen-field", lang),
            fixed_hint(&[Left, Right], "screen-change", lang),
            fixed_hint(&[Enter], "screen-accept", lang),
            fixed_hint(&[Esc], "screen-cancel", lang),
        ]
    }

    fn step(&mut self, direction: Direction, _: &mut Shared) {
        self.form.focus = cycled(self.form.focus, direction.sign(), self.form.fields.len());
    }

    fn click(&mut self, target: &Target, _: &mut Shared) {
        if let Target::Row(row) = *target {
            self.form.focus = row;
        }
    }

    /// A form that would be refused stays open, so that nothing typed is lost.
    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        if key != Key::Plain(Enter) {
            self.form.press(key);
            self.edited(shared);
        } else if self.outlook.is_ok() {
            shared.choose(Choice::Do(Task::Line { line: self.form.line(), is_typed: false }));
        }
        Heard::Yes
    }

    fn is_irreversible(&self, key: Key, shared: &Shared) -> bool {
        let command = || self.command(shared).ok().flatten();
        key == Key::Plain(Enter) && command().is_some_and(|it| !self.game.is_undoable(&it))
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.form.text_field()
    }

    fn edited(&mut self, shared: &Shared) {
        self.outlook = self.try_it(shared);
    }

    fn draw(&self, _: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let form = &self.form;
        let heights = [1, form.fields.len() as u16, 1, OUTLOOK_ROWS];
        let inside = draw_box(&form.title, USUAL_WIDTH, heights.iter().sum(), area, buf);
        let [_, fields, _, outlook] =
            Layout::vertical(heights.map(Constraint::Length)).areas(inside);

        let widest = form.fields.iter().map(|field| field.label.width()).max().unwrap_or(0);

        for ((index, field), row) in form.fields.iter().enumerate().zip(fields.rows()) {
            let focused = index == form.focus;
            let [label, value] = split_left(row, widest as u16 + 4);
            let (mark, style) = if focused { (POINTER, ACCENT) } else { (" ", PLAIN) };
            Label::styled(format!("{mark} {}", field.label), style).render(label, buf);
            ui.on_click(row, Target::Row(index));
            if focused {
                ui.rest_cursor(label.as_position());
            }
            match &field.input {
                Input::Text(field) => TextInput { field, focused, ui }.render(value, buf),
                Input::Picker { .. } => {
                    let label = field.input.picked().map_or("", |pick| &pick.label);
                    Picker { label, focused, ui }.render(value, buf)
                }
            }
        }
        match &self.outlook {
            Ok(outcome) => Prose::new(outcome, GOOD).render(outlook, buf),
            Err(refusal) => Prose::new(format!("✗ {refusal}"), BAD).render(outlook, buf),
        }
    }
}
