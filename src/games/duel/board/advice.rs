//! The line that guides, and the tips that teach a first duel.

use super::focus::Focus;
use crate::{
    games::duel::{
        game::{Field, Ground, Move, Side, UnitId, Ware},
        text::{rune_effect, rune_gain},
    },
    kit::text::{Lang, Say, tr},
};

/// A blow that fells this many may have decided the duel.
const HEAVY_BLOW: u32 = 4;

/// What the selected thing would do.
pub fn about(focus: Focus, field: &Field, lang: Lang) -> String {
    match focus {
        Focus::Offer(offer) => about_offer(offer, field, lang),
        Focus::Sheet(_) => tr!(lang, "duel-advice-sheet"),
        Focus::Bearer { offer, unit } => match field.check(Move::Bind { offer, unit }) {
            Ok(()) => tr!(lang, "duel-advice-bearer"),
            Err(refusal) => refusal.say(lang),
        },
        Focus::Attacker(_) => tr!(lang, "duel-advice-attacker"),
        Focus::Aim { attacker, target } => about_blow(attacker, target, field, lang),
    }
}

fn about_offer(offer: usize, field: &Field, lang: Lang) -> String {
    let left = field.army(field.turn).player.purse - field.market[offer].price;
    match &field.market[offer].ware {
        Ware::Unit(_) => match field.check(Move::Buy { offer }) {
            Ok(()) => tr!(lang, "duel-advice-hire", left),
            Err(refusal) => refusal.say(lang),
        },
        Ware::Rune(rune) => {
            let outlook = match Focus::bearing(field, offer).and_then(Focus::unit) {
                None => {
                    Some(format!("{} {}", rune_effect(*rune, lang), tr!(lang, "duel-no-bearer")))
                }
                Some(unit) => match field.check(Move::Bind { offer, unit }) {
                    Ok(()) if rune.left().is_some() => None,
                    Ok(()) => rune_gain(field, unit, *rune, lang),
                    Err(refusal) => Some(refusal.say(lang)),
                },
            };
            // A gain for the whole unit says more than one for each weapon.
            outlook.unwrap_or_else(|| rune_effect(*rune, lang))
        }
    }
}

fn about_blow(attacker: UnitId, target: UnitId, field: &Field, lang: Lang) -> String {
    let forecast = field.forecast(attacker, target);
    let blow = forecast.blow;
    let id = if field.unit(target).is_exposed {
        "duel-sum-exposed"
    } else if field.unit(attacker).troop.is_invisible() {
        "duel-sum-halved"
    } else {
        "duel-sum"
    };
    let (strength, protection, damage) = (blow.strength, blow.protection, blow.damage());
    let mut parts = vec![tr!(lang, id, strength, protection, damage)];
    parts.extend(aftermath(attacker, target, field, lang));
    parts.join(" ")
}

/// What a blow leaves the enemy. Those that it fells are counted beside the target.
fn aftermath(attacker: UnitId, target: UnitId, field: &Field, lang: Lang) -> Option<String> {
    let fallen = field.worst_answer(Move::Attack { attacker, target })?;
    Some(tr!(lang, "duel-answer", fallen))
}

/// What to try next time, after a duel that the player did not win.
pub fn lesson(field: &Field, lang: Lang) -> String {
    let heads = |side| field.units(side).map(|(_, unit)| unit.troop.heads()).sum::<u32>();
    let spent_on_runes =
        |side| field.units(side).map(|(_, unit)| unit.troop.weapon.runes().len()).sum::<usize>();
    let (own, theirs) = (heads(Side::Blue), heads(Side::Red));
    let count = field.army(Side::Red).best_blow;
    let [standing, against] = field.head_counts();
    if against <= standing + 1 {
        tr!(lang, "duel-lesson-close")
    } else if count >= HEAVY_BLOW && field.lead == Some(Side::Red) {
        tr!(lang, "duel-lesson-blow", count)
    } else if own * 4 < theirs * 3 {
        tr!(lang, "duel-lesson-heads", own, theirs)
    } else if spent_on_runes(Side::Blue) + 1 < spent_on_runes(Side::Red) {
        tr!(lang, "duel-lesson-runes")
    } else {
        tr!(lang, "duel-lesson-order")
    }
}

/// Those that apply on this turn, in the order that they are best learnt.
pub fn tips(field: &Field) -> Vec<&'static str> {
    let (army, moves) = (field.army(field.turn), field.moves());
    let blows = || {
        moves.iter().filter_map(|turn| match *turn {
            Move::Attack { attacker, target } => {
                Some((field.forecast(attacker, target), field.unit(target)))
            }
            Move::Buy { .. } | Move::Bind { .. } | Move::Pass => None,
        })
    };
    let is_muster = field.is_muster();
    let tips = [
        ("duel-tip-lanes", is_muster && field.ground == Ground::Bridges),
        ("duel-tip-heads", is_muster && !army.units.is_empty()),
        ("duel-tip-runes", moves.iter().any(|turn| matches!(turn, Move::Bind { .. }))),
        ("duel-tip-pass", is_muster && army.units.len() > 1 && field.lead.is_none()),
        ("duel-tip-battle", !is_muster),
        ("duel-tip-fury", field.furious().is_some()),
        ("duel-tip-exposed", blows().any(|(_, target)| target.is_exposed)),
        ("duel-tip-open", blows().any(|(it, _)| it.exposes && it.blow.damage().is_zero())),
        ("duel-tip-early", blows().any(|(it, target)| it.fallen > 0 && target.is_ready())),
    ];
    tips.into_iter().filter_map(|(tip, applies)| applies.then_some(tip)).collect()
}
