//! Writes a file whole or not at all, and leaves it the kind of file that it was.

use std::{
    fs::{self, File, Permissions},
    io::{self, Read},
    path::{Path, PathBuf},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::NamedTempFile;

use super::{
    error::{Cause, Error},
    folders::{file_name, files_in},
};

/// What the name of each temporary file starts with.
const TEMPORARY: &str = ".quatrefoil.tmp";
/// A longer chain of links must be a loop.
const MAX_LINKS: usize = 40;
/// How long another program may hold a file before saving is said to fail.
const PATIENCE: Duration = Duration::from_secs(2);

/// The steps of saving, each of which a test can make fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Lock,
    Write,
    Sync,
    Backup,
    Rename,
    RenameIfFree,
}

/// A step, and the error that it is to give.
#[cfg(test)]
type Failure = (Step, fn() -> io::Error);

#[cfg(test)]
thread_local!(pub(super) static FAILING: std::cell::Cell<Option<Failure>> = const { std::cell::Cell::new(None) });

pub(super) fn reach(_step: Step) -> io::Result<()> {
    #[cfg(test)]
    if let Some((_, error)) = FAILING.get().filter(|(step, _)| *step == _step) {
        return Err(error());
    }
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn make_folder_for(path: &Path) -> Result<(), Error> {
    let folder = folder_of(path);
    fs::create_dir_all(folder).map_err(|error| Cause::Write(error).in_file(folder))
}

/// The file that a link stands for, even if it does not exist yet.
fn target_of(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&target) else { break };
        target = folder_of(&target).join(next);
    }
    target
}

/// A file that is to take another's place once it is whole.
struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    fn new(target: &Path, permissions: Option<Permissions>) -> io::Result<Self> {
        loop {
            // The builder's own files are private, where a new file should follow the umask.
            let create = |path: &Path| File::create_new(path);
            let file =
                tempfile::Builder::new().prefix(TEMPORARY).make_in(folder_of(target), create)?;
            // The lock tells a sweep that the file is in use. Where there are no locks, nothing sweeps.
            let _ = file.as_file().lock();
            let was_swept_first = !file.path().exists();
            if was_swept_first {
                continue;
            }
            if let Some(permissions) = permissions {
                // A file system that has no modes has none to keep.
                let _ = file.as_file().set_permissions(permissions);
            }
            return Ok(Self { file, target: target.to_owned() });
        }
    }

    fn fill(&self, mut content: impl Read) -> io::Result<()> {
        let mut file = self.file.as_file();
        io::copy(&mut content, &mut file)?;
        reach(Step::Write)?;
        match reach(Step::Sync).and_then(|()| file.sync_all()) {
            Err(error) if is_unsupported(&error) => Ok(()),
            synced => synced,
        }
    }

    fn put_in_place(mut self) -> io::Result<()> {
        // `tempfile`'s own `persist` never replaces a file that is open elsewhere on Windows.
        rename(self.file.path(), &self.target)?;
        self.file.disable_cleanup(true);
        // On Windows, nobody can read the file until its lock goes.
        drop(self.file);
        sync_folder_of(&self.target);
        Ok(())
    }

    fn put_in_place_if_free(self) -> io::Result<()> {
        let Self { mut file, target } = self;
        if reach(Step::RenameIfFree).is_ok() {
            match file.persist_noclobber(&target) {
                Ok(placed) => {
                    drop(placed);
                    sync_folder_of(&target);
                    return Ok(());
                }
                Err(failed) => file = failed.file,
            }
        }
        // Some network shares and memory sticks have only the plain rename.
        if target.exists() { Ok(()) } else { Self { file, target }.put_in_place() }
    }
}

/// Waits a little for a file that is held open, as by a sync tool or a virus scanner on Windows.
pub(super) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    // ERROR_ACCESS_DENIED and ERROR_SHARING_VIOLATION.
    let is_held = |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32));
    let deadline = Instant::now() + PATIENCE;
    loop {
        match fs::rename(from, to) {
            Err(error) if is_held(&error) && Instant::now() < deadline => sleep(PATIENCE / 40),
            outcome => return outcome,
        }
    }
}

/// Whether a disk cannot do a thing at all, as opposed to having failed at it. `ErrorKind` knows only some of these.
fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOTTY]
            .map(Errno::raw_os_error)
    };
    // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED and ERROR_CALL_NOT_IMPLEMENTED.
    #[cfg(windows)]
    let codes = [1, 50, 120];
    error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

