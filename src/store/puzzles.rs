//! The dates whose daily puzzle has been finished. Each is a file, and its name alone keeps the streak.

use std::path::{Path, PathBuf};

use chrono::Local;
use serde::{Deserialize, Serialize};

use super::{
    error::Error,
    folders::{Folders, backup_of, json_names_in},
    format::{self, Versioned},
    migrations::Migration,
    writing,
};
use crate::{
    kit::game::Reward,
    play::Score,
    profile::{self, Moment, PuzzleRecord},
    rules::Date,
};

#[derive(Serialize, Deserialize)]
struct Stamp {
    /// The name of the game's score file.
    game: String,
    finished: Moment,
}

impl Versioned for Stamp {
    const MIGRATIONS: &'static [Migration] = &[];
    const MAX_BYTES: usize = 1 << 12;
}

fn solved_path(folders: &Folders, date: Date) -> PathBuf {
    folders.puzzles().join(format!("{date}.json"))
}

/// For a date whose answers were seen in practice, or by giving up.
fn seen_path(folders: &Folders, date: Date) -> PathBuf {
    folders.puzzles().join(format!("{date}.seen.json"))
}

/// Whether a date's one scored go has been used.
pub(super) fn is_spent(folders: &Folders, date: Date) -> bool {
    solved_path(folders, date).exists() || seen_path(folders, date).exists()
}

/// Uses up a finished puzzle's date. Returns whether this game was the first to.
pub(super) fn claim(folders: &Folders, score: &Score, game: &str) -> Result<bool, Error> {
    let Some(date) = Date::of_seed(score.seed) else { return Ok(false) };
    let path_of = if score.lost || !score.earns(Reward::Streak) { seen_path } else { solved_path };
    let path = path_of(folders, date);
    if !is_spent(folders, date) {
        let stamp = Stamp { game: game.to_owned(), finished: Local::now().fixed_offset() };
        writing::make_folder_for(&path)?;
        writing::create(&path, &format::serialize(&stamp, &path)?)?;
        // The date counts even without its backup.
        let _ = writing::copy(&path, &backup_of(&path));
    }
    // It may be another running copy's, or this game's own from before a kill.
    Ok(read(&path).is_some_and(|stamp| stamp.game == game))
}

fn read(path: &Path) -> Option<Stamp> {
    Some(format::read(path).or_else(|_| format::read(&backup_of(path))).ok()?.file)
}

/// The date of a solved puzzle's file, whatever a sync tool has added to its name.
fn solved_date(name: &str) -> Option<Date> {
    let from_the_year = name.trim_start_matches(|letter: char| !letter.is_ascii_digit());
    from_the_year.get(.."yyyy-MM-dd".len())?.parse().ok().filter(|_| !name.contains(".seen"))
}

/// It writes nothing, takes no lock, and reads no score.
pub fn record(folders: &Folders) -> PuzzleRecord {
    let now = Local::now().fixed_offset();
    let today = now.date_naive().into();
    let mut solved: Vec<Date> =
        json_names_in(&folders.puzzles()).iter().filter_map(|name| solved_date(name)).collect();
    solved.sort_unstable();
    solved.dedup();
    let when = |date| Some(read(&solved_path(folders, date))?.finished);
    PuzzleRecord {
        is_done: solved.contains(&today) || is_spent(folders, today),
        streak: profile::streak(&solved, when, now),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use chrono::Days;

    use super::*;

    #[test]
    fn a_date_counts_once_for_the_streak_whatever_copies_a_sync_leaves_of_it() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::new(Some(home.path()));
        fs::create_dir(folders.puzzles()).unwrap();
        let names_from_today_back: [&[&str]; 4] = [
            &["*.json", "* 2.json", "*.sync-conflict-20270103-101500-ABCDEFG.json"],
            &["*.json.conflict1", "*.json.conflict2"],
            &["Copy of *.json"],
            &["*.seen.json", "*.seen (conflicted copy 2027-01-03).json"],
        ];
        for (days, names) in (0..).zip(names_from_today_back) {
            let date = (Local::now().date_naive() - Days::new(days)).to_string();
            for name in names {
                fs::write(folders.puzzles().join(name.replace('*', &date)), "").unwrap();
            }
        }
        assert_eq!(record(&folders), PuzzleRecord { is_done: true, streak: 3 });
    }

    #[test]
    fn a_damaged_date_still_tells_when_it_was_solved() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::new(Some(home.path()));
        let score = r#"{"rules":2,"mode":"puzzle","tab":"mail","level":"normal","seed":20270102,
            "score":100,"lost":false,"helped":false,"packs":false,"at":"2027-01-02 09:00:00"}"#;
        assert!(claim(&folders, &serde_json::from_str(score).unwrap(), "a.json").unwrap());
        let path = folders.puzzles().join("2027-01-02.json");
        let finished = read(&path).unwrap().finished;
        fs::write(&path, "{").unwrap();
        assert_eq!(read(&path).unwrap().finished, finished);
    }
}
