//! What reaches the model, and what it asks of the world.

use std::{path::PathBuf, time::Duration};

use crossterm::event::{KeyEvent, MouseEvent};

use super::question::{Hint, Question};
use crate::{
    games::{Command, Game},
    play::{Outcome, Par, Play, Replay, Score},
    profile::{Companion, PuzzleRecord},
    rules::{Amount, Seed},
    store::{Error, Listing, Opening, Save, SavedClock, kept::Kept, settings::Setting},
};

/// Where the player goes on leaving a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    ToTitle,
    Quit,
}

pub enum Msg {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    Resize(u16, u16),
    Focus(bool),
    /// Time on a monotonic clock since the last such message.
    Elapsed(Duration),
    /// The process was suspended.
    Resumed,
    /// The daily has changed, and this is its new seed.
    NewDaily(Seed),
    /// A signal came, or the terminal was closed.
    Terminate,
    Saves {
        saves: Vec<Listing>,
        daily: Seed,
    },
    /// Every save, when [`Msg::Saves`] has left some out.
    AllSaves(Vec<Listing>),
    Opened {
        play: Box<Play>,
        clock: Option<SavedClock>,
        notice: Option<Error>,
    },
    Scores(Vec<Score>),
    Puzzles(PuzzleRecord),
    Companion(Option<Companion>),
    /// A finished game's, unless it has been deleted.
    Replay(Option<Box<Replay>>),
    Storage(Vec<Kept>),
    Par {
        of: Score,
        par: Option<Amount>,
    },
    Hint(Box<Hint>),
    Imported(Command),
    /// An effect's outcome, in a sentence.
    Outcome(Result<String, String>),
    /// Saving has begun to fail, or with `None` works again.
    Saving(Option<Error>),
    /// The answer to [`Effect::SaveBefore`].
    SavedBefore(Exit, Result<(), Error>),
}

#[derive(Debug)]
pub enum Effect {
    ListSaves,
    ListStorage,
    Delete(Vec<Kept>),
    Open(Opening),
    Save(Box<Save>, Vec<Outcome>),
    NoteClock(SavedClock),
    /// Writes the save now, and says whether it worked.
    SaveBefore(Exit),
    CloseGame,
    ReadScores,
    ReadPuzzles,
    ReadCompanion,
    WriteCompanion(Companion),
    ReadReplay(Score),
    /// Puts text on the clipboard.
    Copy(String),
    FindPar(Par, Score),
    FindHint(Box<Question>),
    Export(Game, PathBuf),
    Import(PathBuf),
    WriteSetting(Setting),
    /// Paints the whole screen again.
    Repaint,
    Suspend,
    Quit,
}
