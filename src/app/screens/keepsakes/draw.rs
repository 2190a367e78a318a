//! One shelf, and under it a few words about the selection.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::{Keepsakes, Shelf};
use crate::{
    app::{
        Ui,
        frame::{Header, draw_hints, split_bottom, split_header},
        layer::{Layer, Shared},
    },
    kit::{
        draw::{
            Panel, Prose,
            theme::{GOLD, PLAIN},
        },
        game::Tab,
        mode::Fact,
        text::{Say, tr},
    },
    profile::Profile,
    rules::Keyword,
};

/// A title, and two lines.
const CAPTION_ROWS: u16 = 3;

/// What is said of the selection.
#[derive(Default)]
pub struct Caption {
    pub title: String,
    pub note: String,
    pub text: String,
}

#[derive(Clone, Copy)]
pub struct Shelves<'a> {
    pub shared: &'a Shared,
    pub profile: &'a Profile,
    pub keepsakes: &'a Keepsakes,
    pub ui: &'a Ui<'a>,
}

impl Widget for Shelves<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { keepsakes, ui, .. } = self;
        let [header, below] = split_header(area);
        let name = |shelf: &Shelf| shelf.say(ui.lang);
        let tabs = Tab::ALL.iter().copied().zip(Shelf::ALL.iter().map(name)).collect();
        let facts = vec![Fact::new(self.tally(), GOLD, tr!(ui.lang, "keepsakes-about"))];
        Header { ui, tabs, open: keepsakes.tab, calls: [false; 4], facts }.render(header, buf);

        let rest = draw_hints(ui, &keepsakes.hints(self.shared), below, buf);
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

impl Shelves<'_> {
    /// How full the shelf is.
    fn tally(&self) -> String {
        let Self { profile, ui, .. } = *self;
        match self.keepsakes.shelf() {
            Shelf::Garden => {
                tr!(ui.lang, "keepsakes-pets", count = profile.collection.garden.len())
            }
            Shelf::Album => self.album_tally(),
            Shelf::Medals => self.medals_tally(),
            Shelf::History => tr!(ui.lang, "keepsakes-games", count = profile.scores.len()),
        }
    }
}
