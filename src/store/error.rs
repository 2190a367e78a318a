//! What can go wrong with a file, and how to say it.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::{
    kit::text::{Lang, Say, shortened, tr},
    rules::content::Flaw,
};

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Error {
    pub path: PathBuf,
    pub line: Option<usize>,
    #[source]
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error("cannot be read: {0}")]
    Read(io::Error),
    #[error("cannot be written: {0}")]
    Write(io::Error),
    #[error("larger than {limit} bytes")]
    TooLarge { limit: usize },
    #[error("a line longer than {limit} bytes")]
    LineTooLong { limit: usize },
    #[error("neither UTF-8 nor UTF-16")]
    Encoding,
    #[error("malformed: {detail}")]
    Malformed { detail: String },
    #[error("damaged, with no good backup: {detail}")]
    Unrecoverable { detail: String },
    #[error("restored from its backup")]
    Restored { kept: Option<PathBuf> },
    #[error("archived")]
    Archived { slot: String },
    #[error("made by a newer version")]
    Newer,
    #[error("in use")]
    Locked,
    #[error("has another {option}")]
    Contradicts { option: &'static str },
    #[error("not written by the game")]
    NotOurs,
    #[error("a mistake: {0:?}")]
    Flaw(Flaw),
    #[error("a bad value for {key}")]
    BadSetting { key: String, choices: String },
}

impl Cause {
    pub fn in_file(self, path: &Path) -> Error {
        self.at(path, None)
    }

    pub fn at(self, path: &Path, line: impl Into<Option<usize>>) -> Error {
        Error { path: path.to_owned(), line: line.into(), cause: self }
    }
}

impl Error {
    pub(super) fn json(path: &Path, error: &serde_json::Error) -> Self {
        let message = error.to_string();
        let detail = message.rsplit_once(" at line ").map_or(&*message, |(detail, _)| detail);
        Cause::Malformed { detail: detail.chars().take(300).collect() }
            .at(path, Some(error.line()).filter(|line| *line > 0))
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(&self.cause, Cause::Read(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory))
    }
}

impl Say for Path {
    fn say(&self, _: Lang) -> String {
        self.display().to_string()
    }
}

impl Say for Error {
    fn say(&self, lang: Lang) -> String {
        let place =
            self.line.map_or(self.path.say(lang), |line| format!("{}:{line}", self.path.display()));
        tr!(lang, "file-trouble", place, cause = self.cause)
    }
}

fn system_error(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => tr!(lang, "file-not-found"),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            tr!(lang, "file-denied")
        }
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => tr!(lang, "file-disk-full"),
        io::ErrorKind::IsADirectory => tr!(lang, "file-is-a-folder"),
        _ => error.to_string(),
    }
}

impl Say for Cause {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Read(error) => tr!(lang, "file-unreadable", why = system_error(error, lang)),
            Self::Write(error) => tr!(lang, "file-unwritable", why = system_error(error, lang)),
            Self::TooLarge { limit } => tr!(lang, "file-too-large", limit = limit >> 20),
            Self::LineTooLong { limit } => tr!(lang, "file-line-too-long", limit = limit >> 20),
            Self::Encoding => tr!(lang, "file-encoding"),
            Self::Malformed { detail } => tr!(lang, "file-malformed", detail),
            Self::Unrecoverable { detail } => tr!(lang, "file-unrecoverable", detail),
            Self::Restored { kept: Some(kept) } => {
                tr!(
                    lang,
                    "file-restored",
                    kept = kept.file_name().unwrap_or_default().to_string_lossy().into_owned()
                )
            }
            Self::Restored { kept: None } => tr!(lang, "file-restored-missing"),
            Self::Archived { slot } => tr!(lang, "file-archived", slot),
            Self::Newer => tr!(lang, "file-newer"),
            Self::Locked => tr!(lang, "file-locked"),
            Self::Contradicts { option } => tr!(lang, "file-contradicts", option),
            Self::NotOurs => tr!(lang, "file-not-ours"),
            Self::Flaw(flaw) => flaw.say(lang),
            Self::BadSetting { key, choices } => {
                tr!(lang, "file-bad-setting", key = shortened(key), choices)
            }
        }
    }
}
