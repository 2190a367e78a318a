//! The files that this release writes, kept for the next one to read. `tests/fixtures/format-3/README.md` describes them.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::{
    home::{Conversation, Home, TABS},
    released::{SLOT, fixture_of, fixtures_of, home_with, home_with_save, read_json},
    transcript::{DATA, Transcript},
};

const FORMAT: u8 = 3;
const SAVE: &str = "saves/kept.json";
const HERO: &str = "Maëlle";
const COMPANION: &str = "Zoé";
const MARSH: &str = include_str!("../../docs/examples/marsh.toml");
/// The campaign and the lessons are played as a whole, and not by tabs.
const WHOLE: &[&str] = &[""];

/// How one of `games/` is made.
struct Recipe {
    name: &'static str,
    options: &'static str,
    opening: &'static str,
    tabs: &'static [&'static str],
    /// How many of the planner's moves follow on each of those tabs, unless it ends first.
    moves: usize,
}

const fn recipe(
    name: &'static str,
    options: &'static str,
    tabs: &'static [&'static str],
    moves: usize,
) -> Recipe {
    Recipe { name, options, opening: "", tabs, moves }
}

const WORKSHOP: &str = "hero new Aria 80 0 0\nhero connect\nhero take Rope 1.5
arena purse 500\narena battalion Guard human 4\narena improve Guard magic 2\narena recruit orc Azag
colony new Momo Pip\ncolony feed Momo\nmail house\nmail family 1 Martin\nmail send Martin Hello";

const RECIPES: [Recipe; 12] = [
    recipe("campaign-early", "--mode campaign --seed 1", WHOLE, 1),
    recipe("campaign-late", "--rank 1 --seed 2", WHOLE, 130),
    recipe("campaign-pack", "--mode campaign --seed 4 --pack marsh.toml", WHOLE, 60),
    recipe("campaign-won", "--mode campaign --level easy --seed 3", WHOLE, usize::MAX),
    Recipe {
        opening: "next",
        ..recipe("campaign-lost", "--mode campaign --level hard --seed 5", WHOLE, 0)
    },
    Recipe {
        opening: "hero rename Maëlle",
        ..recipe("minigames", "--mode minigames --seed 6", &TABS, 24)
    },
    recipe("friend", "--code GR4A-E043-S42D", &["arena"], 6),
    recipe("puzzle", "--date 2026-06-07", &["mail"], 2),
    recipe("duel", "--mode duel --seed 7", &["arena"], 7),
    recipe("duel-for-two", "--players 2 --seed 8", &["arena"], 3),
    recipe("lessons", "--mode lessons", WHOLE, 12),
    Recipe { opening: WORKSHOP, ..recipe("workshop", "--mode workshop --seed 9", &[], 0) },
];

fn is_over(game: &mut Conversation, tab: &str) -> bool {
    let shown = game.data(&format!("{tab} show"));
    shown["over"] == true || shown.get("lesson") == Some(&Value::Null)
}

/// Learnt from the hints of a copy, so that the game itself has had none.
fn planners_moves(home: &Home, tabs: &[&str], most: usize) -> String {
    let copy = home_with(&home.path(SAVE), SAVE);
    let mut game = copy.converse(SLOT);
    let mut moves = String::new();
    for tab in tabs {
        for _ in 0..most {
            if is_over(&mut game, tab) {
                break;
            }
            moves += &(game.follow_hint(tab) + "\n");
        }
    }
    moves
}

/// A transcript of some moves on a copy of the save, and then of every `show` that it has.
fn transcript(home: &Home, moves: &str) -> String {
    let copy = home_with(&home.path(SAVE), SAVE);
    let mut game = copy.converse(SLOT);
    moves.lines().for_each(|command| _ = game.data(command));
    let mut transcript = moves.to_owned();
    for show in ["show", "hero show", "arena show", "colony show", "mail show"] {
        let reply = game.ask(show);
        if reply["ok"] == true {
            transcript += &format!("{show}\n{DATA}{}\n", reply["data"]);
        }
    }
    transcript
}

fn play(home: &Home, moves: &str) {
    home.call(&format!("run {SLOT}"), moves).exits(0);
}

fn make_game(recipe: &Recipe, folder: &Path) {
    let home = Home::new();
    home.write("marsh.toml", MARSH);
    home.call(&format!("run {SLOT} {}", recipe.options), recipe.opening).exits(0);
    play(&home, &planners_moves(&home, recipe.tabs, recipe.moves));
    while recipe.name.ends_with("lost") && home.json(SAVE)["summary"]["finished"] == false {
        play(&home, "next");
    }
    let keep = |name: &str, text: String| fs::write(folder.join(name), text).unwrap();
    fs::create_dir_all(folder).unwrap();
    keep("save.json", home.read(SAVE));
    keep("shows.txt", transcript(&home, ""));
    keep("rest.txt", transcript(&home, &planners_moves(&home, recipe.tabs, usize::MAX)));
}

