//! The album: each kind in each of its forms.

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{
    Caption, Shelves,
    grid::{Card, Grid},
};
use crate::{
    kit::{
        draw::{Paint, pets::grown_pet},
        text::{Say, Term, tr},
    },
    rules::{
        Keyword, Name,
        colony::Form,
        content::{Content, Guises},
    },
};

/// Every look that the album has a place for, kind by kind.
pub fn album() -> Vec<(Name, Form)> {
    let looks = |kind: Name| Form::ALL.iter().map(move |form| (kind.clone(), *form));
    Content::builtin_guests().iter().map(|kind| kind.name.clone()).flat_map(looks).collect()
}

impl Shelves<'_> {
    pub(super) fn album_tally(&self) -> String {
        let looks = album();
        let have = looks.iter().filter(|look| self.profile.collection.has_look(look)).count();
        tr!(self.ui.lang, "keepsakes-tally", have, all = looks.len())
    }

    pub(super) fn draw_album(&self, area: Rect, buf: &mut Buffer) -> Caption {
        let Self { profile, keepsakes, ui, .. } = *self;
        let looks = album();
        let card = |place: usize| {
            let (kind, form) = &looks[place];
            let is_won = profile.collection.has_look(&looks[place]);
            Card {
                figure: grown_pet(kind, *form, Guises::NONE),
                field: Paint::Forest,
                name: form.say(ui.lang),
                heading: (*form == Form::ALL[0]).then(|| Term(kind).say(ui.lang)),
                is_won,
            }
        };
        let selected = keepsakes.cursor();
        Grid { count: looks.len(), selected, figure: (16, 16), card: &card, ui }.render(area, buf);

        let (kind, form) = &looks[selected];
        let pets: Vec<_> = profile.collection.in_album(kind, *form).collect();
        let note = match pets.last() {
            Some(first) => tr!(
                ui.lang,
                "keepsakes-first-of",
                name = profile.name_of(first),
                date = ui.lang.date(first.since.date()),
                count = pets.len()
            ),
            None => tr!(ui.lang, "keepsakes-not-yet"),
        };
        let title = tr!(ui.lang, "keepsakes-look", kind = Term(kind), form);
        Caption { title, note, text: tr!(ui.lang, format!("keepsakes-raise-{form}")) }
    }
}
