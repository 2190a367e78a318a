//! What players store with this release must keep working. The folder's README describes its files.

use std::{fs, path::PathBuf};

use crate::{
    home::{Home, repository},
    released::{SLOT, assert_verdict, home_with_save, read_json},
    transcript::Transcript,
};

fn files_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(repository().join("tests/fixtures/format-2").join(folder)).unwrap();
    let paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{folder} is empty");
    paths
}

fn home_with_the_profile() -> Home {
    let home = Home::new();
    for folder in ["", "scores/", "puzzles/"] {
        for file in files_in(&format!("profile/{folder}")).iter().filter(|it| it.is_file()) {
            let name = file.file_name().unwrap().display();
            home.write(&format!("{folder}{name}"), fs::read(file).unwrap());
        }
    }
    home
}

#[test]
fn every_save_shows_all_that_it_showed_and_plays_to_its_recorded_end() {
    for game in files_in("games") {
        let home = home_with_save(&game);
        Transcript::read(&game.join("shows.txt")).check(&home, SLOT);
        if game.join("rest.txt").exists() {
            Transcript::read(&game.join("rest.txt")).check(&home, SLOT);
        }
    }
}

#[test]
fn every_replay_gives_its_score_and_verifies_under_its_own_rules() {
    let paths = files_in("games").into_iter().map(|game| game.join("replay.json"));
    for path in paths.filter(|path| path.exists()) {
        let replay = read_json(&path);
        assert_verdict(&path, &replay["rules"], &replay["score"]);
    }
}

#[test]
fn the_profile_keeps_its_companion() {
    let status = home_with_the_profile().call("status --json", "").exits(0).replies().remove(0);
    assert_eq!(status["companion"], "Suki");
}

#[cfg(unix)]
#[test]
fn the_profile_keeps_its_rank_pets_medals_and_history() {
    let home = home_with_the_profile();
    let mut game = crate::pty::Pty::game(&home, "");
    game.wait_for("rank 1");
    for (key, words) in [("g", "Suki"), ("2", "5 of 40"), ("3", "7 of 35"), ("4", "78.5")] {
        game.send(key);
        game.wait_for(words);
    }
    game.quit();
}
