//! Every way out saves the game, and leaves the terminal as it was.

use std::fs;

use rustix::process::Signal;

use super::{HERO, HERO_TAB, WORKSHOP, assert_move_saved, make_a_move, wait_until_saved, workshop};
use crate::{
    home::{Home, signal},
    pty::{CTRL_C, Pty},
};

#[track_caller]
fn assert_orderly_exit(status: u32, leave: impl FnOnce(&mut Pty)) -> Pty {
    let home = Home::new();
    let mut game = workshop(&home);
    make_a_move(&mut game);
    assert!(game.is_raw() && game.screen().alternate_screen() && game.reports_the_mouse());
    leave(&mut game);
    assert_eq!(game.program.status(), status);
    game.wait_until_restored();
    assert_move_saved(&home);
    game
}

#[test]
fn q_and_ctrl_c_save_and_restore_the_terminal() {
    for keys in ["q", CTRL_C, ":half a comm\x03", "?\x03", "\x1b\x03", "\x1b[\x03"] {
        assert_orderly_exit(0, |game| game.send(keys));
    }
}

#[test]
fn a_signal_saves_and_restores_the_terminal() {
    for sent in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        assert_orderly_exit(0, |game| signal(game.program.id(), sent));
    }
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_on_any_thread_saves_restores_the_terminal_and_can_be_read() {
    for thread in ["loop", "reader"] {
        let game = assert_orderly_exit(1, |game| game.paste(&format!("\0{thread}")));
        game.wait_for("fault of its own");
        game.wait_for(&format!("a crash in the {thread}"));
    }
}

#[test]
fn an_error_leaves_the_terminal_as_it_was() {
    let home = Home::new();
    let _first = workshop(&home);
    let mut second = Pty::game(&home, WORKSHOP);
    second.wait_for("locked");
    assert_eq!(second.program.status(), 1);
    second.wait_until_restored();
}

#[test]
fn closing_the_terminal_saves_and_ends_the_game_with_or_without_sighup() {
    let call = format!("\"$GAME\" --data-dir . {WORKSHOP} 2>errors.txt");
    // Only the session's leader is sent the signal, and in the last case that is a shell that ignores it.
    for line in [
        format!("exec {call}"),
        format!("trap '' HUP; exec {call}"),
        format!("trap '' HUP; {call}; exit"),
    ] {
        let home = Home::new();
        let mut game = Pty::shell(&home, &line);
        make_a_move(&mut game);
        game.hang_up().status();
        assert_move_saved(&home);
        assert!(!home.read("errors.txt").contains("fault"), "{}", home.read("errors.txt"));
    }
}

#[test]
fn a_kill_loses_no_move_that_had_time_to_be_saved() {
    let home = Home::new();
    let mut game = workshop(&home);
    make_a_move(&mut game);
    wait_until_saved(&home, HERO);
    signal(game.program.id(), Signal::KILL);
    game.program.status();
    Pty::game(&home, "--mode workshop").wait_for(HERO);
}

#[test]
fn a_friends_seed_archives_the_unfinished_game() {
    let home = Home::new();
    home.data("--slot workshop --seed 2", "mail building precious");
    workshop(&home).quit();
    let saves = home.list("saves");
    let mut slots = saves.iter().filter_map(|file| file.strip_suffix(".json"));
    let archive = slots.find(|slot| *slot != "workshop").unwrap();
    let town = home.data(&format!("--slot {archive}"), "mail show");
    assert_eq!(town["doors"][0]["label"], "Building precious");
    home.call("run --slot workshop --seed 1", "").exits(0);
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_warning_until_it_can() {
    let home = Home::new();
    home.write("saves", "in the way");
    let mut game = workshop(&home);
    game.wait_for("Not saved!");
    make_a_move(&mut game);
    game.wait_for("Not saved!");
    fs::remove_file(home.path("saves")).unwrap();
    game.wait_until_gone("Not saved!");
    game.quit();
    assert_move_saved(&home);
}

#[test]
fn a_signal_ends_a_game_that_cannot_be_saved_and_says_so() {
    let home = Home::new();
    home.write("saves", "in the way");
    let mut game = workshop(&home);
    game.wait_for("Not saved!");
    signal(game.program.id(), Signal::TERM);
    assert_eq!(game.program.status(), 1);
    game.wait_until_restored();
    game.wait_for("saves");
}

#[test]
fn a_replay_opens_and_closes_even_under_other_rules() {
    let home = Home::new();
    home.data("--mode minigames --seed 1 --record game.json", "hero next\nhero next");
    for rules in [home.json("game.json")["rules"].take(), 999.into()] {
        home.edit("game.json", |replay| replay["rules"] = rules);
        let mut game = Pty::game(&home, "replay game.json");
        game.wait_for(HERO_TAB);
        game.send("llllhq");
        assert_eq!(game.program.status(), 0);
        game.wait_until_restored();
    }
}

#[test]
fn a_refusal_at_the_prompt_does_not_change_the_exit_status() {
    let home = Home::new();
    let mut game = Pty::game(&home, "run");
    game.wait_for(">");
    game.send("mail hose\r");
    game.wait_for("Did you mean");
    game.send("\x04");
    assert_eq!(game.program.status(), 0);
}
