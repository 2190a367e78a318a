//! Where the commands come from.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use super::prompt::Prompt;
use crate::{
    games::Game,
    store::{Cause, Error, Lines},
    terminal::Patient,
};

#[derive(PartialEq)]
pub enum Source {
    Script(PathBuf),
    Pipe,
    Keyboard,
}

/// An open source.
pub enum Input {
    Stream(Box<Lines<Box<dyn Read>>>),
    Prompt(Box<Prompt>),
}

impl Source {
    pub fn of(file: Option<PathBuf>) -> Self {
        match file.filter(|file| file != Path::new("-")) {
            Some(file) => Self::Script(file),
            None if io::stdin().is_terminal() => Self::Keyboard,
            None => Self::Pipe,
        }
    }

    /// JSON is for a program, which wants no prompt even on a terminal.
    pub fn open(&self, is_json: bool) -> Result<Input, Error> {
        let stream: Box<dyn Read> = match self {
            Self::Script(path) => {
                Box::new(File::open(path).map_err(|error| Cause::Read(error).in_file(path))?)
            }
            Self::Keyboard if !is_json => {
                let unreadable = |error| Cause::Read(error).in_file(Path::new("stdin"));
                return Ok(Input::Prompt(Box::new(Prompt::new().map_err(unreadable)?)));
            }
            Self::Keyboard | Self::Pipe => Box::new(Patient(io::stdin())),
        };
        Ok(Input::Stream(Box::new(Lines::new(stream))))
    }
}

impl Input {
    /// None at its end.
    pub fn next_line(&mut self, game: &Game) -> Option<Result<String, Cause>> {
        match self {
            Self::Stream(lines) => lines.next(),
            Self::Prompt(prompt) => prompt.read(game),
        }
    }
}