fn sync_folder_of(path: &Path) {
    // Not every system can sync a folder, and the file is whole either way.
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

/// Writes a temporary file, syncs it, calls `back_up`, then renames it over `path`.
///
/// A link stays a link, as with settings kept among a player's dotfiles, and a file keeps its mode.
pub(super) fn replace(
    path: &Path,
    limit: usize,
    content: &[u8],
    back_up: impl FnOnce() -> io::Result<()>,
) -> Result<(), Error> {
    // The game must always be able to read what it wrote.
    if content.len() > limit {
        return Err(Cause::TooLarge { limit }.in_file(path));
    }
    let unwritable = |error| Cause::Write(error).in_file(path);
    let permissions = fs::metadata(path).ok().map(|file| file.permissions());
    let draft = Draft::new(&target_of(path), permissions).map_err(unwritable)?;
    draft.fill(content).map_err(unwritable)?;
    reach(Step::Backup).and_then(|()| back_up()).map_err(unwritable)?;
    reach(Step::Rename).and_then(|()| draft.put_in_place()).map_err(unwritable)
}

/// Writes a new file. One that is already there, however lately, is left as it is.
pub(super) fn create(path: &Path, content: &[u8]) -> Result<(), Error> {
    let unwritable = |error| Cause::Write(error).in_file(path);
    let draft = Draft::new(path, None).map_err(unwritable)?;
    draft.fill(content).map_err(unwritable)?;
    draft.put_in_place_if_free().map_err(unwritable)
}

/// The first free name under which a damaged file can be kept.
pub(super) fn aside_from(path: &Path) -> PathBuf {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    names.find(|name| !name.exists()).unwrap_or_default()
}

/// Makes `to` a file of its own with the content and mode of `from`, even if either is a link.
pub(super) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    let original = File::open(from)?;
    let draft = Draft::new(to, Some(original.metadata()?.permissions()))?;
    draft.fill(original)?;
    draft.put_in_place()
}

/// Writes a file in a place of the player's choosing.
pub(super) fn write_bytes(path: &Path, limit: usize, bytes: &[u8]) -> Result<(), Error> {
    sweep_beside(path);
    replace(path, limit, bytes, || Ok(()))
}

/// Removes the temporary files that a kill left near a file.
pub(super) fn sweep_beside(path: &Path) {
    sweep(folder_of(&target_of(path)), |name| name.starts_with(TEMPORARY));
}

/// The same in a folder of the game's own, where release 0.1.0 named them after their files.
pub(super) fn sweep_own_folder(folder: &Path) {
    // The six random letters tell them from a download in progress, such as `.syncthing.a.json.tmp`.
    let is_old = |name: &str| {
        name.starts_with('.')
            && name.rsplit_once(".json.tmp").is_some_and(|(_, end)| end.len() == 6)
    };
    sweep(folder, |name| name.starts_with(TEMPORARY) || is_old(name));
}

fn sweep(folder: &Path, is_temporary: impl Fn(&str) -> bool) {
    for path in files_in(folder) {
        if is_temporary(&file_name(&path))
            && path.is_file()
            && let Ok(file) = File::open(&path)
            && file.try_lock().is_ok()
        {
            // One that cannot be removed does no harm.
            let _ = fs::remove_file(&path);
        }
    }
}

/// Refuses to replace anything but an empty file, or one that `is_ours` recognises.
pub(super) fn require_ours(path: &Path, is_ours: impl FnOnce() -> bool) -> Result<(), Error> {
    let Ok(file) = fs::metadata(path) else { return Ok(()) };
    let is_replaceable = file.is_file() && (file.len() == 0 || is_ours());
    if is_replaceable { Ok(()) } else { Err(Cause::NotOurs.in_file(path)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_removes_what_a_kill_left_and_spares_a_write_in_progress() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a.json");
        let left = home.path().join(format!("{TEMPORARY}abcdef"));
        let players = home.path().join(".notes.json.tmp");
        fs::write(&left, "{").unwrap();
        fs::write(&players, "precious").unwrap();
        let draft = Draft::new(&path, None).unwrap();

        sweep_beside(&path);
        assert!(!left.exists() && players.exists());
        draft.put_in_place().unwrap();
    }

    #[test]
    fn a_sweep_spares_a_sync_tools_download() {
        let home = tempfile::tempdir().unwrap();
        let download = home.path().join(".syncthing.a.json.tmp");
        fs::write(&download, "{").unwrap();
        sweep_own_folder(home.path());
        assert!(download.exists());
    }

    #[test]
    fn a_disk_with_only_the_plain_rename_still_takes_a_new_file_and_keeps_the_first() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a.json");
        FAILING.set(Some((Step::RenameIfFree, || io::ErrorKind::Unsupported.into())));
        for content in ["first", "second"] {
            create(&path, content.as_bytes()).unwrap();
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), "first");
        assert_eq!(files_in(home.path()), [path]);
    }

    #[test]
    fn a_file_that_another_program_has_open_is_replaced() {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join("a.json");
        fs::write(&path, "old").unwrap();
        let _reader = File::open(&path).unwrap();
        write_bytes(&path, 100, b"new").unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
    }

    #[test]
    #[cfg(unix)]
    fn a_link_to_a_file_that_does_not_exist_yet_stays_a_link() {
        let home = tempfile::tempdir().unwrap();
        let link = home.path().join("config.toml");
        std::os::unix::fs::symlink("dotfile", &link).unwrap();
        write_bytes(&link, 100, b"tips = false").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(home.path().join("dotfile")).unwrap(), b"tips = false");
    }
}
