//! The row under the yard: whose purse pays, and the arena's two switches. Each part is a button.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::Tab;
use crate::{
    games::workshop::board::arena::Act,
    kit::{
        board::{Action, Global},
        draw::{
            Label,
            theme::{ACCENT, FAINT, GOLD, STRONG, WATER},
        },
        text::tr,
    },
};

const GAP: u16 = 3;

pub struct Strip<'a> {
    pub tab: Tab<'a>,
}

impl Strip<'_> {
    fn words(&self, action: impl Action, words: String, style: Style) -> Line<'static> {
        let key = Span::styled(self.tab.ui.voice.key(action), ACCENT);
        Line::from_iter([key, " ".into(), Span::styled(words, style)])
    }

    fn button(&self, area: Rect, action: impl Action, explanation: &str) {
        let ui = self.tab.ui;
        ui.button(area, action);
        ui.explain(area, || tr!(ui.lang, explanation));
    }
}

impl Widget for Strip<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lang = self.tab.ui.lang;
        let arena = &self.tab.view.arena;
        let player = arena.players().selected();
        let payer =
            self.words(Act::Player, tr!(lang, "workshop-arena-pays", name = player.name), STRONG);
        let purse =
            self.words(Act::Purse, tr!(lang, "workshop-arena-coins", count = player.purse), GOLD);
        let fatigue = if arena.fatigue() {
            self.words(Act::Fatigue, tr!(lang, "workshop-arena-strip-fatigue-on"), WATER)
        } else {
            self.words(Act::Fatigue, tr!(lang, "workshop-arena-strip-fatigue-off"), FAINT)
        };
        let day = self.words(Global::EndDay, tr!(lang, "workshop-arena-strip-end-day"), FAINT);

        let area = area.inner(Margin::new(1, 0));
        let mut widths = [&payer, &purse, &fatigue, &day].map(|line| line.width() as u16);
        // A long name is the one thing that gives way.
        let others = widths[1..].iter().map(|width| width + GAP).sum();
        widths[0] = widths[0].min(area.width.saturating_sub(others));
        let areas = Layout::horizontal(widths.map(Constraint::Length)).spacing(GAP).areas(area);
        let [payer_area, purse_area, fatigue_area, day_area] = areas;
        self.button(payer_area, Act::Player, "workshop-arena-explain-payer");
        self.button(purse_area, Act::Purse, "workshop-arena-explain-purse");
        self.button(fatigue_area, Act::Fatigue, "workshop-arena-rule-fatigue");
        self.button(day_area, Global::EndDay, "workshop-arena-explain-end-day");
        for (line, area) in [payer, purse, fatigue, day].into_iter().zip(areas) {
            Label::new(line).render(area, buf);
        }
    }
}
