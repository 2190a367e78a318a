//! Content packs: those that a call names, and those of the player's folder.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    error::{Cause, Error},
    folders::{Folders, file_name, files_in},
    reading, writing,
};
use crate::{
    games::packs::add_pack,
    rules::{
        content::{Content, Flaw, Mistake, Tally},
        loosely,
    },
};

const MAX_BYTES: usize = 1 << 20;
const MAX_PACKS: usize = 50;
/// In the folder. It names the packs that are switched off, one to a line.
const SWITCHED_OFF: &str = "off.txt";

/// The built-in content with each pack added in turn, or the mistakes of the first pack that has any.
pub fn load(paths: &[impl AsRef<Path>]) -> Result<Arc<Content>, Vec<Error>> {
    let mut content = Content::builtin();
    for path in paths {
        content = Arc::new(add(&content, path.as_ref())?);
    }
    Ok(content)
}

fn add(content: &Content, path: &Path) -> Result<Content, Vec<Error>> {
    let source = reading::read_text(path, MAX_BYTES).map_err(|error| vec![error])?;
    let is_syntax = |mistakes: &Vec<Mistake>| mistakes.iter().any(|it| it.flaw.is_syntax());
    let located = |Mistake { line, flaw }| Cause::Flaw(flaw).at(path, line);
    reading::leniently(&source, |source| add_pack(content, source), is_syntax)
        .map_err(|mistakes| mistakes.into_iter().map(located).collect())
}

/// The player's folder of packs.
#[derive(Debug)]
pub struct Shelf {
    pub folder: PathBuf,
    pub packs: Vec<Shelved>,
    /// With every pack that is on, and has no mistake.
    pub content: Arc<Content>,
}

#[derive(Debug)]
pub struct Shelved {
    pub name: String,
    pub is_on: bool,
    pub reading: Result<Tally, Vec<Error>>,
}

impl Default for Shelf {
    fn default() -> Self {
        Self { folder: PathBuf::new(), packs: vec![], content: Content::builtin() }
    }
}

impl Shelf {
    /// In the order of their names.
    pub fn read(folders: &Folders) -> Self {
        let mut shelf = Self { folder: folders.packs(), ..Self::default() };
        let mut paths = files_in(&shelf.folder);
        paths.retain(|path| is_a_pack(path));
        paths.sort_by_cached_key(|path| (loosely(&file_name(path)), path.clone()));
        let off = switched_off(&shelf.folder);
        for path in paths {
            let name = file_name(&path);
            let is_on = !off.contains(&name);
            let more = if shelf.packs.len() < MAX_PACKS {
                add(&shelf.content, &path)
            } else {
                Err(vec![Cause::Flaw(Flaw::TooManyPacks { limit: MAX_PACKS }).in_file(&path)])
            };
            let reading = more.map(|more| {
                let tally = more.beyond(&shelf.content);
                if is_on {
                    shelf.content = Arc::new(more);
                }
                tally
            });
            shelf.packs.push(Shelved { name, is_on, reading });
        }
        shelf
    }

    /// The content, and why a pack that is on was left out of it.
    pub(super) fn into_content(self) -> (Arc<Content>, Option<Error>) {
        let mistakes =
            self.packs.into_iter().filter(|it| it.is_on).filter_map(|it| it.reading.err());
        let left_out = |first: Error| Error {
            cause: Cause::Several(vec![first.cause, Cause::PackLeftOut]),
            ..first
        };
        (self.content, mistakes.flatten().next().map(left_out))
    }
}

/// Notepad adds `.txt` unasked, and macOS leaves hidden copies.
fn is_a_pack(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    !name.starts_with('.') && name.trim_end_matches(".txt").ends_with(".toml") && path.is_file()
}

fn switched_off(folder: &Path) -> Vec<String> {
    let text = reading::read_text(&folder.join(SWITCHED_OFF), MAX_BYTES).unwrap_or_default();
    text.lines().map(String::from).collect()
}

pub fn switch(folders: &Folders, name: &str, is_on: bool) -> Result<(), Error> {
    let folder = folders.packs();
    let mut off = switched_off(&folder);
    off.retain(|other| other != name);
    off.extend((!is_on).then(|| name.to_owned()));
    let text: String = off.into_iter().map(|name| name + "\n").collect();
    writing::write_bytes(&folder.join(SWITCHED_OFF), MAX_BYTES, text.as_bytes())
}
