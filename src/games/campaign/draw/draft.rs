//! The draft: a card for each charter, over the scroll as the selected one would leave it.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Span,
    widgets::Widget,
};

use super::{HallScreen, art::Emblem, columns, inset, page, strip::Mark, take, title_row, toned};
use crate::{
    games::campaign::{
        board::{Preview, Target, changes},
        game::{Charter, Link, Order},
        text::{figures_of, law_name, law_text, lesson, named, pace},
    },
    kit::{
        draw::{
            Ends, Panel, Prose,
            theme::{BAD, GOLD, GOOD, PLAIN, WATER},
        },
        text::{Say, tr},
    },
};

/// The rows of a card's picture: doubled, usual and least. With fewer it is left out.
const PICTURES: [u16; 3] = [12, 6, 5];
/// A narrower card has no room for a doubled picture.
const WIDE_CARD: u16 = 36;
/// With more rows than this, the smallest screen has no room for the pictures.
const LONG_SENTENCE: u16 = 6;
/// The name and the build.
const HEAD_ROWS: u16 = 2;
/// The title, the coins, a blank row, and two under the scroll.
const OTHER_ROWS: u16 = 5;

impl HallScreen<'_> {
    pub(super) fn draw_draft(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let council = &self.view.council;
        let offer = &council.today.offer;
        let (cards, words) = self.cards(page(area));
        let width = cards.iter().map(|it| it.width).min().unwrap_or(0);
        let fixed = words + self.strip_rows() + OTHER_ROWS;
        let spare = area.height.saturating_sub(fixed);
        let fits = |rows: &u16| *rows <= spare && (*rows < PICTURES[0] || width >= WIDE_CARD);
        let picture = PICTURES.into_iter().find(fits).unwrap_or(0);
        let gap = u16::from(spare > picture);
        let mut rest = self.under_scene(fixed + picture + gap, area, buf);

        let order = self.hall.drafting(self.view);
        let title = match (self.hall.placing, council.scroll.is_full()) {
            (None, _) => "hall-draft-title",
            (Some(_), false) => "hall-draft-where",
            (Some(_), true) => "hall-draft-instead",
        };
        let tonight = changes(self.view, &order, lang).into_iter().next();
        title_row(
            tr!(lang, title),
            tonight.map(|it| toned(it, lang)).unwrap_or_default(),
            take(&mut rest, 1),
            buf,
        );
        let row = take(&mut rest, picture + words);
        for (number, (charter, card)) in offer.iter().zip(cards).enumerate() {
            let own = Rect { x: card.x, width: card.width, ..row };
            self.draw_card(number, charter, picture, own, buf);
        }
        take(&mut rest, gap);
        self.draw_pass(take(&mut rest, 1), buf);
        take(&mut rest, 1);

        let place = if let Order::Charter { place: Some(place), .. } = order {
            Some(place - 1)
        } else {
            None
        };
        let mark = match (self.hall.placing, place) {
            (Some(place), _) => Mark::Selected(place),
            (None, Some(place)) => Mark::Offered(place),
            (None, None) => Mark::None,
        };
        let preview = Preview::of(self.view, Some(&order));
        self.draw_strip(&preview, mark, Target::Place, take(&mut rest, self.strip_rows()), buf);
        self.footnote(place, &preview).render(inset(rest), buf);
    }

    /// Each card's columns, and the rows that their words take. One is widened if its sentence is very long.
    fn cards(&self, area: Rect) -> (Vec<Rect>, u16) {
        let sentences: Vec<_> =
            self.view.council.today.offer.iter().map(|it| self.sentence(it)).collect();
        let rows = |(text, card): (&Prose, &Rect)| text.height(card.width.saturating_sub(2));
        let even = columns(area, sentences.len());
        let shares = sentences.iter().zip(&even).map(|it| match rows(it) {
            ..=LONG_SENTENCE => Constraint::Fill(2),
            _ => Constraint::Fill(3),
        });
        let cards = Layout::horizontal(shares).spacing(1).split(area).to_vec();
        let words = sentences.iter().zip(&cards).map(rows).max().unwrap_or(0);
        (cards, HEAD_ROWS + words)
    }

    fn sentence(&self, charter: &Charter) -> Prose {
        let (lang, council) = (self.ui.lang, &self.view.council);
        let id = &charter.law.id;
        if !council.scroll.holds(id) {
            return Prose::new(law_text(&charter.law, &council.tuning, lang), PLAIN);
        }
        // A reprint is always the last card.
        let order = Order::Charter { number: council.today.offer.len(), place: None };
        let Preview { gate, reading, .. } = Preview::of(self.view, Some(&order));
        let readings = [self.view.town.reading(gate), reading];
        let [before, after] = readings.map(|reading| figures_of(id, &reading, lang).0);
        Prose::new(tr!(lang, "hall-reprint", before, after), PLAIN)
    }

    fn draw_card(
        &self,
        number: usize,
        charter: &Charter,
        picture: u16,
        mut area: Rect,
        buf: &mut Buffer,
    ) {
        let lang = self.ui.lang;
        let is_selected = number == self.hall.selected;
        self.ui.on_click(area, Target::Entry(number));
        Emblem { charter, is_selected, look: self.ui.look, guises: self.ui.lang.guises }
            .render(take(&mut area, picture), buf);
        let panel = Panel::new(self.ui).title(law_name(&charter.law.id, lang));
        let mut rest = panel.selected(is_selected && self.hall.placing.is_none()).draw(area, buf);
        if self.hall.placing.is_some() && !is_selected {
            return;
        }
        let build = match self.view.council.scroll.count(charter.build) {
            0 => Span::styled(charter.build.say(lang), WATER),
            held => Span::styled(tr!(lang, "hall-build-held", build = charter.build, held), GOOD),
        };
        let rarity = match self.view.reprint(number) {
            Some(_) => "+★".to_owned(),
            None if charter.rare => tr!(lang, "hall-rare"),
            None => String::new(),
        };
        Ends::new(build, Span::styled(rarity, GOLD)).render(take(&mut rest, 1), buf);
        self.sentence(charter).render(rest, buf);
    }

    fn draw_pass(&self, row: Rect, buf: &mut Buffer) {
        let council = &self.view.council;
        let place = council.today.offer.len();
        let words = tr!(self.ui.lang, "hall-pass", coins = council.tuning.prices.pass);
        self.ui.on_click(row, Target::Entry(place));
        Panel::new(self.ui).title(words).selected(self.hall.selected == place).render(row, buf);
    }

    /// What would be given up, or at first how the scroll works, or else how far its strength would go.
    fn footnote(&self, place: Option<usize>, preview: &Preview) -> Prose {
        let (lang, council) = (self.ui.lang, &self.view.council);
        let reprint = self.view.reprint(self.hall.selected);
        if let Some(own) = reprint.and_then(|place| preview.scroll.charters.get(place)) {
            return Prose::new(law_text(&own.law, &council.tuning, lang), GOLD);
        }
        let lost = place.filter(|_| council.scroll.is_full());
        match (lost.and_then(|it| council.scroll.charters.get(it)), council.scroll.charters.len()) {
            (Some(lost), _) if self.hall.placing.is_some() => Prose::new(
                tr!(lang, "hall-gives-up", charter = named(lost, &council.tuning, lang)),
                BAD,
            ),
            (None, 0) if self.tips => Prose::new(tr!(lang, "hall-first-charter"), WATER),
            (None, 1) if self.tips => Prose::new(lesson(Link::Charters, council, lang), WATER),
            (Some(lost), _) => {
                let charter = law_name(&lost.law.id, lang);
                let gives_up = tr!(lang, "hall-gives-up", charter);
                match preview.gates.iter().all(|(was, total)| total <= was) {
                    true => Prose::new(format!("{gives_up}. {}", tr!(lang, "hall-no-gain")), BAD),
                    false => Prose::new(format!("{gives_up}."), GOLD),
                }
            }
            (None, _) => Prose::new(pace(self.view, preview.usual, lang), GOLD),
        }
    }
}
