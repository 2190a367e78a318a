//! The families that the post reached, each with its face and its favour.

use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use super::{HallScreen, art::Picture, page, plate::Plate, take, title_row, toned};
use crate::{
    games::campaign::{
        board::{Target, changes},
        game::Order,
        text::favour_of,
    },
    kit::{
        draw::{
            Paint, people,
            theme::{FAINT, GOLD, PLAIN},
        },
        game::Family,
        text::{Motto, Say, Trade, tr},
    },
};

impl HallScreen<'_> {
    pub(super) fn draw_favours(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let width = page(area).width;
        let families = self.view.council.today.favours.iter().enumerate();
        let plates: Vec<_> =
            families.map(|(place, it)| self.favour(*it, place == self.hall.selected)).collect();
        let heights: Vec<_> = plates.iter().map(|plate| plate.height(width)).collect();
        let tight = 1 + heights.iter().sum::<u16>();
        let gaps = (plates.len() as u16).saturating_sub(1);
        let gap = u16::from(tight + gaps <= area.height);
        let mut rest = self.under_scene(tight + gap * gaps, area, buf);

        let title = take(&mut rest, 1);
        let first = first_shown(&heights, self.hall.selected, rest.height);
        let mut hidden = first;
        for (place, plate) in plates.into_iter().enumerate().skip(first) {
            if heights[place] > rest.height {
                hidden += heights.len() - place;
                break;
            }
            let own = take(&mut rest, heights[place]);
            self.ui.on_click(own, Target::Entry(place));
            plate.draw(self.ui, own, buf);
            take(&mut rest, gap);
        }
        let more = (hidden > 0).then(|| tr!(lang, "hall-more-favours", count = hidden));
        let more = Line::styled(more.unwrap_or_default(), GOLD);
        title_row(tr!(lang, "hall-favours-title"), more, title, buf);
    }

    fn favour(&self, family: Family, is_selected: bool) -> Plate {
        let lang = self.ui.lang;
        let change = changes(self.view, &Order::Favour(family), lang).into_iter().next();
        let mut paragraphs = vec![(favour_of(family, self.view, lang), PLAIN)];
        paragraphs.extend(is_selected.then(|| (Motto(family).say(lang), FAINT)));
        let field = if is_selected { Paint::Sky } else { Paint::Slate };
        Plate {
            picture: Picture { figure: people::face(family).clone(), field },
            title: tr!(lang, "hall-favour", family, trade = Trade(family)),
            note: change.map(|change| toned(change, lang)).unwrap_or_default().into(),
            paragraphs,
            is_selected,
        }
    }
}

/// The list scrolls only as far as the selection needs.
fn first_shown(heights: &[u16], selected: usize, room: u16) -> usize {
    let fits = |first: &usize| heights.iter().take(selected + 1).skip(*first).sum::<u16>() <= room;
    (0..selected).find(fits).unwrap_or(selected)
}
