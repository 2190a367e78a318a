//! The tick timer, on the real clock.

use rustix::process::Signal;

use super::{HERO_TAB, WORKSHOP};
use crate::{
    home::{Home, signal},
    pty::Pty,
};

const WAITING: &str = "press any key";

fn timed_colony(home: &Home, seconds: u32) -> Pty {
    let mut game = Pty::game(home, &format!("{WORKSHOP} --pace {seconds}"));
    game.wait_for(HERO_TAB);
    // The clock starts on the colony's own tab, and would wait for a pet that has had no care.
    game.send("3:colony new Momo\r:colony feed Momo\r:colony play Momo\r1");
    game
}

#[test]
fn the_timer_ends_the_colonys_day_on_any_tab_then_waits_for_an_absent_player() {
    let home = Home::new();
    let mut game = timed_colony(&home, 1);
    game.wait_for(WAITING);
    assert!(game.shows(HERO_TAB));
    game.quit();
    assert_eq!(home.data("--slot workshop", "colony show")["pets"][0]["age"], 1);
}

#[test]
fn a_stopped_or_resumed_game_waits_for_a_key_with_its_time_left() {
    let home = Home::new();
    let mut game = timed_colony(&home, 600);
    game.wait_for(" 9:");
    signal(game.program.id(), Signal::STOP);
    signal(game.program.id(), Signal::CONT);
    game.wait_for(WAITING);
    game.quit();
    let resumed = Pty::game(&home, &format!("{WORKSHOP} --tab colony"));
    resumed.wait_for(WAITING);
    resumed.wait_for(" 9:");
}
