//! Line mode at an interactive prompt.

use rustix::process::Signal;

use crate::{
    home::{Home, planners_moves, signal},
    pty::{CTRL_C, Pty},
};

const CAMPAIGN: &str = "--mode campaign --seed 1";
const MINIGAMES: &str = "--mode minigames --seed 1";
const CTRL_A: &str = "\x01";
const CTRL_D: &str = "\x04";
const UP: &str = "\x1b[A";

#[track_caller]
fn wait_for_the_prompt(game: &Pty) {
    game.wait_until("the prompt", |screen| {
        let (row, column) = screen.cursor_position();
        screen.contents_between(row, 0, row, column) == "> "
    });
}

#[track_caller]
fn prompt(home: &Home, options: &str) -> Pty {
    let game = Pty::game(home, &format!("run {options}"));
    wait_for_the_prompt(&game);
    game
}

/// Types a line, and returns all that is written until the next prompt.
#[track_caller]
fn say(game: &mut Pty, keys: &str) -> String {
    let start = game.output().len();
    game.send(&format!("{keys}\r"));
    let reply = || game.output()[start..].split_once('\n').map(|(_, reply)| reply.to_owned());
    game.wait_until("a reply", |_| reply().is_some_and(|reply| reply.contains("> ")));
    wait_for_the_prompt(game);
    reply().unwrap()
}

#[track_caller]
fn quit(mut game: Pty) {
    game.send("quit\r");
    assert_eq!(game.program.status(), 0);
}

#[test]
fn every_way_out_keeps_the_game_in_its_modes_slot_and_the_terminal_as_it_was() {
    for way in ["quit\r", CTRL_D, CTRL_C, "SIGTERM", "hang-up"] {
        let home = Home::new();
        let mut game = prompt(&home, CAMPAIGN);
        say(&mut game, "next");
        say(&mut game, "yes");
        if way == "hang-up" {
            game.hang_up().status();
        } else if way == "SIGTERM" {
            signal(game.program.id(), Signal::TERM);
            game.program.status();
            game.wait_until_restored();
        } else {
            game.send(way);
            assert_eq!(game.program.status(), 0, "{way:?}");
            game.wait_until_restored();
        }
        assert_eq!(home.data("--slot campaign", "show")["day"], 2, "{way:?}");
    }
}

#[test]
fn the_saved_game_goes_on_and_another_seed_puts_it_away() {
    let home = Home::new();
    home.call(&format!("run {CAMPAIGN} --slot campaign"), "next").exits(0);
    let mut game = prompt(&home, "--mode campaign");
    assert!(game.shows("Your saved game goes on."));
    assert!(say(&mut game, "show").contains("Day 2."));
    quit(game);

    let mut game = prompt(&home, "--mode campaign --seed 2");
    assert!(game.output().contains("Your unfinished game is archived as"));
    assert!(say(&mut game, "show").contains("Day 1."));
    quit(game);
    let archives = home.list("saves");
    let archive = archives.iter().find(|it| it.starts_with("campaign-") && it.ends_with(".json"));
    let slot = archive.unwrap().trim_end_matches(".json");
    assert_eq!(home.data(&format!("--slot {slot}"), "show")["day"], 2);
}

#[test]
fn a_locked_slot_is_left_alone_and_the_game_says_that_it_is_unsaved() {
    let home = Home::new();
    let mut other = home.converse("--slot workshop");
    other.data("mail house");
    let mut game = prompt(&home, "");
    assert!(game.output().contains("will not be saved"));
    assert!(say(&mut game, "mail building Kino").contains("Kino"));
    quit(game);
    other.finish();
    assert_eq!(home.data("--slot workshop", "mail show")["doors"].as_array().unwrap().len(), 1);
}

#[test]
fn the_last_letter_ends_the_puzzle_and_counts_for_the_streak() {
    let home = Home::new();
    let mut game = prompt(&home, "--mode puzzle");
    for line in planners_moves("--mode puzzle", "mail").lines().filter(|it| *it != "mail next") {
        say(&mut game, line);
    }
    quit(game);
    assert_eq!(home.call("status", "").out, "Puzzle done, streak 1\n");
}

