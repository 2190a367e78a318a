//! Runes in words.

use super::sentence;
use super::{Lang, Say, tr};
use crate::rules::{
    arena::{Rune, RuneKind, WOUND},
    content::{Boost, Sort},
};

impl Say for RuneKind {
    fn say(&self, lang: Lang) -> String {
        if self.is_builtin() {
            return tr!(lang, format!("common-rune-{self}"));
        }
        lang.packs_name(Sort::Rune, self.name().as_str()).unwrap_or_else(|| self.to_string())
    }
}

impl Say for Rune {
    fn say(&self, lang: Lang) -> String {
        let kind = self.kind().say(lang);
        self.n().map_or(kind.clone(), |n| format!("{kind} {}", lang.amount(n)))
    }
}

/// What a rune does. Each game words the built-in ones in its own way, in the messages of one `family`.
pub fn rune_words(family: &str, rune: Rune, lang: Lang) -> String {
    if !rune.kind().is_builtin() {
        return rune_sentence(rune, lang);
    }
    tr!(lang, format!("{family}{}", rune.kind()), n = rune.n().unwrap_or_default(), step = WOUND)
}

/// `+15` or `×2`.
pub fn boost_sign(rune: Rune, boost: Boost, lang: Lang) -> String {
    let sign = if matches!(boost, Boost::Times(_)) { '×' } else { '+' };
    format!("{sign}{}", lang.amount(rune.value(boost.number())))
}

/// The first thing that it does, for a small card.
pub fn rune_in_brief(rune: Rune, lang: Lang) -> String {
    let (id, boost) = match (rune.rule().strength, rune.rule().protection) {
        (Some(boost), _) => ("pack-rune-strength", boost),
        (None, Some(boost)) => ("pack-rune-armour", boost),
        (None, None) => return tr!(lang, "arena-point-invisible"),
    };
    tr!(lang, id, change = boost_sign(rune, boost, lang))
}

/// Made from its rule.
pub fn rune_sentence(rune: Rune, lang: Lang) -> String {
    let rule = rune.rule();
    let said = |(id, boost): (&str, Option<Boost>)| {
        let mut change = boost_sign(rune, boost?, lang);
        if let Some(Boost::AddPerWound(_)) = boost {
            change = tr!(lang, "pack-rune-per-wound", change, step = WOUND);
        }
        Some(tr!(lang, id, change))
    };
    let figures =
        [("pack-rune-strength", rule.strength), ("pack-rune-protection", rule.protection)];
    let mut figures = lang.list(figures.into_iter().filter_map(said));
    if let Some(when) = rule.when {
        figures = tr!(lang, format!("pack-rune-when-{when}"), figures);
    }
    let mut parts = Vec::from_iter(Some(figures).filter(|it| !it.is_empty()));
    parts.extend(rule.pierces.then(|| tr!(lang, "pack-rune-pierces")));
    parts
        .extend(rune.left().map(|(wear, count)| tr!(lang, format!("pack-rune-for-{wear}"), count)));
    sentence(&parts.join(", "))
}
