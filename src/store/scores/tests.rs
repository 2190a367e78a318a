//! Scores that were copied or damaged.

use tempfile::TempDir;

use super::*;
use crate::{kit::text::Lang, profile::Collection, store::replays};

/// A data folder as the second release left it.
fn released() -> (TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-2/finished");
    for folder in ["scores", "replays"] {
        fs::create_dir(home.path().join(folder)).unwrap();
        for name in json_names_in(&fixtures.join(folder)) {
            let file = Path::new(folder).join(name);
            fs::copy(fixtures.join(&file), home.path().join(&file)).unwrap();
        }
    }
    let folders = Folders::new(Some(home.path()));
    (home, folders)
}

fn of_slot(slot: &str, folders: &Folders) -> Score {
    read_all(folders).into_iter().find(|score| score.file.starts_with(slot)).expect(slot)
}

fn put(folders: &Folders, name: &str, score: &Score) {
    format::write(&folders.scores().join(name), &ScoreFile { result: score.clone() }).unwrap();
}

fn names_of_copies(name: &str) -> Vec<String> {
    let patterns = [
        "*.sync-conflict-20270103-101500-ABCDEFG.json",
        "* (Zoé's conflicted copy 2027-01-03).json",
        "* (conflicted copy 2027-01-03 101500).json",
        "* 2.json",
        "*(1).json",
        "*-LAPTOP.json",
        "Copy of *.json",
        "*.json.conflict1",
    ];
    patterns.iter().map(|it| it.replace('*', name.trim_end_matches(".json"))).collect()
}

#[test]
fn a_copy_of_a_score_counts_for_nothing_whatever_its_name() {
    let (_home, folders) = released();
    let before = read_all(&folders);
    for (number, score) in before.iter().enumerate() {
        put(&folders, &format!("{number}.json"), score);
        names_of_copies(&score.file).iter().for_each(|name| put(&folders, name, score));
    }
    assert_eq!(read_all(&folders), before);
    assert_eq!(Collection::of(&before).garden.len(), 3);
}

#[test]
fn a_game_finished_on_two_machines_or_from_a_copy_of_its_save_counts_as_it_first_ended() {
    let (_home, folders) = released();
    let before = read_all(&folders);
    let first = of_slot("picnic", &folders);
    let later = Score { at: "2030-01-01 00:00:00".parse().unwrap(), ..first.clone() };
    names_of_copies(&first.file).iter().for_each(|name| put(&folders, name, &later));
    let other_slot = "picnic.sync-conflict-20270103-101500-ABCDEFG";
    put(&folders, &first.file.replace("picnic", other_slot), &later);
    assert_eq!(read_all(&folders), before);
}

#[test]
fn two_games_of_one_save_both_count_even_if_they_end_alike() {
    let (_home, folders) = released();
    let first = of_slot("picnic", &folders);
    put(&folders, &first.file.replace("-1.json", "-2.json"), &first);
    assert_eq!(Collection::of(&read_all(&folders)).garden.len(), 6);
}

#[test]
fn a_score_left_only_as_a_conflict_copy_counts_and_finds_its_replay() {
    let (_home, folders) = released();
    let score = of_slot("picnic", &folders);
    let mut present = score.file.clone();
    for name in names_of_copies(&score.file) {
        fs::rename(folders.scores().join(present), folders.scores().join(&name)).unwrap();
        let copy = Score { file: name.clone(), ..score.clone() };
        assert!(read_all(&folders).contains(&copy), "{name}");
        assert!(replays::of_score(&folders, &copy, Lang::En).unwrap().is_some(), "{name}");
        present = name;
    }
}

#[test]
fn released_scores_come_back_whole_once_they_have_a_backup() {
    let (_home, folders) = released();
    let before = read_all(&folders);
    back_up_all(&folders);
    fs::remove_dir_all(folders.replays()).unwrap();
    for score in &before {
        fs::write(folders.scores().join(&score.file), "{").unwrap();
    }
    assert_eq!(read_all(&folders), before);
}

#[test]
fn a_released_score_with_no_backup_comes_back_from_its_replay() {
    let (_home, folders) = released();
    // These need the game to be played again, and only a puzzle is the same under all rules.
    let lasting = |score: Score| match score.mode {
        Mode::Puzzle => score,
        _ => Score { medals: vec![], ending: None, charters: vec![], ..score },
    };
    for slot in ["picnic", "hinted", "lost", "solved", "given-up"] {
        let before = of_slot(slot, &folders);
        fs::write(folders.scores().join(&before.file), "\0\0\0").unwrap();
        assert_eq!(lasting(of_slot(slot, &folders)), lasting(before));
    }
}

#[test]
fn a_score_that_the_player_deleted_stays_deleted() {
    let (_home, folders) = released();
    back_up_all(&folders);
    fs::remove_dir_all(folders.scores()).unwrap();
    assert_eq!(read_all(&folders), []);
}
