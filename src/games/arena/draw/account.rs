//! A battle's arithmetic in sentences, under the table of the sums.

use ratatui::text::Span;

use super::loss_tone;
use crate::{
    games::arena::{
        board::dusk::Fight,
        game::{BattleResult, Strike, Who},
    },
    kit::{
        draw::theme::{FAINT, GOLD, PLAIN},
        text::{Lang, tr},
    },
    rules::{
        Amount,
        arena::{FULL_VITALITY, Troop},
    },
};

const MOST_TERMS: usize = 4;

/// The most useful come first, since the last may have no room.
pub fn sentences(lang: Lang, fight: &Fight) -> Vec<Span<'static>> {
    let mut sentences = vec![
        Span::styled(slaughter(lang, fight), PLAIN),
        Span::styled(cost(lang, fight), loss_tone(fight.outcome)),
    ];
    let to_leader = damage_dealt(fight, Who::Leader);
    if !to_leader.is_empty() {
        let words = tr!(lang, "arena-sum-leader", sum = addition(lang, &to_leader));
        sentences.push(Span::styled(words, PLAIN));
    }
    let wounds = fight.outcome.wounds;
    if !wounds.is_zero() {
        let at_dawn = fight.after(fight.turns.len());
        let fallen = fight.start.defenders_standing() - at_dawn.defenders_standing();
        let words = tr!(lang, "arena-sum-wounds", wounds = wounds.rounded(), fallen);
        sentences.push(Span::styled(words, GOLD));
    }
    let mut troops = fight.start.line.iter().map(|defender| &defender.company.troop);
    let is_unseen = fight.start.raid.troop.is_invisible() || troops.any(Troop::is_invisible);
    let rule = if is_unseen { "arena-sum-invisible" } else { "arena-sum-blow" };
    sentences.push(Span::styled(tr!(lang, rule), FAINT));
    sentences
}

/// What the raiders suffer, and regain.
fn slaughter(lang: Lang, fight: &Fight) -> String {
    let terms = damage_dealt(fight, Who::Raiders);
    if terms.is_empty() && fight.start.line.is_empty() {
        return tr!(lang, "arena-undefended");
    }
    let cures = fight.turns.iter().flatten().filter(|strike| strike.attacker == Who::Healer);
    let healed: Amount = cures.map(|strike| strike.blow.damage()).sum();
    let sum = addition(lang, &terms);
    let slain = fight.outcome.slain;
    if healed.is_zero() {
        tr!(lang, "arena-sum-slain", sum, life = FULL_VITALITY, slain)
    } else {
        tr!(lang, "arena-sum-healed", sum, healed = healed.rounded(), slain)
    }
}

/// What those who are left do.
fn cost(lang: Lang, fight: &Fight) -> String {
    let BattleResult { fled, through, held, loss, stolen, .. } = fight.outcome;
    let raid = &fight.start.raid;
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
    tr!(lang, id, through, damage = raid.damage, held, loss, stolen)
}

/// The damage that a target takes in each turn. Fractions are carried on, so that the total counts the slain rightly.
fn damage_dealt(fight: &Fight, target: Who) -> Vec<Amount> {
    let harms = |strike: &&Strike| strike.target == target && strike.attacker != Who::Healer;
    let mut terms = vec![];
    let mut fraction = Amount::ZERO;
    for turn in fight.turns.iter().filter(|turn| turn.iter().any(|strike| harms(&strike))) {
        let dealt = fraction + turn.iter().filter(harms).map(|strike| strike.blow.damage()).sum();
        fraction = Amount::from_hundredths(dealt.hundredths() % 100);
        terms.push(dealt - fraction);
    }
    terms
}

/// `45 + 49 + 53 = 147`. A lone figure, or too many to fit a line, is just the total.
fn addition(lang: Lang, terms: &[Amount]) -> String {
    let total = lang.amount(terms.iter().copied().sum());
    let terms: Vec<_> = terms.iter().map(|term| lang.amount(*term)).collect();
    if (2..=MOST_TERMS).contains(&terms.len()) {
        format!("{} = {total}", terms.join(" + "))
    } else {
        total
    }
}
