//! Writes a file whole or not at all.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
};

use serde::Serialize;

use super::{Cause, Error};

/// The steps of a write, each of which a test can make fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Write,
    Sync,
    Backup,
    Rename,
}

#[cfg(test)]
thread_local!(pub(super) static FAILING: std::cell::Cell<Option<Step>> = const { std::cell::Cell::new(None) });

fn reach(_step: Step) -> io::Result<()> {
    #[cfg(test)]
    if FAILING.get() == Some(_step) {
        return Err(io::ErrorKind::StorageFull.into());
    }
    Ok(())
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn make_folder_for(path: &Path) -> Result<(), Error> {
    fs::create_dir_all(folder_of(path))
        .map_err(|error| Cause::Write(error).in_file(folder_of(path)))
}

/// What the temporary files for `path` start with, so that those left by a kill can be swept up.
pub(super) fn temporary_prefix(path: &Path) -> String {
    format!(".{}.tmp", path.file_name().unwrap_or_default().to_string_lossy())
}

/// Writes a temporary file, syncs it, calls `back_up`, then renames it over `path`.
pub(super) fn replace(
    path: &Path,
    limit: usize,
    content: impl FnOnce(&mut BufWriter<&File>) -> io::Result<()>,
    back_up: impl FnOnce() -> io::Result<()>,
) -> Result<(), Error> {
    // A link's target is what the player means, as with settings kept among their dotfiles.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let write = || {
        let create = |path: &Path| File::create_new(path);
        let temporary = tempfile::Builder::new()
            .prefix(&temporary_prefix(&target))
            .make_in(folder_of(&target), create)?;
        let mut out = BufWriter::with_capacity(1 << 15, temporary.as_file());
        content(&mut out).and_then(|()| reach(Step::Write)).and_then(|()| out.flush())?;
        drop(out);
        // The game must always be able to read what it wrote.
        if temporary.as_file().metadata()?.len() > limit as u64 {
            return Ok(false);
        }
        reach(Step::Sync).and_then(|()| temporary.as_file().sync_all())?;
        reach(Step::Backup).and_then(|()| back_up())?;
        reach(Step::Rename)?;
        temporary.persist(&target)?;
        // Not every system can sync a folder, and the file is whole either way.
        let _ = File::open(folder_of(&target)).and_then(|folder| folder.sync_all());
        Ok(true)
    };
    match write() {
        Ok(true) => Ok(()),
        Ok(false) => Err(Cause::TooLarge { limit }.in_file(path)),
        Err(error) => Err(Cause::Write(error).in_file(path)),
    }
}

pub(super) fn json(value: &impl Serialize) -> impl FnOnce(&mut BufWriter<&File>) -> io::Result<()> {
    move |out| {
        serde_json::to_writer(&mut *out, value)
            .map_err(io::Error::from)
            .and_then(|()| out.write_all(b"\n"))
    }
}

pub(super) fn write_text(path: &Path, limit: usize, text: &str) -> Result<(), Error> {
    replace(path, limit, |out| out.write_all(text.as_bytes()), || Ok(()))
}

/// Refuses to replace anything but an empty file, or one that `is_ours` recognises.
pub(super) fn require_ours(path: &Path, is_ours: impl FnOnce() -> bool) -> Result<(), Error> {
    match fs::metadata(path) {
        Ok(file) if !file.is_file() || file.len() > 0 && !is_ours() => {
            Err(Cause::NotOurs.in_file(path))
        }
        _ => Ok(()),
    }
}
