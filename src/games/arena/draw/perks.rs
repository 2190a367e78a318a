//! The knacks and charters that a gate has, by name.

use std::cmp::Reverse;

use ratatui::{buffer::Buffer, layout::Rect, text::Span, widgets::Widget};

use super::Ui;
use crate::{
    games::arena::{
        game::{Gate, Perk, Town},
        text::{about_perks, perk_name},
    },
    kit::{
        draw::{
            Ends,
            theme::{FAINT, MAGIC},
        },
        text::tr,
    },
};

/// One perk of each source, with whether it changes anything tonight. Those that do come first.
pub fn listed(town: &Town, gate: Gate) -> Vec<(&Perk, bool)> {
    let acting = town.acting(gate);
    let mut perks: Vec<_> = town.support(gate).perks.iter().collect();
    perks.dedup_by_key(|perk| &perk.source);
    let acts = |perk: &Perk| acting.iter().any(|other| other.source == perk.source);
    let mut listed: Vec<_> = perks.into_iter().map(|perk| (perk, acts(perk))).collect();
    listed.sort_by_key(|(_, acts)| Reverse(*acts));
    listed
}

/// A row for each perk. The last row says so if some have no room.
pub struct PerkRows<'a> {
    pub town: &'a Town,
    pub gate: Gate,
    pub ui: &'a Ui<'a>,
}

impl Widget for PerkRows<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, gate, ui } = self;
        let perks = listed(town, gate);
        let hidden = perks.len().saturating_sub(area.height.into());
        for (&(perk, acts), row) in perks.iter().zip(area.rows()) {
            let tone = if acts { MAGIC } else { FAINT };
            let mut name = perk_name(ui.lang, perk);
            let state = if acts { tr!(ui.lang, "arena-acts") } else { String::new() };
            let more = tr!(ui.lang, "arena-and-others");
            let columns = name.chars().count() + more.chars().count() + 1 + state.chars().count();
            if hidden > 0 && row.bottom() == area.bottom() && columns <= row.width.into() {
                name += &more;
            }
            Ends::new(Span::styled(name, tone), Span::styled(state, tone)).render(row, buf);
            let is_own = |other: &Perk| other.source == perk.source;
            ui.explain(row, || about_perks(ui.lang, town, gate, is_own).join(" "));
        }
    }
}
