//! A data folder that a sync tool shares with another machine.

use std::{fs, io::Read, time::SystemTime};

use crate::home::{Conversation, Home, Outcome, eventually};

const SAVE: &str = "saves/a.json";
const CONFLICT_COPIES: [&str; 7] = [
    "a.sync-conflict-20270103-101500-ABCDEFG.json",
    "a (Zoe\u{301}’s conflicted copy 2027-01-03).json",
    "a (SFConflict zoe@example.org 2027-01-03-10-15-00).json",
    "a 2.json",
    "Copy of a [1].json",
    "a.json.conflict1",
    "daily-2027-01-03 (conflicted copy from a machine with a long name 2027-01-03 101500).json",
];

/// The text of another machine's save, with five doors.
fn other_save() -> String {
    let home = Home::new();
    home.data("--slot a --seed 2", &"mail house\n".repeat(5));
    home.read(SAVE)
}

fn doors(home: &Home, slot: &str) -> usize {
    let shown = Outcome::of(home.command("run --json --slot").arg(slot), "mail show").exits(0);
    shown.replies()[0]["data"]["doors"].as_array().unwrap().len()
}

fn other_slots(home: &Home) -> Vec<String> {
    let names = home.list("saves");
    let slots = names.iter().filter_map(|name| name.strip_suffix(".json"));
    slots.filter(|slot| *slot != "a").map(str::to_owned).collect()
}

/// A game whose one door has been saved.
fn playing(home: &Home) -> Conversation {
    let mut game = home.converse("--slot a --seed 1");
    game.data("mail building kino");
    assert!(eventually(
        || home.read(SAVE).contains("kino") && !home.read("saves/a.lock").is_empty()
    ));
    game
}

fn warnings_of(mut game: Conversation) -> String {
    let mut stderr = game.child.stderr.take().unwrap();
    assert_eq!(game.finish(), Some(0));
    let mut warnings = String::new();
    stderr.read_to_string(&mut warnings).unwrap();
    warnings
}

#[test]
fn a_conflict_copy_of_a_save_is_opened_and_saved_under_its_own_name() {
    let save = other_save();
    for name in CONFLICT_COPIES {
        let home = Home::new();
        home.write(&format!("saves/{name}"), &save);
        let typed = name.trim_end_matches(".json").replace("e\u{301}’", "é'");
        Outcome::of(home.command("run --slot").arg(&typed), "mail house").exits(0);
        assert_eq!(doors(&home, &typed), 6, "{name}");
        assert_ne!(home.read(&format!("saves/{name}")), save, "{name}");
    }
}

#[test]
fn a_name_that_windows_reserves_starts_no_save() {
    for name in ["COM¹", "lpt²", "Com³.x", "com1", "aux"] {
        Home::new().call(&format!("run --slot {name}"), "").exits(2).warns("A slot is a name");
    }
    for name in ["com", "com10", "com⁴", "compte"] {
        Home::new().call(&format!("run --slot {name}"), "").exits(0);
    }
}

#[test]
#[cfg(unix)]
fn a_save_that_already_has_such_a_name_still_opens() {
    let home = Home::new();
    home.write("saves/COM¹.json", other_save());
    assert_eq!(doors(&home, "COM¹"), 5);
}

#[test]
fn a_save_that_arrives_during_play_is_kept_beside_the_game_and_the_player_is_told() {
    let arrival = other_save();
    for later_moves in [0, 1] {
        let home = Home::new();
        let mut game = playing(&home);
        home.write(SAVE, &arrival);
        (0..later_moves).for_each(|_| drop(game.data("mail house")));
        let warnings = warnings_of(game);
        let [other] = &other_slots(&home)[..] else { panic!("{:?}", home.list("saves")) };
        assert!(warnings.contains("Both are kept") && warnings.contains(other), "{warnings}");
        assert_eq!([doors(&home, "a"), doors(&home, other)], [1 + later_moves, 5]);
    }
}

#[test]
fn a_save_that_arrives_from_a_newer_version_is_kept_as_it_is() {
    let home = Home::new();
    let game = playing(&home);
    home.write(SAVE, r#"{"format":999}"#);
    warnings_of(game);
    assert_eq!(home.read(&format!("saves/{}.json", other_slots(&home)[0])), r#"{"format":999}"#);
}

#[test]
fn a_save_whose_date_alone_was_changed_is_still_the_games_own() {
    let home = Home::new();
    let mut game = playing(&home);
    let file = fs::File::options().write(true).open(home.path(SAVE)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    game.data("mail house");
    assert_eq!(warnings_of(game), "");
    assert!(other_slots(&home).is_empty() && !home.list("saves").concat().contains("damaged"));
}

#[cfg(unix)]
mod on_screen {
    use super::*;
    use crate::pty::Pty;

    #[test]
    fn every_conflict_copy_is_listed_and_opens_and_no_side_file_is() {
        let save = other_save();
        for name in CONFLICT_COPIES {
            let home = Home::new();
            home.write(&format!("saves/{name}"), &save);
            for side_file in ["._z.json", "z.json.sync-conflict-1.bak", "z.json.damaged-1"] {
                home.write(&format!("saves/{side_file}"), &save);
            }
            let mut game = Pty::game(&home, "");
            game.wait_for("Continue");
            game.select("More");
            game.send("\r");
            game.wait_for("Saved games");
            game.select("Saved games");
            game.send("\r");
            game.wait_for(&name.trim_end_matches(".json").chars().take(5).collect::<String>());
            assert!(!game.shows("z.json") && !game.shows("._z"));
            game.send("\r");
            game.wait_for("4 Mail");
            game.quit();
            assert!(home.list("saves").concat().contains(".lock"), "{name}");
        }
    }

    fn displaced(home: &Home) -> Pty {
        let game = Pty::game(home, "--mode minigames --seed 1 --slot a");
        assert!(eventually(|| !home.read("saves/a.lock").is_empty()));
        game.wait_for("4 Mail");
        home.write(SAVE, other_save());
        game
    }

    #[test]
    fn a_save_that_arrives_is_announced_at_the_next_move() {
        let home = Home::new();
        let mut game = displaced(&home);
        game.send(":hero next\r");
        game.wait_for("Another save");
    }

    #[test]
    fn a_save_that_arrives_after_the_last_move_is_announced_on_leaving() {
        let home = Home::new();
        let mut game = displaced(&home);
        game.quit();
        assert!(eventually(|| game.output().contains("Both are kept")));
        assert_eq!(doors(&home, &other_slots(&home)[0]), 5);
    }
}
