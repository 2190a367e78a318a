//! The few words that say what a unit, a weapon or a rune is.

use crate::{
    games::workshop::game::arena::View,
    kit::text::{Lang, Say, Term, rune_words, tr},
    rules::arena::{Body, Fighter, Roster, Rune, Unit, Wear},
};

/// A fighter's race, or a group's formation.
pub fn kind_of(unit: &Unit, lang: Lang) -> String {
    match &unit.body {
        Body::Fighter(fighter) => Term(&fighter.race).say(lang),
        Body::Group(group) => group.formation.say(lang),
    }
}

/// The name of the forged weapon that a fighter wields, or the kind of its own.
pub fn weapon_of(roster: &Roster, fighter: &Fighter, lang: Lang) -> String {
    match fighter.forged {
        Some(id) => roster.forged(id).name.to_string(),
        None => Term(fighter.own.kind()).say(lang),
    }
}

/// As in `eye colour: blue`. A rolled value is translated, and one that the player typed is not.
pub fn feature_of(view: &View, fighter: &Fighter, lang: Lang) -> String {
    let value = fighter.feature.as_str();
    let Some(race) = view.content.race(&fighter.race) else { return value.to_owned() };
    let is_rolled = race.rolls.iter().any(|roll| roll.as_str() == value);
    let value = if is_rolled { lang.term(value) } else { value.to_owned() };
    tr!(lang, "workshop-arena-feature", feature = Term(&race.feature), value)
}

/// As in `amplified 5`, or `timed, 2 days left`.
pub fn rune_label(rune: Rune, lang: Lang) -> String {
    let kind = rune.kind();
    match rune.left() {
        Some((Wear::Blow, count)) => tr!(lang, "workshop-arena-rune-with-blows", kind, count),
        Some((Wear::Day, count)) => tr!(lang, "workshop-arena-rune-with-days", kind, count),
        None => rune.say(lang),
    }
}

/// A sentence on what a rune does, with its own number.
pub fn rune_effect(rune: Rune, lang: Lang) -> String {
    rune_words("workshop-arena-effect-", rune, lang)
}