#[test]
fn next_lists_what_is_undone_and_only_a_yes_ends_the_day() {
    let home = Home::new();
    let mut game = prompt(&home, CAMPAIGN);
    let question = say(&mut game, "next");
    for words in ["so far: wall", "Town. ", "charter", "Colony. ", "End the day?"] {
        assert!(question.contains(words), "no {words:?} in {question}");
    }
    for refusal in ["no", "", "hero show"] {
        assert!(!say(&mut game, refusal).contains("Day 2"));
        assert!(say(&mut game, "next").contains("End the day?"), "after {refusal:?}");
    }
    assert!(say(&mut game, "OUI").contains("Day 2"));
    say(&mut game, "next");
    assert!(say(&mut game, "next").contains("Day 3"));
}

#[test]
fn the_puzzle_is_not_given_up_unasked() {
    let home = Home::new();
    let mut game = prompt(&home, "--mode puzzle");
    assert!(say(&mut game, "mail next").contains("End the day?"));
    quit(game);
    assert_eq!(home.list("scores"), [""; 0]);
}

#[test]
fn a_begun_game_is_not_replaced_unasked() {
    let home = Home::new();
    let mut game = prompt(&home, MINIGAMES);
    assert!(!say(&mut game, "arena new").contains("Start again?"));
    assert!(say(&mut game, "hero next").contains("End the day?"));
    say(&mut game, "yes");
    for line in ["hero new", "hero again"] {
        assert!(say(&mut game, line).contains("Starting again gives it up."));
        say(&mut game, "no");
    }
    assert!(say(&mut game, "hero show").contains("Day 2"));
    say(&mut game, "hero new");
    say(&mut game, "y");
    assert!(say(&mut game, "hero show").contains("Day 1"));
}

#[test]
fn a_saved_workshop_is_not_emptied_unasked() {
    let home = Home::new();
    let mut game = prompt(&home, "");
    say(&mut game, "mail house");
    assert!(say(&mut game, "empty").contains("Go ahead?"));
    quit(game);
    assert_eq!(home.data("--slot workshop", "mail show")["doors"][0]["number"], 1);
}

#[test]
fn a_line_can_be_edited_recalled_completed_or_pasted_with_others() {
    let home = Home::new();
    let mut game = prompt(&home, "");
    say(&mut game, &format!("house{CTRL_A}mail "));
    say(&mut game, UP);
    assert!(say(&mut game, "ma\tbu\tKino").contains("Kino"));
    game.send("mail house\rmail house\rquit\r");
    assert_eq!(game.program.status(), 0);
    assert_eq!(home.data("--slot workshop", "mail show")["doors"].as_array().unwrap().len(), 5);
}

#[test]
fn tab_completes_what_a_show_can_be_asked_about() {
    let home = Home::new();
    let mut game = prompt(&home, CAMPAIGN);
    assert!(say(&mut game, "arena show no\t").starts_with("North gate"));
}

#[test]
fn typing_sends_a_screen_reader_nothing_but_the_letters() {
    let home = Home::new();
    let mut game = prompt(&home, CAMPAIGN);
    let start = game.output().len();
    game.send("hero show");
    game.wait_for("> hero show");
    assert_eq!(&game.output()[start..], "hero show");
}

#[test]
fn rules_lists_the_chapters_reads_one_and_searches_them() {
    let home = Home::new();
    let mut game = prompt(&home, CAMPAIGN);
    assert!(say(&mut game, "rules").contains("Arena"));
    assert!(say(&mut game, "rules arena").contains("gate"));
    assert!(say(&mut game, "rules salve").contains("salve"));
    assert!(say(&mut game, "rules xyzzy").contains("xyzzy"));
}

#[test]
fn a_pipe_is_asked_nothing_writes_nothing_and_stops_at_quit() {
    let home = Home::new();
    let outcome = home.call(&format!("run {CAMPAIGN}"), "next\nquit\nnext").exits(0);
    assert!(outcome.out.contains("Day 2") && !outcome.out.contains("Day 3"), "{outcome:?}");
    assert_eq!(home.list(""), [""; 0]);
}
