//! Works a score out again from its replay, when its file is damaged and has no backup.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{format::Versioned, reading, save::Save};
use crate::{
    games::Game,
    kit::{
        game::{Attempt, Deal, Earnings, Players, Practice, Reward, Scope, Tab},
        text::Lang,
    },
    play::{Entry, Play, Recording, Score},
    rules::{Keyword, content::Content},
};

/// The result and the pets are read from the last frames, which hold under any rules. The medals,
/// the ending and the charters come back only if today's rules play the game to the same score.
pub(super) fn score_of(replay: &Path) -> Option<Score> {
    let text = reading::read_text(replay, Save::MAX_BYTES).ok()?;
    let replay: Value = serde_json::from_str(&text).ok()?;
    let shown = as_shown(&replay)?;
    let log = Vec::<Entry>::deserialize(&replay["log"]).ok()?;
    match played_again(&shown, &log).filter(|again| again.score == shown.score) {
        Some(Score { medals, ending, charters, .. }) => {
            Some(Score { medals, ending, charters, ..shown })
        }
        None => Some(shown),
    }
}

fn as_shown(replay: &Value) -> Option<Score> {
    let scope = Scope::deserialize(&replay["tab"]).ok()?;
    let frames = replay["frames"].as_array()?;
    let last_show = |tab: Tab| {
        let frame = frames.iter().rfind(|frame| frame["tab"] == tab.keyword());
        frame.map_or(&Value::Null, |frame| &frame["data"])
    };
    // A campaign ends when its siege does.
    let tab = scope.tab().unwrap_or(Tab::Arena);
    if last_show(tab)["over"] != true {
        return None;
    }
    let start = replay["start"].as_object()?.values().next()?;
    let attempt = start.get("attempt").unwrap_or(&start["attempts"][tab as usize]);
    let colony = last_show(Tab::Colony);
    let pets = colony["pets"].as_array().map_or(&[][..], Vec::as_slice);
    let lost = match tab {
        Tab::Arena => {
            last_show(tab)["wall"].as_f64() == Some(0.0) || last_show(tab)["lost"] == true
        }
        Tab::Colony => pets.iter().all(|pet| pet["state"] == "dead"),
        Tab::Mail => {
            let sack = last_show(tab)["sack"].as_array()?;
            replay["mode"] == "puzzle" && sack.iter().any(|letter| letter["outcome"].is_null())
        }
        Tab::Hero => false,
    };
    let has_packs = start["deal"]["content"]["extended"] == true;
    let earns = Earnings::of(Practice::deserialize(attempt).ok()?, has_packs).include(Reward::Pets);
    let grown = pets
        .iter()
        .filter(|pet| earns && pet["form"].is_string())
        .map(|pet| json!({"name": pet["name"], "kind": pet["truth"]["kind"], "form": pet["form"]}));
    let score = json!({
        "rules": replay["rules"],
        "mode": replay["mode"],
        "tab": replay["tab"],
        "level": replay["level"],
        "rank": replay["rank"].as_u64().unwrap_or(0),
        "players": start["deal"]["players"].as_str().unwrap_or(Players::One.keyword()),
        "seed": replay["seed"],
        "score": replay["score"],
        "lost": lost,
        "helped": attempt["helped"],
        "only_helped": attempt["only_helped"] == true,
        "packs": has_packs,
        "pets": attempt["pets"].as_array().map(Vec::len),
        "variant": (tab == Tab::Colony).then_some(&colony["variant"]),
        "at": replay["log"].as_array()?.last()?["at"],
        "grown": grown.collect::<Vec<_>>(),
    });
    serde_json::from_str(&score.to_string()).ok()
}

fn played_again(shown: &Score, log: &[Entry]) -> Option<Score> {
    let Score { mode, seed, level, rank, players, .. } = *shown;
    let mut game =
        Game::new(mode, Deal { seed, level, rank, players, content: Content::builtin() });
    let variant = shown.colony().unwrap_or_default();
    let practice = if shown.packs { Practice::SEEN } else { shown.practice };
    game.redeal(shown.scope, Attempt { variant, practice, ..Attempt::on(seed) });
    let mut play = Play::new(game, Recording::new(shown.at));
    for entry in log {
        play.apply(&entry.parse(mode, Lang::En).ok()?, entry.at, Lang::En).ok()?;
    }
    play.take_finished().pop()?.score
}
