//! What a tab's part of the Elm model is built from: keys, forms, menus and pages.

mod action;
mod cursor;
mod field;
mod form;
mod key;
mod keymap;
mod menu;
mod page;
mod voice;

pub(crate) use action::actions;
pub use action::{Action, Global, InExample, InKeepsakes, InMenu, InReplay, OnTitle};
pub use cursor::{Direction, cycled};
pub use field::{MAX_CHARS, TextField};
pub use form::{Form, Input, MAX_OPTIONS, Pick};
pub use key::Key;
pub use keymap::{Binding, Keymap, Rebinding, bindings};
pub use menu::{Choice, Destination, Menu, MenuEntry};
pub use page::{Page, PageRow, Paragraph, Room};
pub use voice::{KeyHint, Voice};

use super::{game::AnyCommand, text::Lang};
use crate::rules::Name;

/// What a key or a click asks for. `C` is the game's command.
#[derive(Clone, Debug)]
pub enum Intent<C> {
    /// The hint bar shows it as unavailable when the rules would refuse it.
    Do(C),
    /// As the key that ends the day, which in the campaign ends it for every tab.
    EndDay,
    /// A command of the mode around the game, such as starting over.
    Give(AnyCommand),
    Form(Form),
    Menu(Menu<C>),
    /// As the key that copies an ending's lines.
    Share,
    /// Only the board itself changed.
    Moved,
    /// Cannot be done now, for a reason that is not a command's refusal.
    Unavailable(String),
    /// Makes no sense now, and is left out of the hint bar.
    Hidden,
}

impl<C> Intent<C> {
    /// The same intent, in a wider type of command.
    pub fn wrapped<D: From<C>>(self) -> Intent<D> {
        match self {
            Self::Do(command) => Intent::Do(command.into()),
            Self::EndDay => Intent::EndDay,
            Self::Give(command) => Intent::Give(command),
            Self::Form(form) => Intent::Form(form),
            Self::Menu(menu) => Intent::Menu(menu.wrapped()),
            Self::Share => Intent::Share,
            Self::Moved => Intent::Moved,
            Self::Unavailable(reason) => Intent::Unavailable(reason),
            Self::Hidden => Intent::Hidden,
        }
    }
}

/// A board's rows of the key table, with their usual keys.
pub fn keys_of<B: Board>() -> Vec<Binding> {
    bindings::<B::Act>()
}

/// One tab's cursor, and what its keys mean. A board sees only its view.
pub trait Board: Clone + Default {
    type Act: Action;
    type View;
    type Command;
    type Event;
    /// What can be clicked on its screen.
    type Target;

    /// An arrow key.
    fn step(&mut self, view: &Self::View, direction: Direction);

    /// Home, as `Up`, or End, as `Down`: goes to that end of the list that the cursor is in.
    fn jump(&mut self, _view: &Self::View, _towards: Direction) {}

    /// The hint bar calls this on a copy of the board for every action, so it must be cheap.
    fn act(&mut self, view: &Self::View, act: Self::Act, voice: Voice) -> Intent<Self::Command>;

    /// A click selects its target. A click on what is already selected acts, as Enter would.
    fn click(
        &mut self,
        view: &Self::View,
        target: Self::Target,
        voice: Voice,
    ) -> Intent<Self::Command>;

    /// What a key is called in the hint bar now, where its usual label would mislead.
    fn label(&self, _view: &Self::View, _act: Self::Act, _lang: Lang) -> Option<String> {
        None
    }

    /// Whether the tab shows this key itself, beside what it acts on. The hint bar then leaves it out.
    fn draws_key(&self, _act: Self::Act) -> bool {
        false
    }

    /// Whether the player is in the middle of a choice, which the clock waits for.
    fn is_choosing(&self) -> bool {
        false
    }

    /// Whether its animations hide the board, so that the hint bar only says how to skip them.
    fn is_spectacle(&self) -> bool {
        false
    }

    /// Whether its advice is now about the selection, so that the mode's own advice waits.
    fn is_inspecting(&self) -> bool {
        false
    }

    /// One short sentence on what to do next.
    fn advice(&self, view: &Self::View, voice: Voice) -> String;

    /// Follows an accepted command, and returns how many frames of animation it takes to show.
    fn observe(&mut self, before: &Self::View, after: &Self::View, events: &[Self::Event])
    -> usize;

    /// The second move of a key that makes two. It is played once the first has been shown.
    fn follow_up(&mut self) -> Option<Self::Command> {
        None
    }

    /// What the screen says of a command, where its picture makes the events' own sentences too many.
    fn news(
        &self,
        _view: &Self::View,
        _events: &[Self::Event],
        _lang: Lang,
    ) -> Option<Vec<String>> {
        None
    }

    /// Esc. Whether there was something to back out of.
    fn back(&mut self) -> bool {
        false
    }

    /// Moves the cursor to where a hinted command would be given.
    fn point_at(&mut self, _view: &Self::View, _command: &Self::Command) {}

    /// The command behind the undo key, in a scored game that has one.
    fn undo(&self) -> Option<Self::Command> {
        None
    }

    /// Whether its advice must not give way to a tip or to news.
    fn is_urgent(&self, _view: &Self::View) -> bool {
        false
    }

    /// The messages of the tips whose subject is on screen, the most useful first. Each is shown once.
    fn tips(&self, _view: &Self::View) -> Vec<&'static str> {
        vec![]
    }

    /// What the player would regret leaving undone at dusk, a short sentence each.
    fn undone(&self, _view: &Self::View, _lang: Lang) -> Vec<String> {
        vec![]
    }

    /// What is grave enough to ask about before dusk, where this tab's day ends alone.
    fn at_stake(&self, view: &Self::View, lang: Lang) -> Vec<String> {
        self.undone(view, lang)
    }

    /// The move that would mend it for nothing, with its label.
    fn remedy(&self, _view: &Self::View, _lang: Lang) -> Option<(String, Self::Command)> {
        None
    }

    /// The names that could stand for a placeholder after the `typed` words. None leaves it to the legal moves.
    fn names(&self, _view: &Self::View, _typed: &[&str], _placeholder: &str) -> Option<Vec<Name>> {
        None
    }

    /// The game's own paragraphs of the rule book, with the numbers in use.
    fn rules(&self, _view: &Self::View, _lang: Lang) -> Vec<String> {
        vec![]
    }
}
