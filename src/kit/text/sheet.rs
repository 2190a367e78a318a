//! Mistakes in a character sheet, in words.

use super::{Lang, Say, shortened, suggestion, tr};
use crate::rules::{
    Keyword,
    hero::{SheetFlaw, SheetMistake, Status},
};

impl Say for SheetMistake {
    fn say(&self, lang: Lang) -> String {
        let key = shortened(&self.place.key);
        let wrong_value = |id: &str, found: &str| tr!(lang, id, key, found = shortened(found));
        match &self.flaw {
            SheetFlaw::Empty => tr!(lang, "file-sheet-empty"),
            SheetFlaw::Syntax { near } => tr!(lang, "file-sheet-syntax", near),
            SheetFlaw::TrailingComma => tr!(lang, "file-sheet-trailing-comma"),
            SheetFlaw::Unfinished => tr!(lang, "file-sheet-unfinished"),
            SheetFlaw::Newer => tr!(lang, "file-newer"),
            SheetFlaw::NotASheet => tr!(lang, "file-sheet-not-a-sheet"),
            SheetFlaw::EmptyList => tr!(lang, "file-sheet-empty-list"),
            SheetFlaw::SeveralSheets { count } => tr!(lang, "file-sheet-several", count),
            SheetFlaw::UnknownField { known } => {
                tr!(lang, "file-sheet-unknown-field", key, advice = suggestion(lang, &key, known))
            }
            SheetFlaw::RepeatedField => tr!(lang, "file-repeated-key", key),
            SheetFlaw::MissingField { english, french } => {
                tr!(lang, "file-sheet-missing-field", english, french)
            }
            SheetFlaw::NotText { found } => wrong_value("file-sheet-not-text", found),
            SheetFlaw::NotWhole { found } => wrong_value("file-sheet-not-whole", found),
            SheetFlaw::NotAList { found } => wrong_value("file-sheet-not-a-list", found),
            SheetFlaw::NotAnItem { found } => wrong_value("file-sheet-not-an-item", found),
            SheetFlaw::NotAnId { found } => wrong_value("file-sheet-not-an-id", found),
            SheetFlaw::NotAJournalLine => tr!(lang, "file-sheet-not-a-journal-line", key),
            SheetFlaw::BadText(cause) => tr!(lang, "file-bad-text", key, cause),
            SheetFlaw::BadAmount { found, cause } => {
                tr!(lang, "file-sheet-bad-amount", key, found = shortened(found), cause)
            }
            SheetFlaw::UnknownStatus { found } => {
                let known: Vec<_> = Status::ALL.iter().flat_map(|status| status.words()).collect();
                let advice = suggestion(lang, found, &known);
                tr!(lang, "file-sheet-unknown-status", key, found = shortened(found), advice)
            }
        }
    }
}
