//! What the game writes, and when it writes nothing.

use std::{thread, time::Duration};

use vt100::{Color, Screen};

use super::{ARENA_TAB, HERO_TAB, MAIL_TAB, NEW_HERO, WORKSHOP, wait_for_the_move, workshop};
use crate::{
    home::{Home, eventually},
    pty::{BEGIN_FRAME, CTRL_L, END_FRAME, Pty, Spot},
};

/// The Workshop with no idle motion, so that every frame is the answer to an input.
fn still_workshop(home: &Home) -> Pty {
    home.write("config.toml", "animations = false");
    workshop(home)
}

#[test]
fn all_drawing_is_inside_synchronised_updates_and_asks_the_terminal_nothing() {
    let home = Home::new();
    let mut game = workshop(&home);
    game.send(NEW_HERO);
    wait_for_the_move(&game);
    game.resize(100, 30);
    game.send("2");
    game.wait_for(ARENA_TAB);
    let output = game.output();
    for frame in output.split(BEGIN_FRAME).skip(1) {
        assert!(frame.ends_with(END_FRAME) && frame.matches(END_FRAME).count() == 1, "{frame:?}");
    }
    assert!(!output.contains("\x1b[6n"), "the cursor's position was asked for");
}

#[test]
fn input_that_changes_nothing_writes_nothing() {
    let home = Home::new();
    let mut game = still_workshop(&home);
    let before = game.output().matches(END_FRAME).count();
    let focus_gained = "\x1b[I";
    let beyond_the_screen = Spot { column: 200, row: 100 };
    for input in [focus_gained, &beyond_the_screen.hover(), "\x1b[200~q\x1b[201~"] {
        game.send(input);
        // The pause only keeps the inputs from being drawn as one burst.
        thread::sleep(Duration::from_millis(100));
    }
    game.send("4");
    game.wait_for(MAIL_TAB);
    assert_eq!(game.output().matches(END_FRAME).count(), before + 1);
}

#[test]
fn every_mode_opens_comes_to_rest_and_quits() {
    let calls = ["", WORKSHOP, "--mode minigames", "--mode campaign", "--mode daily"];
    let homes = calls.map(|_| Home::new());
    let games: Vec<_> = homes.iter().zip(calls).map(|(home, call)| Pty::game(home, call)).collect();
    for game in &games {
        game.wait_for_a_frame();
    }
    let written = || games.iter().map(|game| game.output().len()).sum::<usize>();
    assert!(eventually(|| {
        let before = written();
        thread::sleep(Duration::from_millis(1_500));
        written() == before
    }));
    for mut game in games {
        game.quit();
    }
}

#[test]
fn a_small_window_gets_a_notice_and_recovers() {
    let home = Home::new();
    let game = workshop(&home);
    game.resize(60, 10);
    game.wait_for("too small");
    game.resize(100, 30);
    game.wait_for(HERO_TAB);
}

/// A blank that was written and one that was cleared look the same.
fn rows(screen: &Screen) -> Vec<String> {
    screen.rows(0, 80).map(|row| row.trim_end().to_owned()).collect()
}

#[test]
fn ctrl_l_repaints_a_screen_that_others_wrote_on() {
    let home = Home::new();
    let mut game = still_workshop(&home);
    // The command line is open, since the key must work even where letters are text.
    for opening in ["", ":"] {
        game.send(opening);
        game.wait_until("the cursor", |screen| screen.hide_cursor() == opening.is_empty());
        let clean = rows(&game.screen());
        game.scribble("\x1b[H\x1b[41mBroadcast message from root\r\n\r\n");
        game.send(CTRL_L);
        game.wait_until("the clean screen", |screen| rows(screen) == clean);
        assert_ne!(game.screen().cell(0, 0).unwrap().bgcolor(), Color::Idx(1));
    }
}
