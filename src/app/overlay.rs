//! What can lie over a screen. Overlays form one stack, and the top one has the keyboard.

use super::{book::Book, message::Exit, palette::Palette};
use crate::{
    games::{Command, campaign::board::Hall},
    kit::{
        board::{Form, Menu, Page},
        game::{Mode, Rank},
    },
    store::{Opening, Pace, kept::Kept},
};

#[derive(Clone, Debug)]
pub enum Overlay {
    Form(Form),
    Menu(Menu<Task>),
    Palette(Palette),
    Page(Page),
    Book(Book),
    Settings {
        row: usize,
    },
    /// One of the campaign's own screens.
    Hall(Hall),
}

/// What a menu's entry has the program do.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Play(Command),
    Start(Mode),
    StartAt(Rank),
    Open(Opening, Option<Pace>),
    ShowSaves,
    ShowScores,
    ShowKeepsakes,
    /// A newcomer's first game.
    EasyPicnic,
    ShowStorage,
    Delete(Vec<Kept>),
    /// Saves, and leaves if that works.
    TryToLeave(Exit),
    LeaveUnsaved(Exit),
    /// By its place in the list of examples.
    StartExample(usize),
    LeaveExample,
    /// Goes to a point in a replay.
    Seek(usize),
}

impl Task {
    /// Whether it may do something that cannot be undone.
    pub fn is_for_good(&self) -> bool {
        matches!(self, Self::Play(_) | Self::Delete(_) | Self::LeaveUnsaved(_))
    }
}

impl From<Command> for Task {
    fn from(command: Command) -> Self {
        Self::Play(command)
    }
}
