//! The game as a process on a real terminal.
//!
//! Screens get redrawn, so these tests look only for the tabs' names and for names that they type.

mod frames;
mod jobs;
mod keys;
mod kinds;
mod mouse;
mod packs;
mod timer;
mod ways_out;

use crate::{
    home::{Home, eventually},
    pty::Pty,
};

const WORKSHOP: &str = "--mode workshop --seed 1";
const HERO_TAB: &str = "[1 Hero";
const ARENA_TAB: &str = "[2 Arena";
const COLONY_TAB: &str = "[3 Colony";
const MAIL_TAB: &str = "[4 Mail";
/// The hero whom [`make_a_move`] creates.
const HERO: &str = "Gaspard";
const NEW_HERO: &str = ":hero new Gaspard 80 0 0\r";

/// Opens the Workshop after some shell, as [`Pty::game_after`] does.
#[track_caller]
fn workshop_after(home: &Home, setup: &str) -> Pty {
    let game = Pty::game_after(home, setup, WORKSHOP);
    game.wait_for_a_frame();
    game
}

#[track_caller]
fn workshop(home: &Home) -> Pty {
    workshop_after(home, "")
}

/// Makes the move that [`assert_move_saved`] looks for.
#[track_caller]
fn make_a_move(game: &mut Pty) {
    game.wait_for(HERO_TAB);
    game.send(NEW_HERO);
    wait_for_the_move(game);
}

/// The cursor is hidden again once the command line has closed.
#[track_caller]
fn wait_for_the_move(game: &Pty) {
    game.wait_until("the move", |screen| screen.contents().contains(HERO) && screen.hide_cursor());
}

#[track_caller]
fn assert_move_saved(home: &Home) {
    assert_eq!(home.data("--slot workshop", "hero show")["name"], HERO);
}

#[track_caller]
fn wait_until_saved(home: &Home, words: &str) {
    assert!(eventually(|| home.read("saves/workshop.json").contains(words)), "{words} is unsaved");
}
