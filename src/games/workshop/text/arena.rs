//! The arena in words.

use crate::{
    games::workshop::game::arena::View,
    kit::text::{Describe, Lang, Say, Term, suggestion, tr},
    rules::{
        Amount,
        arena::{
            BadRune, Body, Event, FULL_VITALITY, Fighter, Overload, Player, Power, Refusal, Roster,
            Thing, Unit, Weapon, Wear,
        },
    },
};

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::PlayerJoined { player: Player { name, purse } } => {
                tr!(lang, "arena-player-joined", name, purse)
            }
            Self::PlayerSelected { player: Player { name, purse } } => {
                tr!(lang, "arena-player-selected", name, purse)
            }
            Self::Purse { player: Player { name, purse } } => tr!(lang, "arena-purse", name, purse),
            Self::Recruited { name, race, cost, player } => {
                let left = left_to(player, lang);
                tr!(lang, "arena-recruited", name, race = Term(race), cost, left)
            }
            Self::Raised { name, formation, race, count, cost, player } => {
                let left = left_to(player, lang);
                tr!(lang, "arena-raised", name, formation, race = Term(race), count, cost, left)
            }
            Self::Enlisted { name, group } => tr!(lang, "arena-enlisted", name, group),
            Self::Forged { name, kind } => tr!(lang, "arena-forged", name, kind = Term(kind)),
            Self::Equipped { name, weapon } => tr!(lang, "arena-equipped", name, weapon),
            Self::Unequipped { name, kind } => {
                tr!(lang, "arena-unequipped", name, kind = Term(kind))
            }
            Self::Improved { name, rune, power: Power { strength, protection } } => {
                tr!(lang, "arena-improved", name, rune, strength, protection)
            }
            Self::Struck { attacker, target, blow } => {
                tr!(lang, "arena-struck", attacker, target, damage = blow.damage())
            }
            Self::Fell { name } => tr!(lang, "arena-fell", name),
            Self::LostFighters { name, count } => tr!(lang, "arena-lost-fighters", name, count),
            Self::Fatigue { on: true } => tr!(lang, "arena-fatigue-on"),
            Self::Fatigue { on: false } => tr!(lang, "arena-fatigue-off"),
            Self::RuneGone { name, kind } => tr!(lang, "arena-rune-gone", name, kind),
            Self::Removed { name, members } => tr!(lang, "arena-removed", name, members),
            Self::Disbanded { name } => tr!(lang, "arena-disbanded", name),
            Self::DayEnded => tr!(lang, "arena-day-ended"),
        }
    }
}

fn left_to(player: &Player, lang: Lang) -> String {
    tr!(lang, "arena-left", name = player.name, purse = player.purse)
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::UnknownRace { word, known } => {
                tr!(
                    lang,
                    "arena-unknown-race",
                    word,
                    advice = suggestion(lang, word.as_str(), known)
                )
            }
            Self::UnknownWeaponKind { word, known } => {
                tr!(
                    lang,
                    "arena-unknown-kind",
                    word,
                    advice = suggestion(lang, word.as_str(), known)
                )
            }
            Self::Unknown { name } => tr!(lang, "arena-unknown", name),
            Self::NameTaken { name } => tr!(lang, "arena-name-taken", name),
            Self::NotAUnit { name } => tr!(lang, "arena-not-a-unit", name),
            Self::NotAFighter { name } => tr!(lang, "arena-not-a-fighter", name),
            Self::NotAGroup { name } => tr!(lang, "arena-not-a-group", name),
            Self::NotAForgedWeapon { name } => tr!(lang, "arena-not-forged", name),
            Self::PurseShort { cost, player: Player { name, purse } } => {
                tr!(lang, "arena-purse-short", cost, name, purse)
            }
            Self::TooManyPlayers { limit } => tr!(lang, "arena-too-many-players", limit),
            Self::OtherOwner { name, owner, group, group_owner } => {
                tr!(lang, "arena-other-owner", name, owner, group, host = group_owner)
            }
            Self::BadGroupSize { limit } => tr!(lang, "arena-bad-size", limit),
            Self::TooManyUnits { limit } => tr!(lang, "arena-too-many-units", limit),
            Self::TooManyWeapons { limit } => tr!(lang, "arena-too-many-weapons", limit),
            Self::AlreadyEnlisted { name, group } => {
                tr!(lang, "arena-already-enlisted", name, group)
            }
            Self::NotAdmitted { name, formation } => {
                tr!(lang, "arena-not-admitted", name, formation)
            }
            Self::Wielded { weapon, wielder } => tr!(lang, "arena-wielded", weapon, wielder),
            Self::Overload(Overload::TooManyRunes { limit }) => {
                tr!(lang, "arena-too-many-runes", limit)
            }
            Self::Overload(Overload::TooStrong { limit }) => tr!(lang, "arena-too-strong", limit),
            Self::Fallen { name } => tr!(lang, "arena-fallen", name),
            Self::StrikesItself { name } => tr!(lang, "arena-strikes-itself", name),
            Self::SameSide { member, group } => tr!(lang, "arena-same-side", member, group),
        }
    }
}

impl Say for BadRune {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::NeedsNumber { kind } => tr!(lang, "arena-rune-needs-number", kind),
            Self::TakesNoNumber { kind } => tr!(lang, "arena-rune-takes-no-number", kind),
            Self::NotAboveZero { kind } => tr!(lang, "arena-rune-above-zero", kind),
            Self::NotWhole { kind } if kind.wear() == Some(Wear::Day) => {
                tr!(lang, "arena-rune-whole-days", kind)
            }
            Self::NotWhole { kind } => tr!(lang, "arena-rune-whole-blows", kind),
        }
    }
}

