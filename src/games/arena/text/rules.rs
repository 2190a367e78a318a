//! The rules that raiders, leaders and perks bring to a battle, in words.

use super::scroll::source_name;
use crate::{
    games::arena::game::{Edge, Gate, Perk, Raid, Rule, Town, Warlord, When},
    kit::text::{Lang, Say, said_by_keyword, tr},
};

said_by_keyword! { Rule => "arena-rule-" }

/// A rule in a few words, for a lane's caption.
pub fn brief(lang: Lang, rule: Rule) -> String {
    tr!(lang, format!("arena-brief-{rule}"))
}

/// What to do about a rule.
pub fn answer(lang: Lang, rule: Rule) -> String {
    tr!(lang, format!("arena-answer-{rule}"))
}

/// A rule, and what answers it.
pub fn rule_and_answer(lang: Lang, rule: Rule) -> String {
    format!("{} {}", rule.say(lang), answer(lang, rule))
}

/// What sets a sort of raiders apart.
pub fn raiders_rule(lang: Lang, raid: &Raid) -> String {
    raid.rule.map_or_else(|| tr!(lang, "arena-raiders-guard"), |rule| rule.say(lang))
}

/// The same with its answer. A warlord's guard has none of its own.
pub fn rule_of(lang: Lang, raid: &Raid) -> Option<String> {
    raid.rule.map(|rule| rule_and_answer(lang, rule))
}

/// A sentence for each rule that a raid's shaman, leader or censor brings.
pub fn about_escort(lang: Lang, raid: &Raid) -> Vec<String> {
    let shaman = raid.shaman.then(|| tr!(lang, "arena-about-shaman"));
    let rules = raid.leader.iter().flat_map(|leader| &leader.rules);
    let censor = raid.censor.map(|it| tr!(lang, "arena-about-censor", place = u32::from(it) + 1));
    shaman.into_iter().chain(rules.map(|rule| rule.say(lang))).chain(censor).collect()
}

/// `without Pet Show`, where tonight's censor strikes out a charter.
pub fn censored(lang: Lang, town: &Town, gate: Gate) -> Option<String> {
    Some(tr!(lang, "arena-without", charter = source_name(lang, town.censored(gate)?)))
}

/// When the lieutenant comes, if that is still ahead.
pub fn about_rehearsal(lang: Lang, warlord: &Warlord, day: u8) -> Option<String> {
    let night = warlord.rehearsal;
    (night >= day).then(|| tr!(lang, "arena-about-rehearsal", night))
}

pub fn perk_name(lang: Lang, perk: &Perk) -> String {
    source_name(lang, &perk.source)
}

/// Its name, what it does, and when.
pub fn about_perk(lang: Lang, perk: &Perk) -> String {
    let name = perk_name(lang, perk);
    match perk.when {
        When::Always => tr!(lang, "arena-perk", name, edge = perk.edge),
        when => tr!(lang, "arena-perk-when", name, edge = perk.edge, when),
    }
}

/// Some of a gate's perks, each with whether it changes anything tonight.
pub fn about_perks(
    lang: Lang,
    town: &Town,
    gate: Gate,
    is_wanted: impl Fn(&Perk) -> bool,
) -> Vec<String> {
    let acting = town.acting(gate);
    let about = |perk| {
        let id = if acting.contains(&perk) { "arena-perk-acts" } else { "arena-perk-idle" };
        tr!(lang, id, perk = about_perk(lang, perk))
    };
    town.support(gate).perks.iter().filter(|perk| is_wanted(perk)).map(about).collect()
}

/// A clause, with no capital and no full stop.
impl Say for Edge {
    fn say(&self, lang: Lang) -> String {
        match *self {
            Self::FirstBlowMisses => tr!(lang, "arena-edge-first-blow-misses"),
            Self::ExtraExchange => tr!(lang, "arena-edge-extra-exchange"),
            Self::StrikeTwice => tr!(lang, "arena-edge-strike-twice"),
            Self::AsOneArmy => tr!(lang, "arena-edge-as-one-army"),
            Self::FormsAtOnce => tr!(lang, "arena-edge-forms-at-once"),
            Self::Unseen => tr!(lang, "arena-edge-unseen"),
            Self::Holds(n) => tr!(lang, "arena-edge-holds", n),
            Self::Bounty(n) => tr!(lang, "arena-edge-bounty", n),
            Self::Mends(n) => tr!(lang, "arena-edge-mends", n),
            Self::Volley(n) => tr!(lang, "arena-edge-volley", n),
        }
    }
}

said_by_keyword! { When => "arena-when-" }
