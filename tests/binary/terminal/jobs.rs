//! Ctrl-Z, `fg` and `nohup`.

use rustix::process::Signal;

use super::{HERO, HERO_TAB, MAIL_TAB, WORKSHOP, assert_move_saved, make_a_move, workshop};
use crate::{
    home::{BINARY, Conversation, Home, eventually, signal},
    pty::{CTRL_Z, Pty},
};

/// Types a line into a shell that has job control.
fn from_a_shell(home: &Home, line: &str) -> Pty {
    let mut game = Pty::shell(home, "PS1='ready> ' exec sh -i");
    game.wait_for("ready>");
    game.send(&format!("{line}\r"));
    game
}

#[track_caller]
fn wait_for_the_prompt(game: &Pty) {
    game.wait_until("the prompt, with every mode off", |screen| {
        screen.contents().trim_end().ends_with("ready>") && game.has_usual_modes()
    });
}

#[track_caller]
fn assert_suspends_and_resumes(home: &Home, line: &str, suspend: impl Fn(&mut Pty)) {
    let mut game = from_a_shell(home, line);
    make_a_move(&mut game);
    for round in 1..=2 {
        suspend(&mut game);
        wait_for_the_prompt(&game);
        game.send(&format!("echo $(({round} * 1111))\r"));
        game.wait_for(&(round * 1111).to_string());
        game.send("fg\r");
        game.wait_for(HERO_TAB);
        assert!(game.shows(HERO) && game.reports_the_mouse());
    }
    game.send("q");
    wait_for_the_prompt(&game);
    game.send("exit\r");
    assert_eq!(game.program.status(), 0);
    game.wait_until_restored();
    assert_move_saved(home);
}

#[test]
fn ctrl_z_gives_a_usable_shell_and_fg_a_full_repaint() {
    let line = format!("\"$GAME\" --data-dir . {WORKSHOP}");
    assert_suspends_and_resumes(&Home::new(), &line, |game| game.send(CTRL_Z));
}

#[test]
fn ctrl_z_under_a_script_stops_the_whole_job() {
    let home = Home::new();
    home.write("wrapper.sh", format!("\"$GAME\" --data-dir . {WORKSHOP}\necho done\n"));
    assert_suspends_and_resumes(&home, "sh wrapper.sh", |game| game.send(CTRL_Z));
}

#[test]
fn the_signal_to_suspend_does_what_ctrl_z_does() {
    let home = Home::new();
    write_wrapper(&home);
    let suspend = |_: &mut Pty| signal(game_id(&home), Signal::TSTP);
    assert_suspends_and_resumes(&home, "sh wrapper.sh", suspend);
}

/// A script that becomes the game, and leaves its process id in the file `id`.
fn write_wrapper(home: &Home) {
    home.write("wrapper.sh", format!("echo $$ >id\nexec \"$GAME\" --data-dir . {WORKSHOP}\n"));
}

fn game_id(home: &Home) -> u32 {
    home.read("id").trim().parse().unwrap()
}

#[test]
fn a_stopped_game_that_is_killed_saves_and_ends() {
    for stop in [Signal::TSTP, Signal::STOP] {
        let home = Home::new();
        write_wrapper(&home);
        let mut game = from_a_shell(&home, "sh wrapper.sh");
        make_a_move(&mut game);
        signal(game_id(&home), stop);
        game.wait_for("ready>");
        // These are the two signals of `kill %1`.
        signal(game_id(&home), Signal::TERM);
        signal(game_id(&home), Signal::CONT);
        assert!(eventually(|| {
            game.send("jobs >/dev/null; kill -0 $(cat id) || echo >gone\n");
            home.path("gone").exists()
        }));
        assert_move_saved(&home);
    }
}

#[test]
fn a_game_that_is_started_in_the_background_waits_for_fg() {
    let home = Home::new();
    write_wrapper(&home);
    let mut game = from_a_shell(&home, "sh wrapper.sh &");
    assert!(eventually(|| home.path("saves/workshop.json").exists()));
    game.send("echo $((2 * 1111))\r");
    game.wait_for("2222");
    assert!(game.has_usual_modes());
    game.send("fg\r");
    make_a_move(&mut game);
    game.send("q");
    wait_for_the_prompt(&game);
    assert_move_saved(&home);
}

#[test]
fn a_game_in_the_background_leaves_the_keys_to_the_shell_until_fg() {
    let home = Home::new();
    write_wrapper(&home);
    let mut game = from_a_shell(&home, "sh wrapper.sh");
    make_a_move(&mut game);
    game.send(CTRL_Z);
    wait_for_the_prompt(&game);
    game.send("bg\recho $((2 * 1111))\r");
    game.wait_for("2222");
    assert!(game.has_usual_modes());
    game.send("fg\r");
    game.wait_for(HERO_TAB);
    game.send("4");
    game.wait_for(MAIL_TAB);
    game.send("q");
    wait_for_the_prompt(&game);
}

#[test]
fn ctrl_z_with_no_shell_to_return_to_lets_play_go_on() {
    let home = Home::new();
    let alone = workshop(&home);
    let under_a_script = Pty::shell(&home, "\"$GAME\" --data-dir . --mode minigames; exit");
    for mut game in [alone, under_a_script] {
        game.wait_for(HERO_TAB);
        game.send(CTRL_Z);
        game.send("4");
        game.wait_for(MAIL_TAB);
        game.send("1");
        game.wait_for(HERO_TAB);
        game.quit();
    }
}

#[test]
fn line_mode_under_nohup_outlives_a_hang_up() {
    let home = Home::new();
    let mut command = home.bare("nohup");
    command.args([BINARY, "--data-dir", ".", "run", "--json", "--slot", "a"]);
    let mut game = Conversation::start(&mut command);
    game.data("mail house");
    signal(game.child.id(), Signal::HUP);
    game.data("mail house");
    assert_eq!(game.finish(), Some(0));
    assert_eq!(home.data("--slot a", "mail show")["doors"].as_array().unwrap().len(), 2);
}
