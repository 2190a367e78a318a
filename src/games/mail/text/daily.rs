//! The daily puzzle's title, and its lines to share.

use crate::{
    games::mail::game::{Letter, View},
    kit::text::{Lang, tr},
    rules::Date,
};

/// `Saturday 2027-01-02`.
pub fn dated(date: Date, lang: Lang) -> String {
    tr!(lang, format!("puzzle-weekday-{}", date.weekday()), date)
}

/// None until a daily puzzle is over. The lines name no family and no door.
pub fn share(view: &View, lang: Lang) -> Option<[String; 2]> {
    let date = view.date.filter(|_| view.progress.over)?;
    let heading = tr!(lang, "puzzle-share-heading", date = dated(date, lang));
    let marks: Vec<_> = view.puzzle.sack.iter().map(marks).collect();
    let id = if view.is_practice { "puzzle-share-practice" } else { "puzzle-share-result" };
    Some([heading, tr!(lang, id, marks = marks.join(" "), score = view.progress.score)])
}

/// A cross for each slip, then how the letter ended.
fn marks(letter: &Letter) -> String {
    let end = match letter.fate {
        Some(fate) if fate.by_office => "?",
        Some(_) => "✓",
        None => "-",
    };
    "✗".repeat(letter.refused.len() as usize) + end
}
