//! The draft: a card for each charter, and under them how the selected one goes with the town's own.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::Widget,
};

use super::{HallScreen, art::Emblem, columns, inset, page, take, title_row, toned};
use crate::{
    games::campaign::{
        board::{Change, Target, changes},
        game::{Build, Charter, Order},
        text::{flavour, law_name, terms},
    },
    kit::{
        draw::{
            Ends, Label, Panel, Prose,
            theme::{BAD, FAINT, GOLD, GOOD, PLAIN, WATER},
        },
        text::{Say, tr},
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
        let notes = 1 + offer.iter().map(|it| it.builds.len() as u16).max().unwrap_or(0);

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
        let terms = terms(&charter.law, &self.view.council.tuning, self.ui.lang);
        let mut sentences = vec![Prose::new(terms.gain, PLAIN)];
        sentences.extend(terms.drawback.map(|text| Prose::new(format!("✗ {text}"), BAD)));
        Card {
            charter,
            sentences,
            changes: changes(self.view, Order::Charter(number), self.ui.lang),
        }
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
            Label::styled(tr!(lang, "hall-no-change"), FAINT).render(rest, buf);
        }
        for (change, row) in card.changes.into_iter().zip(rest.rows()) {
            Ends::new(change.when(lang), toned(change)).render(row, buf);
        }
    }

    fn held_of(&self, build: Build) -> Vec<&Charter> {
        self.view.council.charters.iter().filter(|held| held.builds.contains(&build)).collect()
    }

    /// A build that the town has begun is ticked.
    fn builds(&self, charter: &Charter) -> Line<'static> {
        let named = |build: &Build| match build.say(self.ui.lang) {
            name if self.held_of(*build).is_empty() => Span::styled(name, WATER),
            name => Span::styled(format!("✓ {name}"), GOOD),
        };
        let spans =
            charter.builds.iter().flat_map(|build| [Span::styled(" · ", FAINT), named(build)]);
        Line::from_iter(spans.skip(1))
    }

    fn draw_kinship(&self, charter: &Charter, mut area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let line = Span::styled(flavour(&charter.law.id, lang), FAINT.italic());
        let school = Span::styled(tr!(lang, "hall-book-school", tab = charter.school), FAINT);
        Ends::new(line, school).render(take(&mut area, 1), buf);
        for (&build, row) in charter.builds.iter().zip(area.rows()) {
            let way = tr!(lang, format!("perk-build-{build}-line"));
            let name = Span::styled(format!("{:<10}", build.say(lang)), WATER);
            let kin = match self.held_of(build).as_slice() {
                [] => String::new(),
                [held] => tr!(lang, "hall-goes-with", name = law_name(&held.law.id, lang)),
                held => tr!(lang, "hall-goes-with-several", count = held.len()),
            };
            Ends::new(Line::from_iter([name, Span::raw(way)]), Span::styled(kin, GOOD))
                .render(row, buf);
        }
    }
}
