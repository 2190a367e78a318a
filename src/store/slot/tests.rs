//! A slot on a disk that fails.

use tempfile::TempDir;

use super::*;
use crate::{
    games::Game,
    games::Mode,
    kit::{
        game::{Deal, Level},
        text::Lang,
    },
    play::{Play, Recording},
    rules::Seed,
    store::{
        Opening, open,
        writing::{FAILING, Step},
    },
};

fn home() -> (TempDir, Folders) {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders::new(Some(home.path()));
    (home, folders)
}

fn slot(folders: &Folders) -> Slot {
    Slot::open(folders, "a".parse().unwrap()).unwrap()
}

fn save(seed: u64) -> Save {
    let now = Timestamp::default();
    let game = Game::new(Mode::Workshop, Deal::plain(seed, Level::Normal));
    Save::of(&Play::new(game, Recording::new(now)), None, now)
}

fn saved_seed(folders: &Folders) -> u64 {
    slot(folders).load().unwrap().unwrap().save.game.deal().seed.0
}

#[test]
fn a_failure_at_any_step_leaves_the_old_save_whole_and_saving_can_resume() {
    for step in [Step::Write, Step::Sync, Step::Backup, Step::Rename] {
        for resumes in [false, true] {
            let (_home, folders) = home();
            let mut slot = slot(&folders);
            slot.write(&save(1)).unwrap();
            FAILING.set(Some((step, || io::ErrorKind::StorageFull.into())));
            assert!(slot.write(&save(2)).is_err(), "{step:?}");
            FAILING.set(None);
            if resumes {
                slot.write(&save(3)).unwrap();
            }
            drop(slot);
            assert_eq!(saved_seed(&folders), if resumes { 3 } else { 1 }, "{step:?}");
        }
    }
}

#[test]
fn a_file_damaged_during_play_never_becomes_the_backup() {
    let (_home, folders) = home();
    let mut slot = slot(&folders);
    slot.write(&save(1)).unwrap();
    slot.write(&save(2)).unwrap();
    fs::write(slot.path(), "{").unwrap();
    slot.write(&save(3)).unwrap();
    assert_eq!(fs::read_to_string(folders.saves().join("a.json.damaged-1")).unwrap(), "{");
    fs::write(slot.path(), "").unwrap();
    drop(slot);
    assert_eq!(saved_seed(&folders), 1);
}

#[test]
fn a_disk_that_has_no_locks_is_reported_and_the_game_still_saves() {
    let (_home, folders) = home();
    let asked = Opening { slot: "a".parse().ok(), ..Opening::default() };
    FAILING.set(Some((Step::Lock, || io::ErrorKind::Unsupported.into())));
    let opened = open(&folders, &asked, Seed(7), Timestamp::default(), Lang::En).unwrap();
    assert!(matches!(opened.notice.unwrap().cause, Cause::Unlockable(_)));
    opened.saver.close().unwrap();
    assert_eq!(saved_seed(&folders), 7);
}

#[test]
#[cfg(unix)]
fn a_disk_that_cannot_sync_still_saves_and_one_that_fails_to_does_not() {
    use rustix::io::Errno;
    let cases: [(fn() -> io::Error, u64); 7] = [
        (|| Errno::OPNOTSUPP.into(), 2),
        (|| Errno::NOTSUP.into(), 2),
        (|| Errno::NOSYS.into(), 2),
        (|| Errno::INVAL.into(), 2),
        (|| Errno::NOTTY.into(), 2),
        (|| Errno::IO.into(), 1),
        (|| Errno::NOSPC.into(), 1),
    ];
    for (error, seed) in cases {
        let (_home, folders) = home();
        slot(&folders).write(&save(1)).unwrap();
        FAILING.set(Some((Step::Sync, error)));
        let mut slot = slot(&folders);
        slot.load().unwrap();
        assert_eq!(slot.write(&save(2)).is_ok(), seed == 2, "{}", error());
        FAILING.set(None);
        drop(slot);
        assert_eq!(saved_seed(&folders), seed, "{}", error());
    }
}