/// A fighter's race, or a group's formation.
pub fn kind_of(unit: &Unit, lang: Lang) -> String {
    match &unit.body {
        Body::Fighter(fighter) => Term(&fighter.race).say(lang),
        Body::Group(group) => group.formation.say(lang),
    }
}

pub fn weapon_of(roster: &Roster, fighter: &Fighter, lang: Lang) -> String {
    fighter
        .forged
        .map_or_else(|| Term(fighter.own.kind()).say(lang), |id| roster.forged(id).name.to_string())
}

pub fn feature_of(view: &View, fighter: &Fighter, lang: Lang) -> String {
    let race = view.content.race(&fighter.race);
    let rolled = race.is_some_and(|race| {
        race.rolls.iter().any(|roll| roll.as_str() == fighter.feature.as_str())
    });
    let value =
        if rolled { lang.term(fighter.feature.as_str()) } else { fighter.feature.to_string() };
    tr!(
        lang,
        "arena-feature",
        feature = Term(race.map_or(&fighter.race, |race| &race.feature)),
        value
    )
}

/// Strength and protection with their runes written out, as in `(25 + 5) × 10 = 300`.
pub fn written_sums(weapon: &Weapon, vitality: Amount, lang: Lang) -> [String; 2] {
    let figures: [fn(Power) -> Amount; 2] = [|power| power.strength, |power| power.protection];
    figures.map(|figure| {
        let mut sum = lang.amount(figure(weapon.base()));
        let mut changed = false;
        let mut adding = false;
        for rune in weapon.runes() {
            // Each rune adds or multiplies, and trying it on 0 and 1 tells which.
            let on = |start| {
                figure(rune.improve(
                    Power { strength: start, protection: start },
                    FULL_VITALITY - vitality,
                ))
            };
            let added = on(Amount::ZERO);
            let factor = on(Amount::ONE);
            if !added.is_zero() {
                sum = format!("{sum} + {}", lang.amount(added));
                changed = true;
                adding = true;
            } else if factor != Amount::ONE {
                let first = if adding { format!("({sum})") } else { sum };
                sum = format!("{first} × {}", lang.amount(factor));
                changed = true;
                adding = false;
            }
        }
        if changed {
            format!("{sum} = {}", lang.amount(figure(weapon.power(vitality, false))))
        } else {
            sum
        }
    })
}

fn summary(view: &View, thing: Thing, lang: Lang) -> String {
    let roster = view.arena.roster();
    match thing {
        Thing::Unit(id) => {
            let unit = roster.unit(id);
            let figures = roster.figures(unit, view.arena.fatigue());
            let Power { strength, protection } = figures.power;
            let vitality = figures.vitality;
            tr!(
                lang,
                "arena-unit",
                name = unit.name,
                kind = kind_of(unit, lang),
                strength,
                protection,
                vitality
            )
        }
        Thing::Weapon(id) => {
            let forged = roster.forged(id);
            let Power { strength, protection } = roster.forged_power(forged);
            tr!(
                lang,
                "arena-weapon",
                name = forged.name,
                kind = Term(forged.weapon.kind()),
                strength,
                protection
            )
        }
    }
}

pub fn describe_thing(view: &View, thing: Thing, lang: Lang) -> Vec<String> {
    let roster = view.arena.roster();
    let runes = |weapon: &Weapon| {
        let runes = weapon.runes().iter().map(|rune| rune.say(lang));
        (!weapon.runes().is_empty()).then(|| tr!(lang, "arena-runes", runes = lang.list(runes)))
    };
    let mut lines = vec![summary(view, thing, lang)];
    match thing {
        Thing::Weapon(id) => lines.extend(runes(&roster.forged(id).weapon)),
        Thing::Unit(id) => match &roster.unit(id).body {
            Body::Fighter(fighter) => {
                let feature = feature_of(view, fighter, lang);
                let weapon = weapon_of(roster, fighter, lang);
                lines.push(tr!(lang, "arena-fighter", feature, weapon));
                lines.extend(runes(roster.in_hand(fighter)));
            }
            Body::Group(group) => {
                let names =
                    lang.list(group.members.iter().map(|member| &roster.unit(*member).name));
                lines.push(tr!(lang, "arena-members", count = group.members.len(), names));
            }
        },
    }
    if let Thing::Unit(id) = thing {
        lines.push(tr!(lang, "arena-owner", name = view.arena.owner(roster.unit(id)).name));
    }
    lines
}

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let roster = self.arena.roster();
        let players = self.arena.players();
        let mut lines = vec![Event::Fatigue { on: self.arena.fatigue() }.say(lang)];
        let units: Vec<_> = roster.free_units().collect();
        for (owner, player) in players.all() {
            let pays = owner == players.selected_id();
            let id = if pays { "arena-player-selected" } else { "arena-purse" };
            lines.push(tr!(lang, id, name = player.name, purse = player.purse));
            let owned = units.iter().filter(|(_, unit)| unit.owner == owner);
            lines.extend(
                owned.map(|(id, _)| format!("  {}", summary(self, Thing::Unit(*id), lang))),
            );
        }
        lines.extend(roster.weapons().map(|(id, _)| summary(self, Thing::Weapon(id), lang)));
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        arena::{Rune, RuneKind},
        content::Content,
    };

    #[test]
    fn a_weapons_sum_is_written_out_in_the_order_of_its_runes() {
        let mut sword = Weapon::new(&Content::builtin().weapons()[1]);
        for (kind, n) in [(RuneKind::Amplified, 5), (RuneKind::Magic, 10)] {
            sword.improve(Rune::new(kind, Some(Amount::whole(n))).unwrap()).unwrap();
        }
        assert_eq!(
            written_sums(&sword, FULL_VITALITY, Lang::En),
            ["(25 + 5) × 10 = 300", "5 × 10 = 50"]
        );
    }
}
