//! The arithmetic behind a card's answer.

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use crate::{
    games::hero::game::{Foe, View, power},
    kit::{
        draw::{
            Ends,
            theme::{FAINT, STRONG},
        },
        text::{Lang, Say, tr},
    },
    rules::hero::Position,
};

/// A label and its figure. A row with no figure is a heading.
type Row = (String, String);

pub struct Sums<'a> {
    pub view: &'a View,
    pub at: Position,
    pub lang: Lang,
}

impl Widget for Sums<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let site = self.view.site(self.at);
        let foe = site.and_then(|site| site.foe.as_ref());
        let mut rows = foe.map_or_else(|| self.gear(), |foe| self.duel(foe));
        rows.extend(self.trip());
        for ((label, figure), row) in rows.into_iter().zip(area.rows()) {
            Ends::new(Span::styled(label, FAINT), Span::styled(figure, STRONG)).render(row, buf);
        }
    }
}

impl Sums<'_> {
    fn row(&self, label: &str, figure: impl ToString) -> Row {
        (tr!(self.lang, label), figure.to_string())
    }

    fn duel(&self, foe: &Foe) -> Vec<Row> {
        let forecast = self.view.forecast(foe);
        let mut rows = vec![
            self.row("hero-sums-blow", ""),
            self.row("hero-sums-dealt", forecast.first.dealt.say(self.lang)),
        ];
        if let Some(taken) = forecast.first.taken {
            rows.push(self.row("hero-sums-taken", taken.say(self.lang)));
        }
        rows.push(self.row("hero-sums-vitality", foe.vitality));
        rows.push(self.row("hero-sums-exchanges", forecast.steps));
        rows
    }

    fn gear(&self) -> Vec<Row> {
        let held = power(&self.view.weapon, self.view.hp);
        vec![
            self.row("hero-sums-strength", self.lang.amount(held.strength)),
            self.row("hero-sums-protection", self.lang.amount(held.protection)),
            self.row("hero-sums-room", format!("{} kg", self.view.room())),
        ]
    }

    fn trip(&self) -> Vec<Row> {
        let spot = self.view.spot(self.at);
        let mut rows = vec![];
        if let Some(spot) = spot {
            rows.push(self.row("hero-sums-there", spot.steps));
        }
        rows.push(self.row("hero-sums-back", spot.map_or(self.view.back, |spot| spot.back)));
        rows.push(self.row("hero-sums-left", self.view.steps));
        rows
    }
}
