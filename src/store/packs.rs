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
    let mut pile = Pile::default();
    for path in paths.iter().map(AsRef::as_ref) {
        let more = pile.with(path)?;
        pile.push(path, more);
    }
    Ok(pile.content())
}

/// The packs that have been added, each by its file's name, with the content as it left it.
#[derive(Default)]
struct Pile(Vec<(String, Arc<Content>)>);

impl Pile {
    fn content(&self) -> Arc<Content> {
        self.0.last().map_or_else(Content::builtin, |(_, content)| content.clone())
    }

    fn push(&mut self, path: &Path, content: Content) {
        self.0.push((file_name(path), Arc::new(content)));
    }

    /// What the content would be with one more pack.
    fn with(&self, path: &Path) -> Result<Content, Vec<Error>> {
        let source = reading::read_text(path, MAX_BYTES).map_err(|error| vec![error])?;
        let is_syntax = |mistakes: &Vec<Mistake>| mistakes.iter().any(|it| it.flaw.is_syntax());
        let located = |Mistake { line, flaw }| self.cause_of(flaw).at(path, line);
        reading::leniently(&source, |source| add_pack(&self.content(), source), is_syntax)
            .map_err(|mistakes| mistakes.into_iter().map(located).collect())
    }

    /// A name that an earlier pack took is told with that pack's file.
    fn cause_of(&self, flaw: Flaw) -> Cause {
        if let Flaw::NameTaken { name, sort } = &flaw
            && !Content::builtin().has(*sort, name)
            && let Some((file, _)) = self.0.iter().find(|(_, content)| content.has(*sort, name))
        {
            return Cause::TakenByPack { name: name.clone(), file: file.clone() };
        }
        Cause::Flaw(flaw)
    }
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
        let folder = folders.packs();
        let mut paths = files_in(&folder);
        paths.retain(|path| is_a_pack(path));
        paths.sort_by_cached_key(|path| (loosely(&file_name(path)), path.clone()));
        let off = switched_off(&folder);
        let mut pile = Pile::default();
        let mut packs = vec![];
        for path in paths {
            let name = file_name(&path);
            let is_on = !off.contains(&name);
            let more = if packs.len() < MAX_PACKS {
                pile.with(&path)
            } else {
                Err(vec![Cause::Flaw(Flaw::TooManyPacks { limit: MAX_PACKS }).in_file(&path)])
            };
            let reading = more.map(|more| {
                let tally = more.beyond(&pile.content());
                if is_on {
                    pile.push(&path, more);
                }
                tally
            });
            packs.push(Shelved { name, is_on, reading });
        }
        Self { folder, packs, content: pile.content() }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::text::{Lang, Say};

    const RACE: &str = "[races.newt]\ncost = 3\nweapon = 'sword'\ntrait = 'tail'\n";
    const RUNE: &str = "[runes.newt]\npierces = true\n";

    /// Why the last of some packs is refused. Their files are `0.toml`, `1.toml` and so on.
    fn refusal(sources: &[&str]) -> String {
        let home = tempfile::tempdir().unwrap();
        let paths =
            Vec::from_iter((0..sources.len()).map(|n| home.path().join(format!("{n}.toml"))));
        for (path, source) in paths.iter().zip(sources) {
            std::fs::write(path, source).unwrap();
        }
        load(&paths).unwrap_err()[0].cause.say(Lang::En)
    }

    #[test]
    fn a_name_that_another_pack_took_is_refused_with_that_packs_file() {
        let raiders = "[raiders.newt]\nrace = 'orc'\nrule = 'rout'";
        for last in [RACE, raiders] {
            let said = refusal(&[RUNE, RACE, "", last]);
            assert!(said.ends_with("taken by 1.toml."), "{said}");
        }
    }

    #[test]
    fn no_other_file_is_blamed_for_a_name_that_the_game_or_the_pack_itself_took() {
        for last in [RACE.replace("newt", "orc"), RACE.to_owned() + &RACE.replace("newt", "Newt")] {
            let said = refusal(&[RUNE, &last]);
            assert!(said.ends_with("by the game or in this pack."), "{said}");
        }
    }
}
