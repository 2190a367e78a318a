//! The story that the street tells the postman, a part for each day's round.

use crate::{
    games::mail::game::View,
    kit::{
        game::DAYS,
        text::{Lang, tr},
    },
};

const SERIALS: usize = 3;

/// Today's part. Only a game with ten rounds has time for the whole.
pub fn serial(view: &View, lang: Lang) -> Option<String> {
    let has_time =
        view.post_days.len() == usize::from(DAYS) && !view.is_lesson && view.date.is_none();
    // The street keeps its families all game, and so its story.
    let names = view.puzzle.street.families().map(|it| view.puzzle.name(it).as_str().len());
    let story = names.sum::<usize>() % SERIALS;
    has_time.then(|| tr!(lang, format!("serial-{story}-{}", view.progress.day)))
}
