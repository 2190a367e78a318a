//! The arena's events and refusals, as sentences.

use crate::{
    kit::text::{Lang, Say, Term, suggestion, tr},
    rules::arena::{BadRune, Event, Formation, Overload, Player, Power, Refusal, Wear},
};

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::PlayerJoined { player: Player { name, purse } } => {
                tr!(lang, "workshop-arena-player-joined", name, purse)
            }
            Self::PlayerSelected { player: Player { name, purse } } => {
                tr!(lang, "workshop-arena-player-selected", name, purse)
            }
            Self::Purse { player: Player { name, purse } } => {
                tr!(lang, "workshop-arena-purse", name, purse)
            }
            Self::Recruited { name, race, cost, player } => {
                let left = left_to(player, lang);
                tr!(lang, "workshop-arena-recruited", name, race = Term(race), cost, left)
            }
            Self::Raised { name, formation, race, count, cost, player } => {
                let left = left_to(player, lang);
                tr!(
                    lang,
                    "workshop-arena-raised",
                    name,
                    formation,
                    race = Term(race),
                    count,
                    cost,
                    left
                )
            }
            Self::Enlisted { name, group } => tr!(lang, "workshop-arena-enlisted", name, group),
            Self::Forged { name, kind } => {
                tr!(lang, "workshop-arena-forged", name, kind = Term(kind))
            }
            Self::Equipped { name, weapon } => tr!(lang, "workshop-arena-equipped", name, weapon),
            Self::Unequipped { name, kind } => {
                tr!(lang, "workshop-arena-unequipped", name, kind = Term(kind))
            }
            Self::Improved { name, rune, power: Power { strength, protection } } => {
                tr!(lang, "workshop-arena-improved", name, rune, strength, protection)
            }
            Self::GroupImproved { name, rune, count, power: Power { strength, protection } } => {
                tr!(lang, "workshop-arena-group-improved", name, rune, count, strength, protection)
            }
            Self::Struck { attacker, target, blow } => {
                tr!(lang, "workshop-arena-struck", attacker, target, damage = blow.damage())
            }
            Self::Fell { name } => tr!(lang, "workshop-arena-fell", name),
            Self::LostFighters { name, count } => {
                tr!(lang, "workshop-arena-lost-fighters", name, count)
            }
            Self::Fatigue { on: true } => tr!(lang, "workshop-arena-fatigue-on"),
            Self::Fatigue { on: false } => tr!(lang, "workshop-arena-fatigue-off"),
            Self::RuneGone { name, kind } => tr!(lang, "workshop-arena-rune-gone", name, kind),
            Self::Removed { name, members } => tr!(lang, "workshop-arena-removed", name, members),
            Self::Disbanded { name } => tr!(lang, "workshop-arena-disbanded", name),
            Self::DayEnded => tr!(lang, "workshop-arena-day-ended"),
        }
    }
}

fn left_to(player: &Player, lang: Lang) -> String {
    tr!(lang, "workshop-arena-left", name = player.name, purse = player.purse)
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::UnknownRace { word, known } => {
                let advice = suggestion(lang, word.as_str(), known);
                tr!(lang, "workshop-arena-unknown-race", word, advice)
            }
            Self::UnknownWeaponKind { word, known } => {
                let advice = suggestion(lang, word.as_str(), known);
                tr!(lang, "workshop-arena-unknown-kind", word, advice)
            }
            Self::UnknownRune { word, known } => {
                tr!(
                    lang,
                    "command-unknown-word",
                    word,
                    advice = suggestion(lang, word.as_str(), known)
                )
            }
            Self::BadRune(cause) => cause.say(lang),
            Self::Unknown { name } => tr!(lang, "workshop-arena-unknown", name),
            Self::NameTaken { name } => tr!(lang, "workshop-arena-name-taken", name),
            Self::NotAUnit { name } => tr!(lang, "workshop-arena-not-a-unit", name),
            Self::NotAFighter { name } => tr!(lang, "workshop-arena-not-a-fighter", name),
            Self::NotAGroup { name } => tr!(lang, "workshop-arena-not-a-group", name),
            Self::NotAForgedWeapon { name } => tr!(lang, "workshop-arena-not-forged", name),
            Self::PurseShort { cost, player: Player { name, purse } } => {
                tr!(lang, "workshop-arena-purse-short", cost, name, purse)
            }
            Self::TooManyPlayers { limit } => tr!(lang, "workshop-arena-too-many-players", limit),
            Self::OtherOwner { name, owner, group, group_owner } => {
                tr!(lang, "workshop-arena-other-owner", name, owner, group, host = group_owner)
            }
            Self::BadGroupSize { limit } => tr!(lang, "workshop-arena-bad-size", limit),
            Self::TooManyUnits { limit } => tr!(lang, "workshop-arena-too-many-units", limit),
            Self::TooManyWeapons { limit } => tr!(lang, "workshop-arena-too-many-weapons", limit),
            Self::AlreadyEnlisted { name, group } => {
                tr!(lang, "workshop-arena-already-enlisted", name, group)
            }
            Self::NotAdmitted { name, formation: Formation::Army } => {
                tr!(lang, "workshop-arena-army-in-army", name)
            }
            Self::NotAdmitted { name, .. } => tr!(lang, "workshop-arena-not-admitted", name),
            Self::Wielded { weapon, wielder } => {
                tr!(lang, "workshop-arena-wielded", weapon, wielder)
            }
            Self::Overload(Overload::TooManyRunes { limit }) => {
                tr!(lang, "workshop-arena-too-many-runes", limit)
            }
            Self::Overload(Overload::TooStrong { limit }) => {
                tr!(lang, "workshop-arena-too-strong", limit)
            }
            Self::MemberOverload { member, overload } => {
                tr!(lang, "workshop-arena-member-overload", member, why = Self::Overload(*overload))
            }
            Self::Fallen { name } => tr!(lang, "workshop-arena-fallen", name),
            Self::StrikesItself { name } => tr!(lang, "workshop-arena-strikes-itself", name),
            Self::SameSide { member, group } => {
                tr!(lang, "workshop-arena-same-side", member, group)
            }
        }
    }
}

impl Say for BadRune {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NeedsNumber { kind } => tr!(lang, "workshop-arena-rune-needs-number", kind),
            Self::TakesNoNumber { kind } => tr!(lang, "workshop-arena-rune-takes-no-number", kind),
            Self::NotAboveZero { kind } => tr!(lang, "workshop-arena-rune-above-zero", kind),
            Self::NotWhole { kind } if kind.rule().wear() == Some(Wear::Day) => {
                tr!(lang, "workshop-arena-rune-whole-days", kind)
            }
            Self::NotWhole { kind } => tr!(lang, "workshop-arena-rune-whole-blows", kind),
        }
    }
}
