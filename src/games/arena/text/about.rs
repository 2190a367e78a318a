//! One sentence about whatever the cursor or the pointer rests on.

use super::{
    names::{rune_effect, the_gate, warlord_name},
    rules::raiders_rule,
};
use crate::{
    games::arena::game::{Duty, Offer, Raid, Town, Unit, Ware, Warlord},
    kit::{
        game::DAYS,
        text::{Lang, Say, rune_in_brief, rune_words, tr},
    },
    rules::{
        Amount,
        arena::{FULL_VITALITY, Rune},
    },
};

/// What an offer brings, in the few words of its card.
pub fn selling_point(lang: Lang, offer: &Offer) -> String {
    match &offer.ware {
        Ware::Rune(rune) => rune_point(lang, *rune),
        Ware::Company(company) if company.is_general() => tr!(lang, "arena-point-general"),
        Ware::Company(company) if !company.held().is_zero() => {
            tr!(lang, "arena-point-shield")
        }
        Ware::Company(company) => {
            tr!(lang, "arena-point-strength", n = company.troop.power().strength.rounded())
        }
    }
}

/// A rune that changes strength goes by its figure, and a pack's by its name.
pub fn rune_name(lang: Lang, rune: Rune) -> String {
    if !rune.kind().is_builtin() {
        return rune.kind().say(lang);
    }
    rune_words("arena-rune-name-", rune, lang)
}

pub fn rune_point(lang: Lang, rune: Rune) -> String {
    if rune.kind().is_builtin() {
        rune_words("arena-point-", rune, lang)
    } else {
        rune_in_brief(rune, lang)
    }
}

/// What an offer is good for.
pub fn about_offer(lang: Lang, offer: &Offer) -> String {
    let company = match &offer.ware {
        Ware::Rune(rune) if rune.kind().is_builtin() => return rune_effect(lang, *rune),
        Ware::Rune(rune) => return tr!(lang, "pack-a-rune", effect = rune_effect(lang, *rune)),
        Ware::Company(company) => company,
    };
    let held = company.held();
    if held.is_zero() {
        return tr!(lang, format!("arena-pitch-{}", company.troop.formation));
    }
    let id = if company.is_slow() { "arena-shield-slow" } else { "arena-shield-quick" };
    tr!(lang, id, held)
}

/// A unit's figures. Then why it is left out tonight, or else its runes, or else how it moves.
pub fn about_unit(lang: Lang, town: &Town, unit: &Unit) -> String {
    let troop = &unit.company.troop;
    let runes = troop.weapon.runes();
    let remark = match town.duty(unit) {
        Duty::Rests => tr!(lang, "arena-about-resting"),
        Duty::Forms => tr!(lang, "arena-advice-late"),
        Duty::Fights if runes.is_empty() => {
            tr!(lang, format!("arena-about-unit-{}", troop.formation))
        }
        Duty::Fights => {
            let names = lang.list(runes.iter().map(|rune| rune.say(lang)));
            tr!(lang, "arena-about-runes", count = runes.len(), names)
        }
    };
    let strength = troop.power().strength.rounded();
    if troop.wounds().is_zero() {
        return tr!(lang, "arena-about-whole", strength, remark);
    }
    let full = FULL_VITALITY * troop.heads();
    let health = Amount::percent(troop.vitality().hundredths(), full.hundredths()).ceil();
    tr!(lang, "arena-about-unit", strength, health, remark)
}

/// How many raiders there are, and what each one does.
pub fn threat(lang: Lang, raid: &Raid) -> String {
    let id = if raid.steals() { "arena-threat-theft" } else { "arena-threat" };
    tr!(lang, id, raiders = raid.say(lang), damage = raid.damage)
}

/// What sets a raid apart.
pub fn about_raid(lang: Lang, raid: &Raid) -> String {
    if raid.shaman { tr!(lang, "arena-about-shaman") } else { raiders_rule(lang, raid) }
}

/// When and where the warlord comes, and with whom.
pub fn about_guard(lang: Lang, warlord: &Warlord) -> String {
    let name = warlord_name(lang, &warlord.id);
    let gate = the_gate(lang, warlord.gate);
    tr!(lang, "arena-about-guard", night = DAYS, name, gate, guard = warlord.guard.say(lang))
}
