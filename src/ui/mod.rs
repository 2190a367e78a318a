//! The frame around the tabs: header, messages, hint bar, overlays and the title screen. Nothing here changes the model.

mod ascii;
mod footer;
mod hall;
mod header;
mod keepsakes;
mod news;
mod open_game;
mod overlays;
mod replay;
#[cfg(test)]
mod screenshots;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod title;
mod town;

use keepsakes::KeepsakesScreen;
use open_game::GameScreen;
use overlays::OverlayScreen;
use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Rect},
    widgets::Widget,
};
use replay::ReplayScreen;
use title::TitleScreen;

use crate::{
    app::{App, MIN_SIZE, Screen, Target},
    kit::{
        draw::{self, Marks, Prose, theme},
        text::tr,
    },
};

type Ui<'a> = draw::Ui<'a, Target>;

/// Draws one frame, and returns what its widgets left for the mouse and the cursor.
pub fn draw(app: &App, buf: &mut Buffer) -> Marks<Target> {
    let ui = Ui::new(app.voice(), app.look(), app.beat(), app.pointer);
    let area = buf.area;
    if app.is_too_small() {
        draw_too_small(&ui, area, buf);
    } else {
        draw_screen(app, &ui, area, buf);
    }
    theme::paint(buf, ui.look);
    if ui.look.ascii {
        ascii::simplify(buf);
    }
    ui.finish()
}

fn draw_screen(app: &App, ui: &Ui, area: Rect, buf: &mut Buffer) {
    match &app.screen {
        Screen::Title(title) => TitleScreen { app, title, ui }.render(area, buf),
        Screen::Game(open_game) => GameScreen { app, open_game, ui }.render(area, buf),
        Screen::Replay(viewer) => ReplayScreen { viewer, ui }.render(area, buf),
        Screen::Keepsakes(keepsakes) => KeepsakesScreen { app, keepsakes, ui }.render(area, buf),
    }
    if let Some(overlay) = app.overlays.last() {
        OverlayScreen { app, overlay, ui }.render(area, buf);
    }
    // A game says this in place of its advice. Any other screen has only the row over its hints.
    let has_advice = app.open_game().is_some() && app.overlays.is_empty();
    if let Some(sentence) = app.ignored.as_ref().filter(|_| !has_advice) {
        let [above_hints, _] = footer::split_bottom(area, 1);
        footer::draw_banner(sentence, theme::WATER, above_hints, buf);
    }
}

fn draw_too_small(ui: &Ui, area: Rect, buf: &mut Buffer) {
    let (width, height) = MIN_SIZE;
    let notice =
        tr!(ui.lang, "screen-too-small", columns = area.width, rows = area.height, width, height);
    let middle = area.centered(Constraint::Max(40), Constraint::Max(6));
    Prose::new(notice, theme::STRONG).render(middle, buf);
}
