//! What can go wrong with a file, and how to say it.

use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use super::folders::file_name;
use crate::{
    kit::text::{Lang, Say, shortened, tr},
    rules::{
        Name,
        content::Flaw,
        hero::{BadSheet, SheetMistake},
    },
};

/// How much of a library's own account of an error is passed on.
const MAX_DETAIL: usize = 300;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.say(Lang::En))]
pub struct Error {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    Read(io::Error),
    Write(io::Error),
    Delete(io::Error),
    TooLarge {
        limit: usize,
    },
    LineTooLong {
        limit: usize,
    },
    Encoding,
    Malformed(Damage),
    /// A damaged save with no good backup.
    Unrecoverable(Damage),
    /// The backup was loaded. `kept` is where the damaged save went, unless it was missing.
    Restored {
        kept: Option<PathBuf>,
    },
    /// The save was loaded without a damaged part.
    Lost(Part),
    Archived {
        slot: String,
    },
    /// Another save turned up in the slot during play, and is kept as `slot`.
    Arrived {
        slot: String,
    },
    /// An unfinished game was brought to today's rules.
    RulesChanged,
    Newer,
    Locked,
    Unlockable(io::Error),
    Contradicts {
        option: &'static str,
    },
    NotOurs,
    Flaw(Flaw),
    TakenByPack {
        name: Name,
        file: String,
    },
    PackLeftOut,
    BadSetting {
        key: String,
        choices: String,
    },
    Sheet(SheetMistake),
    /// A sheet that is well written, but whose character the rules do not allow.
    BreaksRule {
        key: String,
        rule: Box<BadSheet>,
    },
    Several(Vec<Cause>),
}

/// Where a JSON file went wrong.
#[derive(Debug)]
pub struct Damage {
    pub field: Option<String>,
    /// The parser's own account, in English.
    pub detail: String,
}

/// A part of a save that the game can go on without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Dawn,
    Replay,
}

impl Cause {
    pub fn in_file(self, path: &Path) -> Error {
        self.at(path, None)
    }

    pub fn at(self, path: &Path, line: impl Into<Option<usize>>) -> Error {
        Error { path: path.to_owned(), line: line.into(), cause: self }
    }

    pub(super) fn all_of(mut causes: Vec<Self>) -> Option<Self> {
        if causes.len() > 1 { Some(Self::Several(causes)) } else { causes.pop() }
    }
}

impl Damage {
    pub(super) fn not_text() -> Self {
        Self { field: None, detail: "not text".to_owned() }
    }
}

impl Error {
    pub(super) fn is_missing(&self) -> bool {
        let Cause::Read(error) = &self.cause else { return false };
        matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
    }
}

impl Say for Path {
    fn say(&self, _: Lang) -> String {
        self.display().to_string()
    }
}

impl Say for Error {
    fn say(&self, lang: Lang) -> String {
        let mut place = self.path.say(lang);
        if let Some(line) = self.line {
            place += &format!(":{line}");
        }
        tr!(lang, "file-trouble", place, cause = self.cause)
    }
}

impl Say for io::Error {
    fn say(&self, lang: Lang) -> String {
        let id = match self.kind() {
            ErrorKind::NotFound => "file-not-found",
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => "file-denied",
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "file-disk-full",
            ErrorKind::IsADirectory => "file-is-a-folder",
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => "file-in-the-way",
            ErrorKind::FileTooLarge => "file-over-system-limit",
            ErrorKind::InvalidFilename => "file-bad-name",
            _ => return tr!(lang, "file-system-error", detail = self.to_string()),
        };
        tr!(lang, id)
    }
}

impl Say for Damage {
    fn say(&self, lang: Lang) -> String {
        let place = match &self.field {
            Some(field) => tr!(lang, "file-damage-in-field", field = shortened(field)),
            None => tr!(lang, "file-damage-in-whole"),
        };
        lang.with_detail(place, &self.detail.chars().take(MAX_DETAIL).collect::<String>())
    }
}

impl Say for Cause {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Read(why) => tr!(lang, "file-unreadable", why),
            Self::Write(why) => tr!(lang, "file-unwritable", why),
            Self::Delete(why) => tr!(lang, "file-undeletable", why),
            Self::TooLarge { limit } => tr!(lang, "file-too-large", limit = limit >> 20),
            Self::LineTooLong { limit } => tr!(lang, "file-line-too-long", limit = limit >> 20),
            Self::Encoding => tr!(lang, "file-encoding"),
            Self::Malformed(damage) => tr!(lang, "file-malformed", damage),
            Self::Unrecoverable(damage) => tr!(lang, "file-unrecoverable", damage),
            Self::Restored { kept: Some(kept) } => {
                tr!(lang, "file-restored", kept = file_name(kept))
            }
            Self::Restored { kept: None } => tr!(lang, "file-restored-missing"),
            Self::Lost(Part::Dawn) => tr!(lang, "file-lost-dawn"),
            Self::Lost(Part::Replay) => tr!(lang, "file-lost-replay"),
            Self::Archived { slot } => tr!(lang, "file-archived", slot),
            Self::Arrived { slot } => tr!(lang, "file-arrived", slot),
            Self::RulesChanged => tr!(lang, "file-rules-changed"),
            Self::Newer => tr!(lang, "file-newer"),
            Self::Locked => tr!(lang, "file-locked"),
            Self::Unlockable(why) => tr!(lang, "file-unlockable", why),
            Self::Contradicts { option } => tr!(lang, "file-contradicts", option),
            Self::NotOurs => tr!(lang, "file-not-ours"),
            Self::Flaw(flaw) => flaw.say(lang),
            Self::TakenByPack { name, file } => tr!(lang, "file-name-taken-by", name, file),
            Self::BadSetting { key, choices } => {
                tr!(lang, "file-bad-setting", key = shortened(key), choices)
            }
            Self::Sheet(mistake) => mistake.say(lang),
            Self::BreaksRule { key, rule } => {
                let why = rule.say(lang);
                tr!(lang, "file-sheet-breaks-rule", key = shortened(key), why)
            }
            Self::PackLeftOut => tr!(lang, "pack-left-out"),
            Self::Several(causes) => {
                causes.iter().map(|cause| cause.say(lang)).collect::<Vec<_>>().join(" ")
            }
        }
    }
}
