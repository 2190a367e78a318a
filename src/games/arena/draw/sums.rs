//! The arithmetic behind one gate's forecast: every blow in its order, and what comes of them.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Flex, Layout, Rect},
    text::Line,
    widgets::{Row, Table, Widget},
};

use super::loss_tone;
use crate::{
    games::arena::{
        board::dusk::Fight,
        game::{Battle, BattleResult, Strike, Who},
        text::{figure, headcount, short},
    },
    kit::{
        draw::{
            Prose,
            theme::{BAD, FAINT, PLAIN, WATER},
        },
        text::{Lang, Say, tr},
    },
    rules::{Amount, arena::FULL_VITALITY},
};

/// The columns of who strikes, the blow, and its target's health.
const WIDTHS: [u16; 3] = [16, 34, 24];
/// A heading, and two sentences under the blows.
const OTHER_ROWS: u16 = 3;

pub struct Sums {
    pub fight: Fight,
    pub lang: Lang,
}

impl Widget for Sums {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lang = self.lang;
        let mut rows = self.blows();
        let room = usize::from(area.height.saturating_sub(OTHER_ROWS));
        if rows.len() > room {
            let count = rows.drain(room.saturating_sub(1)..).count();
            rows.push(Row::new([tr!(lang, "arena-more", count)]).style(FAINT));
        }
        let heights = [rows.len() as u16 + 1, OTHER_ROWS - 1];
        let [table, words] = Layout::vertical(heights).flex(Flex::Center).areas(area);
        let headings = ["arena-column-striker", "arena-column-blow", "arena-column-health"];
        let heading = Row::new(headings.map(|id| tr!(lang, id))).style(FAINT);
        Table::new(rows, WIDTHS.map(Constraint::Length)).header(heading).render(table, buf);

        let outcome = self.fight.outcome;
        let life = FULL_VITALITY * self.fight.start.raid.toughness;
        let slain = tr!(lang, "arena-sum-slain", life = short(lang, life), slain = outcome.slain);
        let rest = Prose::new(slain, PLAIN).flow(words, buf);
        Prose::new(self.cost(), loss_tone(outcome)).render(rest, buf);
    }
}

impl Sums {
    pub fn height(&self) -> u16 {
        self.fight.turns.iter().flatten().count() as u16 + OTHER_ROWS
    }

    /// Small figures keep their fractions, so that every row adds up.
    fn blows(&self) -> Vec<Row<'static>> {
        let lang = self.lang;
        let mut battle = self.fight.start.clone();
        let mut rows = vec![];
        for strike in self.fight.turns.iter().flatten() {
            let striker = self.name(&battle, strike.attacker);
            let before = figure(lang, health(&battle, strike));
            battle.replay(strike);
            let change = format!("{before} → {}", figure(lang, health(&battle, strike)));
            let is_foe = matches!(strike.attacker, Who::Raiders | Who::Healer);
            let blow = strike.blow.in_figures(|amount| figure(lang, amount));
            let cells = [striker, blow, change].map(Line::from);
            rows.push(Row::new(cells).style(if is_foe { BAD } else { WATER }));
        }
        rows
    }

    fn name(&self, battle: &Battle, who: Who) -> String {
        let lang = self.lang;
        match (who, battle.line.iter().find(|it| it.who == who)) {
            (Who::Unit(_), Some(defender)) => headcount(lang, &defender.company),
            (Who::Raiders | Who::Leader, _) => battle.raid.say(lang),
            (Who::Healer, _) => tr!(lang, "arena-sum-healing"),
            _ => tr!(lang, "arena-your-troops"),
        }
    }

    /// What those who are left do.
    fn cost(&self) -> String {
        let BattleResult { fled, through, held, loss, stolen, .. } = self.fight.outcome;
        let raid = &self.fight.start.raid;
        let id = if fled > 0 {
            "arena-sum-fled"
        } else if through == 0 {
            "arena-sum-safe"
        } else if raid.steals() {
            "arena-sum-stolen"
        } else if held.is_zero() {
            "arena-sum-wall"
        } else {
            "arena-sum-held"
        };
        tr!(self.lang, id, through, damage = raid.damage, held, loss, stolen)
    }
}

/// What is left of a blow's target.
fn health(battle: &Battle, strike: &Strike) -> Amount {
    match strike.target {
        Who::Raiders => battle.raid.vitality(),
        Who::Leader => battle.raid.standing_leader().map_or(Amount::ZERO, |it| it.vitality),
        target => {
            let struck = battle.line.iter().filter(|it| target.includes(it.who));
            struck.map(|it| it.company.troop.vitality()).sum()
        }
    }
}
