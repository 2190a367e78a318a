//! The draft: a card for each charter, and under them how the selected one goes with the town's own.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::{HallScreen, art::Emblem, columns, inset, page, take, title_row, toned};
use crate::{
    games::campaign::{
        board::{Change, Target, changes},
        game::{Charter, Order},
        text::{law_name, terms},
    },
    kit::{
        draw::{
            Ends, Label, Panel, Prose,
            theme::{BAD, FAINT, GOLD, MAGIC, PLAIN},
        },
        text::tr,
    },
};

/// The rows of a card's picture: doubled, usual and least. With fewer it is left out.
const PICTURES: [u16; 3] = [12, 6, 5];
/// A narrower card has no room for a doubled picture.
const WIDE_CARD: u16 = 36;
/// The name and the builds.
const HEAD_ROWS: u16 = 2;

struct Card<'a> {
    charter: &'a Charter,
    sentences: Vec<Prose>,
    changes: Vec<Change>,
}

impl Card<'_> {
    fn forecast_rows(&self) -> u16 {
        self.changes.len().max(1) as u16
    }

    fn height(&self, width: u16) -> u16 {
        let sentences = self.sentences.iter().map(|it| it.height(width.saturating_sub(2)));
        HEAD_ROWS + sentences.sum::<u16>() + self.forecast_rows()
    }
}

impl HallScreen<'_> {
    pub(super) fn draw_draft(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let offer = &self.view.council.today.offer;
        let Some(selected) = offer.get(self.hall.selected) else { return };
        let cards: Vec<_> = (1..).zip(offer).map(|(number, it)| self.card(number, it)).collect();
        let width = columns(page(area), cards.len()).iter().map(|it| it.width).min().unwrap_or(0);
        let words = cards.iter().map(|card| card.height(width)).max().unwrap_or(0);
        let kinship = |charter| self.kinship_height(charter, inset(page(area)).width);
        let notes = offer.iter().map(kinship).max().unwrap_or(0);

        let spare = area.height.saturating_sub(1 + words + notes);
        let fits = |rows: &u16| *rows <= spare && (*rows < PICTURES[0] || width >= WIDE_CARD);
        let picture = PICTURES.into_iter().find(fits).unwrap_or(0);
        // A blank row on each side of the sentence, and of the cards, as far as there is room.
        let [above, below, under_cards, over_cards] =
            [1, 2, 3, 4].map(|nth| u16::from(spare - picture >= nth));
        let gaps = above + below + under_cards + over_cards;
        let mut rest = self.under_scene(1 + picture + words + notes + gaps, area, buf);

        let note = Span::styled(tr!(lang, "hall-until-dusk"), GOLD);
        title_row(tr!(lang, "hall-draft-title"), note, take(&mut rest, 1), buf);
        take(&mut rest, over_cards);
        let rows = rest.height.saturating_sub(notes + under_cards);
        let places = columns(take(&mut rest, rows), cards.len());
        for (place, (card, mut own)) in cards.into_iter().zip(places).enumerate() {
            self.ui.on_click(own, Target::Entry(place));
            let is_selected = place == self.hall.selected;
            Emblem { charter: card.charter, is_selected, look: self.ui.look }
                .render(take(&mut own, picture), buf);
            self.draw_card(card, is_selected, above, own, buf);
        }
        take(&mut rest, under_cards);
        self.draw_kinship(selected, inset(rest), buf);
    }

    fn card<'c>(&self, number: usize, charter: &'c Charter) -> Card<'c> {
        let lang = self.ui.lang;
        let council = &self.view.council;
        let terms = terms(&charter.law, &council.tuning, lang);
        let mut sentences = vec![Prose::new(terms.gain, PLAIN)];
        sentences.extend(terms.drawback.map(|text| Prose::new(format!("✗ {text}"), BAD)));
        let crests = council.tuning.crests.completed_by(charter, &council.charters);
        let earned =
            crests.iter().map(|crest| tr!(lang, "hall-earns", name = law_name(&crest.id, lang)));
        sentences.extend(earned.map(|name| Prose::new(name, MAGIC)));
        Card { charter, sentences, changes: changes(self.view, Order::Charter(number), lang) }
    }

    fn draw_card(&self, card: Card, is_selected: bool, gap: u16, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let panel = Panel::new(self.ui).title(law_name(&card.charter.law.id, lang));
        let mut rest = panel.selected(is_selected).draw(area, buf);
        Label::new(self.builds(card.charter)).render(take(&mut rest, 1), buf);
        take(&mut rest, gap);
        let rows = rest.height.saturating_sub(card.forecast_rows());
        let middle = take(&mut rest, rows);
        card.sentences.into_iter().fold(middle, |rest, sentence| sentence.flow(rest, buf));
        if card.changes.is_empty() {
            // No forecast can count on what the player has yet to do.
            let note = match card.charter.law.earned_on() {
                Some(tab) => tr!(lang, "hall-earned-on", tab),
                None => tr!(lang, "hall-no-change"),
            };
            Label::styled(note, FAINT).render(rest, buf);
        }
        for (change, row) in card.changes.into_iter().zip(rest.rows()) {
            Ends::new(change.when(lang), toned(change)).render(row, buf);
        }
    }
}
