//! The character sheet in words.

use super::things::{armed, steps};
use crate::{
    games::hero::game::{Sort, View},
    kit::text::{Lang, Say, tr},
    rules::{Keyword, Name, hero::Deed},
};

/// The base rules know a find by its keyword, which a player reads in their own language.
pub fn told(deed: &Deed, lang: Lang) -> String {
    let mut deed = deed.clone();
    if let Deed::Took { item, .. } | Deed::Dropped { item } = &mut deed
        && let Some(Ok(name)) = Sort::find(item.as_str()).map(|it| it.say(lang).parse::<Name>())
    {
        *item = name;
    }
    deed.say(lang)
}

/// Each entry after its time, oldest first.
pub fn entries(view: &View, lang: Lang) -> Vec<String> {
    let entries = view.character.journal().entries().iter();
    entries.map(|entry| format!("{} {}", entry.at, told(&entry.deed, lang))).collect()
}

/// `(3, 5), 4 steps from the gate`.
pub fn whereabouts(view: &View, lang: Lang) -> String {
    let (x, y) = (view.at.x, view.at.y);
    if view.at_home {
        return tr!(lang, "hero-sheet-at-gate", x, y);
    }
    tr!(lang, "hero-sheet-away", x, y, steps = steps(view.back, lang))
}

pub fn sheet(view: &View, lang: Lang) -> Vec<String> {
    let hero = &view.character;
    let bag = hero.bag();
    let mut lines = vec![
        hero.say(lang),
        tr!(lang, "workshop-hero-id", id = hero.id().to_string()),
        tr!(lang, "hero-wielded", weapon = armed(&view.weapon, view.hp, lang)),
        tr!(
            lang,
            "workshop-hero-bag",
            count = view.bag.len(),
            load = bag.load(),
            capacity = bag.capacity()
        ),
    ];
    for (number, find) in (1_usize..).zip(&view.bag) {
        lines.push(tr!(lang, "hero-show-item", number, find));
    }
    lines.push(tr!(lang, "workshop-hero-journal"));
    lines.extend(entries(view, lang));
    lines
}
