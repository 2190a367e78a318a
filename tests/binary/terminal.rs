//! The full-screen game as a process: every way out saves, and leaves the terminal as it was.

use std::{fs, thread, time::Duration};

use rustix::process::Signal;
use vt100::Color;

use crate::{
    home::{Home, eventually, signal},
    pty::Pty,
};

const WORKSHOP: &str = "--mode workshop --seed 1";
const HERO_TAB: &str = "[1 Hero";

fn workshop(home: &Home, options: &str) -> Pty {
    let game = Pty::game(home, &format!("{WORKSHOP} {options}"));
    game.wait_for(HERO_TAB);
    game
}

/// Makes a move that [`assert_move_saved`] looks for.
fn make_a_move(game: &mut Pty) {
    game.wait_for(HERO_TAB);
    game.send(":hero move 123 456\r");
    game.wait_for("(123, 456)");
}

#[track_caller]
fn assert_move_saved(home: &Home) {
    assert_eq!(home.data("--slot workshop", "hero show")["x"], 123);
}

fn assert_orderly_exit(status: u32, leave: impl FnOnce(&mut Pty)) -> Pty {
    let home = Home::new();
    let mut game = workshop(&home, "");
    make_a_move(&mut game);
    assert!(game.is_raw() && game.screen().alternate_screen());
    leave(&mut game);
    assert_eq!(game.program.status(), status);
    game.wait_until_restored();
    assert_move_saved(&home);
    game
}

