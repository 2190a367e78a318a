//! The garden, where every grown pet lives. It shows a few at a time.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Rect},
    widgets::Widget,
};

use super::{Caption, Shelves};
use crate::{
    app::frame::split_bottom,
    kit::{
        draw::{
            Label, POINTER,
            pets::{Lawn, Stroller},
            scenery::Hour,
            theme::{FAINT, PLAIN, SELECTED},
        },
        mode::Target,
        text::{Term, own_line, quiet_line, tr},
    },
    profile::Resident,
    rules::colony::Need,
};

const AT_A_TIME: usize = 4;

impl Shelves<'_> {
    pub(super) fn draw_garden(&self, area: Rect, buf: &mut Buffer) -> Caption {
        let Self { profile, keepsakes, ui, .. } = *self;
        let garden = &profile.collection.garden;
        let selected = keepsakes.cursor();
        let first = selected / AT_A_TIME * AT_A_TIME;
        let places = first..garden.len().min(first + AT_A_TIME);
        let width = area.width / AT_A_TIME as u16;
        let columns = Layout::horizontal(vec![Constraint::Length(width); places.len()]);
        let columns = columns.flex(Flex::Center).split(area);
        let [scene, names] = split_bottom(area, 1);

        let companion = profile.companions_place();
        let mut strollers = vec![];
        for (place, &column) in places.clone().zip(columns.iter()) {
            let pet = &garden[place].pet;
            let is_selected = place == selected;
            let is_companion = companion == Some(place);
            let treat = keepsakes.treat.filter(|_| is_companion);
            strollers.push(Stroller {
                kind: &pet.kind,
                form: pet.form,
                column,
                is_selected,
                is_companion,
                treat,
            });
            let (pointer, style) = if is_selected { (POINTER, SELECTED) } else { ("", PLAIN) };
            let label = column.intersection(names);
            Label::styled(format!("{pointer} {} ", pet.name), style).centred().render(label, buf);
            ui.on_click(column, Target::Row(place));
            if is_selected {
                ui.rest_cursor(label.as_position());
            }
        }
        let hour = Hour::at(self.shared.now.hour());
        Lawn { strollers: &strollers, columns: width, hour, beat: ui.beat, look: ui.look }
            .render(scene, buf);
        self.draw_way_on(first.checked_sub(1), "←", Rect { width: 1, ..names }, buf);
        let next = Some(places.end).filter(|next| *next < garden.len());
        self.draw_way_on(next, "→", Rect { x: names.right() - 1, width: 1, ..names }, buf);

        match garden.get(selected) {
            Some(resident) => self.caption(resident, companion == Some(selected)),
            None => Caption {
                title: tr!(ui.lang, "keepsakes-garden-empty"),
                text: tr!(ui.lang, "keepsakes-garden-how"),
                ..Caption::default()
            },
        }
    }

    /// An arrow to the nearest pet that is out of sight, if there is one.
    fn draw_way_on(&self, place: Option<usize>, arrow: &str, area: Rect, buf: &mut Buffer) {
        if let Some(place) = place {
            Label::styled(arrow, FAINT).render(area, buf);
            self.ui.on_click(area, Target::Row(place));
        }
    }

    fn caption(&self, resident: &Resident, is_companion: bool) -> Caption {
        let lang = self.ui.lang;
        let pet = &resident.pet;
        let look = tr!(lang, "keepsakes-look", kind = Term(&pet.kind), form = pet.form);
        let id = if is_companion { "keepsakes-companion-since" } else { "keepsakes-since" };
        let words = match self.keepsakes.treat.filter(|_| is_companion) {
            Some(Need::Energy) => own_line(&pet.kind, "delighted", lang).unwrap_or_default(),
            Some(Need::Fun) => {
                tr!(lang, format!("keepsakes-plays-{}", self.shared.now.date().weekday()))
            }
            None => {
                let turn = self.shared.now.date().weekday() + self.keepsakes.cursor();
                quiet_line(&pet.kind, turn, lang).unwrap_or_default()
            }
        };
        Caption {
            title: format!("{} ({look})", pet.name),
            note: tr!(lang, id, date = resident.since.date()),
            text: tr!(lang, "keepsakes-says", words = words.as_str()),
        }
    }
}
