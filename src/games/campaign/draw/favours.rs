//! The families that the post reached, each with its face and its favour.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{HallScreen, art::Picture, inset, page, plate::Plate, take, title_row, toned};
use crate::{
    games::campaign::{
        board::{Target, changes, notices},
        game::{Order, StoryStage},
        text::{favour_of, law_name, story_reward},
    },
    kit::{
        draw::{
            Paint, Prose, people,
            theme::{FAINT, GOLD, MAGIC, PLAIN},
        },
        game::Family,
        text::{Motto, Say, Trade, tr},
    },
};

/// What the last letter paid gets no more rows than this. The Mail tab's messages have it all.
const MOST_NEWS: u16 = 2;

impl HallScreen<'_> {
    pub(super) fn draw_favours(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let width = page(area).width;
        let families = self.view.council.today.favours.iter().enumerate();
        let plates: Vec<_> =
            families.map(|(place, it)| self.favour(*it, place == self.hall.selected)).collect();
        let heights: Vec<_> = plates.iter().map(|plate| plate.height(width)).collect();
        let news = self.postage_news(inset(page(area)).width);
        let news_rows = news.as_ref().map_or(0, |it| it.height(inset(page(area)).width));
        let tight = 1 + news_rows + heights.iter().sum::<u16>();
        let gaps = (plates.len() as u16).saturating_sub(1);
        let gap = u16::from(tight + gaps <= area.height);
        let mut rest = self.under_scene(tight + gap * gaps, area, buf);

        let title = take(&mut rest, 1);
        if let Some(news) = news {
            news.render(inset(take(&mut rest, news_rows)), buf);
        }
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
        let is_second = !self.view.council.today.thanked.is_empty();
        let words = tr!(lang, if is_second { "hall-favours-second" } else { "hall-favours-title" });
        let note = match hidden {
            0 => tr!(lang, "hall-until-dusk"),
            count => tr!(lang, "hall-more-favours", count),
        };
        title_row(words, Span::styled(note, GOLD), title, buf);
    }

    /// As many whole sentences as fit.
    fn postage_news(&self, width: u16) -> Option<Prose> {
        let notices = notices(self.view, &self.hall.news, self.ui.lang);
        let said: Vec<_> = notices.into_iter().map(|notice| notice.text).collect();
        let mut shorter =
            (1..=said.len()).rev().map(|count| Prose::new(said[..count].join(" "), GOLD));
        shorter.find(|prose| prose.height(width) <= MOST_NEWS)
    }

    fn favour(&self, family: Family, is_selected: bool) -> Plate {
        let lang = self.ui.lang;
        let council = &self.view.council;
        let name = council.tuning.families.favour(family).map(|law| law_name(&law.id, lang));
        let text = favour_of(family, &council.tuning, lang);
        let begins = council.story_of(family) == Some(StoryStage::Untold);
        let aside = match story_reward(family, &council.tuning, lang).filter(|_| begins) {
            Some(reward) => (tr!(lang, "hall-begins-story", reward), MAGIC),
            None => (Motto(family).say(lang), FAINT),
        };
        let note =
            changes(self.view, Order::Favour(family), lang).into_iter().next().map(|change| {
                Line::from_iter([Span::raw(format!("{} ", change.when(lang))), toned(change)])
            });
        let field = if is_selected { Paint::Sky } else { Paint::Slate };
        Plate {
            picture: Picture { figure: people::face(family).clone(), field },
            title: tr!(
                lang,
                "hall-favour",
                family,
                trade = Trade(family),
                name = name.unwrap_or_default()
            ),
            note: note.unwrap_or_else(|| Line::styled(tr!(lang, "hall-no-change"), FAINT)),
            paragraphs: vec![(text, PLAIN), aside],
            is_selected,
        }
    }
}

/// The list scrolls only as far as the selection needs.
fn first_shown(heights: &[u16], selected: usize, room: u16) -> usize {
    let fits = |first: &usize| heights.iter().take(selected + 1).skip(*first).sum::<u16>() <= room;
    (0..selected).find(fits).unwrap_or(selected)
}
