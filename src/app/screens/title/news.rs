//! What the title screen tells a player who has been here before.

use super::menus::{describe, latest_unfinished};
use crate::{
    app::layer::Shared,
    games::Mode,
    kit::{game::Scope, text::tr},
    profile,
    store::Summary,
};

/// After this many games, a player who has not tried the campaign is left in peace.
const FIRST_GAMES: usize = 4;

/// Today's puzzle, the game in progress, and what to try next. A newcomer has none.
pub fn news(shared: &Shared) -> Vec<String> {
    let save = latest_unfinished(shared).filter(|_| !is_between_games(shared));
    let in_progress =
        save.map(|save| tr!(shared.lang, "title-in-progress", save = describe(save, shared.lang)));
    if shared.profile.scores.is_empty() && in_progress.is_none() {
        return vec![];
    }
    [puzzle(shared), in_progress, next_step(shared)].into_iter().flatten().collect()
}

fn summaries(shared: &Shared) -> impl Iterator<Item = &Summary> {
    shared.saves.iter().filter_map(|listing| listing.summary.as_ref())
}

/// Whether the player has finished a game or two, and has yet to try one of the whole town.
pub fn is_ready_for_more(shared: &Shared) -> bool {
    let scores = &shared.profile.scores;
    let is_whole = |mode: Mode| mode.is_scored() && mode.scopes() == [Scope::Town];
    let mut played =
        scores.iter().map(|score| score.mode).chain(summaries(shared).map(|it| it.mode));
    (1..=FIRST_GAMES).contains(&scores.len()) && !played.any(is_whole)
}

/// Whether the game that Continue would open on has ended, as one of several in a save may have.
pub fn is_between_games(shared: &Shared) -> bool {
    summaries(shared).find(|save| !save.finished).is_none_or(Summary::is_between_minigames)
}

fn puzzle(shared: &Shared) -> Option<String> {
    let (record, lang) = (shared.profile.puzzles?, shared.lang);
    let state = tr!(lang, if record.is_done { "title-puzzle-done" } else { "title-puzzle-open" });
    Some(match record.streak {
        0 => state,
        streak => format!("{state} {}", tr!(lang, "puzzle-streak", streak)),
    })
}

fn next_step(shared: &Shared) -> Option<String> {
    let lang = shared.lang;
    if is_ready_for_more(shared) {
        return Some(tr!(lang, "title-next-campaign"));
    }
    let rank = profile::highest_open(&shared.profile.scores);
    let rule = Mode::RANKED.rank_rule(rank, lang)?.name;
    Some(tr!(lang, "title-next-rank", rank = rank.number(), rule))
}
