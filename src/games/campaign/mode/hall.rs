//! The hall as one screen: its cursor, and all that it is drawn from.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use crate::{
    games::{
        campaign::{
            board::{Chapter, Hall},
            draw::HallScreen,
            game::View,
        },
        colony,
    },
    kit::{
        board::{Choice, Direction, Global, KeyHint, Voice},
        draw::Ui,
        game::{AnyCommand, Lang},
        mode::{ModeScreen, Target},
    },
};

pub struct OpenHall {
    pub hall: Hall,
    pub view: View,
    /// For the pets' pictures.
    pub colony: colony::View,
    pub is_daily: bool,
}

impl ModeScreen for OpenHall {
    fn step(&mut self, direction: Direction, lang: Lang) {
        self.hall.step(&self.view, direction, lang);
    }

    fn jump(&mut self, towards: Direction, lang: Lang) {
        self.hall.jump(&self.view, towards, lang);
    }

    fn confirm(&mut self, lang: Lang) -> Option<Choice<AnyCommand>> {
        self.hall.confirm(&self.view, lang)
    }

    fn click(&mut self, target: &Target, lang: Lang) -> Option<Choice<AnyCommand>> {
        self.hall.click(&self.view, target.get()?, lang)
    }

    fn turn(&mut self) -> Option<Choice<AnyCommand>> {
        self.hall.turn(&self.view)
    }

    fn back(&mut self) -> bool {
        self.hall.placing.take().is_some()
    }

    fn would_command(&self, lang: Lang) -> bool {
        matches!(self.hall.clone().confirm(&self.view, lang), Some(Choice::Do(_)))
    }

    fn chapter(&self, lang: Lang) -> String {
        Chapter::of(self.hall.room).title(lang)
    }

    fn hints(&self, voice: Voice) -> Vec<KeyHint> {
        let mut hints = self.hall.hints(&self.view, voice);
        if self.view.progress.over {
            hints.push(voice.hint(Global::Again));
            hints.extend((!self.is_daily).then(|| voice.hint(Global::New)));
            hints.push(voice.hint(Global::Back));
        }
        hints
    }

    fn draw(&self, tips: bool, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
        let Self { hall, view, colony, .. } = self;
        ui.nested(Target::own, |ui| HallScreen { hall, view, colony, tips, ui }.render(area, buf));
    }
}
