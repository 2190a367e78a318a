//! The campaign's own screens, which take the place of the tab.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{Ui, footer::draw_banner, open_game::verdict};
use crate::{
    app::{App, OpenGame},
    games::{
        View,
        campaign::{board::Hall, draw::HallScreen},
    },
    kit::{
        board::{Global, KeyHint},
        draw::theme::GOLD,
        game::{Mode, Tab},
    },
};

pub struct HallOverlay<'a> {
    pub app: &'a App,
    pub hall: &'a Hall,
    pub ui: &'a Ui<'a>,
}

impl HallOverlay<'_> {
    pub fn hints(&self) -> Vec<KeyHint> {
        let voice = self.ui.voice;
        let Some(open_game) = self.app.open_game() else { return vec![] };
        let Some(view) = &open_game.campaign else { return vec![] };
        let mut hints = self.hall.hints(view, voice);
        if view.progress.over {
            hints.push(voice.hint(Global::Again));
            hints.extend((open_game.game().mode() != Mode::Daily).then(|| voice.hint(Global::New)));
            hints.push(voice.hint(Global::Back));
        }
        hints
    }
}

impl Widget for HallOverlay<'_> {
    fn render(self, mut area: Rect, buf: &mut Buffer) {
        let Self { app, hall, ui } = self;
        let Some(open_game) = app.open_game() else { return };
        if let Some(ending) = open_game.ending() {
            area = draw_banner(&verdict(app, ending, ui.lang), GOLD, area, buf);
        }
        draw_hall(hall, open_game, app.settings.tips, ui, area, buf);
    }
}

pub fn draw_hall(
    hall: &Hall,
    open_game: &OpenGame,
    tips: bool,
    ui: &Ui,
    area: Rect,
    buf: &mut Buffer,
) {
    let Some(view) = &open_game.campaign else { return };
    let game = open_game.game();
    let colony = match game.view(Tab::Colony) {
        View::Colony(colony) => colony,
        _ => None,
    };
    let level = game.deal().level;
    let daily = game.mode() == Mode::Daily;
    ui.nested(|ui| {
        HallScreen { hall, view, colony: colony.as_ref(), level, daily, tips, ui }.render(area, buf)
    });
}