/// A lesson's pet, a Picnic, a duel and a campaign, and then a visit to the garden and a pack switched off.
#[cfg(unix)]
fn make_profile(folder: &Path) {
    let home = Home::new();
    let games = [
        ("--mode lessons", "", "colony adopt Momo\n"),
        ("--mode minigames --level easy --seed 1", "colony", "hero rename Maëlle\n"),
        ("--mode duel --level easy --seed 2", "arena", ""),
        ("--mode campaign --seed 3", "", ""),
    ];
    for (number, (options, tab, more)) in games.into_iter().enumerate() {
        let deal = Home::new();
        deal.call(&format!("run {SLOT} {options}"), "").exits(0);
        let moves = planners_moves(&deal, &[tab], usize::MAX) + more;
        home.call(&format!("run --slot game-{number} {options}"), moves).exits(0);
    }
    home.call("run --slot game-1", "hero export hero.json").exits(0);
    home.write("packs/marsh.toml", MARSH);

    let mut game = crate::pty::Pty::game(&home, "");
    game.wait_for("Keepsakes");
    game.send("g");
    assert!(crate::home::eventually(|| home.read("companion.json").contains("\"visits\":[\"")));
    game.quit();
    let mut game = crate::pty::Pty::game(&home, "");
    game.wait_for("Keepsakes");
    game.send(&format!("gr\x15{COMPANION}\r"));
    assert!(crate::home::eventually(|| home.read("companion.json").contains(COMPANION)));
    game.quit();
    let mut game = crate::pty::Pty::game(&home, "");
    for entry in ["More", "Packs"] {
        game.select(entry);
        game.send("\r");
    }
    game.wait_for("switch off");
    game.send("\r");
    game.wait_for("switch on");
    game.quit();

    for part in PROFILE {
        copy_files(&home.path(part), &folder.join(part));
    }
}

const PROFILE: [&str; 5] = ["", "scores", "replays", "seen", "packs"];

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        if file.is_file() {
            fs::copy(&file, to.join(file.file_name().unwrap())).unwrap();
        }
    }
}

/// A part of the fixtures, emptied.
fn afresh(part: &str) -> PathBuf {
    let folder = fixture_of(FORMAT, part);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    folder
}

#[test]
#[ignore = "replaces the fixtures, which is right only until they are released"]
fn make_the_fixtures() {
    let games = afresh("games");
    RECIPES.iter().for_each(|recipe| make_game(recipe, &games.join(recipe.name)));
    // The garden is visited on a pseudo-terminal.
    #[cfg(unix)]
    make_profile(&afresh("profile"));
}

fn games() -> Vec<PathBuf> {
    let games = fixtures_of(FORMAT, "games");
    assert_eq!(games.len(), RECIPES.len());
    games
}

#[test]
fn the_fixtures_are_of_the_format_that_the_game_writes() {
    let home = Home::new();
    play(&home, "");
    assert_eq!(home.json(SAVE)["format"], FORMAT);
    for game in games() {
        let save = read_json(&game.join("save.json"));
        assert_eq!(save["format"], FORMAT, "{game:?}");
        let is_finished = game.ends_with("campaign-won") || game.ends_with("campaign-lost");
        assert_eq!(save["summary"]["finished"], is_finished, "{game:?}");
    }
}

#[test]
fn every_save_shows_what_it_did_and_plays_to_the_same_end() {
    for game in games() {
        let home = home_with_save(&game);
        Transcript::read(&game.join("shows.txt")).check(&home, SLOT);
        Transcript::read(&game.join("rest.txt")).check(&home, SLOT);
    }
}

#[test]
fn every_replay_and_every_save_verifies() {
    let saves = games().into_iter().map(|game| game.join("save.json"));
    for file in saves.chain(fixtures_of(FORMAT, "profile/replays")) {
        let home = home_with(&file, "game.json");
        let verdict = home.call("replay game.json --verify --json", "").exits(0).replies();
        assert_eq!(verdict[0]["verified"], true, "{file:?}");
    }
}

#[test]
fn the_profile_keeps_its_companion_its_seen_deals_and_its_hero() {
    let home = Home::new();
    for part in PROFILE {
        copy_files(&fixture_of(FORMAT, "profile").join(part), &home.path(part));
    }
    let status = home.call("status --json", "").exits(0).replies().remove(0);
    assert_eq!((&status["companion"], &status["friendship"]), (&COMPANION.into(), &1.into()));
    home.call("run --mode campaign --seed 3 --slot again", "").exits(0).warns("practice");
    assert_eq!(home.data("", "hero import hero.json\nhero show")["name"], HERO);
}
