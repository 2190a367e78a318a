//! How a strength and a protection come about, one rule at a time.

use super::labels::{rune_effect, rune_label};
use crate::{
    games::workshop::game::arena::View,
    kit::text::{Lang, Say, Term, tr},
    rules::{
        Amount,
        arena::{
            Body, Change, FULL_VITALITY, Fighter, Forged, Formation, Group, Power, UnitId, Weapon,
        },
    },
};

/// An army with more members than this has them added up in one step.
const MOST_PARTS: usize = 30;

/// One rule's turn in the sum.
#[derive(Clone, Debug)]
pub struct Step {
    pub label: String,
    /// The rule, as a sentence.
    pub rule: String,
    /// The figures once the rule has been applied.
    pub power: Power,
    pub strength: Working,
    pub protection: Working,
}

/// How a step came to one of its two figures.
#[derive(Clone, Debug, PartialEq)]
pub enum Working {
    /// The sum starts from this figure.
    Given,
    Unchanged,
    /// The operation, as in `× 2`.
    By(String),
}

impl Working {
    fn of(change: Change, lang: Lang) -> Self {
        match change {
            Change::Keep => Self::Unchanged,
            Change::Add(amount) => Self::By(format!("+ {}", lang.amount(amount))),
            Change::Multiply(factor) => Self::By(format!("× {}", lang.amount(factor))),
        }
    }
}

impl Step {
    pub fn given(label: String, rule: String, power: Power) -> Self {
        Self::alike(label, rule, power, Working::Given)
    }

    fn alike(label: String, rule: String, power: Power, working: Working) -> Self {
        Self { label, rule, power, strength: working.clone(), protection: working }
    }
}

pub fn of_unit(view: &View, id: UnitId, lang: Lang) -> Vec<Step> {
    match &view.roster().unit(id).body {
        Body::Fighter(fighter) => of_fighter(view, fighter, lang),
        Body::Group(group) => of_group(view, id, group, lang),
    }
}

pub fn of_forged(view: &View, forged: &Forged, lang: Lang) -> Vec<Step> {
    let label = Term(forged.weapon.kind()).say(lang);
    of_weapon(&forged.weapon, label, view.roster().wielder_vitality(forged), lang)
}

fn of_weapon(weapon: &Weapon, label: String, vitality: Amount, lang: Lang) -> Vec<Step> {
    let lost = FULL_VITALITY - vitality;
    let mut power = weapon.base();
    let mut steps = vec![Step::given(label, tr!(lang, "workshop-arena-rule-weapon"), power)];
    for &rune in weapon.runes() {
        let (strength, protection) = rune.changes(lost);
        power = rune.improve(power, lost);
        steps.push(Step {
            label: rune_label(rune, lang),
            rule: rune_effect(rune, lang),
            power,
            strength: Working::of(strength, lang),
            protection: Working::of(protection, lang),
        });
    }
    steps
}

fn of_fighter(view: &View, fighter: &Fighter, lang: Lang) -> Vec<Step> {
    let roster = view.roster();
    let weapon = roster.in_hand(fighter);
    let kind = Term(weapon.kind()).say(lang);
    let label = match fighter.forged {
        Some(id) => format!("{}, {kind}", roster.forged(id).name),
        None => kind,
    };
    let vitality = fighter.vitality;
    let mut steps = of_weapon(weapon, label, vitality, lang);
    if view.arena.fatigue() {
        let label = tr!(lang, "workshop-arena-step-fatigue");
        let rule = tr!(lang, "workshop-arena-rule-fatigue");
        let share = Working::By(tr!(lang, "workshop-arena-times-percent", percent = vitality));
        steps.push(Step::alike(label, rule, weapon.power(vitality, true), share));
    }
    steps
}

fn of_group(view: &View, id: UnitId, group: &Group, lang: Lang) -> Vec<Step> {
    let sum = view.sum_of_members(id, group);
    let formation = group.formation;
    if formation == Formation::Army && group.members.len() <= MOST_PARTS && sum.stands() {
        return of_army(view, group, lang);
    }
    let label = tr!(lang, "workshop-arena-step-members", count = sum.standing);
    let mut steps = vec![Step::given(label, tr!(lang, "workshop-arena-rule-members"), sum.power)];
    let multiplier = formation.multiplier();
    if multiplier != Amount::ONE {
        let rule = tr!(lang, "workshop-arena-rule-formation", multiplier);
        let power = sum.in_formation(formation).power;
        let working = Working::of(Change::Multiply(multiplier), lang);
        steps.push(Step::alike(formation.say(lang), rule, power, working));
    }
    steps
}

/// An army adds up its standing parts, and has no multiplier.
fn of_army(view: &View, army: &Group, lang: Lang) -> Vec<Step> {
    let mut steps = vec![];
    let mut power = Power::default();
    for (id, member) in view.roster().members(army) {
        let part = view.figures(id);
        if !part.stands() {
            continue;
        }
        power = power + part.power;
        let mut step =
            Step::given(member.name.to_string(), tr!(lang, "workshop-arena-rule-army"), power);
        if !steps.is_empty() {
            step.strength = Working::of(Change::Add(part.power.strength), lang);
            step.protection = Working::of(Change::Add(part.power.protection), lang);
        }
        steps.push(step);
    }
    steps
}
