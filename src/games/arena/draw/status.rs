//! The row between the gates and the market: the purse, the wall and the warlord.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::Ui;
use crate::{
    games::arena::{
        board::Act,
        game::{Command, Town},
        text::{about_guard, warlord_name},
    },
    kit::{
        draw::{
            Label, Meter,
            theme::{ACCENT, BAD, FAINT, GOLD, PLAIN, STRONG, WATER},
        },
        text::tr,
    },
    rules::Amount,
};

const PURSE_COLUMNS: u16 = 29;
const WARLORD_COLUMNS: u16 = 27;
/// The columns of the wall's name and figure, beside its meter.
const WALL_WORDS: u16 = 12;
const WIDEST_METER: u16 = 25;

pub struct Status<'a> {
    pub town: &'a Town,
    /// Once the offer in hand is paid for.
    pub purse_after: Amount,
    pub ui: &'a Ui<'a>,
}

impl Widget for Status<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui, .. } = self;
        let columns = [PURSE_COLUMNS.into(), Constraint::Fill(1), WARLORD_COLUMNS.into()];
        let [purse, wall, warlord] =
            Layout::horizontal(columns).areas(area.inner(Margin::new(1, 0)));

        Label::new(self.purse()).render(purse, buf);
        ui.explain(purse, || {
            let tuning = town.tuning();
            tr!(ui.lang, "arena-explain-purse", wage = tuning.wage, bounty = tuning.bounty)
        });
        self.draw_restock(purse, buf);
        WallMeter { town, ui }.render(wall, buf);
        let key = Span::styled(ui.voice.key(Act::Warlord), ACCENT);
        let title = Span::styled(format!(" {} ", tr!(ui.lang, "arena-key-warlord")), FAINT);
        let name = Span::styled(warlord_name(ui.lang, &town.warlord().id), PLAIN);
        Label::new(vec![key, title, name]).right().render(warlord, buf);
        ui.button(warlord, Act::Warlord);
        ui.explain(warlord, || about_guard(ui.lang, town.warlord()));
    }
}

impl Status<'_> {
    fn purse(&self) -> Line<'static> {
        let lang = self.ui.lang;
        let coins = tr!(lang, "arena-coins", coins = self.purse_after);
        if self.purse_after != self.town.purse() {
            let before = lang.amount(self.town.purse());
            return Span::styled(format!("{before} → {coins}"), GOLD.patch(STRONG)).into();
        }
        let mut line = Line::from(Span::styled(coins, GOLD.patch(STRONG)));
        if self.town.restock_price().is_none() {
            line.push_span(Span::styled(format!(" {}", tr!(lang, "arena-to-spend")), FAINT));
        }
        line
    }

    /// The key for a fresh market, after the purse.
    fn draw_restock(&self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui, .. } = *self;
        let Some(price) = town.restock_price().filter(|_| self.purse_after == town.purse()) else {
            return;
        };
        let columns = [Constraint::Length(self.purse().width() as u16), Constraint::Fill(1)];
        let [_, own] = Layout::horizontal(columns).spacing(2).areas(area);
        let tone = if town.check(&Command::Restock).is_ok() { ACCENT } else { FAINT };
        let key = Span::styled(ui.voice.key(Act::Restock) + " ", tone);
        let label = Span::styled(tr!(ui.lang, "arena-label-restock", price), FAINT);
        Label::new(vec![key, label]).render(own, buf);
        ui.button(own, Act::Restock);
        ui.explain(own, || tr!(ui.lang, "arena-explain-restock", price));
    }
}

/// What is left of the wall, centred on its row.
pub struct WallMeter<'a> {
    pub town: &'a Town,
    pub ui: &'a Ui<'a>,
}

impl Widget for WallMeter<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { town, ui } = self;
        let wall = town.wall();
        let full = town.tuning().wall;
        let tone = if wall * 4 > full { WATER } else { BAD };
        let meter = Meter::new(wall.hundredths(), full.hundredths(), tone, ui.look);
        let mut line = Line::from(Span::styled(tr!(ui.lang, "arena-wall") + " ", FAINT));
        line.extend(meter.spans(area.width.saturating_sub(WALL_WORDS).min(WIDEST_METER)));
        line.push_span(Span::styled(format!(" {}", ui.lang.amount(wall)), STRONG));
        Label::new(line).centred().render(area, buf);
        ui.explain(area, || tr!(ui.lang, "arena-explain-wall", wall, full));
    }
}
