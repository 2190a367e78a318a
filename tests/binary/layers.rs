//! A folder of `src/` uses only those below it, and no rule set uses another.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::home::repository;

/// From the top down. `text/` words what `command/` refuses, so it stands above it.
const LAYERS: [&[&str]; 10] = [
    &["cli"],
    &["terminal"],
    &["ui"],
    &["app"],
    &["store"],
    &["play"],
    &["text"],
    &["command", "bots"],
    &["game"],
    &["rules"],
];
const RULE_SETS: [&str; 4] = ["hero", "arena", "colony", "mail"];

/// The tokens of a file without its comments and strings. `::` is dropped, so a path is a run of words.
fn tokens(source: &str) -> Vec<&str> {
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (mut rest, mut tokens) = (source, vec![]);
    while let Some(first) = rest.chars().next() {
        let past = |start: usize, end: &str| {
            rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len())
        };
        let (length, kept) = match rest.as_bytes() {
            [b'/', b'/', ..] => (past(0, "\n"), false),
            [b'r', b'#', b'"', ..] => (past(3, "\"#"), false),
            [b'\'', b'\\', ..] => (past(3, "'"), false),
            [b'\'', _, b'\'', ..] => (3, false),
            [b'"', inside @ ..] => {
                let mut escaped = false;
                let closes = |byte: &u8| {
                    let literal = std::mem::take(&mut escaped);
                    escaped = !literal && *byte == b'\\';
                    !literal && *byte == b'"'
                };
                (inside.iter().position(closes).unwrap() + 2, false)
            }
            _ if is_word(first) => (rest.find(|it| !is_word(it)).unwrap_or(rest.len()), true),
            _ => (first.len_utf8(), first != ':' && !first.is_whitespace()),
        };
        tokens.extend(kept.then_some(&rest[..length]));
        rest = &rest[length..];
    }
    tokens
}

/// How many tokens make up an item: up to a `;` or the end of its braces.
fn item_length(tokens: &[&str]) -> usize {
    let mut depth = 0;
    let ends = |token: &&str| {
        depth += i32::from("{([".contains(token)) - i32::from("})]".contains(token));
        depth < 0 || depth == 0 && [";", "}"].contains(token)
    };
    tokens.iter().position(ends).map_or(tokens.len(), |last| last + 1)
}

/// Reads a path, or a tree of them in braces, onto `path`.
fn read_tree<'a>(tokens: &mut &[&'a str], mut path: Vec<&'a str>, found: &mut Vec<Vec<&'a str>>) {
    while let Some(token) = tokens.split_off_first() {
        match *token {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "{" => {
                while !tokens.is_empty() && tokens[0] != "}" {
                    read_tree(tokens, path.clone(), found);
                }
                tokens.split_off_first();
            }
            word if word.starts_with(char::is_alphabetic) => path.push(word),
            _ => break,
        }
        if tokens.first() == Some(&"}") {
            break;
        }
    }
    found.push(path);
}

/// The paths that a module names outside its tests, and the modules that it declares.
fn read_module<'a>(source: &'a str, module: &[&'a str]) -> (Vec<Vec<&'a str>>, Vec<&'a str>) {
    let tokens = tokens(source);
    let (mut rest, mut paths, mut children) = (&tokens[..], vec![], vec![]);
    loop {
        match rest {
            [] => return (paths, children),
            ["#", "[", "cfg", "(", "test", ")", "]", item @ ..] => {
                rest = &item[item_length(item)..]
            }
            ["mod", child, ";", after @ ..] => {
                children.push(*child);
                rest = after;
            }
            ["crate" | "super", ..] => read_tree(&mut rest, module.to_vec(), &mut paths),
            [_, after @ ..] => rest = after,
        }
    }
}

fn is_forbidden(module: &[&str], path: &[&str]) -> bool {
    let layer = |folder| LAYERS.iter().position(|layer| layer.contains(folder));
    match (module, path) {
        (["rules", own, ..], ["rules", other, ..]) => {
            own != other && RULE_SETS.contains(own) && RULE_SETS.contains(other)
        }
        ([own, ..], [other, ..]) if own != other => {
            let own = layer(own).unwrap_or_else(|| panic!("src/{own} has no layer"));
            layer(other).is_some_and(|other| other <= own)
        }
        _ => false,
    }
}

fn trespasses(file: &Path, module: &[&str]) -> Vec<String> {
    let source = fs::read_to_string(file).unwrap();
    let (paths, children) = read_module(&source, module);
    let forbidden = paths.iter().filter(|path| is_forbidden(module, path));
    let mut found: Vec<_> =
        forbidden.map(|path| format!("{} uses {}", file.display(), path.join("::"))).collect();
    for child in children {
        let module = [module, &[child]].concat();
        let stem = repository().join("src").join(PathBuf::from_iter(&module));
        let flat = stem.with_extension("rs");
        found.extend(trespasses(&if flat.exists() { flat } else { stem.join("mod.rs") }, &module));
    }
    found
}

#[test]
fn no_folder_imports_from_one_above_it_and_no_rule_set_from_another() {
    let found = trespasses(&repository().join("src/main.rs"), &[]);
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn a_trespass_is_seen_however_it_is_written_and_a_test_may_commit_one() {
    let source = r#"use crate::{rules::{Name, mail::Door}, text::tr};
        use super::super::{Amount, arena};
        // crate::cli
        #[cfg(test)]
        mod tests { use crate::app::App; }
        fn f() { g('"', "crate::ui \" ", crate::store::open()); }"#;
    let module = ["rules", "hero", "bag"];
    let paths = read_module(source, &module).0;
    let forbidden = paths.iter().filter(|path| is_forbidden(&module, path));
    assert_eq!(
        forbidden.map(|path| path.join("::")).collect::<Vec<_>>(),
        ["rules::mail::Door", "text::tr", "rules::arena", "store::open"]
    );
}
