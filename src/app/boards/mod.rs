//! Each tab's cursor, and what its keys mean. A board sees only its view.

pub mod arena;
pub mod gates;
pub mod hero;
pub mod mail;
pub mod nursery;
pub mod outskirts;
pub mod round;
pub mod walk;

use super::{Action, Form, Menu, Voice};
use crate::{
    game::{Command, Event},
    text::Lang,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// −1 for left and up, 1 for right and down.
    pub fn sign(self) -> isize {
        if matches!(self, Self::Left | Self::Up) { -1 } else { 1 }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

/// An index moved around a list of `count`.
pub fn cycled(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}

/// What a key asks for.
#[derive(Clone, Debug)]
pub enum Intent {
    /// The hint bar shows it as unavailable when the rules would refuse it.
    Do(Command),
    /// As the key that ends the day, which in the campaign ends it for every tab.
    EndDay,
    Form(Form),
    Menu(Menu),
    /// Only the board itself changed.
    Moved,
    /// Cannot be done now, for a reason that is not a command's refusal.
    Unavailable(String),
    /// Makes no sense now, and is left out of the hint bar.
    Hidden,
}

impl Intent {
    pub fn command(command: impl Into<Command>) -> Self {
        Self::Do(command.into())
    }
}

pub trait Board: Clone + Default {
    type Act: Action;
    type View;

    /// An arrow key.
    fn step(&mut self, view: &Self::View, direction: Direction);

    /// The hint bar calls this on a copy of the board for every action, so it must be cheap.
    fn act(&mut self, view: &Self::View, act: Self::Act, voice: Voice) -> Intent;

    /// One short sentence on what to do next.
    fn advice(&self, view: &Self::View, voice: Voice) -> String;

    /// Follows an accepted command, and returns how many frames of animation it takes to show.
    fn observe(&mut self, _before: &Self::View, _after: &Self::View, _events: &[Event]) -> usize {
        0
    }

    /// Esc. Whether there was something to back out of.
    fn back(&mut self) -> bool {
        false
    }

    /// Moves the cursor to where a hinted command would be given.
    fn point_at(&mut self, _view: &Self::View, _command: &Command) {}

    /// The command behind the undo key, in a scored game that has one.
    fn undo() -> Option<Command> {
        None
    }

    /// The messages of the tips whose subject is on screen, the most useful first. Each is shown once.
    fn tips(_view: &Self::View) -> Vec<&'static str> {
        vec![]
    }

    /// What the player would regret leaving undone at dusk, a short sentence each.
    fn undone(_view: &Self::View, _lang: Lang) -> Vec<String> {
        vec![]
    }

    /// The game's own paragraphs of the rule book, with the numbers in use.
    fn rules(_view: &Self::View, _lang: Lang) -> Vec<String> {
        vec![]
    }
}

#[derive(Clone, Default)]
pub struct Boards {
    pub hero: hero::HeroBoard,
    pub arena: arena::ArenaBoard,
    pub mail: mail::MailBoard,
    pub outskirts: outskirts::OutskirtsBoard,
    pub gates: gates::GatesBoard,
    pub nursery: nursery::NurseryBoard,
    pub round: round::RoundBoard,
}

/// Evaluates the same expression on whichever board goes with one or more views of a tab.
macro_rules! on_board {
    ($board:ident in $boards:expr, $($view:ident = $source:expr),+ => $body:expr) => {{
        use $crate::{app::boards::Boards, game::View};
        #[allow(unreachable_patterns, reason = "only with two views can they be of different tabs")]
        match ($boards, $($source),+) {
            (Boards { hero: $board, .. }, $(View::Hero($view)),+) => $body,
            (Boards { arena: $board, .. }, $(View::Arena($view)),+) => $body,
            (Boards { mail: $board, .. }, $(View::Mail($view)),+) => $body,
            (Boards { outskirts: $board, .. }, $(View::Outskirts($view)),+) => $body,
            (Boards { gates: $board, .. }, $(View::Gates($view)),+) => $body,
            (Boards { nursery: $board, .. }, $(View::Nursery($view)),+) => $body,
            (Boards { round: $board, .. }, $(View::Round($view)),+) => $body,
            _ => unreachable!("a tab keeps its kind of view"),
        }
    }};
}
pub(crate) use on_board;

/// What can be said of a view without its board's cursor.
pub struct Notices {
    pub context: &'static str,
    pub undo: Option<Command>,
    pub tips: Vec<&'static str>,
}

impl Notices {
    pub fn of<B: Board>(_: &B, view: &B::View) -> Self {
        Self { context: B::Act::CONTEXT, undo: B::undo(), tips: B::tips(view) }
    }
}

pub fn rules_of<B: Board>(_: &B, view: &B::View, lang: Lang) -> Vec<String> {
    B::rules(view, lang)
}

pub fn undone_of<B: Board>(_: &B, view: &B::View, lang: Lang) -> Vec<String> {
    B::undone(view, lang)
}
