//! A law's sentences are composed from its effects, so that they cannot drift from what it does.

use super::gifts::is_drawback;
use crate::{
    games::{
        arena::{Offer, Ware, When, text::headcount},
        campaign::game::{Build, Effect, Gift, Law, Trigger, Tuning},
    },
    kit::text::{Lang, Say, said_by_keyword, tr},
    rules::Name,
};

said_by_keyword!(Build => "perk-build-");

/// What a law does, in sentences.
pub struct Terms {
    pub gain: String,
    pub drawback: Option<String>,
}

/// What a sentence opens with. Effects with the same opening share a sentence.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    None,
    On(Trigger),
    While(When),
    But,
}

/// Of a charter, a favour, a story's reward, a knack or an errand.
pub fn law_name(id: &Name, lang: Lang) -> String {
    lang.try_message(&format!("perk-{id}")).unwrap_or_else(|| id.to_string())
}

/// A line that says nothing of its rules.
pub fn flavour(id: &Name, lang: Lang) -> String {
    lang.try_message(&format!("perk-{id}-line")).unwrap_or_default()
}

/// For a law that lasts to the end.
pub fn terms(law: &Law, tuning: &Tuning, lang: Lang) -> Terms {
    compose(law, When::Always, tuning, lang)
}

pub fn law_text(law: &Law, tuning: &Tuning, lang: Lang) -> String {
    terms(law, tuning, lang).joined()
}

/// A favour's perks last one night.
pub fn favour_text(favour: &Law, tuning: &Tuning, lang: Lang) -> String {
    compose(favour, When::Tonight, tuning, lang).joined()
}

impl Terms {
    fn joined(self) -> String {
        [self.gain].into_iter().chain(self.drawback).collect::<Vec<_>>().join(" ")
    }
}

fn compose(law: &Law, lasts: When, tuning: &Tuning, lang: Lang) -> Terms {
    let mut groups: Vec<(Opening, Vec<&Effect>)> = vec![];
    for effect in law.effects.iter() {
        let opening = opening(effect, lasts);
        match groups.iter_mut().find(|(other, _)| *other == opening) {
            Some((_, effects)) => effects.push(effect),
            None => groups.push((opening, vec![effect])),
        }
    }
    let (drawbacks, gains): (Vec<_>, Vec<_>) = groups.iter().partition(|it| it.0 == Opening::But);
    let said = |(opening, effects): &(Opening, Vec<&Effect>)| {
        sentence(*opening, &clauses(*opening, effects, tuning, lang), lang)
    };
    Terms {
        gain: gains.into_iter().map(said).collect::<Vec<_>>().join(" "),
        drawback: drawbacks.into_iter().map(said).next(),
    }
}

fn opening(effect: &Effect, lasts: When) -> Opening {
    match effect {
        Effect::Now(gift) if is_drawback(gift) => Opening::But,
        Effect::Now(_) | Effect::Privilege(_) => Opening::None,
        Effect::On { trigger, .. } => Opening::On(*trigger),
        Effect::Perk { when: When::Always, .. } if lasts == When::Always => Opening::None,
        Effect::Perk { when: When::Always, .. } => Opening::While(lasts),
        Effect::Perk { when, .. } => Opening::While(*when),
    }
}

/// The rules that last one night come last, and say so once.
fn clauses(opening: Opening, effects: &[&Effect], tuning: &Tuning, lang: Lang) -> Vec<String> {
    let mut clauses = vec![];
    let mut edges = vec![];
    for effect in effects {
        match effect {
            Effect::Now(Gift::Tonight(edge)) | Effect::On { gift: Gift::Tonight(edge), .. } => {
                edges.push(edge.say(lang))
            }
            Effect::Now(gift) | Effect::On { gift, .. } => {
                clauses.push(gift_clause(gift, tuning, lang))
            }
            Effect::Perk { edge, .. } => clauses.push(edge.say(lang)),
            Effect::Privilege(privilege) => clauses.push(privilege.say(lang)),
        }
    }
    let is_local = matches!(opening, Opening::On(trigger) if is_at_one_gate(trigger));
    let night = if is_local { "perk-gift-tonight-there" } else { "perk-gift-tonight" };
    clauses.extend((!edges.is_empty()).then(|| tr!(lang, night, edges = lang.list(&edges))));
    clauses
}

fn is_at_one_gate(trigger: Trigger) -> bool {
    use Trigger::{FavouriteDish, FavouriteToy, GateHeld, Guarded};
    matches!(trigger, FavouriteDish | FavouriteToy | GateHeld | Guarded)
}

/// With the tuning, a recruit can be named and priced.
pub(super) fn gift_clause(gift: &Gift, tuning: &Tuning, lang: Lang) -> String {
    let Gift::Recruit(id) = gift else { return gift.say(lang) };
    match tuning.recruits.get(id) {
        Some(Offer { ware, price, .. }) => {
            let ware = match ware {
                Ware::Company(company) => headcount(lang, company),
                Ware::Rune(rune) => tr!(lang, "perk-a-rune", rune),
            };
            tr!(lang, "perk-gift-recruit", ware, price)
        }
        None => gift.say(lang),
    }
}

fn sentence(opening: Opening, clauses: &[String], lang: Lang) -> String {
    let clauses = lang.list(clauses);
    capitalised(&match opening {
        Opening::None => format!("{clauses}."),
        Opening::On(trigger) => format!("{}, {clauses}.", trigger.say(lang)),
        Opening::While(when) => format!("{}, {clauses}.", when.say(lang)),
        Opening::But => tr!(lang, "perk-but", clauses),
    })
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
