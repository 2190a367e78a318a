//! Content packs, and `check`.

use std::fs;

use serde_json::{Value, json};

use crate::{
    home::{Home, TABS},
    script::check,
};

const MARSH: &str = include_str!("../../docs/examples/marsh.toml");
const ODD: &str = "[kinds.odd]\nchance = 1\nenergy = 1\nfun = 1\n";
const TASTES: &str = "loves = ['cake', 'yarn']\nfrowns = ['apple', 'ball']\n";

fn home_with_marsh() -> Home {
    let home = Home::new();
    home.write("marsh.toml", MARSH);
    home
}

#[test]
fn the_example_pack_is_good_however_it_was_saved() {
    let home = Home::new();
    let windows = format!("\u{feff}{}", MARSH.replace('\n', "  \r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [MARSH.into(), utf16, windows.into_bytes()] {
        home.write("marsh.toml", bytes);
        let report = home.call("check marsh.toml", "").exits(0).out;
        assert!(report.contains("1 weapon, 1 race, 1 kind"), "{report}");
    }
}

#[test]
fn packs_add_up_and_a_save_keeps_them_without_their_files() {
    let home = home_with_marsh();
    home.write("more.toml", "[races.goblin]\ncost = 3\nweapon = 'harpoon'\ntrait = 'nose length'");
    let script = r#"arena recruit goblin Snik
        arena battalion Pond frogling 2
        arena show Pond
        #= {"strength": 90, "protection": 7.5}
        arena show
        #= {"purse": 985}
        colony new Momo
        colony guess Momo têtard"#;
    check(&home, "--slot a --pack marsh.toml --pack more.toml", script);
    home.call("run --slot a --pack marsh.toml", "").exits(2).warns("--pack");
    fs::remove_file(home.path("marsh.toml")).unwrap();
    assert_eq!(
        home.data("--slot a", "arena forge harpon Barb\narena show Barb")["kind"],
        "harpoon"
    );
}

#[test]
fn a_packs_kind_loses_what_it_says_each_day() {
    let home = Home::new();
    home.write("frail.toml", "[kinds.frail]\nchance = 1000\nenergy = 5\nfun = 0");
    let show = home.data("--seed 1 --pack frail.toml", "colony new a\ncolony next\ncolony show");
    assert_eq!(show["pets"][0]["truth"]["kind"], "frail");
    assert_eq!(show["score"], 10);
}

/// The kinds that a pet of a new Picnic may be.
fn guests(home: &Home, pack: &str) -> Vec<Value> {
    let show = home.data(&format!("--mode minigames --pack {pack}"), "colony show");
    show["pets"][0]["fits"].as_array().unwrap().clone()
}

#[test]
fn a_kind_joins_the_picnic_only_if_it_has_tastes() {
    let home = Home::new();
    home.write("plain.toml", ODD);
    home.write("tasteful.toml", format!("{ODD}{TASTES}"));
    assert_eq!(guests(&home, "plain.toml").len(), 8);
    assert_eq!(guests(&home, "tasteful.toml")[8..], [json!("odd")]);
}

#[test]
fn a_packs_own_sleepy_is_the_one_in_classic_and_with_tastes_at_the_picnic_too() {
    let home = Home::new();
    let sleepy = "[kinds.sleepy]\nchance = 1000000\nenergy = 9\nfun = 0\n";
    home.write("plain.toml", sleepy);
    home.write("tasteful.toml", format!("{sleepy}{TASTES}"));
    for (pack, loves) in [("plain.toml", "honey"), ("tasteful.toml", "cake")] {
        assert_eq!(guests(&home, pack).len(), 8);
        let script = format!(
            r#"colony show all
            #> the sleepy kind loves the {loves}
            colony classic Momo
            colony guess Momo dormeur
            #= {{"right": true}}
            colony next
            colony show
            #= {{"over": true, "score": 10}}"#
        );
        check(&home, &format!("--mode minigames --seed 1 --pack {pack}"), &script);
    }
}

#[test]
fn every_game_can_be_played_with_a_pack() {
    let home = home_with_marsh();
    for game in TABS.into_iter().chain(["campaign"]) {
        home.call(&format!("sim {game} --pack marsh.toml --bot greedy --games 2 --seed 1"), "")
            .exits(0);
    }
}

#[test]
fn a_mistake_is_refused_with_its_line_and_its_cause() {
    let cases = [
        ("[weapons.axe]\nstrength = 1\nprotection = 1\nstrenght = 2", 4, "\"strength\"?"),
        ("\n[weapons.Sword]\nstrength = 1\nprotection = 1", 2, "taken"),
        ("[weapons.axe]\nstrength = 1", 1, "protection"),
        ("[weapons.axe]\nstrength = -1\nprotection = 1", 2, "negative"),
        ("[weapons.axe]\nstrength = 1.234\nprotection = 1", 2, "two decimals"),
        ("[weapons.axe]\nstrength = 1000000001\nprotection = 1", 2, "limit"),
        ("[weapons.axe]\nstrength = nan\nprotection = 1", 2, "not a number"),
        ("[races.imp]\ncost = 1\nweapon = 'fork'\ntrait = 'tail'", 3, "fork"),
        ("[kinds.odd]\nchance = 1\nenergy = 1.5\nfun = 1", 3, "whole number"),
        (&format!("{ODD}loves = ['soup', 'ball']\nfrowns = ['fish', 'kite']"), 5, "apple, cake"),
        (&format!("{ODD}loves = ['cake', 'ball']\nfrowns = [\n'fish',\n'cake']"), 8, "no toy"),
        (&format!("{ODD}loves = ['cake', 'ball']\nfrowns = ['cake', 'kite']"), 6, "both love"),
        (&format!("{ODD}loves = ['cake']\nfrowns = ['fish', 'kite']"), 5, "then a toy"),
        (&format!("{ODD}loves = ['cake', 'ball']"), 1, "frowns"),
        (&format!("{ODD}{TASTES}nature = 'nap'"), 7, "naps"),
        ("[spells.fire]", 1, "spells"),
        ("\n\n[weapons", 3, "TOML"),
    ];
    let home = Home::new();
    for (pack, line, cause) in cases {
        home.write("bad.toml", pack);
        for call in ["check bad.toml", "run --pack bad.toml", "sim mail --pack bad.toml"] {
            home.call(call, "").exits(1).warns(&format!("bad.toml:{line}: ")).warns(cause);
        }
    }
    home.call("check nowhere.toml", "").exits(1).warns("nowhere.toml");
}

#[test]
fn a_mistake_of_syntax_is_told_in_french_with_nothing_of_the_parsers_english() {
    let home = Home::new();
    let cases =
        [("[weapons.axe]\nstrength", "pas du TOML valide. "), ("a = 1\na = 2", "deux fois")];
    for (pack, cause) in cases {
        home.write("bad.toml", pack);
        home.call("check bad.toml --lang fr", "").exits(1).warns("bad.toml:2").warns(cause);
    }
}
