//! Errands in words.

use crate::{
    games::hero::game::Errand,
    kit::text::{Lang, tr},
};

/// A message that whoever posted the errand wrote for it.
fn own_words(errand: &Errand, id: String, lang: Lang) -> Option<String> {
    let perk = || lang.try_message(&format!("perk-story-{}", errand.id)).unwrap_or_default();
    lang.has(&id).then(|| tr!(lang, id, perk = perk()))
}

pub fn title(errand: &Errand, lang: Lang) -> String {
    let worded = |name: String| own_words(errand, format!("errand-{name}"), lang);
    worded(errand.id.to_string()).or_else(|| worded(errand.task.to_string())).unwrap_or_default()
}

pub fn reward(errand: &Errand, lang: Lang) -> Option<String> {
    own_words(errand, format!("errand-{}-reward", errand.id), lang)
}

/// A sentence about an errand, followed by its reward.
pub fn with_reward(sentence: String, errand: &Errand, lang: Lang) -> String {
    match reward(errand, lang) {
        Some(reward) => format!("{sentence} {reward}"),
        None => sentence,
    }
}
