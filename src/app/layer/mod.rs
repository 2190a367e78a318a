//! A screen or an overlay. Each is one type that owns its state, its input, its drawing and its hints.

mod shared;
mod task;

use std::{any::Any, time::Duration};

use ratatui::{buffer::Buffer, layout::Rect};
pub use shared::{Change, Launch, MIN_SIZE, Shared};
pub use task::Task;

use super::{Ui, message::Msg};
use crate::{
    games::Game,
    kit::{
        board::{Destination, Direction, Global, Key, KeyHint, Menu, TextField},
        game::Lang,
        mode::Target,
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It takes the whole terminal, and hides all below it.
    Screen,
    /// An overlay that takes the place of the tab.
    Cover,
    /// An overlay in a box.
    Dialog,
    /// A dialog that gets every key but Esc, whatever they are bound to.
    Typing,
}

/// What a layer made of a key.
#[must_use]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Heard {
    Yes,
    /// It has no meaning here, and the player is told so.
    No,
    /// It is for whatever lies below.
    Passed,
}

/// A layer changes only itself and what is shared. For the rest it asks, through [`Shared`].
pub trait Layer: Any {
    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    /// A screen gets the whole terminal, and draws its own hints. An overlay gets what lies above its hints.
    fn draw(&self, shared: &Shared, ui: &Ui, area: Rect, buf: &mut Buffer);

    fn hints(&self, shared: &Shared) -> Vec<KeyHint>;

    /// An arrow, or the wheel.
    fn step(&mut self, _direction: Direction, _shared: &mut Shared) {}

    /// Home is `Up`, and End is `Down`.
    fn jump(&mut self, _towards: Direction, _shared: &mut Shared) {}

    /// Enter, unless [`Self::press`] has taken it.
    fn confirm(&mut self, _shared: &mut Shared) -> Heard {
        Heard::No
    }

    /// A click selects its target. On what is already selected it acts.
    fn click(&mut self, _target: &Target, _shared: &mut Shared) {}

    /// A key that is not one of every screen's.
    fn press(&mut self, _key: Key, _shared: &mut Shared) -> Heard {
        Heard::Passed
    }

    fn global(&mut self, _action: Global, _shared: &mut Shared) -> Heard {
        Heard::Passed
    }

    /// Whether a key would now do something that cannot be undone, so that a held one must not.
    fn is_irreversible(&self, _key: Key, _shared: &Shared) -> bool {
        false
    }

    /// The text field that has the keyboard.
    fn field(&mut self) -> Option<&mut TextField> {
        None
    }

    /// Follows a paste into its field.
    fn edited(&mut self, _shared: &Shared) {}

    /// Whether the screen's words under it are needed to answer it. Otherwise only its pictures stay.
    fn needs_the_screen(&self) -> bool {
        false
    }

    /// The title of the rule book's chapter on it.
    fn chapter(&self, _lang: Lang) -> Option<String> {
        None
    }

    // The rest is asked only of screens.

    /// Its parts of the key table. The help opens on the first one's introduction.
    fn contexts(&self) -> Vec<&'static str> {
        vec![]
    }

    /// What a key of every screen does here, for the help. None where it does nothing.
    fn help_for(&self, _action: Global, _shared: &Shared) -> Option<String> {
        None
    }

    /// The game being played on it.
    fn game(&self) -> Option<&Game> {
        None
    }

    /// That one, or one that is only watched. Things are named and drawn as its packs say.
    fn game_in_sight(&self) -> Option<&Game> {
        self.game()
    }

    fn has_a_header(&self) -> bool {
        true
    }

    /// A finished game's result, which stays in sight under a cover.
    fn verdict(&self, _shared: &Shared) -> Option<String> {
        None
    }

    /// Adds its own entries to the menu in the corner.
    fn add_to_menu(&self, menu: Menu<Task>, _shared: &Shared) -> Menu<Task> {
        menu
    }

    /// The player is there. Says whether that used up the key or the click, as skipping a battle does.
    fn attend(&mut self, _action: Option<Global>, _shared: &mut Shared) -> Heard {
        Heard::Passed
    }

    /// A task that the stack has no use for itself.
    fn carry_out(&mut self, _task: Task, _shared: &mut Shared) {}

    /// A message that the stack has no use for itself.
    fn receive(&mut self, _msg: Msg, _shared: &mut Shared) {}

    /// Asks for its game to be saved. Says whether it has one that is.
    fn save(&mut self, _shared: &mut Shared) -> bool {
        false
    }

    /// The game that lay over it has been closed, by a player who is bound for a destination.
    fn uncover(&mut self, _destination: Destination) {}

    fn elapse(&mut self, _elapsed: Duration, _shared: &mut Shared) {}

    /// How long until it changes by itself.
    fn next_change(&self, _shared: &Shared) -> Option<Duration> {
        None
    }
}

/// The first or the last place of a list, for [`Layer::jump`].
pub fn end_of(count: usize, towards: Direction) -> usize {
    if towards == Direction::Up { 0 } else { count.saturating_sub(1) }
}
