//! A page about one gate: the scouts' report on both raids in sight, or the sums of its next battle.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    widgets::Widget,
};

use super::{Ui, day::DayLanes, lanes::Plan, stack, sums::Sums, verdict_span};
use crate::{
    games::arena::{
        board::{Act, Preview, Showing, Target, dusk::Fight},
        game::{BattleResult, Gate, Raid},
        text::{about_escort, about_perks, gate_name, rule_of, threat, verdict},
    },
    kit::{
        draw::{
            Panel, Prose,
            theme::{FAINT, GOLD, MAGIC, PLAIN, STRONG},
        },
        game::DAYS,
        text::tr,
    },
};

pub struct Report<'a> {
    pub preview: &'a Preview<'a>,
    pub ui: &'a Ui<'a>,
}

impl Widget for Report<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { preview, ui } = self;
        let shown = preview.gate();
        let sums = self.sums();
        let paragraphs = self.paragraphs();
        let width = area.width.saturating_sub(2).min(Prose::WIDEST);
        let lines: u16 = paragraphs.iter().flatten().map(|it| it.height(width)).sum();
        // The gates' row, and a blank one around each paragraph.
        let needed = sums.as_ref().map_or(lines + paragraphs.len() as u16, Sums::height) + 2;
        let spare = area.height.saturating_sub(needed);
        let plan = Plan::new(area, preview.before, ui.look);
        // A narrow screen is left to the words.
        let scene = if spare >= plan.height(1) && area.width > Prose::WIDEST { spare } else { 0 };
        let rows = [Constraint::Length(scene), Constraint::Length(1), Constraint::Fill(1)];
        let [scene, gates, page] = Layout::vertical(rows).areas(area);

        if !scene.is_empty() {
            DayLanes { plan, preview, gates: &[shown], ui }.render(scene, buf);
        }
        let columns: [Rect; 3] =
            Layout::horizontal([Constraint::Fill(1); 3]).spacing(1).areas(gates);
        for (gate, column) in Gate::EACH.into_iter().zip(columns) {
            let forecast = verdict_span(ui.lang, preview.after().forecast(gate));
            let tab = Panel::new(ui).title(gate_name(ui.lang, gate)).note(forecast);
            tab.selected(gate == shown).render(column, buf);
            ui.on_click(column, Target::Report(gate));
        }
        let inside = Panel::new(ui).draw(page, buf);
        let column = inside.centered_horizontally(Constraint::Max(Prose::WIDEST));
        match sums {
            Some(sums) => sums.render(column, buf),
            None => stack(paragraphs, column, buf),
        }
        ui.button(page, Act::Choose);
    }
}

impl Report<'_> {
    /// Of tonight's battle. None on the scouts' page, and on a quiet night.
    fn sums(&self) -> Option<Sums> {
        let Showing::Sums(gate) = self.preview.board.showing else { return None };
        Some(Sums { fight: Fight::of(self.preview.after().battle(gate)?), lang: self.ui.lang })
    }

    fn paragraphs(&self) -> Vec<Vec<Prose>> {
        let Self { preview, ui } = *self;
        let gate = preview.gate();
        let town = preview.after();
        let tonight = town.tonight(gate).map(|raid| (raid, town.forecast(gate)));
        let mut paragraphs =
            vec![self.night(tonight, "arena-report-tonight", "arena-quiet-tonight")];
        if town.day() < DAYS {
            let tomorrow = town.tomorrow(gate).zip(town.next_forecast(gate));
            paragraphs.push(self.night(tomorrow, "arena-report-tomorrow", "arena-quiet-tomorrow"));
        }
        let perks = about_perks(ui.lang, town, gate, |_| true);
        if !perks.is_empty() {
            paragraphs.push(perks.into_iter().map(|perk| Prose::new(perk, MAGIC)).collect());
        }
        paragraphs
    }

    /// `title` and `no_raid` are messages.
    fn night(&self, raid: Option<(&Raid, BattleResult)>, title: &str, no_raid: &str) -> Vec<Prose> {
        let lang = self.ui.lang;
        let Some((raid, outcome)) = raid else {
            return vec![Prose::new(tr!(lang, no_raid), FAINT)];
        };
        let heading = tr!(lang, title, cost = verdict(lang, outcome), threat = threat(lang, raid));
        let mut lines = vec![Prose::new(heading, STRONG)];
        lines.extend(rule_of(lang, raid).map(|rule| Prose::new(rule, PLAIN)));
        let escort = about_escort(lang, raid);
        lines.extend(escort.into_iter().map(|line| Prose::new(line, GOLD)));
        lines
    }
}
