//! The arithmetic behind one gate's forecast.

use std::cmp::Reverse;

use ratatui::{
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Ui, loss_tone, preview::Preview};
use crate::{
    games::gates::{
        board::dusk::Fight,
        game::{Defender, Duty, Gate, Outcome, Who},
        text::{headcount, the_gate},
    },
    kit::{
        draw::{
            Label, Panel, Prose,
            theme::{FAINT, GOLD, PLAIN, STRONG},
        },
        text::{Lang, Say, tr},
    },
    rules::{
        Amount,
        arena::{Blow, FULL_VITALITY, Troop},
    },
};

/// The heading, the raiders, four defenders and four sentences.
pub const ROWS: u16 = 10;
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
        let gate = self.gate();
        let Some((title, fight)) = self.fight(gate) else {
            let words = tr!(lang, "gates-no-raid", gate = the_gate(lang, gate));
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
    /// The gate under the cursor. From the market, it is the one that costs most tonight.
    fn gate(&self) -> Gate {
        let town = self.preview.after();
        let need =
            |gate: &Gate| Reverse((town.forecast(*gate).loss, town.tonight(*gate).is_some()));
        let costliest = || Gate::EACH.into_iter().min_by_key(need);
        self.preview.board.spot.gate().or_else(costliest).unwrap_or(Gate::West)
    }

    /// The next battle that concerns the selection, after the message that names its night.
    fn fight(&self, gate: Gate) -> Option<(&'static str, Fight)> {
        let town = self.preview.after();
        let is_forming = self
            .preview
            .unit(self.preview.board.spot)
            .is_some_and(|it| town.duty(it) != Duty::Fights);
        let tonight = town.battle(gate).map(|battle| ("gates-sum-tonight", battle));
        let tomorrow = town.next_battle(gate).map(|battle| ("gates-sum-tomorrow", battle));
        let (title, battle) = if is_forming { tomorrow.or(tonight) } else { tonight.or(tomorrow) }?;
        Some((title, Fight::of(battle)))
    }

    fn table(&self, title: &str, gate: Gate, fight: &Fight) -> Vec<[Line<'static>; 5]> {
        let lang = self.ui.lang;
        let heading = |id: &str| Line::styled(tr!(lang, id), FAINT).right_aligned();
        let mut table = vec![[
            Line::styled(tr!(lang, title, gate), STRONG),
            heading("gates-column-strength"),
            heading("gates-column-protection"),
            heading("gates-column-vitality"),
            heading("gates-column-blow"),
        ]];
        let first_blow = |who: Who| {
            let strike = fight.turns.iter().flatten().find(|strike| strike.attacker == who)?;
            Some(worked_out(lang, strike.blow))
        };
        let raid = &fight.start.raid;
        table.push(self.row(raid.say(lang), &raid.troop, Amount::ONE, first_blow(Who::Raiders)));

        let boost = self.preview.before.support(gate).boost;
        // An army strikes one blow, which goes on its first row.
        let mut joint = first_blow(Who::Army).map(|sum| tr!(lang, "gates-sum-together", sum));
        for Defender { who, company } in &fight.start.line {
            let name = match who {
                Who::Unit(tag) => format!("{tag} {}", headcount(lang, company)),
                _ => company.race.to_string(),
            };
            table.push(self.row(name, &company.troop, boost, joint.take().or(first_blow(*who))));
        }
        table
    }

    fn row(
        &self,
        name: String,
        troop: &Troop,
        boost: Amount,
        blow: Option<String>,
    ) -> [Line<'static>; 5] {
        let figure =
            |amount: Amount| Line::from(self.ui.lang.amount(amount.rounded())).right_aligned();
        let power = troop.power();
        [
            Line::from(name),
            figure(power.strength * boost),
            figure(power.protection),
            figure(troop.vitality()),
            Line::from(blow.unwrap_or_default()).right_aligned(),
        ]
    }
}

/// A blow in whole numbers that add up.
pub fn worked_out(lang: Lang, blow: Blow) -> String {
    Blow { strength: blow.strength.rounded(), protection: blow.protection.rounded() }.say(lang)
}

/// The most useful come first, since the last may have no room.
fn sentences(lang: Lang, fight: &Fight) -> Vec<Span<'static>> {
    let Outcome { slain, through, held, loss, wounds, .. } = fight.outcome;
    let dealt = if fight.start.line.is_empty() {
        tr!(lang, "gates-undefended")
    } else {
        let sum = addition(lang, &damage_dealt(fight));
        tr!(lang, "gates-sum-slain", sum, life = FULL_VITALITY, slain)
    };
    let wall = if through == 0 {
        "gates-sum-safe"
    } else if held.is_zero() {
        "gates-sum-wall"
    } else {
        "gates-sum-held"
    };
    let wall = tr!(lang, wall, through, damage = fight.start.raid.damage, held, loss);
    let mut sentences =
        vec![Span::styled(dealt, PLAIN), Span::styled(wall, loss_tone(fight.outcome))];
    if !wounds.is_zero() {
        let at_dawn = fight.after(fight.turns.len());
        let fallen = fight.start.defenders_standing() - at_dawn.defenders_standing();
        let words = tr!(lang, "gates-sum-wounds", wounds = wounds.rounded(), fallen);
        sentences.push(Span::styled(words, GOLD));
    }
    let mut troops = fight.start.line.iter().map(|defender| &defender.company.troop);
    let is_unseen = fight.start.raid.troop.is_invisible() || troops.any(Troop::is_invisible);
    let rule = if is_unseen { "gates-sum-invisible" } else { "gates-sum-blow" };
    sentences.push(Span::styled(tr!(lang, rule), FAINT));
    sentences
}

/// The defenders' damage in each of their turns. Fractions are carried on, so that the total counts the slain rightly.
fn damage_dealt(fight: &Fight) -> Vec<Amount> {
    let mut terms = vec![];
    let mut fraction = Amount::ZERO;
    for turn in fight.turns.iter().filter(|turn| turn.iter().all(|it| it.target == Who::Raiders)) {
        let dealt = fraction + turn.iter().map(|strike| strike.blow.damage()).sum();
        fraction = Amount::from_hundredths(dealt.hundredths() % 100);
        terms.push(dealt - fraction);
    }
    terms
}

/// `45 + 49 + 53 = 147`, or a lone figure.
fn addition(lang: Lang, terms: &[Amount]) -> String {
    let total = lang.amount(terms.iter().copied().sum());
    let terms: Vec<_> = terms.iter().map(|term| lang.amount(*term)).collect();
    if terms.len() < 2 { total } else { format!("{} = {total}", terms.join(" + ")) }
}
