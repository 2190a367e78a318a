//! The campaign's scroll at one gate, in one row: `225 +60 Muster Roll ×2 Mixed Company = 570`.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    style::{Modifier, Style},
    text::{Line, Span},
    widgets::Widget,
};

use super::Ui;
use crate::{
    games::arena::{
        board::Target,
        game::{Firing, Gate, Reading, Town, Way},
        text::{gate_name, short, signed, source_name},
    },
    kit::{
        draw::{
            Ends,
            theme::{ACCENT, BAD, FAINT, GOOD, MAGIC, STRONG, WATER},
        },
        text::tr,
    },
    rules::Amount,
};

const ROOMY: u16 = 100;

pub struct ScrollRow<'a> {
    pub town: &'a Town,
    pub gate: Gate,
    /// In a battle, how many of its clauses have fired.
    pub fired: Option<usize>,
    pub ui: &'a Ui<'a>,
}

/// Whether the town has anything for the row to show.
pub fn has_a_row(town: &Town) -> bool {
    town.has_a_scroll() || toughness(town) > Amount::ONE
}

/// Every raid of a night is as tough.
fn toughness(town: &Town) -> Amount {
    let mut raids = Gate::EACH.into_iter().filter_map(|gate| town.tonight(gate));
    raids.next().map_or(Amount::ONE, |raid| raid.toughness)
}

pub fn tone(firing: &Firing) -> Style {
    match (firing.is_idle, firing.way) {
        (true, _) if firing.is_censored => BAD.add_modifier(Modifier::CROSSED_OUT),
        (true, _) => FAINT,
        (false, Way::Add) => WATER,
        (false, Way::Times) => MAGIC,
    }
}

impl Widget for ScrollRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, gate, ui, .. } = self;
        let row = area.inner(Margin::new(1, 0));
        if row.is_empty() {
            return;
        }
        ui.on_click(row, Target::Report(gate));
        ui.explain(row, || tr!(ui.lang, "arena-explain-scroll", gate));
        let times = signed(ui.lang, Way::Times, toughness(town));
        let foes = (toughness(town) > Amount::ONE).then(|| tr!(ui.lang, "arena-toughness", times));
        let need = town.strength_to_hold(gate).filter(|_| self.fired.is_none());
        let need = need.map(|need| tr!(ui.lang, "arena-needs", strength = short(ui.lang, need)));
        let foes = Span::styled(need.or(foes).unwrap_or_default(), BAD);
        let room = usize::from(row.width).saturating_sub(foes.width() + 1);
        let mut reading = town.reading(gate);
        if reading.strength.is_zero() {
            reading.firings.clear();
        }
        // On a small screen, the lanes then name the charters that matter.
        let is_censored = row.width < ROOMY && reading.firings.iter().any(|it| it.is_censored);
        let most_named = if is_censored { 0 } else { reading.firings.len() };
        let mut lines = (0..=most_named).rev().map(|named| self.line(&reading, named));
        let line = lines.find(|line| line.width() <= room).unwrap_or_else(|| self.total(&reading));
        Ends::new(line, foes).render(row, buf);
    }
}

impl ScrollRow<'_> {
    /// With the names of so many clauses, from the left.
    fn line(&self, reading: &Reading, named: usize) -> Line<'static> {
        let lang = self.ui.lang;
        let mut line = Line::from(self.own_strength(reading));
        for (place, firing) in reading.firings.iter().enumerate() {
            let style = match self.fired {
                Some(fired) if place >= fired => FAINT,
                Some(fired) if place + 1 == fired && !firing.is_idle => ACCENT,
                _ => tone(firing),
            };
            let figure = signed(lang, firing.way, firing.figure);
            let figure = if firing.is_idle { format!(" ({figure})") } else { format!(" {figure}") };
            line.push_span(Span::styled(figure, style.patch(STRONG)));
            if place < named {
                line.push_span(Span::styled(
                    format!(" {}", source_name(lang, &firing.source)),
                    style,
                ));
            }
        }
        let has_fired = self.fired.is_none_or(|fired| fired >= reading.firings.len());
        if has_fired && !reading.firings.is_empty() {
            let total = format!(" = {}", short(lang, reading.total()));
            line.push_span(Span::styled(total, GOOD.patch(STRONG)));
        }
        line
    }

    /// For a scroll whose figures alone are too long.
    fn total(&self, reading: &Reading) -> Line<'static> {
        format!("{} → {}", self.own_strength(reading), short(self.ui.lang, reading.total())).into()
    }

    fn own_strength(&self, reading: &Reading) -> String {
        let lang = self.ui.lang;
        let gate = gate_name(lang, self.gate);
        tr!(lang, "arena-own-strength", gate, strength = short(lang, reading.strength))
    }
}
