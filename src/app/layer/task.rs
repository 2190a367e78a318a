//! What a menu's entry has the program do.

use crate::{
    app::message::Exit,
    games::Mode,
    kit::{
        board::Key,
        game::{AnyCommand, Rank, Scope, Tab},
    },
    store::{Opening, Pace, kept::Kept},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Play(AnyCommand),
    /// Carried out as line mode would. One that was typed is remembered.
    Line {
        line: String,
        is_typed: bool,
    },
    /// Does what this key does on the screen.
    Press(Key),
    /// Asks first, if the hint would cost something.
    OfferHint(Scope),
    Hint(Scope),
    /// Follows the setting of the pace.
    SetPace,
    /// Asks how to begin a mode at a rank.
    StartAt(Mode, Rank),
    /// With the pace that the player chose for it, if they did.
    Open(Opening, Option<Pace>),
    /// Opens several games on one of them.
    OpenAt(Opening, Tab),
    /// By its place among a mode's examples.
    StartExample(Mode, usize),
    /// Goes back to the screen below.
    CloseScreen,
    ShowScores,
    ShowStorage,
    Delete(Vec<Kept>),
    /// Saves, and leaves if that works.
    TryToLeave(Exit),
    LeaveUnsaved(Exit),
    /// Goes to a point in a replay.
    Seek(usize),
}

impl Task {
    /// Whether it may do something that cannot be undone.
    pub fn is_irreversible(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Hint(_) | Self::Delete(_) | Self::LeaveUnsaved(_))
    }
}

impl From<AnyCommand> for Task {
    fn from(command: AnyCommand) -> Self {
        Self::Play(command)
    }
}
