//! The files that pile up, for the player to see and delete. The game clears away only the saves of
//! finished puzzles.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use super::{
    error::{Cause, Error},
    folders::{Folders, file_name, json_files_in, json_names_in, latest_first},
    listing::{Listing, list_saves, summary_of},
    puzzles, replays,
    slot::Slot,
    slot_name::SlotName,
    summary::Summary,
};
use crate::{games::Mode, rules::Date};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Replay,
    /// A save that made way for a new game, or a finished daily or puzzle.
    Archive,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub kind: Kind,
    /// The file's name, without `.json`.
    pub name: String,
    pub path: PathBuf,
    /// The room that deleting it would free.
    pub bytes: u64,
    /// None when it cannot be read.
    pub about: Option<Summary>,
}

/// The latest first.
pub fn list(folders: &Folders) -> Vec<Kept> {
    let replays = json_files_in(&folders.replays()).into_iter().map(replay);
    let archives =
        list_saves(folders).into_iter().filter(is_archive).map(|it| archive(folders, it));
    let mut all: Vec<_> = replays.chain(archives).collect();
    all.sort_by_cached_key(|kept| latest_first(&kept.path));
    all
}

fn replay(path: PathBuf) -> Kept {
    let name = file_name(&path).trim_end_matches(".json").to_owned();
    Kept { kind: Kind::Replay, name, bytes: size(&path), about: replays::summary(&path), path }
}

fn is_archive(listing: &Listing) -> bool {
    let is_finished_daily = |summary: &Summary| summary.mode.is_dated() && summary.finished;
    listing.slot.is_archived() || listing.summary.as_ref().is_some_and(is_finished_daily)
}

fn archive(folders: &Folders, listing: Listing) -> Kept {
    let Listing { slot, summary: about } = listing;
    let bytes = Slot::files(folders, &slot).iter().map(|path| size(path)).sum();
    Kept { kind: Kind::Archive, name: slot.to_string(), path: folders.save(&slot), bytes, about }
}

fn size(path: &Path) -> u64 {
    path.symlink_metadata().map_or(0, |file| file.len())
}

/// Deletes a replay, or an archive with its backup, lock and older formats, unless it is being played.
pub fn delete(folders: &Folders, kept: &Kept) -> Result<(), Error> {
    match kept.kind {
        Kind::Replay => remove(&kept.path),
        Kind::Archive => delete_slot(folders, &SlotName::of_file(file_name(&kept.path))),
    }
}

fn delete_slot(folders: &Folders, name: &SlotName) -> Result<(), Error> {
    let _held_meanwhile = Slot::open(folders, name.clone())?;
    for file in Slot::files(folders, name) {
        remove(&file)?;
    }
    Ok(())
}

/// A finished puzzle lives on in its score and its replay, so its save goes once a later one is played.
pub(super) fn clear_puzzles_before(folders: &Folders, date: Date) {
    for name in json_names_in(&folders.saves()) {
        let Some(earlier) = SlotName::date_in(&name, Mode::WITH_A_STREAK).filter(|it| *it < date)
        else {
            continue;
        };
        let slot = SlotName::of_mode(Mode::WITH_A_STREAK, earlier.seed());
        let is_finished = |it: Summary| it.mode == Mode::WITH_A_STREAK && it.finished;
        if puzzles::is_spent(folders, earlier)
            && summary_of(folders, &slot).is_some_and(is_finished)
        {
            // One that is open elsewhere goes another day.
            let _ = delete_slot(folders, &slot);
        }
    }
}

fn remove(path: &Path) -> Result<(), Error> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            Err(Cause::Delete(error).in_file(path))
        }
        Ok(()) | Err(_) => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        kit::{game::Tab, text::Lang},
        rules::{Seed, Timestamp},
        store::{Opened, Opening, Save, folders::files_in, open},
    };

    fn opened(folders: &Folders, asked: &Opening) -> Opened {
        open(folders, asked, Seed(1), Timestamp::default(), Lang::En).unwrap()
    }

    /// Starts a new game of Minigames, ends a day of the mail, and quits.
    fn play_afresh(folders: &Folders) {
        let mode = Some(Mode::Minigames);
        let asked = Opening { mode, on_screen: true, afresh: true, ..Opening::default() };
        let Opened { mut play, saver, .. } = opened(folders, &asked);
        saver.flush().unwrap();
        let now = Timestamp::default();
        play.apply(&play.game().end_day(Tab::Mail).unwrap(), now, Lang::En).unwrap();
        saver.submit(Save::of(&play, None, now), vec![], Lang::En);
        saver.close().unwrap();
    }

    fn only(kind: Kind, folders: &Folders) -> Kept {
        let mut found = list(folders);
        found.retain(|kept| kept.kind == kind);
        assert_eq!(found.len(), 1, "{found:?}");
        found.remove(0)
    }

    fn bytes_on_disk(folders: &Folders) -> u64 {
        let files = [folders.saves(), folders.replays()].map(|folder| files_in(&folder));
        files.concat().iter().map(|path| size(path)).sum()
    }

    #[test]
    fn deleting_frees_the_room_that_was_listed_and_spares_the_game_in_progress() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::new(Some(home.path()));
        play_afresh(&folders);
        play_afresh(&folders);
        for kind in [Kind::Replay, Kind::Archive] {
            let kept = only(kind, &folders);
            assert_eq!(kept.about.as_ref().unwrap().tab, Some(Tab::Mail));
            let before = bytes_on_disk(&folders);
            delete(&folders, &kept).unwrap();
            assert_eq!(before - bytes_on_disk(&folders), kept.bytes);
        }
        assert_eq!(list(&folders), []);
        assert_eq!(files_in(&folders.saves()).len(), ["save", "backup", "lock"].len());
    }

    #[test]
    fn an_archive_that_is_being_played_is_not_deleted() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::new(Some(home.path()));
        play_afresh(&folders);
        play_afresh(&folders);
        let archive = only(Kind::Archive, &folders);
        let asked = Opening { slot: archive.name.parse().ok(), ..Opening::default() };
        let _playing = opened(&folders, &asked);
        assert!(matches!(delete(&folders, &archive).unwrap_err().cause, Cause::Locked));
        assert_eq!(only(Kind::Archive, &folders), archive);
    }
}
