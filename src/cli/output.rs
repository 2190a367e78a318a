//! What a call prints, and how it fails.

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use crate::{
    kit::text::{Lang, Say, printable},
    store::{Cause, Error},
    terminal::Patient,
};

/// Why a call did not succeed, in sentences for standard error.
pub enum Failure {
    /// A command was refused, or a file was bad or locked.
    Refused(Vec<String>),
    WrongCall(Vec<String>),
}

impl Failure {
    pub fn refused(sentence: String) -> Self {
        Self::Refused(vec![sentence])
    }

    pub fn wrong_call(sentence: String) -> Self {
        Self::WrongCall(vec![sentence])
    }

    pub fn of_file(error: &Error, lang: Lang) -> Self {
        if matches!(error.cause, Cause::Contradicts { .. }) {
            Self::wrong_call(error.say(lang))
        } else {
            Self::refused(error.say(lang))
        }
    }

    /// Says why, and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (status, sentences) = match self {
            Self::Refused(sentences) => (1, sentences),
            Self::WrongCall(sentences) => (2, sentences),
        };
        for sentence in sentences {
            warn(&sentence);
        }
        ExitCode::from(status)
    }
}

/// Whether anything still reads standard output.
#[derive(PartialEq, Eq)]
pub enum Reader {
    Present,
    Gone,
}

/// A reader that has gone away is no error: `quatrefoil … | head` ends quietly.
pub fn print(text: &str, lang: Lang) -> Result<Reader, Failure> {
    let mut out = Patient(io::stdout().lock());
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Ok(()) => Ok(Reader::Present),
        Err(error) if is_closed_pipe(&error) => Ok(Reader::Gone),
        Err(error) => {
            Err(Failure::of_file(&Cause::Write(error).in_file(Path::new("stdout")), lang))
        }
    }
}

fn is_closed_pipe(error: &io::Error) -> bool {
    /// Windows has a third way to say it, which has no `ErrorKind`.
    const PIPE_NOT_CONNECTED: i32 = 233;
    error.kind() == io::ErrorKind::BrokenPipe
        || (cfg!(windows) && error.raw_os_error() == Some(PIPE_NOT_CONNECTED))
}

/// Prints a call's whole result.
pub fn print_line(line: &str, lang: Lang) -> Result<(), Failure> {
    print(&format!("{line}\n"), lang).map(drop)
}

pub fn warn(sentence: &str) {
    // If standard error is closed too, there is nobody left to tell.
    let _ = io::stderr().write_all((printable(sentence) + "\n").as_bytes());
}
