//! One gate's card: what tonight will cost, the raids in sight, and who defends it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::Widget,
};

use super::{Ui, health_meter, loss_tone, preview::Preview, verdict_span};
use crate::{
    games::gates::{
        board::{Spot, Target},
        game::{Champion, Duty, Gate, Outcome, Raid, Unit},
        text::{about_raid, about_unit, headcount, race_name, raiders_rule, verdict},
    },
    kit::{
        draw::{
            Ends, Label, POINTER, Panel,
            theme::{ACCENT, FAINT, GOLD, GOOD, MAGIC, PLAIN, SELECTED, STRONG},
        },
        game::DAYS,
        text::{Say, tr},
    },
    rules::{Amount, arena::FULL_VITALITY},
};

/// A unit's meter has a cell for each head, up to this many.
const METER_CELLS: u16 = 8;

/// What one row under the title holds.
#[derive(Clone, Copy)]
enum Row<'a> {
    Tonight,
    RaidersRule,
    Tomorrow,
    Place(usize),
    Mascot,
    Champion(&'a Champion),
}

pub struct GateCard<'a> {
    pub preview: &'a Preview<'a>,
    pub gate: Gate,
    /// Whether there is room for head counts and formations.
    pub is_wide: bool,
    /// Whether there is also room for the raiders' rule and for longer meters.
    pub is_roomy: bool,
    pub shows_support: bool,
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
            tr!(ui.lang, "gates-explain-forecast", loss = preview.after().forecast(gate).loss)
        });
        for (row, area) in self.rows().into_iter().zip(inside.rows()) {
            match row {
                Row::Tonight => self.draw_tonight(area, buf),
                Row::RaidersRule => self.draw_rule(area, buf),
                Row::Tomorrow => self.draw_tomorrow(area, buf),
                Row::Place(place) => self.draw_place(Spot::Post(gate, place), area, buf),
                Row::Mascot => self.draw_mascot(area, buf),
                Row::Champion(champion) => self.draw_champion(champion, area, buf),
            }
        }
    }
}

impl GateCard<'_> {
    pub fn height(&self) -> u16 {
        1 + self.rows().len() as u16
    }

    fn rows(&self) -> Vec<Row<'_>> {
        let town = self.preview.before;
        let support = town.support(self.gate);
        let mut rows = vec![Row::Tonight];
        if self.is_roomy {
            rows.push(Row::RaidersRule);
        }
        rows.push(Row::Tomorrow);
        rows.extend((0..town.tuning().room).map(Row::Place));
        if self.shows_support {
            rows.extend((support.boost > Amount::ONE).then_some(Row::Mascot));
            rows.extend(support.champion.as_ref().map(Row::Champion));
        }
        rows
    }

    /// Tonight's verdict, or `−8 → holds` where the thing in hand would change it.
    fn forecast(&self) -> Line<'static> {
        let lang = self.ui.lang;
        if self.preview.before.tonight(self.gate).is_none() {
            return Line::from(Span::styled(tr!(lang, "gates-quiet"), FAINT));
        }
        let before = self.preview.before.forecast(self.gate);
        let after = self.preview.after().forecast(self.gate);
        if (before.loss, before.stolen) == (after.loss, after.stolen) {
            return verdict_span(lang, after).into();
        }
        let brief = |outcome: Outcome| {
            let cost = outcome.loss + outcome.stolen;
            if cost.is_zero() {
                verdict(lang, outcome)
            } else {
                format!("−{}", lang.amount(cost))
            }
        };
        let old = Span::styled(format!("{} → ", brief(before)), FAINT);
        Line::from(vec![old, Span::styled(brief(after), loss_tone(after).patch(STRONG))])
    }

    /// `night` and `no_raid` are messages.
    fn raid_line(&self, raid: Option<&Raid>, night: &str, no_raid: &str) -> Line<'static> {
        let lang = self.ui.lang;
        let Some(raid) = raid else { return Span::styled(tr!(lang, no_raid), FAINT).into() };
        Line::from(vec![Span::styled(tr!(lang, night) + " ", FAINT), raid.say(lang).into()])
    }

    fn draw_tonight(&self, area: Rect, buf: &mut Buffer) {
        let raid = self.preview.before.tonight(self.gate);
        Label::new(self.raid_line(raid, "gates-tonight", "gates-quiet-tonight")).render(area, buf);
        if let Some(raid) = raid {
            self.ui.explain(area, || about_raid(self.ui.lang, raid));
        }
    }

    fn draw_rule(&self, area: Rect, buf: &mut Buffer) {
        if let Some(raid) = self.preview.before.tonight(self.gate) {
            Label::styled(raiders_rule(self.ui.lang, raid), FAINT).render(area, buf);
        }
    }

    fn draw_tomorrow(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let town = self.preview.after();
        if town.day() == DAYS {
            Label::styled(tr!(lang, "gates-last-night"), FAINT).render(area, buf);
            return;
        }
        let raid = town.tomorrow(self.gate);
        let mut outlook = Span::default();
        if let Some((raid, outcome)) = raid.zip(town.next_forecast(self.gate)) {
            let loss = outcome.loss;
            let sign = if outcome.is_held() { "✓" } else { "✗" };
            let answer = if self.is_wide { verdict(lang, outcome) } else { sign.to_owned() };
            outlook = Span::styled(answer, loss_tone(outcome));
            let raiders = raid.say(lang);
            self.ui.explain(area, || tr!(lang, "gates-explain-tomorrow", raiders, loss));
        }
        let raiders = self.raid_line(raid, "gates-tomorrow", "gates-quiet-tomorrow");
        Ends::new(raiders, outlook).render(area, buf);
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
                Label::styled(tr!(ui.lang, "gates-free"), style(FAINT)).render(area, buf);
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
            let mark = tr!(lang, "gates-has-runes", count = runes.len());
            line.push_span(Span::styled(format!(" {mark}"), MAGIC));
        }
        line
    }

    /// A larger unit has a longer meter.
    fn condition(&self, unit: &Unit) -> Line<'static> {
        if self.preview.after().duty(unit) == Duty::Forms {
            return Line::from(Span::styled(tr!(self.ui.lang, "gates-forming"), GOLD));
        }
        let troop = &unit.company.troop;
        self.meter(troop.vitality(), troop.heads())
    }

    fn meter(&self, vitality: Amount, heads: u32) -> Line<'static> {
        let scale = if self.is_roomy { 2 } else { 1 };
        let cells = heads.min(METER_CELLS.into()) as u16;
        let meter = health_meter(vitality, FULL_VITALITY * heads, self.ui.look);
        Line::from_iter(meter.spans(cells * scale))
    }

    fn draw_mascot(&self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let percent = (self.preview.before.support(self.gate).boost - Amount::ONE) * 100;
        let boost = Span::styled(tr!(lang, "gates-boost", percent), GOOD);
        Ends::new(tr!(lang, "gates-mascot"), boost).render(area, buf);
        self.ui.explain(area, || tr!(lang, "gates-explain-mascot", percent));
    }

    fn draw_champion(&self, champion: &Champion, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let name = &champion.name;
        let meter = health_meter(champion.vitality, FULL_VITALITY, self.ui.look);
        let title = Span::styled(tr!(lang, "gates-on-guard", name), GOLD);
        Ends::new(title, Line::from_iter(meter.spans(METER_CELLS / 2))).render(area, buf);
        self.ui.explain(area, || tr!(lang, "gates-explain-champion", name));
    }
}
