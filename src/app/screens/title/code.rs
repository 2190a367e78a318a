//! The box that takes a friend's code, or a plain seed.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    app::{
        Ui,
        frame::{USUAL_WIDTH, draw_box, fixed_hint, split_bottom, split_header},
        layer::{Heard, Kind, Layer, Shared, Task},
    },
    games::{BadCode, Code, Mode},
    kit::{
        board::{Choice, Key, KeyHint, Menu, TextField},
        draw::{
            Prose, TextInput,
            theme::{BAD, FAINT, GOOD},
        },
        game::Level,
        text::{Say, tr},
    },
    rules::{Keyword, Seed},
};

const ANSWER_ROWS: u16 = 3;

#[derive(Default)]
pub struct CodeBox {
    field: TextField,
    /// Whether Enter has been refused since the last change.
    is_refused: bool,
}

impl CodeBox {
    fn code(&self, shared: &Shared) -> Result<Code, BadCode> {
        Code::read(self.field.text(), shared.now.date(), shared.daily)
    }
}

/// A seed deals a game in each mode and on each level, so it asks which.
fn ways_to_play(seed: Seed, shared: &Shared) -> Menu<Task> {
    let lang = shared.lang;
    let mut modes = Menu::new(tr!(lang, "screen-ending-seed", seed));
    for &mode in Mode::ALL.iter().filter(|mode| mode.has_levels()) {
        let mut levels = Menu { selected: Level::Normal as usize, ..Menu::new(mode.say(lang)) };
        for &level in Level::ALL {
            let opening = shared.launch.opening.of_seed(seed, mode, level);
            levels = levels.command(level.say(lang), Task::Open(opening, None));
        }
        modes = modes.choice(mode.say(lang), Choice::Open(Box::new(levels)));
    }
    modes
}

impl Layer for CodeBox {
    fn kind(&self) -> Kind {
        Kind::Typing
    }

    fn hints(&self, &Shared { lang, .. }: &Shared) -> Vec<KeyHint> {
        vec![fixed_hint(&[Enter], "share-start", lang), fixed_hint(&[Esc], "screen-cancel", lang)]
    }

    /// The box stays open on a mistake, so that nothing typed is lost.
    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        if key != Key::Plain(Enter) {
            self.field.press(key);
            self.edited(shared);
            return Heard::Yes;
        }
        match self.code(shared) {
            Ok(code) => {
                let opening = shared.launch.opening.for_a_save().of_code(code);
                shared.choose(Choice::Do(Task::Open(opening, None)));
            }
            Err(BadCode::Seed(seed)) => {
                shared.choose(Choice::Open(Box::new(ways_to_play(seed, shared))));
            }
            Err(_) => self.is_refused = !self.field.text().trim().is_empty(),
        }
        Heard::Yes
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn edited(&mut self, _: &Shared) {
        self.is_refused = false;
    }

    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let lang = ui.lang;
        let inside = draw_box(&tr!(lang, "share-entry"), USUAL_WIDTH, 2 + ANSWER_ROWS, area, buf);
        TextInput { field: &self.field, focused: true, ui }.render(split_header(inside)[0], buf);
        let answer = match self.code(shared) {
            Ok(code) => Prose::new(code.say(lang), GOOD),
            Err(BadCode::Seed(seed)) => Prose::new(tr!(lang, "share-plain-seed", seed), GOOD),
            // Most often it has not been typed to its end.
            Err(BadCode::Length(_)) if !self.is_refused => {
                Prose::new(tr!(lang, "share-prompt"), FAINT)
            }
            Err(mistake) => Prose::new(format!("✗ {}", mistake.say(lang)), BAD),
        };
        answer.render(split_bottom(inside, ANSWER_ROWS)[1], buf);
    }
}
