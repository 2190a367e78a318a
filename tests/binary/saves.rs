//! Slots: resuming, backups, damage, locks and disks that refuse.

use std::{fs, io::Write, thread, time::Duration};

use serde_json::{Value, json};

use crate::{
    home::{Home, eventually},
    script,
};

const SAVE: &str = "saves/a.json";
const BACKUP: &str = "saves/a.json.bak";

fn doors(home: &Home) -> usize {
    home.data("--slot a", "mail show")["doors"].as_array().unwrap().len()
}

/// A save of two doors, whose backup has one.
fn saved_twice() -> Home {
    let home = Home::new();
    home.data("--slot a --seed 1", "mail house");
    home.data("--slot a", "mail house");
    home
}

/// The replies that a script gets, less what holds the time of day.
fn timeless(home: &Home, script: &str) -> Vec<Value> {
    let mut replies = home.call("run --json --seed 1 --slot a", script).replies();
    for reply in replies.iter_mut().filter(|reply| reply["data"]["journal"].is_array()) {
        reply["text"].take();
        reply["data"]["journal"].take();
    }
    replies
}

#[test]
fn a_script_split_over_several_runs_gets_the_same_replies() {
    for (name, script) in script::all() {
        let home = Home::new();
        let lines = script.lines().collect::<Vec<_>>();
        let split: Vec<_> =
            lines.chunks(12).flat_map(|part| timeless(&home, &part.join("\n"))).collect();
        assert_eq!(split, timeless(&Home::new(), &script), "{name}");
    }
}

#[test]
fn an_option_that_contradicts_a_slot_is_refused() {
    let home = saved_twice();
    let before = home.read(SAVE);
    for option in ["--seed 2", "--mode minigames", "--level hard"] {
        let name = option.split(' ').next().unwrap();
        home.call(&format!("run --slot a {option}"), "mail house").exits(2).warns(name);
    }
    home.call("run --slot a --seed 1 --mode workshop --level normal", "mail show").exits(0);
    assert_eq!(home.read(SAVE), before);
}

#[test]
fn a_damaged_save_falls_back_to_its_backup_and_is_kept() {
    let damages: [fn(&str) -> String; 4] = [
        |save| save[..save.len() / 2].to_owned(),
        |_| String::new(),
        |save| "\0".repeat(save.len()),
        |save| save.replacen("\"letters\":0", "\"letters\":7", 1),
    ];
    for damage in damages {
        let home = saved_twice();
        let damaged = damage(&home.read(SAVE));
        home.write(SAVE, &damaged);
        home.call("run --slot a", "").exits(0).warns("backup").warns("a.json.damaged-1");
        assert_eq!(fs::read_to_string(home.path("saves/a.json.damaged-1")).unwrap(), damaged);
        assert_eq!(home.call("run --slot a", "").exits(0).err, "");
        assert_eq!(doors(&home), 1);
    }
}

#[test]
fn a_missing_save_falls_back_to_its_backup() {
    let home = saved_twice();
    fs::remove_file(home.path(SAVE)).unwrap();
    assert_eq!(doors(&home), 1);
}

#[test]
fn with_no_good_copy_it_refuses_and_overwrites_nothing() {
    let home = saved_twice();
    home.write(SAVE, "{");
    home.write(BACKUP, "[");
    home.call("run --slot a", "mail house").exits(1).warns("damaged");
    assert_eq!([home.read(SAVE), home.read(BACKUP)], ["{", "["]);
}

#[test]
fn a_save_from_a_newer_version_is_refused_and_left_alone() {
    let changes: [fn(&mut Value); 5] = [
        |save| save["format"] = 999.into(),
        |save| *save = json!({"format": 999, "game": "another shape"}),
        |save| save["rules"] = 999.into(),
        |save| *save = json!({"format": save["format"], "rules": 999, "game": "beyond today's"}),
        |save| save["game"]["workshop"]["rules"] = 999.into(),
    ];
    for change in changes {
        let home = saved_twice();
        home.edit(SAVE, change);
        let before = [home.read(SAVE), home.read(BACKUP)];
        home.call("run --slot a", "mail house").exits(1).warns("newer");
        assert_eq!([home.read(SAVE), home.read(BACKUP)], before);
    }
}

#[test]
fn a_save_that_went_through_an_editor_still_loads() {
    let home = saved_twice();
    home.write(SAVE, format!("\u{feff}{:#}\n", home.json(SAVE)).replace('\n', "\r\n"));
    assert_eq!(doors(&home), 2);
}

#[test]
fn a_second_copy_is_refused_until_the_first_is_killed() {
    let home = Home::new();
    let mut first = home.converse("--slot a");
    first.data("mail building kino");
    assert!(eventually(|| home.read(SAVE).contains("kino")), "it saves by itself");
    home.call("run --slot a", "mail house").exits(1).warns("locked");
    home.call("run --slot b", "mail house").exits(0);
    drop(first);
    assert_eq!(doors(&home), 1);
}

