//! The Arena's page of the rule book.

use super::{names::warlord_twist, rules::rule_and_answer};
use crate::{
    games::arena::game::{Raiders, SavedTuning, Town},
    kit::text::{Lang, tr},
};

pub fn rule_book(lang: Lang, town: &Town) -> Vec<String> {
    let SavedTuning { wall, wage, bounty, room, exchanges, runes, .. } = *town.tuning();
    let SavedTuning { rest, resale, restock, prize, heals, mason, .. } = *town.tuning();
    let mut page = vec![
        tr!(lang, "arena-rules-goal", wall, wage, bounty),
        tr!(lang, "arena-rules-units", room, runes),
        tr!(lang, "arena-rules-battle", exchanges),
        if heals {
            tr!(lang, "arena-rules-healed", resale = resale * 100)
        } else {
            tr!(lang, "arena-rules-worn", rest = rest * 100, resale = resale * 100)
        },
        tr!(lang, "arena-rules-restock", price = restock.price, rise = restock.rise),
    ];
    if !mason.stones.is_zero() {
        page.push(tr!(lang, "arena-rules-mason", stones = mason.stones, price = mason.price));
    }
    let warlord = town.warlord();
    for Raiders { id, rule, .. } in Raiders::builtin() {
        let sort = tr!(lang, format!("arena-sort-{id}"));
        page.push(tr!(lang, "arena-rules-sort", sort, rule = rule_and_answer(lang, *rule)));
    }
    page.push(tr!(lang, "arena-about-shaman"));
    page.push(tr!(lang, "arena-rules-leaders", night = warlord.rehearsal, prize));
    page.push(warlord_twist(lang, &warlord.id));
    let rules = warlord.rules().iter().map(|rule| rule_and_answer(lang, *rule));
    page.extend(rules.map(|rule| tr!(lang, "arena-show-rule", rule)));
    page
}
