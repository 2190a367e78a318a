//! In the market's place while the cursor is at a gate: its forecast in words, sum by sum.

use ratatui::{layout::Rect, style::Style, text::Span};

use super::{Scene, figure, figures, rounded, sum};
use crate::{
    games::gates::{
        board::{Held, Spot},
        game::{Battle, Gate, Outcome, Raid, Strike, Town, Unit, Who},
        text::the_gate,
    },
    kit::{
        board::Global,
        draw::{
            pen::{Pen, row},
            theme::{BAD, FAINT, GOLD, GOOD, PLAIN, STRONG},
        },
        text::{Lang, Say, tr},
    },
    rules::{Amount, arena::FULL_VITALITY},
};

/// A battle, and how it would go.
struct Reckoning {
    battle: Battle,
    strikes: Vec<Strike>,
    outcome: Outcome,
    /// The defenders who would not be standing at dawn.
    fallen: u32,
}

pub fn draw(pen: &mut Pen, area: Rect, scene: &Scene, gate: Gate, place: usize) {
    let lang = pen.lang;
    let town = scene.town();
    let unit = scene.unit(Spot::Post(gate, place));
    let waits = town.tonight(gate).is_none() || unit.is_some_and(|unit| !unit.is_ready());
    let (title, battle) = match waits.then(|| town.next_battle(gate)).flatten() {
        Some(battle) => ("gates-reckoning-tomorrow", Some(battle)),
        None => ("gates-reckoning-tonight", town.battle(gate)),
    };
    let inside = pen.panel(area, &tr!(lang, title, gate = the_gate(lang, gate)));
    let way_out = if scene.held.is_some() { Global::Back } else { Global::Down };
    if !matches!(scene.held, Some(Held::Unit(_))) {
        let key = pen.voice.key(way_out);
        pen.corner(area, &format!("{key} {}", tr!(lang, "gates-market")), FAINT);
    }
    let reckoning = battle.map(Reckoning::of);
    let strikes = reckoning.as_ref().map_or(&[][..], |it| &it.strikes);
    let subject = match unit {
        Some(unit) => Some(prospects(lang, unit, strikes)),
        None => reckoning.as_ref().map(|it| threat(lang, &it.battle.raid)),
    };
    let mut lines = Vec::from_iter(subject.map(|text| (text, STRONG)));
    match reckoning {
        Some(reckoning) => lines.extend(reckoning.sentences(lang, town, gate)),
        None => lines.push((tr!(lang, "gates-no-raid"), FAINT)),
    }
    for (at, (text, style)) in (0..).zip(lines) {
        pen.line(row(inside, at), Span::styled(text, style));
    }
}

impl Reckoning {
    fn of(battle: Battle) -> Self {
        let standing =
            |it: &Battle| -> u32 { it.line.iter().map(|it| it.company.troop.standing()).sum() };
        let mut fought = battle.clone();
        let mut strikes = vec![];
        let outcome = fought.fight(|strike| strikes.push(strike));
        Self { fallen: standing(&battle) - standing(&fought), battle, strikes, outcome }
    }

    fn sentences(&self, lang: Lang, town: &Town, gate: Gate) -> Vec<(String, Style)> {
        let Outcome { slain, through, held, loss, wounds, .. } = self.outcome;
        let fallen = self.fallen;
        let life = FULL_VITALITY;
        let damage = self.battle.raid.damage;
        let mut lines = vec![];
        if self.strikes.is_empty() {
            lines.push((tr!(lang, "gates-undefended"), PLAIN));
        } else {
            lines.push((self.blow(lang, town, gate), PLAIN));
            let sum = addition(&self.exchanges());
            lines.push((tr!(lang, "gates-sum-slain", sum, life, slain), PLAIN));
        }
        let wall = match through {
            0 => tr!(lang, "gates-sum-safe"),
            _ if held.is_zero() => tr!(lang, "gates-sum-wall", through, damage, loss),
            _ => tr!(lang, "gates-sum-held", through, damage, held, loss),
        };
        lines.push((wall, if loss.is_zero() { GOOD } else { BAD }));
        if !wounds.is_zero() {
            lines.push((tr!(lang, "gates-sum-wounds", wounds = figure(wounds), fallen), GOLD));
        }
        lines
    }

    /// Where the strength of a blow comes from.
    fn blow(&self, lang: Lang, town: &Town, gate: Gate) -> String {
        let line = &self.battle.line;
        if line.len() < 2 || self.strikes.iter().all(|strike| strike.attacker != Who::Army) {
            return tr!(lang, "gates-sum-blow", exchanges = town.tuning().exchanges);
        }
        let strengths = line.iter().map(|it| rounded(it.company.troop.power().strength));
        let mut sum = addition(&strengths.collect::<Vec<_>>());
        let boost = town.support(gate).boost;
        if boost != Amount::ONE {
            sum += &format!(" (×{})", lang.amount(boost));
        }
        tr!(lang, "gates-sum-army", sum)
    }

    /// The damage dealt in each exchange. Fractions are carried on, so that the total counts the slain rightly.
    fn exchanges(&self) -> Vec<Amount> {
        let turns = self.strikes.split(|strike| strike.attacker == Who::Raiders);
        let mut fraction = Amount::ZERO;
        let whole_part = |turn: &[Strike]| {
            let dealt = fraction + turn.iter().map(|strike| strike.blow.damage()).sum::<Amount>();
            fraction = Amount::from_hundredths(dealt.hundredths() % 100);
            dealt - fraction
        };
        turns.filter(|turn| !turn.is_empty()).map(whole_part).collect()
    }
}

/// `45 + 49 + 53 = 147`, or a lone figure.
fn addition(terms: &[Amount]) -> String {
    let total = figure(terms.iter().copied().sum());
    let terms: Vec<_> = terms.iter().copied().map(figure).collect();
    if terms.len() < 2 { total } else { format!("{} = {total}", terms.join(" + ")) }
}

/// A unit's health and runes, and the first blows that it will give and take.
fn prospects(lang: Lang, unit: &Unit, strikes: &[Strike]) -> String {
    let troop = &unit.company.troop;
    let own = [Who::Unit(unit.tag), Who::Army];
    let life = figure(troop.vitality());
    let full = figure(FULL_VITALITY * troop.heads());
    let mut parts = vec![format!("{} ♥{life}/{full}", unit.tag)];
    if unit.is_ready() || strikes.iter().any(|strike| own[0] == strike.attacker) {
        let given = strikes.iter().find(|strike| own.contains(&strike.attacker));
        let taken = strikes.iter().find(|strike| own.contains(&strike.target));
        parts.extend(given.map(|it| tr!(lang, "gates-gives", sum = sum(it.blow))));
        parts.extend(taken.map(|it| tr!(lang, "gates-takes", sum = sum(it.blow))));
    } else {
        parts.extend([figures(troop), tr!(lang, "gates-fights-tomorrow")]);
    }
    parts.extend(troop.weapon.runes().iter().map(|rune| rune.say(lang)));
    parts.join(" · ")
}

fn threat(lang: Lang, raid: &Raid) -> String {
    let told = tr!(lang, "gates-threat", raiders = raid.say(lang), damage = raid.damage);
    raid.troop.weapon.runes().iter().fold(told, |told, rune| told + " ◆ " + &rune.say(lang))
}