#[test]
fn a_kill_at_any_moment_leaves_a_good_save() {
    let home = saved_twice();
    let mut known = 2;
    home.data("--slot a", "arena purse 9000\narena horde Ballast orc 1000");
    for round in 0..10 {
        let mut game = home.converse("--slot a");
        game.data("mail house");
        // Later rounds are killed while they quit, when the save and the replay are being written.
        if round < 5 {
            game.child.stdin.as_ref().unwrap().write_all(&b"mail house\n".repeat(50)).unwrap();
            thread::sleep(Duration::from_millis(140 + 13 * round));
        } else {
            game.child.stdin.take();
            thread::sleep(Duration::from_millis(7 * (round - 5)));
        }
        drop(game);
        let outcome = home.call("run --json --slot a", "mail show").exits(0);
        let found = outcome.replies()[0]["data"]["doors"].as_array().unwrap().len();
        assert!(found >= known && outcome.err.is_empty(), "{found} of {known}: {}", outcome.err);
        known = found;
    }
    // The last kill may have left a temporary file, which only the next save removes.
    home.data("--slot a", "mail house");
    assert!(!home.list("saves").concat().contains(".tmp"), "{:?}", home.list("saves"));
}

#[test]
#[cfg(unix)]
fn a_signal_to_line_mode_loses_nothing() {
    use rustix::process::Signal;
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = Home::new();
        let mut game = home.converse("--slot a");
        game.data("mail house");
        crate::home::signal(game.child.id(), signal);
        assert!(eventually(|| game.child.try_wait().unwrap().is_some()));
        assert_eq!(doors(&home), 1, "{signal:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_full_disk_is_reported_while_play_goes_on_and_the_old_save_stays_whole() {
    let home = saved_twice();
    let before = [home.read(SAVE), home.read(BACKUP)];
    let mut command = home.under_ulimit("-f 1", "run --json --slot a");
    let outcome = crate::home::Outcome::of(&mut command, "mail house\nmail house");
    assert_eq!(outcome.exits(1).warns("cannot be written").replies()[1]["data"]["door"], 4);
    assert_eq!([home.read(SAVE), home.read(BACKUP)], before);
    assert!(!home.list("saves").concat().contains(".tmp"));
}

/// A file in the folder's place stops even root, whom permissions do not.
#[test]
fn saving_resumes_once_the_folder_can_be_written() {
    let home = Home::new();
    home.write("saves", "in the way");
    home.call("run --slot a", "mail house").exits(1).warns("cannot be written");
    let mut game = home.converse("--slot a");
    game.data("mail building kino");
    fs::remove_file(home.path("saves")).unwrap();
    assert!(eventually(|| home.read(SAVE).contains("kino")));
    assert_eq!(game.finish(), Some(0));
}

#[test]
fn a_save_that_could_not_be_seen_at_the_start_is_not_overwritten() {
    let home = saved_twice();
    let original = home.read(SAVE);
    fs::rename(home.path("saves"), home.path("away")).unwrap();
    home.write("saves", "in the way");
    let mut game = home.converse("--slot a");
    game.data("mail house");
    fs::remove_file(home.path("saves")).unwrap();
    // The game may make the folder again first, and then there is nothing to overwrite.
    if fs::rename(home.path("away"), home.path("saves")).is_ok() {
        game.finish();
        let kept = |name: &String| home.read(&format!("saves/{name}")) == original;
        assert!(home.list("saves").iter().any(kept));
    }
}

#[test]
fn the_temporary_files_of_any_killed_game_are_swept_up() {
    let home = Home::new();
    for folder in ["saves", "scores", "replays"] {
        home.write(&format!("{folder}/.quatrefoil.tmpAbc123"), "{");
        home.write(&format!("{folder}/.other.json.tmpAbc123"), "{");
    }
    home.data("--slot a", "mail house");
    for folder in ["saves", "scores", "replays"] {
        assert!(!home.list(folder).concat().contains(".tmp"), "{:?}", home.list(folder));
    }
}

#[test]
#[cfg(unix)]
fn a_save_keeps_its_mode_and_its_link_and_its_backup_is_a_real_copy() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = saved_twice();
    fs::rename(home.path(SAVE), home.path("synced.json")).unwrap();
    fs::set_permissions(home.path("synced.json"), fs::Permissions::from_mode(0o600)).unwrap();
    fs::remove_file(home.path(BACKUP)).unwrap();
    // Release 0.1.0 left the backup as a second link.
    for link in [SAVE, BACKUP] {
        symlink("../synced.json", home.path(link)).unwrap();
    }
    let before = home.read(SAVE);

    home.data("--slot a", "mail house");
    assert!(home.path(SAVE).is_symlink() && !home.path(BACKUP).is_symlink());
    assert_eq!(home.read(BACKUP), before);
    for file in [SAVE, BACKUP] {
        assert_eq!(home.path(file).metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }

    home.write("synced.json", "{");
    home.call("run --slot a", "").exits(0).warns("backup");
    assert!(home.path(SAVE).is_symlink());
    assert_eq!((doors(&home), home.read("saves/a.json.damaged-1")), (2, "{".to_owned()));
    assert!(!home.path("saves/a.json.damaged-2").exists());
}
