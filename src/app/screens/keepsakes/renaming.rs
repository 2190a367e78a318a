//! The box in which a pet of the garden is given another name.

use crossterm::event::KeyCode::{Enter, Esc};
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::visit::record;
use crate::{
    app::{
        Ui,
        frame::{USUAL_WIDTH, draw_box, fixed_hint, split_header},
        layer::{Heard, Kind, Layer, Shared},
    },
    kit::{
        board::{Key, KeyHint, TextField},
        command::ParseError,
        draw::{Prose, TextInput, theme::BAD},
        text::{Say, tr},
    },
    profile::{Deed, Resident},
    rules::{BadText, Name},
};

pub struct Renaming {
    resident: Resident,
    field: TextField,
}

impl Renaming {
    pub fn new(resident: &Resident, shared: &Shared) -> Self {
        let field = TextField::suggesting(shared.profile.name_of(resident).to_string());
        Self { resident: resident.clone(), field }
    }

    fn name(&self) -> Result<Name, BadText> {
        self.field.text().parse()
    }
}

impl Layer for Renaming {
    fn kind(&self) -> Kind {
        Kind::Typing
    }

    fn hints(&self, &Shared { lang, .. }: &Shared) -> Vec<KeyHint> {
        vec![fixed_hint(&[Enter], "screen-accept", lang), fixed_hint(&[Esc], "screen-cancel", lang)]
    }

    /// The box stays open on a name that would be refused, so that nothing typed is lost.
    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        if key != Key::Plain(Enter) {
            self.field.press(key);
        } else if let Ok(name) = self.name() {
            record(Deed::Rename(self.resident.clone(), name), shared);
            shared.close();
        }
        Heard::Yes
    }

    fn field(&mut self) -> Option<&mut TextField> {
        Some(&mut self.field)
    }

    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        let title =
            tr!(ui.lang, "colony-rename-title", name = shared.profile.name_of(&self.resident));
        let [field, refusal] = split_header(draw_box(&title, USUAL_WIDTH, 3, area, buf));
        TextInput { field: &self.field, focused: true, ui }.render(field, buf);
        if let Err(cause) = self.name() {
            Prose::new(ParseError::BadName { cause }.say(ui.lang), BAD).render(refusal, buf);
        }
    }
}
