//! The catalogue against itself and against the source.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_bundle::FluentResource;

use super::{Lang, catalogue::AREAS};
use crate::{games::usual_keymap, rules::Keyword};

fn is_in_id(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

/// The id or variable that a text starts with, and what follows it.
fn leading_id(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter| !is_in_id(letter)).unwrap_or(text.len()))
}

/// Each message of a file, with its variables.
fn messages(source: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let mut messages: Vec<(_, BTreeSet<_>)> = vec![];
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            messages.push((leading_id(line).0, BTreeSet::new()));
        }
        if let Some((_, variables)) = messages.last_mut() {
            variables.extend(line.split('$').skip(1).map(|rest| leading_id(rest).0));
        }
    }
    messages
}

fn catalogue(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    AREAS.iter().flat_map(|area| messages(area.source(lang))).collect()
}

/// What the source asks of the catalogue, and where.
#[derive(Default)]
struct Uses {
    ids: BTreeMap<String, String>,
    families: BTreeMap<String, String>,
    /// Only a key that is in a hint bar needs a label, and only a tab an introduction.
    optional: BTreeSet<String>,
}

impl Uses {
    fn find() -> Self {
        let mut uses = Self::default();
        uses.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        for binding in usual_keymap().all() {
            let label = format!("{}-key-{}", binding.area, binding.action);
            uses.ids.insert(format!("{label}-help"), "the key table".into());
            uses.optional.extend([label, format!("{}-about", binding.area)]);
        }
        uses
    }

    fn read(&mut self, path: &Path) {
        if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "migrations") {
            return;
        }
        if let Ok(folder) = fs::read_dir(path) {
            return folder.for_each(|entry| self.read(&entry.unwrap().path()));
        }
        let source = fs::read_to_string(path).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        for (number, line) in (1..).zip(code.lines()) {
            for (id, rest) in line.split('"').skip(1).map(leading_id) {
                let kind = match (id.ends_with('-'), rest.chars().next()) {
                    _ if !AREAS.iter().any(|area| area.holds(id)) => continue,
                    (true, None | Some('{')) => &mut self.families,
                    (false, None) => &mut self.ids,
                    _ => continue,
                };
                kind.insert(id.to_owned(), format!("{}:{number}", path.display()));
            }
        }
    }
}

#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<_> = faults.into_iter().collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn every_file_is_built_in_parses_and_holds_its_own_messages_once() {
    let mut faults = vec![];
    for lang in Lang::ALL {
        let folder = format!("{}/assets/locales/{lang}", env!("CARGO_MANIFEST_DIR"));
        assert_eq!(fs::read_dir(folder).unwrap().count(), AREAS.len(), "files in {lang}");
        for area in AREAS.iter() {
            let source = area.source(*lang);
            let file = format!("{lang}/{}.ftl", area.name);
            let errors = FluentResource::try_new(source.to_owned()).err();
            for error in errors.into_iter().flat_map(|(_, errors)| errors) {
                let line = source.bytes().take(error.pos.start).filter(|it| *it == b'\n').count();
                faults.push(format!("{file}:{}: {error}", line + 1));
            }
            for (referred, _) in source.split("{ ").skip(1).map(leading_id) {
                if referred.contains('-') && !area.holds(referred) {
                    faults.push(format!("{file}: {referred} is in another file"));
                }
            }
            let mut seen = BTreeSet::new();
            for (id, _) in messages(source) {
                if !seen.insert(id) || !area.holds(id) {
                    faults.push(format!("{file}: {id} is repeated, or belongs in another file"));
                }
            }
        }
    }
    assert_none(faults);
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let [english, french] = [Lang::En, Lang::Fr].map(catalogue);
    let ids: BTreeSet<_> = english.keys().chain(french.keys()).collect();
    assert_none(ids.into_iter().filter_map(|id| {
        let english = english.get(id);
        let french = french.get(id);
        (english != french).then(|| format!("{id}: {english:?} in English, {french:?} in French"))
    }));
}

#[test]
fn every_id_in_the_source_has_a_message() {
    let uses = Uses::find();
    let known = catalogue(Lang::En);
    let ids = uses.ids.iter().filter(|(id, _)| !known.contains_key(id.as_str()));
    let is_empty = |prefix: &str| !known.keys().any(|id| id.starts_with(prefix));
    let families = uses.families.iter().filter(|(prefix, _)| is_empty(prefix));
    assert_none(ids.chain(families).map(|(id, place)| format!("{place}: no message {id}")));
}

#[test]
fn every_message_is_used() {
    let uses = Uses::find();
    let is_used = |id: &str| {
        uses.ids.contains_key(id)
            || uses.families.keys().any(|prefix| id.starts_with(prefix))
            || uses.optional.contains(id)
    };
    let unused = catalogue(Lang::En).into_keys().filter(|id| !is_used(id));
    assert_none(unused.map(|id| format!("{id} is never used")));
}
