//! What has happened, and why a hint advises a move.

use super::{headcount, headline, label, rune_effect, rune_gain, rune_name, toll, unit_name};
use crate::{
    games::duel::game::{Event, Field, Move, Part, Sequel, Side, Toll, Ware},
    kit::text::{Lang, Say, tr},
    rules::Amount,
};

/// Line mode gives a blow's whole sum, which the screen has shown beforehand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Lines,
    Screen,
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Moved(turn, before) => tell(*turn, before, Medium::Lines, lang),
            Self::Followed(sequel, after) => sequel_sentence(*sequel, after, lang),
            Self::Said(remark) => tr!(lang, "duel-says", who = remark.rival, remark),
            Self::Named(id, Part::Unit, name) => {
                tr!(lang, "duel-renamed", unit = id.letter(), name)
            }
            Self::Named(id, Part::Weapon, name) => {
                tr!(lang, "duel-engraved", unit = id.letter(), name)
            }
        }
    }
}

/// A move, on the field as it stood before.
pub fn tell(turn: Move, field: &Field, medium: Medium, lang: Lang) -> String {
    let who = field.who(field.turn);
    let id = who.to_string();
    let label = |unit| label(field, unit, lang);
    match turn {
        Move::Buy { offer } => {
            let place = field.turn.at(field.army(field.turn).units.len());
            let unit = self::label(&field.just_after(turn), place, lang);
            tr!(lang, "duel-hires", id, who, unit, price = field.market[offer].price)
        }
        Move::Bind { offer, unit } => {
            let rune = field.rune(offer).map(|rune| rune_name(rune, lang)).unwrap_or_default();
            tr!(lang, "duel-binds", id, who, rune, unit = label(unit))
        }
        Move::Pass if !field.is_muster() => tr!(lang, "duel-holds", id, who),
        Move::Pass if field.lead.is_none() => tr!(lang, "duel-passes-first", id, who),
        Move::Pass => tr!(lang, "duel-passes", id, who),
        Move::Attack { attacker, target } => {
            let forecast = field.forecast(attacker, target);
            let outcome = match (medium, forecast.blow.damage()) {
                (Medium::Lines, _) => tr!(lang, "duel-damage", damage = forecast.blow),
                (Medium::Screen, damage) if damage.is_zero() => tr!(lang, "duel-blocked"),
                (Medium::Screen, damage) => tr!(lang, "duel-damage", damage),
            };
            let outcome = Vec::from_iter([outcome].into_iter().chain(toll(forecast, lang)));
            let attacker = match &field.unit(attacker).weapon_name {
                Some(weapon) => tr!(lang, "duel-wielding", unit = label(attacker), weapon),
                None => label(attacker),
            };
            let (target, outcome) = (label(target), outcome.join(", "));
            tr!(lang, "duel-strikes", id, who, attacker, target, outcome)
        }
    }
}

/// One of several blows in a row, on the field as it stood before: `4 tauren expose A`.
pub fn in_brief(toll: Toll, field: &Field, lang: Lang) -> String {
    let unit = field.unit(toll.attacker);
    let id = match (toll.fallen, toll.was_exposed) {
        (0, false) => "duel-brief-exposes",
        (0, true) => "duel-brief-wounds",
        (_, true) if unit.pounce() > Amount::ONE => "duel-brief-pounces",
        _ => "duel-brief-fells",
    };
    let (count, target) = (unit.troop.standing(), toll.target.letter());
    tr!(lang, id, unit = label(field, toll.attacker, lang), count, target, fallen = toll.fallen)
}

pub fn sequel_sentence(sequel: Sequel, field: &Field, lang: Lang) -> String {
    let id = |side: Side| field.who(side).to_string();
    match sequel {
        Sequel::Spent(side) => tr!(lang, "duel-spent", id = id(side), who = field.who(side)),
        Sequel::Idle(unit) => tr!(lang, "duel-idle", unit = label(field, unit, lang)),
        Sequel::Round { number, lead } => {
            // Rounds in which nobody can strike pass within one move, so the field may be further on.
            let is_last = number == field.terms.rounds;
            let opening = if is_last { "duel-last-round-begins" } else { "duel-round-begins" };
            let finale = field.terms.finale;
            tr!(lang, opening, number, finale, id = id(lead), who = field.who(lead))
        }
        Sequel::Settled => tr!(lang, "duel-settled"),
        Sequel::Yielded => tr!(lang, "duel-yields", who = field.who(Side::Red)),
        Sequel::Ended => headline(field, lang),
    }
}

/// What a hinted move is good for.
pub fn reason(turn: Move, field: &Field, lang: Lang) -> String {
    match turn {
        Move::Buy { offer } => match &field.market[offer].ware {
            Ware::Unit(unit) => {
                let power = unit.troop.power();
                let is_a_wall = power.protection > power.strength;
                let id = if is_a_wall { "duel-why-wall" } else { "duel-why-hire" };
                tr!(lang, id, unit = headcount(unit, lang))
            }
            Ware::Rune(rune) => rune_effect(*rune, lang),
        },
        Move::Bind { offer, unit } => field.rune(offer).map_or_else(String::new, |rune| {
            rune_gain(field, unit, rune, lang).unwrap_or_else(|| rune_effect(rune, lang))
        }),
        Move::Pass if field.lead.is_none() => tr!(lang, "duel-why-lead"),
        Move::Pass => tr!(lang, "duel-why-pass"),
        Move::Attack { attacker, target } => {
            let (forecast, struck) = (field.forecast(attacker, target), field.unit(target));
            let id = if struck.is_exposed {
                "duel-why-exposed"
            } else if forecast.fallen == 0 && forecast.exposes {
                "duel-why-open"
            } else if forecast.fallen > 0 && struck.is_ready() {
                "duel-why-early"
            } else {
                "duel-why-blow"
            };
            let attacker = unit_name(field.unit(attacker), lang);
            tr!(lang, id, attacker, target = unit_name(struck, lang))
        }
    }
}
