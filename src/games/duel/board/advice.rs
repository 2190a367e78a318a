//! The line that guides, and the tips that teach a first duel.

use super::focus::Focus;
use crate::{
    games::duel::{
        game::{Field, Ground, Move, Unit, UnitId, Ware, fallen},
        text::{rune_effect, rune_gain, rune_sum, talent_rule},
    },
    kit::text::{Lang, Say, tr},
    rules::Amount,
};

/// What the selected thing would do.
pub fn about(focus: Focus, field: &Field, lang: Lang) -> String {
    match focus {
        Focus::Offer(offer) => about_offer(offer, field, lang),
        Focus::Sheet(unit) => talent_or("duel-advice-sheet", field.unit(unit), lang),
        Focus::Bearer { offer, unit } => match field.check(Move::Bind { offer, unit }) {
            Ok(()) => {
                let sum = field.rune(offer).and_then(|it| rune_sum(field.unit(unit), it, lang));
                format!("{} {}", tr!(lang, "duel-advice-bearer"), sum.unwrap_or_default())
            }
            Err(refusal) => refusal.say(lang),
        },
        Focus::Attacker(unit) => talent_or("duel-advice-attacker", field.unit(unit), lang),
        Focus::Aim { attacker, target } => about_blow(attacker, target, field, lang),
    }
}

fn talent_or(message: &str, unit: &Unit, lang: Lang) -> String {
    unit.talent.map_or_else(|| tr!(lang, message), |talent| talent_rule(talent, lang))
}

fn about_offer(offer: usize, field: &Field, lang: Lang) -> String {
    match &field.market[offer].ware {
        Ware::Unit(unit) => match field.check(Move::Buy { offer }) {
            Ok(()) => talent_or("duel-advice-hire", unit, lang),
            Err(refusal) => refusal.say(lang),
        },
        Ware::Rune(rune) => {
            let outlook = match Focus::bearing(field, offer).and_then(Focus::unit) {
                None => None,
                Some(unit) => match field.check(Move::Bind { offer, unit }) {
                    Ok(()) if rune.left().is_some() => None,
                    Ok(()) => rune_gain(field, unit, *rune, lang).map(|gain| {
                        format!(
                            "{gain} {}",
                            rune_sum(field.unit(unit), *rune, lang).unwrap_or_default()
                        )
                    }),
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
    let (unit, cover) = (field.unit(attacker), field.cover(target).rounded());
    let (strength, protection, damage) = (blow.strength, blow.protection, blow.damage());
    let sum = match (field.unit(target).is_exposed, unit.pounce()) {
        (true, Amount::ONE) => tr!(lang, "duel-sum-exposed", strength),
        (true, times) => tr!(lang, "duel-sum-pounce", times, damage),
        _ if unit.troop.is_invisible() => {
            tr!(lang, "duel-sum-halved", strength, protection, damage)
        }
        _ if cover.is_zero() => tr!(lang, "duel-sum", strength, protection, damage),
        _ => tr!(lang, "duel-sum-guarded", strength, protection, damage),
    };
    let mut parts = vec![sum];
    parts.extend(aftermath(attacker, target, field, lang));
    parts.join(" ")
}

/// What a blow leaves the enemy. Those that it fells are counted beside the target.
fn aftermath(attacker: UnitId, target: UnitId, field: &Field, lang: Lang) -> Option<String> {
    let run = field.worst_answer(Move::Attack { attacker, target });
    let (attacker, target) = (run.first()?.attacker.letter(), run.first()?.target.letter());
    Some(match (run.len(), fallen(&run)) {
        (1, fallen) | (_, fallen @ 0) => tr!(lang, "duel-answer", attacker, target, fallen),
        (blows, fallen) => tr!(lang, "duel-answers", blows, fallen),
    })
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
        ("duel-tip-runes", moves.iter().any(|turn| matches!(turn, Move::Bind { .. }))),
        ("duel-tip-pass", is_muster && army.units.len() > 1 && field.lead.is_none()),
        ("duel-tip-battle", !is_muster),
        ("duel-tip-exposed", blows().any(|(_, target)| target.is_exposed)),
        ("duel-tip-open", blows().any(|(it, _)| it.exposes && it.blow.damage().is_zero())),
        ("duel-tip-threat", !is_muster),
        ("duel-tip-wounded", field.all_units().any(|(_, unit)| unit.is_wounded())),
        ("duel-tip-early", blows().any(|(it, target)| it.fallen > 0 && target.is_ready())),
    ];
    tips.into_iter().filter_map(|(tip, applies)| applies.then_some(tip)).collect()
}
