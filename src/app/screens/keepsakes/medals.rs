//! The medals, won or not, each with its terms.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    Caption, Shelves,
    grid::{Card, Grid},
};
use crate::{
    games,
    kit::{
        draw::{Paint, colours},
        text::{Say, game_title, tr},
    },
};

impl Shelves<'_> {
    pub(super) fn medals_tally(&self) -> String {
        tr!(
            self.ui.lang,
            "keepsakes-tally",
            have = self.profile.collection.medals.len(),
            all = games::medals().len()
        )
    }

    pub(super) fn draw_medals(&self, area: Rect, buf: &mut Buffer) -> Caption {
        let Self { profile, keepsakes, ui, .. } = *self;
        let all = games::medals();
        let won = &profile.collection.medals;
        let card = |place: usize| {
            let medal = &all[place];
            Card {
                heading: None,
                figure: medal.picture().clone(),
                field: medal.scope.tab().map_or(Paint::Teal, |tab| colours(tab).0),
                name: medal.id.say(ui.lang),
                is_won: won.contains_key(&medal.id),
            }
        };
        let selected = keepsakes.cursor();
        Grid { count: all.len(), selected, figure: (12, 10), card: &card, ui }.render(area, buf);

        let medal = &all[selected];
        let note = match won.get(&medal.id) {
            Some(at) => tr!(ui.lang, "keepsakes-won", date = ui.lang.date(at.date())),
            None if medal.is_won_on_easy => tr!(ui.lang, "keepsakes-not-yet"),
            None => tr!(ui.lang, "keepsakes-not-on-easy"),
        };
        let title = format!("{} ({})", medal.id.say(ui.lang), game_title(medal.scope, ui.lang));
        Caption { title, note, text: medal.terms(ui.lang) }
    }
}
