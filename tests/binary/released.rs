//! What players stored with release 0.1.0 must keep working. The folder's README describes its files.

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

/// The games, each with its `show`, in which today's planner leaves the first release's line of play.
///
/// A bot's choices may change, and par with them. Every other par must be the one that was recorded.
const REPLANNED: [(&str, &str); 14] = [
    ("campaign-early", "show"),
    ("campaign-late", "show"),
    ("campaign-lost", "show"),
    ("campaign-rush", "show"),
    ("campaign-won", "show"),
    ("daily-early", "show"),
    ("daily-finished", "show"),
    ("daily-late", "show"),
    ("minigames-early", "hero show"),
    ("minigames-finished", "hero show"),
    ("minigames-late", "arena show"),
    ("minigames-late", "hero show"),
    ("minigames-pack", "hero show"),
    ("minigames-several", "hero show"),
];

pub fn fixture(name: &str) -> PathBuf {
    repository().join("tests/fixtures/format-1").join(name)
}

pub fn fixtures_in(folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(fixture(folder)).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty(), "{folder} is empty");
    paths.sort();
    paths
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

/// One of the transcripts in a game's folder.
pub fn transcript(game: &Path, file: &str) -> Transcript {
    let mut transcript = Transcript::read(&game.join(file));
    for (_, show) in REPLANNED.iter().filter(|(name, _)| game.ends_with(name)) {
        transcript.accept_another_par(show);
    }
    transcript
}

pub fn read_json(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

pub fn replays() -> Vec<PathBuf> {
    let of_games = fixtures_in("games").into_iter().map(|game| game.join("replay.json"));
    of_games.filter(|replay| replay.exists()).chain(fixtures_in("replays")).collect()
}

/// Only the rules that a game was played under can verify it, but its score is always given.
pub fn assert_verdict(file: &Path, rules: &Value, score: &Value) {
    let home = home_with(file, "game.json");
    let outcome = home.call("replay game.json --verify --json", "");
    assert_eq!(outcome.status, Some(0), "{file:?}: {}", outcome.err);
    let verdict = &outcome.replies()[0];
    assert_eq!(verdict["score"], *score, "{file:?}");
    assert_eq!(verdict["verified"], json!(*rules == current_rules()), "{file:?}");
}

#[test]
fn every_save_opens_with_no_warning_and_shows_all_that_it_showed() {
    for game in fixtures_in("games") {
        transcript(&game, "shows.txt").check(&home_with_save(&game), SLOT);
    }
}

#[test]
fn every_unfinished_save_plays_to_its_recorded_end() {
    for game in fixtures_in("games") {
        if read_json(&game.join("save.json"))["summary"]["finished"] == false {
            transcript(&game, "rest.txt").check(&home_with_save(&game), SLOT);
        }
    }
}

#[test]
fn a_save_that_this_version_has_written_again_loses_nothing() {
    for name in ["workshop-late", "minigames-late", "campaign-late"] {
        let game = fixture("games").join(name);
        let home = home_with_save(&game);
        let rest = transcript(&game, "rest.txt");
        rest.check(&home, SLOT);
        rest.last_shows().check(&home, SLOT);
    }
}

#[test]
fn the_lost_campaign_is_retried_from_its_last_dawn() {
    let game = fixture("games/campaign-lost");
    transcript(&game, "retry.txt").check(&home_with_save(&game), SLOT);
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
    for game in fixtures_in("games") {
        let path = game.join("save.json");
        let save = read_json(&path);
        assert_verdict(&path, &save["rules"], &save["summary"]["score"]);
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
