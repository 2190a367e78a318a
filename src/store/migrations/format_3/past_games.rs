//! Format 1 kept every past game in a save's recording. This moves them to the save's `past`, as replays.
//!
//! It goes by the recorded frames, and plays nothing again.

use serde_json::{Value, json};

use super::{
    TABS,
    json::{amount, hundredths, items, set, share},
    result,
};
use crate::rules::Seed;

/// What each tab counted for in a campaign's score.
const WEIGHTS: [u64; 4] = [1, 2, 1, 1];

/// A command or a frame of the recording.
enum Line {
    Entry(Value),
    Frame(Value),
}

/// The game in progress on one tab, or in the whole town, as the log is read.
struct Attempt {
    tab: Option<&'static str>,
    seed: Seed,
    is_begun: bool,
    /// Whether the recording started in the middle of it.
    is_partial: bool,
    /// Which of its tab's games it is, from 1.
    number: u64,
}

pub fn take_out(save: &mut Value) {
    let mut attempts = first_attempts(save);
    let mut kept = vec![];
    let mut past = vec![];
    for line in lines(&save["recording"]) {
        let attempt = attempts.iter_mut().find(|attempt| attempt.owns(&line));
        let (Some(attempt), Some(words)) = (attempt, line.words()) else {
            kept.push(line);
            continue;
        };
        let Some(seed) = attempt.seed_after(&words) else {
            attempt.is_begun |= words[0] != "hint";
            kept.push(line);
            continue;
        };
        past.extend(attempt.is_begun.then(|| attempt.past_game(&kept, save)));
        kept.retain(|line| !attempt.owns(line));
        let number = attempt.number + 1;
        *attempt = Attempt { seed, is_begun: false, is_partial: false, number, ..*attempt };
    }
    let ended = attempts.iter().filter(|attempt| attempt.has_ended(&save["game"]));
    past.extend(ended.map(|attempt| attempt.past_game(&kept, save)));

    let mut earlier_games = [0; 4];
    for (earlier, attempt) in earlier_games.iter_mut().zip(&attempts) {
        *earlier = attempt.number - 1;
    }
    save["past"] = past.into();
    let Some(recording) = save.get_mut("recording") else { return };
    set(recording, log_and_frames(kept.iter()));
    set(recording, json!({ "earlier_games": earlier_games }));
    // Only rules 1 could play on from the start. A damaged one stays, to be reported.
    if recording["start"].is_object() {
        recording["start"] = Value::Null;
    }
}

/// The attempts as the recording began. The Workshop has none.
fn first_attempts(save: &Value) -> Vec<Attempt> {
    let (game, start) = (&save["game"], &save["recording"]["start"]);
    let first = |tab, recorded: &Value, deal: &Value| {
        let seed = Seed(recorded["seed"].as_u64().or(deal["seed"].as_u64()).unwrap_or(0));
        let is_begun = recorded["begun"] == true;
        Attempt { tab, seed, is_begun, is_partial: is_begun, number: 1 }
    };
    if let Some(campaign) = game.get("campaign") {
        return vec![first(None, &start["campaign"]["attempt"], &campaign["deal"])];
    }
    let Some(minigames) = game.get("minigames") else { return vec![] };
    let recorded = &start["minigames"]["attempts"];
    let tabs = TABS.into_iter().enumerate();
    tabs.map(|(index, tab)| first(Some(tab), &recorded[index], &minigames["deal"])).collect()
}

/// The commands and the frames, in the order in which they came.
fn lines(recording: &Value) -> Vec<Line> {
    let mut lines = vec![];
    let mut frames = items(&recording["frames"]).iter().cloned().peekable();
    for (index, entry) in (0..).zip(items(&recording["log"])) {
        while let Some(frame) = frames.next_if(|frame| frame["after"].as_u64() <= Some(index)) {
            lines.push(Line::Frame(frame));
        }
        lines.push(Line::Entry(entry.clone()));
    }
    lines.extend(frames.map(Line::Frame));
    lines
}

fn log_and_frames<'a>(lines: impl Iterator<Item = &'a Line>) -> Value {
    let mut log = vec![];
    let mut frames = vec![];
    for line in lines {
        match line {
            Line::Entry(entry) => log.push(entry.clone()),
            Line::Frame(frame) => {
                let mut frame = frame.clone();
                set(&mut frame, json!({ "after": log.len() }));
                frames.push(frame);
            }
        }
    }
    json!({ "log": log, "frames": frames })
}

impl Line {
    /// A command's words, of which there is at least one.
    fn words(&self) -> Option<Vec<&str>> {
        let Self::Entry(entry) = self else { return None };
        Some(entry["command"].as_str()?.split(' ').collect())
    }
}

impl Attempt {
    /// A frame that is damaged is nobody's, and stays in the recording to be reported.
    fn owns(&self, line: &Line) -> bool {
        match (line, self.tab) {
            (Line::Frame(frame), Some(tab)) => frame["tab"] == tab,
            (Line::Frame(frame), None) => frame["tab"].is_string(),
            (Line::Entry(_), None) => true,
            // A command names its tab first, as in `mail next`, or second, as in `hint mail`.
            (Line::Entry(_), Some(tab)) => {
                let mut words = line.words().into_iter().flatten().take(2);
                words.find(|word| TABS.contains(word)) == Some(tab)
            }
        }
    }

    /// The seed of the game that a command starts in its place, if it starts one.
    fn seed_after(&self, words: &[&str]) -> Option<Seed> {
        // Scripts rely on the seed that follows another, so no later rules change it.
        let following = self.seed.following();
        match words {
            ["again"] | [_, "again"] => Some(self.seed),
            ["new"] | [_, "new"] => Some(following),
            // Naming a colony kept its seed until the first move.
            ["colony", "new", ..] => Some(if self.is_begun { following } else { self.seed }),
            _ => None,
        }
    }

    fn has_ended(&self, game: &Value) -> bool {
        match self.tab {
            Some(tab) => result::is_over(tab, &game["minigames"]["games"][tab]),
            None => result::is_over("arena", &game["campaign"]["now"]["games"]["arena"]),
        }
    }

    fn past_game(&self, lines: &[Line], save: &Value) -> Value {
        let mut replay = log_and_frames(lines.iter().filter(|line| self.owns(line)));
        let began = replay["log"][0].get("at").unwrap_or(&save["recording"]["began"]);
        let head = json!({
            "rules": save["rules"],
            "mode": save["summary"]["mode"],
            "tab": self.tab,
            "seed": self.seed.0,
            "level": save["summary"]["level"],
            "score": amount(self.recorded_score(items(&replay["frames"]))),
            "began": began,
            "partial": self.is_partial,
            "setup": [],
            "start": null,
        });
        set(&mut replay, head);
        json!({ "number": self.number, "replay": replay })
    }

    fn recorded_score(&self, frames: &[Value]) -> u64 {
        let last_score = |tab: &str| {
            let frame = frames.iter().rfind(|frame| frame["tab"] == tab);
            frame.map_or(0, |frame| hundredths(&frame["data"]["score"]))
        };
        if let Some(tab) = self.tab {
            return last_score(tab);
        }
        let weighed = TABS.into_iter().zip(WEIGHTS).map(|(tab, weight)| last_score(tab) * weight);
        share(weighed.sum(), 1, WEIGHTS.iter().sum())
    }
}
