//! The arithmetic behind one gate's forecast.

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::Line,
    widgets::Widget,
};

use super::{Ui, account::sentences};
use crate::{
    games::arena::{
        board::{Preview, dusk::Fight},
        game::{Defender, Duty, Gate, Leader, Who},
        text::{headcount, leader_name, the_gate},
    },
    kit::{
        draw::{
            Label, Panel, Prose,
            theme::{FAINT, STRONG},
        },
        text::{Lang, Say, tr},
    },
    rules::{
        Amount,
        arena::{Blow, Power},
    },
};

/// The heading, the raiders and their leader, four defenders and four sentences.
pub const ROWS: u16 = 11;
/// The columns of a side's name, strength, protection, vitality and first blow.
const WIDTHS: [u16; 5] = [22, 10, 12, 10, 24];

pub struct Sums<'a> {
    pub preview: &'a Preview<'a>,
    pub ui: &'a Ui<'a>,
}

impl Widget for Sums<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let lang = self.ui.lang;
        let panel = Panel::new(self.ui).draw(area, buf);
        let inside = panel.centered_horizontally(Constraint::Max(WIDTHS.iter().sum()));
        let gate = self.preview.gate();
        let Some((title, fight)) = self.fight(gate) else {
            let words = tr!(lang, "arena-no-raid", gate = the_gate(lang, gate));
            Prose::new(words, FAINT).render(inside, buf);
            return;
        };
        let mut rows = inside.rows();
        for (cells, row) in self.table(title, gate, &fight).into_iter().zip(&mut rows) {
            let columns: [Rect; 5] = Layout::horizontal(WIDTHS).areas(row);
            for (cell, column) in cells.into_iter().zip(columns) {
                Label::new(cell).render(column, buf);
            }
        }
        for (sentence, row) in sentences(lang, &fight).into_iter().zip(rows) {
            Label::new(sentence).render(row, buf);
        }
    }
}

impl Sums<'_> {
    /// The next battle that concerns the selection, after the message that names its night.
    fn fight(&self, gate: Gate) -> Option<(&'static str, Fight)> {
        let town = self.preview.after();
        let is_forming =
            self.preview.unit(self.preview.target).is_some_and(|it| town.duty(it) != Duty::Fights);
        let tonight = town.battle(gate).map(|battle| ("arena-sum-tonight", battle));
        let tomorrow = town.next_battle(gate).map(|battle| ("arena-sum-tomorrow", battle));
        let (title, battle) = if is_forming { tomorrow.or(tonight) } else { tonight.or(tomorrow) }?;
        Some((title, Fight::of(battle)))
    }

    fn table(&self, title: &str, gate: Gate, fight: &Fight) -> Vec<[Line<'static>; 5]> {
        let lang = self.ui.lang;
        let heading = |id: &str| Line::styled(tr!(lang, id), FAINT).right_aligned();
        let mut table = vec![[
            Line::styled(tr!(lang, title, gate), STRONG),
            heading("arena-column-strength"),
            heading("arena-column-protection"),
            heading("arena-column-vitality"),
            heading("arena-column-blow"),
        ]];
        let first_blow = |who: Who| {
            let strike = fight.turns.iter().flatten().find(|strike| strike.attacker == who)?;
            Some(worked_out(lang, strike.blow))
        };
        let raid = &fight.start.raid;
        let blow = first_blow(Who::Raiders);
        table.push(self.row(raid.say(lang), raid.troop.power(), raid.troop.vitality(), blow));
        if let Some(&Leader { rank, power, vitality, .. }) = raid.leader.as_deref() {
            let name = leader_name(lang, rank, &self.preview.before.warlord().id);
            table.push(self.row(name, power, vitality, None));
        }

        let boost = self.preview.before.support(gate).boost;
        // An army strikes one blow, which goes on its first row.
        let mut joint = first_blow(Who::Army).map(|sum| tr!(lang, "arena-sum-together", sum));
        for Defender { who, company } in &fight.start.line {
            let name = match who {
                Who::Unit(tag) => format!("{tag} {}", headcount(lang, company)),
                _ => company.race.to_string(),
            };
            let power = company.troop.power();
            let power = Power { strength: power.strength * boost, ..power };
            let blow = joint.take().or(first_blow(*who));
            table.push(self.row(name, power, company.troop.vitality(), blow));
        }
        table
    }

    fn row(
        &self,
        name: String,
        power: Power,
        vitality: Amount,
        blow: Option<String>,
    ) -> [Line<'static>; 5] {
        let figure =
            |amount: Amount| Line::from(self.ui.lang.amount(amount.rounded())).right_aligned();
        [
            Line::from(name),
            figure(power.strength),
            figure(power.protection),
            figure(vitality),
            Line::from(blow.unwrap_or_default()).right_aligned(),
        ]
    }
}

/// A blow in whole numbers that add up.
pub fn worked_out(lang: Lang, blow: Blow) -> String {
    Blow { strength: blow.strength.rounded(), protection: blow.protection.rounded() }.say(lang)
}
