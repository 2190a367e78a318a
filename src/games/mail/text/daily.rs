//! The daily puzzle's title, and its lines to share.

use crate::{
    games::mail::game::{Letter, View},
    kit::text::{Lang, tr},
    rules::{Amount, Date},
};

/// `Saturday 2 January 2027`.
pub fn dated(date: Date, lang: Lang) -> String {
    after_its_weekday(date, &lang.date(date), lang)
}

fn after_its_weekday(day: Date, date: &str, lang: Lang) -> String {
    tr!(lang, format!("puzzle-weekday-{}", day.weekday()), date)
}

/// None until a daily puzzle is over. The lines name no family and no door.
pub fn share(view: &View, lang: Lang) -> Option<[String; 2]> {
    lines(view, dated(view.date?, lang), view.progress.score.rounded(), lang)
}

/// The same for a script, with the date in figures and the exact score.
pub fn share_exactly(view: &View, lang: Lang) -> Option<[String; 2]> {
    let date = view.date?;
    lines(view, after_its_weekday(date, &date.to_string(), lang), view.progress.score, lang)
}

fn lines(view: &View, date: String, score: Amount, lang: Lang) -> Option<[String; 2]> {
    let heading = tr!(lang, "puzzle-share-heading", date);
    let marks: Vec<_> = view.puzzle.sack.iter().map(marks).collect();
    let id = if view.is_practice { "puzzle-share-practice" } else { "puzzle-share-result" };
    view.progress.over.then(|| [heading, tr!(lang, id, marks = marks.join(" "), score)])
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
