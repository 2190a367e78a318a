//! The orders of `docs/architecture.md`: a folder, a game and a part each use only those below them.

use std::{collections::BTreeMap, fs, path::PathBuf};

use crate::{
    home::repository,
    imports::{Crate, Words},
};

/// Each order runs from the top down. Names in one row are equals.
type Order = [&'static [&'static str]];

const FOLDERS: &Order = &[
    &["cli"],
    &["terminal"],
    &["app"],
    &["store"],
    &["profile"],
    &["play"],
    &["games"],
    &["kit"],
    &["rules"],
];
/// A folder that is not named here is a mode's.
const GAMES: &Order =
    &[&["modes"], &[A_MODE], &["minigames"], &["hero", "arena", "colony", "mail"]];
const A_MODE: &str = "*";
const PARTS: &Order =
    &[&["mode"], &["draw"], &["board"], &["command", "text", "json"], &["bot"], &["game"]];
const RULE_SETS: [&str; 4] = ["hero", "arena", "colony", "mail"];

fn rank(order: &Order, name: &str) -> usize {
    let row_of = |name| order.iter().position(|row| row.contains(&name));
    row_of(name)
        .or(row_of(A_MODE))
        .unwrap_or_else(|| panic!("`{name}` has no place among {order:?}"))
}

/// The part that a module of a game, or of the kit, belongs to.
fn part(module: &[String]) -> Option<&str> {
    match module {
        [folder, game, part, ..] if folder == "games" && game != "modes" => Some(part),
        [folder, part, ..] if folder == "kit" => Some(part),
        _ => None,
    }
}

fn is_forbidden(user: &[String], used: &[String]) -> bool {
    if let (Some(own), Some(other)) = (part(user), part(used))
        && rank(PARTS, other) < rank(PARTS, own)
    {
        return true;
    }
    match (user, used) {
        // Above the games, only the list of modes is known.
        ([own, ..], [folder, game, ..])
            if folder == "games" && own != "games" && game != "modes" =>
        {
            true
        }
        // And below it, the list is not.
        ([own, game, ..], [folder]) if own == "games" && folder == "games" => game != "modes",
        ([own, ..], [other, ..]) if own != other => rank(FOLDERS, other) <= rank(FOLDERS, own),
        ([folder, own, ..], [_, other, ..]) if own != other => match folder.as_str() {
            "games" => rank(GAMES, other) <= rank(GAMES, own),
            "rules" => RULE_SETS.contains(&own.as_str()) && RULE_SETS.contains(&other.as_str()),
            _ => false,
        },
        _ => false,
    }
}

fn trespasses(program: &Crate) -> Vec<String> {
    let mut found = vec![];
    for user in program.modules() {
        for used in program.used_by(user).iter().filter(|used| is_forbidden(user, used)) {
            found.push(format!("{} uses {}", user.join("/"), used.join("/")));
        }
        if part(user).is_some_and(|part| !["draw", "mode"].contains(&part))
            && program.names_crate(user, "ratatui")
        {
            found.push(format!("{} uses ratatui", user.join("/")));
        }
    }
    found
}

/// Every circle of imports, but for those between a module and its own children.
fn circles(program: &Crate) -> Vec<String> {
    let edges = |user: &Words| {
        let mut used = program.used_by(user);
        used.retain(|used| !used.starts_with(user) && !user.starts_with(used));
        used.into_iter().collect()
    };
    let graph = program.modules().map(|user| (user, edges(user))).collect();
    let mut search = Search { graph: &graph, trail: vec![], done: vec![], circles: vec![] };
    program.modules().for_each(|module| search.visit(module));
    search.circles
}

struct Search<'a> {
    graph: &'a BTreeMap<&'a Words, Vec<Words>>,
    trail: Vec<&'a Words>,
    done: Vec<&'a Words>,
    circles: Vec<String>,
}

impl<'a> Search<'a> {
    fn visit(&mut self, module: &'a Words) {
        if let Some(start) = self.trail.iter().position(|earlier| *earlier == module) {
            let files: Vec<_> = self.trail[start..].iter().map(|it| it.join("/")).collect();
            self.circles.push(files.join(" → "));
        } else if !self.done.contains(&module) {
            self.trail.push(module);
            self.graph[module].iter().for_each(|used| self.visit(used));
            self.trail.pop();
            self.done.push(module);
        }
    }
}

fn the_program() -> Crate {
    Crate::read(|module| {
        let stem = repository().join("src").join(PathBuf::from_iter(module));
        let files = [stem.with_extension("rs"), stem.join("mod.rs"), stem.join("main.rs")];
        files.iter().find_map(|file| fs::read_to_string(file).ok()).unwrap()
    })
}

/// A small program with the real one's folders, in which only these files hold any code.
fn program_with(files: &[(&str, &str)]) -> Crate {
    Crate::read(|module| {
        let path = module.join("/");
        let frame = match path.as_str() {
            "" => "mod app; mod games; mod rules;",
            "games" => "mod arena; mod mail;",
            "games/arena" | "games/mail" => "mod draw; mod game; mod text; pub use game::*;",
            "rules" => "mod hero; mod mail; mod name; mod dice; pub use name::Name;",
            _ => "",
        };
        let code = files.iter().find(|(file, _)| *file == path).map_or("", |(_, code)| code);
        format!("{frame}{code}")
    })
}

#[test]
fn every_folder_game_and_part_uses_only_those_below_it() {
    let found = trespasses(&the_program());
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn nothing_above_the_games_names_one_mode_of_the_list() {
    let program = the_program();
    let is_a_case =
        |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    for user in program.modules().filter(|user| user.first().is_none_or(|it| it != "games")) {
        let named: Vec<_> =
            program.members_named(user, &["Mode", "Game"]).filter(|it| is_a_case(it)).collect();
        assert!(named.is_empty(), "{} names {named:?}", user.join("/"));
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let found = circles(&the_program());
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn a_trespass_is_seen_however_it_is_written_and_a_test_may_commit_one() {
    let program = program_with(&[
        ("games/arena/game", "use super::text::say; use ratatui::Frame;"),
        ("games/arena/draw", "use super::text::say; fn f(_: crate::games::mail::Roof) {}"),
        ("app", "use crate::games::{Mode, mail::Roof};"),
        ("games/mail/game", "use crate::games::Mode;"),
        ("rules/hero", "use crate::{rules::{Name, mail::Door}};"),
        (
            "rules/mail",
            "fn f() { crate::app::update() } #[cfg(test)] mod tests { use super::hero; }",
        ),
    ]);
    let expected = [
        "app uses games/mail/game",
        "games/arena/draw uses games/mail/game",
        "games/arena/game uses games/arena/text",
        "games/arena/game uses ratatui",
        "games/mail/game uses games",
        "rules/hero uses rules/mail",
        "rules/mail uses app",
    ];
    assert_eq!(trespasses(&program), expected);
}

#[test]
fn a_circle_is_seen_through_a_re_export_and_across_three_files() {
    let program = program_with(&[
        ("rules/dice", "use super::hero::Hero;"),
        ("rules/hero", "use super::Name;"),
        ("rules/name", "use super::dice::Dice;"),
    ]);
    assert_eq!(circles(&program), ["rules/dice → rules/hero → rules/name"]);
}
