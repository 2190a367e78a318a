//! What a pack adds, and the mistakes in it or in any other TOML file, in words.

use super::{Lang, Say, shortened, suggestion, tr};
use crate::rules::{
    Keyword,
    content::{Flaw, Nature, Tally, Treat},
};

impl Say for Tally {
    fn say(&self, lang: Lang) -> String {
        let counts =
            self.0.iter().map(|(sort, count)| tr!(lang, format!("pack-count-{sort}"), count));
        if self.0.is_empty() { tr!(lang, "pack-empty") } else { Vec::from_iter(counts).join(", ") }
    }
}

impl Say for Flaw {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Syntax { slip: Some(slip), .. } => tr!(lang, format!("file-toml-{slip}")),
            Self::Syntax { detail, slip: None } => {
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
            Self::NotInRange { key, least, most } => {
                tr!(lang, "file-not-in-range", key, least, most)
            }
            Self::BadAmount { key, cause } => tr!(lang, "file-bad-amount", key, cause),
            Self::BadName { key, cause } => tr!(lang, "file-bad-text", key, cause),
            Self::NameTaken { name, .. } => tr!(lang, "file-name-taken", name),
            Self::UnknownName { key, name, known } => {
                let advice = suggestion(lang, name.as_str(), known);
                tr!(lang, "pack-unknown-name", key, name, advice)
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
            Self::TooManyPacks { limit } => tr!(lang, "pack-too-many", limit),
            Self::OutOfRange { key, least, most } => {
                tr!(lang, "pack-out-of-range", key, least, most)
            }
            Self::UnknownWord { word, known } => {
                let advice = suggestion(lang, word, known);
                tr!(lang, "command-unknown-word", word = shortened(word), advice)
            }
            Self::NotInBraces { key, known } => {
                tr!(lang, "pack-not-in-braces", key, known = known.join(", "))
            }
            Self::NotOneCase { key, known } => {
                tr!(lang, "pack-not-one-case", key, known = known.join(", "))
            }
            Self::Unfit { key } => tr!(lang, "pack-unfit", key),
            Self::OneOf { keys: [one, other] } => tr!(lang, "pack-one-of", one, other),
            Self::OnlyWith { key, other } => tr!(lang, "pack-only-with", key, other),
            Self::UnknownPaint { letter } => {
                tr!(lang, "pack-unknown-paint", letter)
            }
            Self::SpriteTooLarge { size: (across, down), frame: (width, height) } => {
                tr!(lang, "pack-sprite-too-large", across, down, width, height)
            }
            Self::NotTwoDays => tr!(lang, "pack-not-two-days"),
            Self::SecondSum => tr!(lang, "pack-second-sum"),
            Self::NeedsADeed { key } => tr!(lang, "pack-needs-a-deed", key),
            Self::OnlyOnTheScroll => tr!(lang, "pack-only-on-the-scroll"),
            Self::EndlessGift => tr!(lang, "pack-endless-gift"),
            Self::BuiltInOnly { key } => tr!(lang, "pack-built-in-only", key),
        }
    }
}
