//! Mistakes in a pack, or in any other TOML file, in words.

use super::{Lang, Say, shortened, suggestion, tr};
use crate::rules::{
    Keyword,
    content::{Flaw, Nature, Treat},
};

impl Say for Flaw {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Syntax { detail } => {
                tr!(
                    lang,
                    "file-toml-syntax",
                    problem = lang.with_detail(tr!(lang, "file-not-toml"), detail)
                )
            }
            Self::RepeatedKey { key } => tr!(lang, "file-repeated-key", key = shortened(key)),
            Self::UnknownKey { key, known } => {
                tr!(
                    lang,
                    "file-unknown-key",
                    key = shortened(key),
                    advice = suggestion(lang, key, known)
                )
            }
            Self::MissingKey { key } => tr!(lang, "file-missing-key", key),
            Self::NotATable { key } => tr!(lang, "file-not-a-table", key = shortened(key)),
            Self::NotText { key } => tr!(lang, "file-not-text", key),
            Self::NotAList { key, limit } => tr!(lang, "file-not-a-list", key, limit),
            Self::NotASwitch { key } => tr!(lang, "file-not-a-switch", key),
            Self::NotInRange { key, most } => tr!(lang, "file-not-in-range", key, most),
            Self::BadAmount { key, cause } => tr!(lang, "file-bad-amount", key, cause),
            Self::BadName { key, cause } => tr!(lang, "file-bad-text", key, cause),
            Self::NameTaken { name } => tr!(lang, "file-name-taken", name),
            Self::UnknownWeapon { name, known } => {
                tr!(
                    lang,
                    "workshop-arena-unknown-kind",
                    word = name,
                    advice = suggestion(lang, name.as_str(), known)
                )
            }
            Self::NotADishAndAToy { key } => tr!(lang, "file-not-a-dish-and-a-toy", key),
            Self::UnknownDish { word } => {
                tr!(
                    lang,
                    "file-unknown-dish",
                    word,
                    known = lang.list(Treat::DISHES.map(Treat::keyword))
                )
            }
            Self::UnknownToy { word } => {
                tr!(
                    lang,
                    "file-unknown-toy",
                    word,
                    known = lang.list(Treat::TOYS.map(Treat::keyword))
                )
            }
            Self::UnknownNature { word } => {
                let advice = suggestion(lang, word.as_str(), Nature::ALL);
                tr!(lang, "file-unknown-nature", word, advice)
            }
            Self::LovedAndFrownedAt { treat } => {
                tr!(lang, "file-loved-and-frowned-at", word = treat.keyword())
            }
            Self::TooMany { limit } => tr!(lang, "file-too-many-entries", limit),
        }
    }
}
