//! What reaches the model, and what it asks of the world.

use std::{path::PathBuf, time::Duration};

use crossterm::event::{KeyEvent, MouseEvent};

use crate::{
    games::Game,
    kit::{
        board::Destination,
        game::{AnyCommand, Scope},
    },
    play::{Hint, Outcome, Play, Question, Replay, Score, Sighting},
    profile::{Companion, Deed, PuzzleRecord},
    rules::{Amount, Seed, hero::Sheet},
    store::{
        Error, Listing, Opening, Save, SavedClock, kept::Kept, packs::Shelf, settings::Setting,
    },
};

/// Tells which question an answer is to. Only the latest is of use, and only until the game changes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub u64);

/// Where the player goes on leaving a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    To(Destination),
    Quit,
}

/// Something that has happened: a key, time passing, or the answer to an effect.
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
    /// For the screen, once the saves have been listed.
    SavesChanged,
    Opened {
        play: Box<Play>,
        clock: Option<SavedClock>,
        notice: Option<Error>,
    },
    Scores(Vec<Score>),
    /// The same, for the page that the player has asked for.
    ScoresToShow(Vec<Score>),
    /// For the screen, once the profile holds new scores.
    ScoresChanged,
    Puzzles(PuzzleRecord),
    Companion(Option<Companion>),
    /// A finished game's, unless it has been deleted.
    Replay(Option<Box<Replay>>),
    Storage(Vec<Kept>),
    Packs(Shelf),
    Par {
        of: Score,
        par: Option<Amount>,
    },
    /// The error is a sentence.
    Hint(Result<Hint, String>, Ticket),
    RivalMove(Option<AnyCommand>, Ticket),
    /// The profile had already seen the secrets of the game at this scope.
    Seen(Scope),
    Imported(Box<Sheet>),
    /// An effect's outcome, in a sentence.
    Outcome(Result<String, String>),
    /// Saving has begun to fail, or with `None` works again.
    Saving(Option<Error>),
    /// The answer to [`Effect::SaveBefore`].
    SavedBefore(Exit, Result<(), Error>),
}

/// Something that `update` cannot do itself, since it is pure.
#[derive(Debug)]
pub enum Effect {
    ListSaves,
    ListStorage,
    ReadPacks,
    /// By the name of its file, on or off.
    SwitchPack(String, bool),
    Delete(Vec<Kept>),
    Open(Opening),
    Save(Box<Save>, Vec<Outcome>),
    NoteClock(SavedClock),
    /// This tip has been given.
    NoteTip(&'static str),
    /// Writes the save now, and says whether it worked.
    SaveBefore(Exit),
    CloseGame,
    ReadScores,
    ShowScores,
    LookUp(Sighting),
    ReadPuzzles,
    ReadCompanion,
    TendCompanion(Companion, Deed),
    ReadReplay(Score),
    /// Puts text on the clipboard.
    Copy(String),
    FindPar(Game, Score),
    FindHint(Box<Question>, Ticket),
    FindRivalMove(Game, Ticket),
    Export(Box<Sheet>, PathBuf),
    Import(PathBuf),
    WriteSetting(Setting),
    /// Paints the whole screen again.
    Repaint,
    Suspend,
    Quit,
}
