//! Keys as terminals really send them: together, in pieces, in floods and from other layouts.

use std::{
    thread,
    time::{Duration, Instant},
};

use super::{
    ARENA_TAB, COLONY_TAB, HERO_TAB, MAIL_TAB, assert_move_saved, wait_for_the_move,
    wait_until_saved, workshop,
};
use crate::{
    home::{Home, eventually},
    pty::{DOWN, ESC, Pty, Spot},
};

/// Opens the title screen's settings, which Esc closes.
fn settings_over_the_title(home: &Home) -> Pty {
    let mut game = Pty::game(home, "");
    game.wait_for_selection("Lessons");
    game.send(",");
    game.wait_for_selection("Language");
    game
}

#[test]
fn an_azerty_row_switches_tabs_and_a_paste_fires_no_shortcut() {
    let home = Home::new();
    let mut game = workshop(&home);
    game.paste("q\n");
    for (key, tab) in [("é", ARENA_TAB), ("\"", COLONY_TAB), ("'", MAIL_TAB), ("&", HERO_TAB)] {
        game.send(key);
        game.wait_for(tab);
    }
    game.send(":");
    game.paste("hero take quiche\n");
    game.send(" 0.75\r");
    wait_until_saved(&home, "hero take quiche 0.75");
}

#[test]
fn a_burst_of_keys_is_read_to_its_end() {
    let home = Home::new();
    let mut game = workshop(&home);
    game.send(&("1".repeat(3_000) + "4"));
    game.wait_for(MAIL_TAB);
}

#[test]
fn esc_alone_acts_without_waiting_for_another_key() {
    let home = Home::new();
    let mut game = settings_over_the_title(&home);
    game.send(ESC);
    game.wait_for_selection("Lessons");
}

#[test]
fn esc_and_an_arrow_in_one_read_both_act() {
    let home = Home::new();
    let mut game = settings_over_the_title(&home);
    game.send(&format!("{ESC}{DOWN}"));
    game.wait_for_selection("Minigames");
}

#[test]
fn a_move_by_a_word_keeps_the_line_however_the_terminal_sends_it() {
    for word_left in ["\x1bb", "\x1b[1;5D", "\x1b[1;3D", "\x1b\x1b[D"] {
        let home = Home::new();
        let mut game = workshop(&home);
        game.send(&format!(":hero new 80 0 0{}\x1bfGaspard \r", word_left.repeat(4)));
        wait_for_the_move(&game);
        game.quit();
        assert_move_saved(&home);
    }
}

#[test]
fn esc_twice_in_one_read_acts_twice() {
    let home = Home::new();
    let mut game = workshop(&home);
    // The first closes the command line, and the second opens the menu.
    game.send(&format!(":{ESC}{ESC}"));
    game.wait_for("Settings");
}

#[test]
fn esc_while_the_mouse_moves_types_no_stray_letters() {
    let home = Home::new();
    let mut game = workshop(&home);
    // Read as letters, this report's digits would open the Mail tab.
    let movement = Spot { column: 43, row: 3 }.hover();
    game.send(&format!(":{ESC}{movement}\t"));
    game.wait_for(ARENA_TAB);
}

/// Sends an arrow in two pieces. False if a busy machine made the gap so long that it was the Esc key.
fn send_in_pieces(game: &mut Pty) -> bool {
    let start = Instant::now();
    game.send(ESC);
    thread::sleep(Duration::from_millis(20));
    game.send("[C");
    start.elapsed() < Duration::from_millis(40)
}

#[test]
fn an_arrow_that_comes_in_pieces_does_not_close_a_field() {
    assert!(eventually(|| {
        let home = Home::new();
        let mut game = workshop(&home);
        game.send(":hero new Gas");
        game.wait_for("new Gas");
        if !send_in_pieces(&mut game) {
            return false;
        }
        game.send("pard 80 0 0\r");
        wait_for_the_move(&game);
        game.quit();
        assert_move_saved(&home);
        true
    }));
}

#[test]
fn caps_lock_does_not_stop_a_pet_from_being_fed() {
    let home = Home::new();
    let mut game = workshop(&home);
    game.send(":colony new Momo\r3F");
    wait_until_saved(&home, "colony feed Momo");
}

#[test]
fn a_key_with_no_meaning_says_so_in_any_layout() {
    let home = Home::new();
    let mut game = workshop(&home);
    game.send("ж");
    game.wait_for("ж");
}

#[test]
fn a_held_key_does_not_run_through_the_question_at_dusk() {
    let home = Home::new();
    let mut game = Pty::game(&home, "--mode campaign --seed 1");
    game.wait_for("Day 1");
    game.send(&"n".repeat(40));
    game.quit();
    assert_eq!(home.data("--slot campaign", "show")["day"], 1);
}
