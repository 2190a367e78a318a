//! A mode's own screen, as a layer.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use crate::{
    app::{
        Ui,
        layer::{Heard, Kind, Layer, Shared, Task},
    },
    kit::{
        board::{Choice, Direction, Global, Key, KeyHint, TextField},
        game::{AnyCommand, Lang, Scope},
        mode::{ModeScreen, Target},
    },
};

pub struct Cover(pub Box<dyn ModeScreen>);

fn follow(choice: Option<Choice<AnyCommand>>, shared: &mut Shared) -> Heard {
    match choice.map(Choice::wrapped) {
        // Backing out of its menu comes back to it.
        Some(Choice::Open(menu)) => shared.open_menu(*menu),
        Some(choice) => shared.choose(choice),
        None => {}
    }
    Heard::Yes
}

impl Layer for Cover {
    fn kind(&self) -> Kind {
        if self.0.is_typing() { Kind::Typing } else { Kind::Cover }
    }

    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer) {
        self.0.draw(shared.settings.tips, ui, area, buf);
    }

    fn hints(&self, shared: &Shared) -> Vec<KeyHint> {
        self.0.hints(shared.voice())
    }

    fn step(&mut self, direction: Direction, shared: &mut Shared) {
        self.0.step(direction, shared.lang);
    }

    fn jump(&mut self, towards: Direction, shared: &mut Shared) {
        self.0.jump(towards, shared.lang);
    }

    fn confirm(&mut self, shared: &mut Shared) -> Heard {
        follow(self.0.confirm(shared.lang), shared)
    }

    fn click(&mut self, target: &Target, shared: &mut Shared) {
        let _ = follow(self.0.click(target, shared.lang), shared);
    }

    fn press(&mut self, key: Key, shared: &mut Shared) -> Heard {
        match self.0.field() {
            Some(_) if key == Key::Plain(KeyCode::Enter) => return self.confirm(shared),
            Some(field) => field.press(key),
            None => return Heard::Passed,
        }
        Heard::Yes
    }

    fn field(&mut self) -> Option<&mut TextField> {
        self.0.field()
    }

    fn global(&mut self, action: Global, shared: &mut Shared) -> Heard {
        match action {
            Global::Town => follow(self.0.turn(), shared),
            Global::Back if self.0.back() => Heard::Yes,
            Global::Hint => {
                shared.ask(Task::OfferHint(Scope::Town));
                Heard::Yes
            }
            _ => Heard::Passed,
        }
    }

    fn is_irreversible(&self, key: Key, shared: &Shared) -> bool {
        shared.confirms(key) && self.0.would_command(shared.lang)
    }

    fn chapter(&self, lang: Lang) -> Option<String> {
        Some(self.0.chapter(lang))
    }
}
