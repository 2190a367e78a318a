//! Plays a replay again, and finds where it differs from what was recorded.

use std::iter;

use serde_json::Value;

use super::{frame::Frame, replay::Replay};
use crate::{
    games::Game,
    kit::{
        game::{RULES, Tab, read_json},
        text::{Lang, Say, shortened, tr},
    },
    rules::Seed,
};

/// Fields that hold sentences, which may be reworded under the same rules.
const WORDED: [&str; 5] = ["text", "label", "journal", "reason", "share"];
/// `new` comes back to a seed that it has already dealt long before this many games.
const LONGEST_SERIES: usize = 10_000;

/// Why a replay is not verified: most often, the first point at which it does something else.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    OtherRules { rules: u32 },
    Partial,
    BadStart,
    NotDealt { seed: Seed },
    Refused { step: usize, command: String, why: String },
    Frame { step: usize, tab: Tab, field: String, recorded: String, replayed: String },
    Unframed { step: usize },
    Summary { field: &'static str, recorded: String, replayed: String },
}

impl Difference {
    /// Whether the file may be sound, and only cannot be checked.
    pub fn is_uncheckable(&self) -> bool {
        matches!(self, Self::OtherRules { .. } | Self::Partial)
    }
}

impl Replay {
    /// The game before its first command, if today's rules can play it.
    pub fn start(&self) -> Result<Game, Difference> {
        if self.rules != RULES {
            return Err(Difference::OtherRules { rules: self.rules });
        }
        let start = self.start.as_ref().ok_or(Difference::BadStart)?;
        read_json(start.get()).map_err(|_| Difference::BadStart)
    }

    pub fn verify(&self, lang: Lang) -> Result<(), Difference> {
        let start = self.start()?;
        if !self.partial && !self.is_dealt_by_its_seed(&start) {
            return Err(Difference::NotDealt { seed: start.deal().seed });
        }
        let end = self.play_from(start, lang)?;
        if !self.unframed_tabs().is_empty() {
            return Err(Difference::Unframed { step: self.log.len() });
        }
        self.compare_summary(&end)?;
        if self.partial { Err(Difference::Partial) } else { Ok(()) }
    }

    fn is_dealt_by_its_seed(&self, start: &Game) -> bool {
        // A save's tabs may have gone on from its seed to later ones.
        let follows = |seed: Seed| {
            let series = iter::successors(Some(start.deal().seed), |seed| Some(seed.following()));
            series.take(LONGEST_SERIES).any(|other| other == seed)
        };
        let mut dealt = start.as_dealt();
        start.attempts().all(|attempt| follows(attempt.seed))
            && self.setup.apply(&mut dealt, self.began)
            && is_same_state(&dealt, start)
    }

    /// Plays every command, and compares each frame on the way.
    fn play_from(&self, mut game: Game, lang: Lang) -> Result<Game, Difference> {
        let mut frames = self.frames.iter().peekable();
        for step in 0..=self.log.len() {
            while let Some(frame) = frames.next_if(|frame| frame.after == step) {
                compare(frame, &Frame::of(&game, frame.tab, lang))?;
            }
            if let Some(entry) = self.log.get(step) {
                entry.play(&mut game, lang).map_err(|why| Difference::Refused {
                    step: step + 1,
                    command: shortened(&entry.command),
                    why,
                })?;
            }
        }
        if frames.peek().is_some() {
            return Err(Difference::Unframed { step: self.log.len() });
        }
        Ok(game)
    }

    fn compare_summary(&self, end: &Game) -> Result<(), Difference> {
        let fields = [
            ("score", self.score.to_string(), self.score_of(end).to_string()),
            ("mode", self.mode.to_string(), end.mode().to_string()),
            ("seed", self.seed.to_string(), end.deal().seed.to_string()),
            ("level", self.level.to_string(), end.deal().level.to_string()),
            ("rank", self.rank.to_string(), end.deal().rank.to_string()),
        ];
        for (field, recorded, replayed) in fields {
            if recorded != replayed {
                return Err(Difference::Summary { field, recorded, replayed });
            }
        }
        Ok(())
    }
}

fn is_same_state(one: &Game, other: &Game) -> bool {
    serde_json::to_vec(one).ok() == serde_json::to_vec(other).ok()
}

fn compare(recorded: &Frame, replayed: &Frame) -> Result<(), Difference> {
    if recorded.data.get() == replayed.data.get() {
        return Ok(());
    }
    let data = |frame: &Frame| serde_json::from_str(frame.data.get()).unwrap_or(Value::Null);
    let old = data(recorded);
    let new = data(replayed);
    let Some(change) = first_change(&old, &new, false) else { return Ok(()) };
    Err(Difference::Frame {
        step: recorded.after,
        tab: recorded.tab,
        field: format!("data{}", change.path),
        recorded: shortened(&change.old.to_string()),
        replayed: shortened(&change.new.to_string()),
    })
}

struct Change<'a> {
    path: String,
    old: &'a Value,
    new: &'a Value,
}

impl Change<'_> {
    fn under(self, step: String) -> Self {
        Self { path: step + &self.path, ..self }
    }
}

/// The first recorded value that differs. A field added since the recording is not a change.
fn first_change<'a>(old: &'a Value, new: &'a Value, is_worded: bool) -> Option<Change<'a>> {
    let is_same = match (old, new) {
        (Value::Object(fields), Value::Object(_)) => {
            return fields.iter().find_map(|(key, old)| {
                let change = first_change(old, &new[key], WORDED.contains(&key.as_str()))?;
                Some(change.under(format!(".{key}")))
            });
        }
        (Value::Array(olds), Value::Array(news)) if olds.len() == news.len() => {
            return olds.iter().zip(news).enumerate().find_map(|(index, (old, new))| {
                Some(first_change(old, new, is_worded)?.under(format!("[{index}]")))
            });
        }
        (Value::String(old), Value::String(new)) => is_worded || old == new,
        (Value::Number(old), Value::Number(new)) => old.as_f64() == new.as_f64(),
        (old, new) => old == new,
    };
    (!is_same).then(|| Change { path: String::new(), old, new })
}

impl Say for Difference {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::OtherRules { rules } => tr!(lang, "replay-other-rules", rules, current = RULES),
            Self::Partial => tr!(lang, "file-replay-partial"),
            Self::BadStart => tr!(lang, "replay-bad-start"),
            Self::NotDealt { seed } => tr!(lang, "file-replay-not-dealt", seed),
            Self::Refused { step, command, why } => tr!(lang, "replay-refused", step, command, why),
            Self::Frame { step, tab, field, recorded, replayed } => {
                tr!(lang, "replay-frame-differs", step, tab, field, recorded, replayed)
            }
            Self::Unframed { step } => tr!(lang, "replay-unframed", step),
            Self::Summary { field, recorded, replayed } => {
                tr!(lang, "replay-summary-differs", field, recorded, replayed)
            }
        }
    }
}
