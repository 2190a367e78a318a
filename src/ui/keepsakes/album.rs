//! The album: each kind in each of its forms.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    Caption, KeepsakesScreen,
    grid::{Card, Grid},
};
use crate::{
    app::album,
    games::colony::draw::grown_pet,
    kit::{
        draw::Paint,
        text::{Say, Term, tr},
    },
    rules::{Keyword, colony::Form},
};

impl KeepsakesScreen<'_> {
    pub(super) fn album_tally(&self) -> String {
        let looks = album();
        let have = looks.iter().filter(|look| self.app.collection.has_look(look)).count();
        tr!(self.ui.lang, "keepsakes-tally", have, all = looks.len())
    }

    pub(super) fn draw_album(&self, area: Rect, buf: &mut Buffer) -> Caption {
        let Self { app, keepsakes, ui } = *self;
        let looks = album();
        let card = |place: usize| {
            let (kind, form) = &looks[place];
            let is_won = app.collection.has_look(&looks[place]);
            Card {
                figure: grown_pet(kind, *form),
                field: Paint::Forest,
                name: form.say(ui.lang),
                heading: (*form == Form::ALL[0]).then(|| Term(kind).say(ui.lang)),
                is_won,
            }
        };
        let selected = keepsakes.cursor();
        Grid { count: looks.len(), selected, figure: (16, 16), card: &card, ui }.render(area, buf);

        let (kind, form) = &looks[selected];
        let pets: Vec<_> = app.collection.in_album(kind, *form).collect();
        let note = match pets.last() {
            Some(first) => tr!(
                ui.lang,
                "keepsakes-first-of",
                name = first.pet.name,
                date = first.since.date(),
                count = pets.len()
            ),
            None => tr!(ui.lang, "keepsakes-not-yet"),
        };
        let title = tr!(ui.lang, "keepsakes-look", kind = Term(kind), form);
        Caption { title, note, text: tr!(ui.lang, format!("keepsakes-raise-{form}")) }
    }
}
