//! What keys do, and the actions that every screen shares.

use super::cursor::cycled;
use crate::{kit::game::Tab, rules::Keyword};

/// Something that a key does in one context. Its label is the message `AREA-key-NAME`, and its help adds `-help`.
pub trait Action: Keyword {
    /// The name of its table in `config.toml`, which a release promises to keep.
    const CONTEXT: &'static str;
    /// What its messages start with.
    const AREA: &'static str;

    /// Separated by spaces.
    fn usual_keys(self) -> &'static str;
}

/// Declares a context's part of the key table: `actions!(pub enum Act in "menu" { First = "first" on "home", … })`.
///
/// `in "colony" as "nursery"` is for a context whose released name is not that of its messages.
macro_rules! actions {
    ($vis:vis enum $name:ident in $area:literal $cases:tt) => {
        $crate::kit::board::actions!($vis enum $name in $area as $area $cases);
    };
    ($vis:vis enum $name:ident in $area:literal as $context:literal { $($case:ident = $word:literal on $keys:literal),+ $(,)? }) => {
        $crate::rules::keywords!($vis enum $name { $($case = $word),+ });

        impl $crate::kit::board::Action for $name {
            const CONTEXT: &'static str = $context;
            const AREA: &'static str = $area;

            fn usual_keys(self) -> &'static str {
                match self { $(Self::$case => $keys),+ }
            }
        }
    };
}
pub(crate) use actions;

// The second key of each tab is what an AZERTY keyboard has under that digit.
actions!(pub enum Global in "global" {
    Hero = "hero" on "1 &",
    Arena = "arena" on "2 é",
    Colony = "colony" on "3 \"",
    Mail = "mail" on "4 '",
    NextTab = "next-tab" on "tab",
    PreviousTab = "previous-tab" on "shift-tab",
    Left = "left" on "left h",
    Right = "right" on "right l",
    Up = "up" on "up k",
    Down = "down" on "down j",
    PageUp = "page-up" on "page-up",
    PageDown = "page-down" on "page-down",
    EndDay = "end-day" on "n",
    Town = "town" on "t",
    Hint = "hint" on "i",
    Undo = "undo" on "u",
    Again = "again" on "R",
    New = "new" on "N",
    Share = "share" on "y",
    Pause = "pause" on "space",
    Command = "command" on ":",
    Messages = "messages" on "M",
    Book = "book" on "/",
    Settings = "settings" on ",",
    Examples = "examples" on "E",
    Repaint = "repaint" on "ctrl-l",
    Help = "help" on "? f1",
    Back = "back" on "esc",
    Suspend = "suspend" on "ctrl-z",
    Quit = "quit" on "q",
});

impl Global {
    /// The tab that it opens, among those of a mode. With only one, no key changes tab.
    pub fn tab_from(self, open: Tab, tabs: &[Tab]) -> Option<Tab> {
        let place = tabs.iter().position(|tab| *tab == open).filter(|_| tabs.len() > 1)?;
        match self {
            Self::NextTab => Some(tabs[cycled(place, 1, tabs.len())]),
            Self::PreviousTab => Some(tabs[cycled(place, -1, tabs.len())]),
            _ => tabs.iter().copied().find(|tab| Self::opening(*tab) == self),
        }
    }

    pub fn opening(tab: Tab) -> Self {
        match tab {
            Tab::Hero => Self::Hero,
            Tab::Arena => Self::Arena,
            Tab::Colony => Self::Colony,
            Tab::Mail => Self::Mail,
        }
    }
}

actions!(pub enum InMenu in "menu" {
    Choose = "choose" on "enter",
    First = "first" on "home",
    Last = "last" on "end",
});

actions!(pub enum InExample in "example" {
    Step = "step" on "enter",
    TakeOver = "take-over" on "T",
});

actions!(pub enum InReplay in "replay" {
    Day = "day" on "d",
    Start = "start" on "home",
    End = "end" on "end",
});

actions!(pub enum OnTitle in "title" {
    Puzzle = "puzzle" on "p",
    Garden = "garden" on "g",
    Code = "code" on "c",
});

actions!(pub enum InKeepsakes in "keepsakes" {
    Feed = "feed" on "f",
    Play = "play" on "p",
    Rename = "rename" on "r",
    Letters = "letters" on "m",
    Scores = "scores" on "s",
});
