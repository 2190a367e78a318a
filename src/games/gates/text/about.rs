//! One sentence about whatever the cursor or the pointer rests on.

use super::names::{headcount, rune_effect, the_gate, warlord_name};
use crate::{
    games::gates::game::{Offer, Raid, Unit, Ware, Warlord},
    kit::{
        game::DAYS,
        text::{Lang, Say, tr},
    },
};

/// What an offer is good for.
pub fn about_offer(lang: Lang, offer: &Offer) -> String {
    let company = match &offer.ware {
        Ware::Rune(rune) => return rune_effect(lang, *rune),
        Ware::Company(company) => company,
    };
    let held = company.held();
    if held.is_zero() {
        return tr!(lang, format!("gates-pitch-{}", company.troop.formation));
    }
    let id = if company.is_slow() { "gates-shield-slow" } else { "gates-shield-quick" };
    tr!(lang, id, held)
}

/// A unit's runes if it has any, and otherwise how it fights.
pub fn about_unit(lang: Lang, unit: &Unit) -> String {
    let troop = &unit.company.troop;
    let members = headcount(lang, &unit.company);
    let runes = troop.weapon.runes();
    if !runes.is_empty() {
        let names = lang.list(runes.iter().map(|rune| rune.say(lang)));
        let who = tr!(lang, format!("gates-formed-{}", troop.formation), members);
        return tr!(lang, "gates-about-runes", unit = unit.tag, who, count = runes.len(), names);
    }
    if !unit.is_ready() {
        return tr!(lang, "gates-about-forming", members);
    }
    tr!(lang, format!("gates-about-unit-{}", troop.formation), members)
}

/// What sets a sort of raiders apart. It is empty for a sort that only an older save knows.
pub fn raiders_rule(lang: Lang, raid: &Raid) -> String {
    lang.try_message(&format!("gates-raiders-{}", raid.sort)).unwrap_or_default()
}

pub fn about_raid(lang: Lang, raid: &Raid) -> String {
    let threat = tr!(lang, "gates-threat", raiders = raid.say(lang), damage = raid.damage);
    format!("{threat} {}", raiders_rule(lang, raid))
}

/// When and where the warlord comes, and with whom.
pub fn about_guard(lang: Lang, warlord: &Warlord) -> String {
    let name = warlord_name(lang, &warlord.id);
    let gate = the_gate(lang, warlord.gate);
    tr!(lang, "gates-about-guard", night = DAYS, name, gate, guard = warlord.guard.say(lang))
}
