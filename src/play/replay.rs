//! A finished recording, which can be played again and checked.

use serde_json::Value;

use super::{Entry, Frame, Recording};
use crate::{
    games::{
        Command, Game,
        modes::command::{Request, parse},
    },
    kit::{
        game::{Level, Mode, RULES, Tab},
        text::{Lang, Say, shortened, tr},
    },
    rules::{Amount, Keyword, Seed},
};

/// Fields that hold sentences, which may be reworded under the same rules.
const WORDED: [&str; 3] = ["text", "label", "journal"];

#[derive(Clone, Debug)]
pub struct Replay {
    pub mode: Mode,
    pub seed: Seed,
    pub level: Level,
    pub score: Amount,
    pub recording: Recording,
    pub frames: Vec<Frame>,
}

/// The first point at which a replay does not do what it recorded.
#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    OtherRules { rules: u32 },
    BadStart { detail: String },
    Refused { step: usize, command: String, why: String },
    Frame { step: usize, tab: Tab, field: String, recorded: String, replayed: String },
    Unframed { step: usize },
    Summary { field: &'static str, recorded: String, replayed: String },
}

impl Replay {
    /// Closes a recording with a frame of each tab as it stands.
    pub fn new(game: &Game, mut recording: Recording, lang: Lang) -> Self {
        if recording.start.is_none() {
            recording.begin(game, lang);
        }
        let mut frames = recording.frames();
        let end = recording.log.len();
        for &tab in Tab::ALL {
            if !frames
                .iter()
                .rev()
                .take_while(|frame| frame.after == end)
                .any(|frame| frame.tab == tab)
            {
                frames.push(Frame::of(game, tab, end, lang));
            }
        }
        Self {
            mode: game.mode(),
            seed: game.deal().seed,
            level: game.deal().level,
            score: game.score(),
            recording,
            frames,
        }
    }

    /// The game before its first command, if today's rules can play it.
    pub fn start(&self) -> Result<Game, Difference> {
        if self.recording.rules != RULES {
            return Err(Difference::OtherRules { rules: self.recording.rules });
        }
        let start = self.recording.start.as_deref().cloned().ok_or("null".to_owned());
        start.map_err(|detail| Difference::BadStart { detail })
    }

    pub fn verify(&self, lang: Lang) -> Result<(), Difference> {
        let mut game = self.start()?;
        let mut frames = self.frames.iter().peekable();
        let mut entries = self.recording.log.iter();
        for step in 0.. {
            let mut framed = 0;
            while let Some(frame) = frames.next_if(|frame| frame.after == step) {
                compare(frame, &Frame::of(&game, frame.tab, step, lang))?;
                framed += 1;
            }
            let Some(entry) = entries.next() else {
                if framed < Tab::ALL.len() || frames.peek().is_some() {
                    return Err(Difference::Unframed { step });
                }
                break;
            };
            let refused = |why| Difference::Refused {
                step: step + 1,
                command: shortened(&entry.command),
                why,
            };
            let command = entry.parse(game.mode(), lang).map_err(refused)?;
            game.apply(&command, entry.at).map_err(|refusal| refused(refusal.say(lang)))?;
        }
        let summary = [
            ("score", self.score.to_string(), game.score().to_string()),
            ("mode", self.mode.to_string(), game.mode().to_string()),
            ("seed", self.seed.to_string(), game.deal().seed.to_string()),
            ("level", self.level.to_string(), game.deal().level.to_string()),
        ];
        match summary.into_iter().find(|(_, recorded, replayed)| recorded != replayed) {
            Some((field, recorded, replayed)) => {
                Err(Difference::Summary { field, recorded, replayed })
            }
            None => Ok(()),
        }
    }
}

impl Entry {
    /// A log holds only commands: a replay never opens a file.
    pub fn parse(&self, mode: Mode, lang: Lang) -> Result<Command, String> {
        match parse(&self.command, mode).map_err(|error| error.say(lang))? {
            Some(Request::Do(command)) => Ok(command),
            Some(Request::Hint(tab)) => Ok(Command::Hinted(tab)),
            _ => Err(tr!(lang, "replay-not-a-move")),
        }
    }
}

fn compare(recorded: &Frame, replayed: &Frame) -> Result<(), Difference> {
    if recorded.data.get() == replayed.data.get() {
        return Ok(());
    }
    let [old, new] = [recorded, replayed]
        .map(|frame| serde_json::from_slice(frame.data.get().as_bytes()).unwrap_or(Value::Null));
    let Some((field, old, new)) = differ(&old, &new, false) else { return Ok(()) };
    let step = recorded.after;
    let tab = recorded.tab;
    let [recorded, replayed] = [old, new].map(|value| shortened(&value.to_string()));
    Err(Difference::Frame { step, tab, field: format!("data{field}"), recorded, replayed })
}

/// The path to the first recorded value that differs. Fields added since the recording are not differences.
fn differ<'a>(
    old: &'a Value,
    new: &'a Value,
    worded: bool,
) -> Option<(String, &'a Value, &'a Value)> {
    let under = |step: String, (path, old, new): (String, _, _)| (step + &path, old, new);
    match (old, new) {
        (Value::Object(fields), Value::Object(_)) => fields.iter().find_map(|(key, old)| {
            differ(old, &new[key], WORDED.contains(&key.as_str()))
                .map(|found| under(format!(".{key}"), found))
        }),
        (Value::Array(olds), Value::Array(news)) if olds.len() == news.len() => {
            (olds.iter().zip(news).enumerate()).find_map(|(index, (old, new))| {
                differ(old, new, worded).map(|found| under(format!("[{index}]"), found))
            })
        }
        (Value::String(_), Value::String(_)) if worded => None,
        (Value::Number(a), Value::Number(b)) if a.as_f64() == b.as_f64() => None,
        _ => (old != new).then(|| (String::new(), old, new)),
    }
}

impl Say for Difference {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::OtherRules { rules } => tr!(lang, "replay-other-rules", rules, current = RULES),
            Self::BadStart { detail } => tr!(lang, "replay-bad-start", detail),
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
