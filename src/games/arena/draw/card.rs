//! One gate's card: what tonight will cost, the raids in sight, and who defends it.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    Ui, health_meter, loss_tone,
    perks::{self, PerkRows},
    preview::Preview,
    raids::RaidRows,
    verdict_span,
};
use crate::{
    games::arena::{
        board::{Spot, Target},
        game::{BattleResult, Champion, Cost, Duty, Gate, Unit},
        text::{about_unit, headcount, race_name, verdict},
    },
    kit::{
        draw::{
            Ends, Label, POINTER, Panel,
            theme::{ACCENT, FAINT, GOLD, MAGIC, PLAIN, SELECTED, STRONG},
        },
        text::{Say, tr},
    },
    rules::{Amount, arena::FULL_VITALITY},
};

/// A unit's meter has a cell for each head, up to this many.
const METER_CELLS: u16 = 8;

/// The rows of perks on a tall screen.
const MOST_PERK_ROWS: usize = 3;

/// How much a card says besides the raids and the places.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Bare,
    /// Tonight's rule, and the gate's support.
    Usual,
    /// Tomorrow's rule too, and more of the perks.
    Full,
}

pub struct GateCard<'a> {
    pub preview: &'a Preview<'a>,
    pub gate: Gate,
    /// Whether there is room for head counts and formations.
    pub is_wide: bool,
    /// Whether there is also room for longer meters.
    pub is_roomy: bool,
    pub detail: Detail,
    pub ui: &'a Ui<'a>,
}

impl Widget for GateCard<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { preview, gate, ui, .. } = self;
        let is_selected = preview.board.spot.gate() == Some(gate);
        let panel = Panel::new(ui).title(gate.say(ui.lang)).note(self.forecast());
        let inside = panel.selected(is_selected).draw(area, buf);
        ui.on_click(area, Target::Gate(gate));
        ui.explain(Rect { height: 1, ..area }, || {
            tr!(ui.lang, "arena-explain-forecast", loss = preview.after().forecast(gate).loss)
        });
        let [raids, places, champion, perks] =
            Layout::vertical(self.heights().map(Constraint::Length)).areas(inside);
        self.raids().render(raids, buf);
        for (place, row) in places.rows().enumerate() {
            self.draw_place(Spot::Post(gate, place), row, buf);
        }
        if let Some(hero) = &preview.before.support(gate).champion
            && !champion.is_empty()
        {
            self.draw_champion(hero, champion, buf);
        }
        ui.on_click(perks, Target::Report(gate));
        PerkRows { town: preview.after(), gate, ui }.render(perks, buf);
    }
}

