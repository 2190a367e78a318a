//! What players stored with a release must keep working. Each folder's README describes its files.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use crate::{
    home::{Home, current_rules, repository},
    transcript::Transcript,
};

/// The option that opens the save which [`home_with_save`] put in place.
pub const SLOT: &str = "--slot kept";

/// The formats of the saves that have been released.
const FORMATS: [u8; 2] = [1, 2];

/// A file of the first release.
pub fn fixture(name: &str) -> PathBuf {
    fixture_of(1, name)
}

pub fn fixture_of(format: u8, name: &str) -> PathBuf {
    repository().join(format!("tests/fixtures/format-{format}")).join(name)
}

pub fn fixtures_of(format: u8, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(fixture_of(format, folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{folder} is empty");
    paths.sort();
    paths
}

/// The folder of each game, of every release.
pub fn games() -> Vec<PathBuf> {
    FORMATS.into_iter().flat_map(|format| fixtures_of(format, "games")).collect()
}

/// The game only ever gets a copy, since it may migrate a file in place.
pub fn home_with(original: &Path, name: &str) -> Home {
    let home = Home::new();
    home.write(name, fs::read(original).unwrap());
    home
}

pub fn home_with_save(game: &Path) -> Home {
    home_with(&game.join("save.json"), "saves/kept.json")
}

pub fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

pub fn replays() -> Vec<PathBuf> {
    let of_games = games().into_iter().map(|game| game.join("replay.json"));
    of_games.filter(|replay| replay.exists()).chain(fixtures_of(1, "replays")).collect()
}

/// Only the rules that a game was played under can verify it, but its score is always given.
fn assert_verdict(file: &Path, rules: &Value, score: &Value) {
    let home = home_with(file, "game.json");
    let outcome = home.call("replay game.json --verify --json", "");
    assert_eq!(outcome.status, Some(0), "{file:?}: {}", outcome.err);
    let verdict = &outcome.replies()[0];
    assert_eq!(verdict["score"], *score, "{file:?}");
    assert_eq!(verdict["verified"], json!(*rules == current_rules()), "{file:?}");
}

#[test]
fn every_replay_gives_its_score_and_verifies_under_its_own_rules() {
    for path in replays() {
        let replay = read_json(&path);
        assert_verdict(&path, &replay["rules"], &replay["score"]);
    }
}

#[test]
fn every_save_is_also_a_replay() {
    for game in games() {
        let path = game.join("save.json");
        let save = read_json(&path);
        let home = home_with_save(&game);
        let verdict = home.call("replay saves/kept.json --verify --json", "").exits(0).replies();
        let summary = &save["summary"];
        // A running score is worked out again, and only rules 1 dealt the Workshop otherwise.
        let never_changes = summary["mode"] == "workshop" || summary["mode"] == "puzzle";
        assert_eq!(verdict[0]["verified"], never_changes && save["rules"] != 1, "{game:?}");
        if never_changes || summary["finished"] == true {
            assert_eq!(verdict[0]["score"], summary["score"], "{game:?}");
        }
    }
}

#[test]
fn the_pack_passes_its_check_and_its_entries_play_as_they_did() {
    let home = home_with(&fixture("packs/fen.toml"), "fen.toml");
    assert_eq!(home.call("check fen.toml", "").exits(0).err, "");
    Transcript::read(&fixture("packs/fen.txt")).check(&home, "--seed 1 --pack fen.toml");
}

#[test]
fn the_exported_hero_is_imported_whole_with_its_id() {
    let home = home_with(&fixture("heroes/maelle.json"), "maelle.json");
    let import = Transcript::read(&fixture("heroes/maelle.txt"));
    assert_eq!(import.last_data("hero show").unwrap()["id"], home.json("maelle.json")["id"]);
    import.check(&home, "--seed 1");
}