#[test]
fn q_and_ctrl_c_save_and_restore_the_terminal() {
    for keys in ["q", "\x03", ":half a comm\x03", "?\x03"] {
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
fn a_panic_saves_restores_the_terminal_and_can_be_read() {
    assert_orderly_exit(1, |game| game.paste("\0panic")).wait_for("fault of its own");
}

#[test]
fn an_error_leaves_the_terminal_as_it_was() {
    let home = Home::new();
    let _first = workshop(&home, "");
    let mut second = Pty::game(&home, WORKSHOP);
    second.wait_for("locked");
    assert_eq!(second.program.status(), 1);
    second.wait_until_restored();
}

#[test]
fn closing_the_terminal_saves_and_ends_the_game_with_or_without_sighup() {
    let game = format!("\"$GAME\" --data-dir . {WORKSHOP}");
    // Only the session's leader is sent the signal, and in the last case that is a shell that ignores it.
    for line in [
        format!("exec {game}"),
        format!("trap '' HUP; exec {game}"),
        format!("trap '' HUP; {game}; exit"),
    ] {
        let home = Home::new();
        let mut game = Pty::shell(&home, &line);
        make_a_move(&mut game);
        game.hang_up().status();
        assert_move_saved(&home);
    }
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_a_full_repaint() {
    let home = Home::new();
    let mut game = Pty::shell(&home, "PS1='ready> ' exec sh -i");
    game.wait_for("ready>");
    game.send(&format!("\"$GAME\" --data-dir . {WORKSHOP}\r"));
    make_a_move(&mut game);
    for round in 1..=2 {
        game.send("\x1a");
        game.wait_until("the shell", |screen| {
            !screen.alternate_screen() && screen.contents().trim_end().ends_with("ready>")
        });
        assert!(!game.screen().hide_cursor());
        game.send(&format!("echo $(({round} * 1111))\r"));
        game.wait_for(&(round * 1111).to_string());
        game.send("fg\r");
        game.wait_for(HERO_TAB);
        game.wait_for("Baguette");
    }
    game.send("q");
    game.wait_until("the shell", |screen| !screen.alternate_screen());
    game.send("exit\r");
    assert_eq!(game.program.status(), 0);
    game.wait_until_restored();
    assert_move_saved(&home);
}

#[test]
fn a_kill_loses_no_move_that_had_time_to_be_saved() {
    let home = Home::new();
    let mut game = workshop(&home, "");
    make_a_move(&mut game);
    assert!(eventually(|| home.read("saves/workshop.json").contains("hero move 123 456")));
    signal(game.program.id(), Signal::KILL);
    game.program.status();
    Pty::game(&home, "--mode workshop").wait_for("(123, 456)");
}

#[test]
fn a_friends_seed_archives_the_unfinished_game() {
    let home = Home::new();
    home.data("--slot workshop --seed 2", "mail building precious");
    let mut game = workshop(&home, "");
    game.send("q");
    assert_eq!(game.program.status(), 0);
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
    let mut game = workshop(&home, "");
    game.wait_for("Not saved!");
    make_a_move(&mut game);
    game.wait_for("Not saved!");
    fs::remove_file(home.path("saves")).unwrap();
    game.wait_until("the warning to go", |screen| !screen.contents().contains("Not saved!"));
    game.send("q");
    assert_eq!(game.program.status(), 0);
    assert_move_saved(&home);
}

#[test]
fn the_timer_ends_the_colonys_day_on_any_tab_then_waits_for_an_absent_player() {
    let home = Home::new();
    let mut game = workshop(&home, "--pace 1");
    game.send(":colony new Momo\r1");
    game.wait_for("Day 2 of 10");
    game.wait_for("paused");
    game.send("\x03");
    game.program.status();
    assert_eq!(home.data("--slot workshop", "colony show")["pets"][0]["age"], 1);
}

#[test]
fn every_mode_opens_writes_nothing_at_rest_and_quits() {
    let calls = ["", WORKSHOP, "--mode minigames", "--mode campaign", "--mode daily"];
    let homes = calls.map(|_| Home::new());
    let mut games: Vec<_> =
        homes.iter().zip(calls).map(|(home, call)| Pty::game(home, call)).collect();
    games.iter().for_each(|game| game.wait_until("a frame", |screen| screen.alternate_screen()));
    let written = || games.iter().map(|game| game.output().len()).sum::<usize>();
    assert!(eventually(|| {
        let before = written();
        thread::sleep(Duration::from_millis(1_500));
        written() == before
    }));
    for game in &mut games {
        game.send("\x03");
        assert_eq!(game.program.status(), 0);
        game.wait_until_restored();
    }
}

#[test]
fn an_azerty_row_switches_tabs_and_a_paste_fires_no_shortcut() {
    let home = Home::new();
    let mut game = workshop(&home, "");
    game.paste("q\n");
    for (key, tab) in [("é", "[2 Arena"), ("\"", "[3 Colony"), ("'", "[4 Mail"), ("&", HERO_TAB)] {
        game.send(key);
        game.wait_for(tab);
    }
    game.send(":");
    game.paste("hero take quiche\n");
    game.send(" 0.75\r");
    assert!(eventually(|| home.read("saves/workshop.json").contains("hero take quiche 0.75")));
}

#[test]
fn a_small_window_gets_a_notice_and_recovers() {
    let home = Home::new();
    let game = workshop(&home, "");
    game.resize(60, 10);
    game.wait_for("too small");
    game.resize(100, 30);
    game.wait_for(HERO_TAB);
}

#[test]
fn under_no_color_nothing_is_coloured_and_the_cursor_rests_on_the_selection() {
    let home = Home::new();
    let mut game = Pty::shell(&home, "NO_COLOR=1 exec \"$GAME\" --data-dir . --theme dark");
    let selected = |screen: &vt100::Screen| {
        screen.rows(0, 80).nth(screen.cursor_position().0.into()).unwrap_or_default()
    };
    game.wait_until("the first choice", |screen| selected(screen).contains("Minigames"));
    game.send("j");
    game.wait_until("the second choice", |screen| selected(screen).contains("Campaign"));
    let screen = game.screen();
    for cell in (0..24 * 80).filter_map(|at| screen.cell(at / 80, at % 80)) {
        assert_eq!((cell.fgcolor(), cell.bgcolor()), (Color::Default, Color::Default));
    }
}

#[test]
fn a_replay_opens_even_under_other_rules() {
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

#[test]
fn a_burst_of_keys_is_read_to_its_end() {
    let home = Home::new();
    let mut game = workshop(&home, "");
    game.send(&("1".repeat(3_000) + "4"));
    game.wait_for("[4 Mail");
}

#[test]
fn a_stopped_or_resumed_game_waits_for_a_key_with_its_time_left() {
    const WAITING: &str = "press any key";
    let home = Home::new();
    let mut game = workshop(&home, "--pace 600");
    game.send(":colony new Momo\r");
    game.wait_for(" 9:");
    signal(game.program.id(), Signal::STOP);
    signal(game.program.id(), Signal::CONT);
    game.wait_for(WAITING);
    game.send("\x03");
    assert_eq!(game.program.status(), 0);
    let resumed = workshop(&home, "");
    resumed.wait_for(WAITING);
    resumed.wait_for(" 9:");
}