impl GateCard<'_> {
    pub fn height(&self) -> u16 {
        1 + self.heights().iter().sum::<u16>()
    }

    /// The rows of the raids, the places, the champion and the perks.
    fn heights(&self) -> [u16; 4] {
        let town = self.preview.before;
        let support = town.support(self.gate);
        let raids = self.raids().height();
        let places = town.tuning().room as u16;
        let most_perks = match self.detail {
            Detail::Bare => return [raids, places, 0, 0],
            Detail::Usual => 1,
            Detail::Full => MOST_PERK_ROWS,
        };
        let perks = perks::listed(town, self.gate).len().min(most_perks) as u16;
        [raids, places, support.champion.is_some().into(), perks]
    }

    fn raids(&self) -> RaidRows<'_> {
        let town = self.preview.after();
        let rules = match self.detail {
            Detail::Bare => 0,
            Detail::Usual => 1,
            Detail::Full => 2,
        };
        RaidRows { town, gate: self.gate, rules, ui: self.ui }
    }

    /// Tonight's verdict, or `−8 → holds` where the thing in hand would change it.
    fn forecast(&self) -> Line<'static> {
        let lang = self.ui.lang;
        if self.preview.before.tonight(self.gate).is_none() {
            return Line::from(Span::styled(tr!(lang, "arena-quiet"), FAINT));
        }
        let before = self.preview.before.forecast(self.gate);
        let after = self.preview.after().forecast(self.gate);
        if Cost::from(before) == Cost::from(after) {
            return verdict_span(lang, after).into();
        }
        let brief = |outcome: BattleResult| {
            let cost = outcome.loss + outcome.stolen;
            if cost.is_zero() && outcome.champion_falls {
                tr!(lang, "arena-cost-ko")
            } else if cost.is_zero() {
                verdict(lang, outcome)
            } else {
                format!("−{}", lang.amount(cost))
            }
        };
        let old = Span::styled(format!("{} → ", brief(before)), FAINT);
        Line::from(vec![old, Span::styled(brief(after), loss_tone(after).patch(STRONG))])
    }

    fn draw_place(&self, spot: Spot, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui, .. } = *self;
        let is_selected = preview.board.spot == spot;
        let highlight = if preview.board.held.is_some() { SELECTED } else { ACCENT };
        let style = |usual| if is_selected { highlight } else { usual };
        ui.on_click(area, Target::Spot(spot));
        if is_selected {
            let margin = Rect { x: area.x - 1, width: 1, ..area };
            Label::styled(POINTER, ACCENT).render(margin, buf);
            ui.rest_cursor(margin.as_position());
        }
        match preview.unit(spot) {
            Some(unit) => {
                let name = self.unit_name(unit, style(PLAIN));
                Ends::new(name, self.condition(unit)).render(area, buf);
                ui.explain(area, || about_unit(ui.lang, preview.after(), unit));
            }
            None if is_selected || self.is_first_free(spot) => {
                Label::styled(tr!(ui.lang, "arena-free"), style(FAINT)).render(area, buf);
            }
            None => Label::styled("·", FAINT).render(area, buf),
        }
    }

    fn is_first_free(&self, spot: Spot) -> bool {
        let mut spots = (0..).map(|place| Spot::Post(self.gate, place));
        spots.find(|spot| self.preview.unit(*spot).is_none()) == Some(spot)
    }

    fn unit_name(&self, unit: &Unit, style: Style) -> Line<'static> {
        let lang = self.ui.lang;
        let company = &unit.company;
        let runes = company.troop.weapon.runes();
        let name = if self.is_wide { headcount(lang, company) } else { race_name(lang, company) };
        let mut line = Line::from(Span::styled(format!("{} {name}", unit.tag), style));
        if self.is_wide && !company.is_general() {
            line.push_span(Span::styled(format!(" {}", company.troop.formation.say(lang)), FAINT));
        }
        if !runes.is_empty() {
            let mark = tr!(lang, "arena-has-runes", count = runes.len());
            line.push_span(Span::styled(format!(" {mark}"), MAGIC));
        }
        line
    }

    /// A larger unit has a longer meter.
    fn condition(&self, unit: &Unit) -> Line<'static> {
        let troop = &unit.company.troop;
        let id = match self.preview.after().duty(unit) {
            Duty::Fights => return self.meter(troop.vitality(), troop.heads()),
            Duty::Forms => "arena-forming",
            Duty::Rests => "arena-resting",
            Duty::SitsOut => "arena-sitting-out",
        };
        Line::from(Span::styled(tr!(self.ui.lang, id), GOLD))
    }

    fn meter(&self, vitality: Amount, heads: u32) -> Line<'static> {
        let scale = if self.is_roomy { 2 } else { 1 };
        let cells = heads.min(METER_CELLS.into()) as u16;
        let meter = health_meter(vitality, FULL_VITALITY * heads, self.ui.look);
        Line::from_iter(meter.spans(cells * scale))
    }

    fn draw_champion(&self, champion: &Champion, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let name = &champion.name;
        let meter = health_meter(champion.vitality, FULL_VITALITY, self.ui.look);
        let title = Span::styled(tr!(lang, "arena-on-guard", name), GOLD);
        Ends::new(title, Line::from_iter(meter.spans(METER_CELLS / 2))).render(area, buf);
        self.ui.explain(area, || tr!(lang, "arena-explain-champion", name));
    }
}
