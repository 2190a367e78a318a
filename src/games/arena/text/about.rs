//! One sentence about whatever the cursor or the pointer rests on.

use super::{
    names::{headcount, rune_effect, the_gate, warlord_name},
    rules::raiders_rule,
};
use crate::{
    games::arena::game::{Duty, Offer, Raid, Town, Unit, Ware, Warlord},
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
        return tr!(lang, format!("arena-pitch-{}", company.troop.formation));
    }
    let id = if company.is_slow() { "arena-shield-slow" } else { "arena-shield-quick" };
    tr!(lang, id, held)
}

/// Why a unit is left out tonight, or else its runes if it has any, or else how it fights.
pub fn about_unit(lang: Lang, town: &Town, unit: &Unit) -> String {
    let troop = &unit.company.troop;
    let members = headcount(lang, &unit.company);
    let duty = town.duty(unit);
    if duty == Duty::Rests {
        return tr!(lang, "arena-rests", unit = unit.tag, vitality = town.recovery(unit).rounded());
    }
    if duty == Duty::SitsOut {
        return tr!(lang, "arena-about-sits-out", unit = unit.tag);
    }
    let runes = troop.weapon.runes();
    if !runes.is_empty() {
        let names = lang.list(runes.iter().map(|rune| rune.say(lang)));
        let who = tr!(lang, format!("arena-formed-{}", troop.formation), members);
        return tr!(lang, "arena-about-runes", unit = unit.tag, who, count = runes.len(), names);
    }
    if duty == Duty::Forms {
        return tr!(lang, "arena-about-forming", members);
    }
    tr!(lang, format!("arena-about-unit-{}", troop.formation), members)
}

/// How many raiders there are, and what each one does.
pub fn threat(lang: Lang, raid: &Raid) -> String {
    let id = if raid.steals() { "arena-threat-theft" } else { "arena-threat" };
    tr!(lang, id, raiders = raid.say(lang), damage = raid.damage)
}

pub fn about_raid(lang: Lang, raid: &Raid) -> String {
    let rule = if raid.shaman { tr!(lang, "arena-about-shaman") } else { raiders_rule(lang, raid) };
    format!("{} {rule}", threat(lang, raid))
}

/// When and where the warlord comes, and with whom.
pub fn about_guard(lang: Lang, warlord: &Warlord) -> String {
    let name = warlord_name(lang, &warlord.id);
    let gate = the_gate(lang, warlord.gate);
    tr!(lang, "arena-about-guard", night = DAYS, name, gate, guard = warlord.guard.say(lang))
}
