//! Draws the model. Nothing here changes it, or sees more than the views.

mod ascii;
mod chronicle;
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

use ratatui::buffer::Buffer;

use crate::{
    app::{App, MIN_SIZE, Screen},
    kit::{
        draw::{
            pen::{self, Cursor, Pen},
            theme,
        },
        text::tr,
    },
};

/// Draws onto a blank buffer of the size in `app`.
pub fn draw(app: &App, buffer: &mut Buffer) -> Cursor {
    let area = buffer.area;
    let mut pen = Pen { buffer, lang: app.lang, voice: app.voice(), cursor: Cursor::default() };
    if app.is_too_small() {
        let (width, height) = MIN_SIZE;
        let notice = tr!(
            app.lang,
            "screen-too-small",
            columns = area.width,
            rows = area.height,
            width,
            height
        );
        pen.text(pen::centred(area, 40, 6), &notice, theme::STRONG);
    } else {
        match &app.screen {
            Screen::Title(title) => title::draw(&mut pen, area, title, app.overlays.last()),
            Screen::Game(open_game) => open_game::draw(&mut pen, area, app, open_game),
            Screen::Replay(viewer) => replay::draw(&mut pen, area, viewer),
        }
        app.overlays.iter().for_each(|overlay| overlays::draw(&mut pen, area, app, overlay));
    }
    let cursor = pen.cursor;
    theme::paint(buffer, app.theme());
    if app.settings.ascii {
        ascii::simplify(buffer);
    }
    cursor
}
