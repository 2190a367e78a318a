//! What the title screen tells a player who has been here before.

use crate::{
    app::{App, Title},
    games::campaign::{game::Hardship, text::hardship_name},
    kit::text::tr,
    profile,
};

/// Today's puzzle, the game in progress, and what to try next. A newcomer has none.
pub fn news(app: &App, title: &Title) -> Vec<String> {
    let save = title.menu.intro.first().filter(|_| !app.is_between_games());
    let in_progress = save.map(|save| tr!(app.lang, "title-in-progress", save));
    if app.scores.is_empty() && in_progress.is_none() {
        return vec![];
    }
    [puzzle(app), in_progress, next_step(app)].into_iter().flatten().collect()
}

fn puzzle(app: &App) -> Option<String> {
    let record = app.puzzles?;
    let state =
        tr!(app.lang, if record.is_done { "title-puzzle-done" } else { "title-puzzle-open" });
    Some(match record.streak {
        0 => state,
        streak => format!("{state} {}", tr!(app.lang, "puzzle-streak", streak)),
    })
}

fn next_step(app: &App) -> Option<String> {
    if app.is_campaign_next() {
        return Some(tr!(app.lang, "title-next-campaign"));
    }
    let rank = profile::highest_open(&app.scores);
    let rule = hardship_name(&Hardship::of(rank)?, app.lang);
    Some(tr!(app.lang, "title-next-rank", rank = rank.number(), rule))
}
