//! What can lie over a screen. Overlays form one stack, and the top one has the keyboard.

use super::{book::Book, palette::Palette};
use crate::{
    games::Command,
    kit::{
        board::{Form, Menu, Page},
        game::Mode,
    },
    store::{Opening, Pace},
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
    /// The campaign's ending.
    Chronicle,
}

/// What a menu's entry has the program do.
#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Play(Command),
    Start(Mode),
    Open(Opening, Option<Pace>),
    ShowSaves,
    ShowScores,
    ToTitle,
    /// Goes to a point in a replay.
    Seek(usize),
}

impl From<Command> for Task {
    fn from(command: Command) -> Self {
        Self::Play(command)
    }
}
