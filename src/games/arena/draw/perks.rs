//! The knacks and charters that a gate has, by name, in one row.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::Ui;
use crate::{
    games::arena::{
        board::Target,
        game::{Gate, Town},
        text::{about_perks, perk_name, the_gate},
    },
    kit::{
        draw::{
            Label,
            theme::{FAINT, MAGIC},
        },
        text::tr,
    },
};

/// The columns kept for the count of those that have no room.
const MORE_COLUMNS: usize = 14;

/// It names the perks that change tonight's battle at a gate, or else those that wait there.
pub struct PerkRow<'a> {
    pub town: &'a Town,
    pub gate: Gate,
    pub ui: &'a Ui<'a>,
}

impl Widget for PerkRow<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, gate, ui } = self;
        let row = area.inner(Margin::new(1, 0));
        let acting = town.acting(gate);
        let (id, tone, mut perks) = if acting.is_empty() {
            ("arena-perks-idle", FAINT, town.support(gate).perks.iter().collect())
        } else {
            ("arena-perks-acting", MAGIC, acting)
        };
        perks.dedup_by_key(|perk| &perk.source);
        if perks.is_empty() || row.is_empty() {
            return;
        }
        ui.on_click(row, Target::Report(gate));
        let mut line =
            Line::from(Span::styled(tr!(ui.lang, id, gate = the_gate(ui.lang, gate)), FAINT));
        for (index, perk) in perks.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            let name = Span::styled(format!("{comma} {}", perk_name(ui.lang, perk)), tone);
            let count = perks.len() - index;
            let kept = if count > 1 { MORE_COLUMNS } else { 0 };
            if line.width() + name.width() + kept > row.width.into() {
                line.push_span(Span::styled(
                    format!(" {}", tr!(ui.lang, "arena-more", count)),
                    FAINT,
                ));
                break;
            }
            let own = Rect { x: row.x + line.width() as u16, width: name.width() as u16, ..row };
            let about =
                || about_perks(ui.lang, town, gate, |it| it.source == perk.source).join(" ");
            ui.explain(own, about);
            line.push_span(name);
        }
        Label::new(line).render(row, buf);
    }
}
