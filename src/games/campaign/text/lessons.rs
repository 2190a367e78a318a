//! How each link works, and what the omen and the ranks change.

use super::laws::{law_name, law_text};
use crate::{
    games::arena::text::short,
    games::campaign::game::{Council, Glory, Law, Link, Tuning},
    kit::text::{Lang, tr},
    rules::{Amount, Name},
};

/// One sentence, with the numbers in use.
pub fn lesson(link: Link, council: &Council, lang: Lang) -> String {
    let Tuning { postage: coins, letters_a_stamp: letters, stones, care, .. } = *council.tuning;
    match link {
        Link::Charters => tr!(lang, "campaign-lesson-charters"),
        Link::Postage => tr!(lang, "campaign-lesson-post", coins, letters),
        Link::Mascots => {
            let [one, two] = [1, 2].map(|servings| Amount::ONE + council.tuning.cheer * servings);
            tr!(lang, "campaign-lesson-knacks", one, two)
        }
        Link::Errands => tr!(lang, "campaign-lesson-errands"),
        Link::Guard => {
            let times = council.tuning.guard.times;
            tr!(lang, "campaign-lesson-guard", times, steps = council.guard_price())
        }
        Link::Forge => tr!(lang, "campaign-lesson-forge"),
        Link::Services => tr!(lang, "campaign-lesson-services", stones, care),
        Link::Dare => tr!(lang, "campaign-lesson-dare"),
        Link::Censors => tr!(lang, "campaign-lesson-censors"),
        Link::Glory => {
            let Glory { from, each, .. } = council.tuning.honours.glory;
            tr!(lang, "campaign-lesson-glory", from = short(lang, from), each)
        }
        Link::Purchases => tr!(lang, "campaign-lesson-purchases"),
    }
}

pub fn gilding(council: &Council, lang: Lang) -> String {
    tr!(lang, "campaign-lesson-gilding", gold = council.tuning.gold_a_leaf.get())
}

pub fn omen_name(id: &Name, lang: Lang) -> String {
    lang.try_message(&format!("omen-{id}")).unwrap_or_else(|| law_name(id, lang))
}

/// That of a pack's is made from what it does.
pub fn omen_text(omen: &Law, tuning: &Tuning, lang: Lang) -> String {
    let own = lang.try_message(&format!("omen-{}-rule", omen.id));
    own.unwrap_or_else(|| law_text(omen, tuning, lang))
}

pub fn rank_name(id: &Name, lang: Lang) -> String {
    lang.try_message(&format!("rank-{id}")).unwrap_or_else(|| id.to_string())
}

/// Its name and its rule.
pub fn rank_rule(id: &Name, lang: Lang) -> String {
    let rule = lang.try_message(&format!("rank-{id}-rule")).unwrap_or_default();
    tr!(lang, "campaign-gave", name = rank_name(id, lang), gift = rule)
}
