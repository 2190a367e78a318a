//! The whole field in sentences, how a duel ended, and the rule book's chapter.

use super::{
    ground_rule, headcount, headline, label, rune_effect, rune_name, standings, talent_rule, toll,
    weapon_name,
};
use crate::{
    games::duel::game::{Field, Ground, Offer, Side, TUNING, Unit, UnitId, View, Ware},
    kit::text::{Describe, Lang, Say, tr},
    rules::{Keyword, arena::Power},
};

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let field = &self.field;
        let mut lines = vec![status(field, lang)];
        lines.extend(field.odd_ground().map(|ground| about_ground(ground, lang)));
        if field.is_muster() {
            lines.extend(talents(lang));
        }
        for &side in Side::ALL {
            let (army, who) = (field.army(side), field.who(side));
            let (standing, purse) = (army.standing(), army.player.purse);
            lines.push(tr!(lang, "duel-show-army", who, standing, purse));
            lines.extend(field.units(side).map(|(id, _)| about_unit(field, id, lang)));
        }
        lines.extend(field.offers().map(|(index, offer)| about_offer(index, offer, lang)));
        if !field.is_muster() && !field.is_over {
            lines.extend(field.ready().map(|id| prospects(field, id, lang)));
        }
        lines
    }
}

fn status(field: &Field, lang: Lang) -> String {
    if field.is_over {
        return format!("{} {}", headline(field, lang), standings(field, lang));
    }
    let who = field.who(field.turn);
    let id = if field.is_muster() { "duel-show-muster" } else { "duel-show-battle" };
    tr!(lang, id, id = who.to_string(), who, round = field.round, rounds = field.terms.rounds)
}

fn talents(lang: Lang) -> impl Iterator<Item = String> {
    TUNING.talents.values().map(move |talent| talent_rule(*talent, lang))
}

fn about_ground(ground: Ground, lang: Lang) -> String {
    tr!(lang, "duel-show-ground", ground, rule = ground_rule(ground, lang))
}

fn figures(unit: &Unit, power: Power, lang: Lang) -> String {
    let troop = &unit.troop;
    let runes = troop.weapon.runes().iter().map(|rune| rune_name(*rune, lang));
    let weapon = Vec::from_iter([weapon_name(unit, lang)].into_iter().chain(runes)).join(", ");
    let (formation, strength, protection) = (troop.formation, power.strength, power.protection);
    tr!(lang, "duel-show-figures", formation, weapon, strength, protection)
}

fn about_unit(field: &Field, id: UnitId, lang: Lang) -> String {
    let (own, unit) = (field.unit(id), label(field, id, lang));
    if !own.troop.stands() {
        return tr!(lang, "duel-show-fallen", unit);
    }
    let vitality = own.troop.vitality();
    let mut parts = vec![tr!(
        lang,
        "duel-show-unit",
        unit,
        figures = figures(own, field.power(id), lang),
        vitality
    )];
    parts.extend(own.has_struck.then(|| tr!(lang, "duel-show-has-struck")));
    parts.extend(own.is_exposed.then(|| tr!(lang, "duel-show-exposed")));
    parts.join(" ")
}

fn about_offer(index: usize, offer: &Offer, lang: Lang) -> String {
    let (ware, about) = match &offer.ware {
        Ware::Unit(unit) => (headcount(unit, lang), figures(unit, unit.troop.power(), lang) + "."),
        Ware::Rune(rune) => (rune.kind().say(lang), rune_effect(*rune, lang)),
    };
    tr!(lang, "duel-show-offer", number = index + 1, ware, price = offer.price, about)
}

/// What one unit would do to each enemy.
fn prospects(field: &Field, attacker: UnitId, lang: Lang) -> String {
    let blows = field.targets(attacker).map(|id| {
        let forecast = field.forecast(attacker, id);
        let blow = tr!(lang, "duel-show-blow", damage = forecast.blow.damage(), unit = id.letter());
        toll(forecast, lang).map_or(blow.clone(), |toll| format!("{blow} ({toll})"))
    });
    tr!(lang, "duel-show-prospects", unit = attacker.letter(), blows = lang.list(blows))
}

pub fn rule_book(lang: Lang) -> Vec<String> {
    let (purse, rounds, most) = (TUNING.purse, TUNING.terms.rounds, TUNING.terms.runes_a_unit);
    let mut rules = vec![
        tr!(lang, "duel-rule-muster", purse),
        tr!(lang, "duel-rule-units"),
        tr!(lang, "duel-rule-runes", most),
        tr!(lang, "duel-rule-battle", rounds, finale = TUNING.terms.finale),
        tr!(lang, "duel-rule-exposed"),
        tr!(lang, "duel-rule-score"),
    ];
    rules.extend(talents(lang));
    rules.push(tr!(lang, "duel-rule-grounds"));
    rules.extend(TUNING.grounds.iter().map(|ground| about_ground(*ground, lang)));
    rules
}
