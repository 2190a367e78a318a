//! What a weapon or a rune would change.

use super::things::{hit_points, steps};
use crate::{
    games::hero::game::{Foe, Forecast, View, power},
    kit::text::{Lang, rune_words, tr},
    rules::arena::{Rune, Weapon},
};

/// `Strength 25 → 30.`, for each figure that another weapon would change.
pub fn changes(view: &View, other: &Weapon, lang: Lang) -> Vec<String> {
    let held = power(&view.weapon, view.hp);
    let offered = power(other, view.hp);
    let figures = [
        ("hero-change-strength", held.strength, offered.strength),
        ("hero-change-protection", held.protection, offered.protection),
    ];
    let changed = figures.into_iter().filter(|(_, now, then)| now != then);
    changed
        .map(|(id, now, then)| tr!(lang, id, now = now.rounded(), then = then.rounded()))
        .collect()
}

/// The weapon in hand with one more rune, unless it cannot bear it.
pub fn with_rune(view: &View, rune: Rune) -> Option<Weapon> {
    let mut bound = view.weapon.clone();
    bound.improve(rune).ok()?;
    Some(bound)
}

/// What a rune does to any weapon.
pub fn rune_rule(rune: Rune, lang: Lang) -> String {
    rune_words("hero-rune-", rune, lang)
}

/// What a rune would do to the weapon in hand.
pub fn rune_effect(view: &View, rune: Rune, lang: Lang) -> String {
    if rune.rule().boosts().next().is_none() && view.weapon.is_invisible() {
        return tr!(lang, "hero-gear-already-invisible");
    }
    rune_rule(rune, lang)
}

/// How a duel would end with this weapon: `You win, and lose 12 hit points.`
pub fn duel_outcome(view: &View, weapon: &Weapon, foe: &Foe, lang: Lang) -> String {
    let forecast = Forecast::new(weapon, view.hp, foe);
    let lost = view.hp - forecast.hp;
    let steps = steps(forecast.steps, lang);
    if forecast.won && lost == 0 {
        tr!(lang, "hero-duel-unhurt", steps)
    } else if forecast.won {
        tr!(lang, "hero-duel-won", steps, lost = hit_points(lost, lang))
    } else if forecast.hp == 0 {
        tr!(lang, "hero-duel-lost")
    } else {
        tr!(lang, "hero-duel-endless")
    }
}
