//! What is kept between games: one shelf, and under it a few words about the selection.

mod album;
mod garden;
mod grid;
mod history;
mod medals;

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::{
    Ui,
    footer::{draw_hints, regions, split_bottom},
    header::{Fact, Header},
};
use crate::{
    app::{App, Keepsakes, Shelf},
    kit::{
        board::{Global, InKeepsakes, InMenu, KeyHint},
        draw::{
            Panel, Prose,
            theme::{GOLD, PLAIN},
        },
        game::Tab,
        text::tr,
    },
    rules::Keyword,
};

/// A title, and two lines.
const CAPTION_ROWS: u16 = 3;

/// What is said of the selection.
#[derive(Default)]
struct Caption {
    title: String,
    note: String,
    text: String,
}

#[derive(Clone, Copy)]
pub struct KeepsakesScreen<'a> {
    pub app: &'a App,
    pub keepsakes: &'a Keepsakes,
    pub ui: &'a Ui<'a>,
}

impl Widget for KeepsakesScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { keepsakes, ui, .. } = self;
        let [header, tab, footer] = regions(area);
        let name = |shelf: &Shelf| tr!(ui.lang, format!("keepsakes-{shelf}"));
        let tabs = Tab::ALL.iter().copied().zip(Shelf::ALL.iter().map(name)).collect();
        let facts = vec![Fact::new(self.tally(), GOLD, tr!(ui.lang, "keepsakes-about"))];
        Header { ui, tabs, open: keepsakes.tab, calls: [false; 4], facts }.render(header, buf);

        let rest = draw_hints(ui, &self.hints(), tab.union(footer), buf);
        let [shelf, words] = split_bottom(rest, CAPTION_ROWS);
        let Caption { title, note, text } = match keepsakes.shelf() {
            Shelf::Garden => self.draw_garden(shelf, buf),
            Shelf::Album => self.draw_album(shelf, buf),
            Shelf::Medals => self.draw_medals(shelf, buf),
            Shelf::History => self.draw_history(shelf, buf),
        };
        let inside = Panel::new(ui).title(title).note(Span::styled(note, GOLD)).draw(words, buf);
        Prose::new(text, PLAIN).render(inside, buf);
    }
}

impl KeepsakesScreen<'_> {
    /// How full the shelf is.
    fn tally(&self) -> String {
        let Self { app, ui, .. } = *self;
        match self.keepsakes.shelf() {
            Shelf::Garden => tr!(ui.lang, "keepsakes-pets", count = app.collection.garden.len()),
            Shelf::Album => self.album_tally(),
            Shelf::Medals => self.medals_tally(),
            Shelf::History => tr!(ui.lang, "keepsakes-games", count = app.scores.len()),
        }
    }

    fn hints(&self) -> Vec<KeyHint> {
        let Self { app, keepsakes, ui } = *self;
        let Ui { lang, voice, .. } = *ui;
        let arrows = |keys: &[Global]| voice.arrows(keys, tr!(lang, "screen-move"));
        let mut hints = vec![];
        match keepsakes.shelf() {
            Shelf::Garden if !app.collection.garden.is_empty() => {
                hints.push(arrows(&[Global::Left, Global::Right]));
                if app.companions_place() == Some(keepsakes.cursor()) {
                    hints.extend([voice.hint(InKeepsakes::Feed), voice.hint(InKeepsakes::Play)]);
                } else {
                    hints.push(voice.hint_as(InMenu::Choose, tr!(lang, "keepsakes-adopt")));
                }
            }
            Shelf::Album | Shelf::Medals => {
                hints.push(arrows(&[Global::Left, Global::Right, Global::Up, Global::Down]));
            }
            Shelf::History if !app.scores.is_empty() => hints.extend([
                voice.hint_as(InMenu::Choose, tr!(lang, "keepsakes-watch")),
                voice.hint(Global::Again),
                voice.hint(InKeepsakes::Scores),
            ]),
            Shelf::Garden | Shelf::History => {}
        }
        hints.extend([voice.hint(Global::Back), voice.hint(Global::Help)]);
        hints
    }
}
