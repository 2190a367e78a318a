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

const RUNE: &str = "[runes.odd]\npierces = true\n";

/// Its effects start on line 5.
fn charter(effects: &str) -> String {
    format!("[charters.odd]\nschool = 'hero'\nbuild = 'iron'\neffects = [\n{effects}]")
}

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
        assert!(report.contains("3 weapons, 2 races, 3 runes, 2 kinds of pet"), "{report}");
    }
}

#[test]
fn packs_add_up_and_a_save_keeps_them_without_their_files() {
    let home = home_with_marsh();
    home.write("more.toml", "[races.goblin]\ncost = 3\nweapon = 'harpoon'\ntrait = 'nose length'");
    let script = r#"arena recruit goblin Snik
        arena battalion Pond newt 2
        arena show Pond
        #= {"strength": 90, "protection": 7.5}
        arena show
        #= {"purse": 977}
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
    for game in TABS.into_iter().chain(["campaign", "duel"]) {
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
        ("[runes.magique]\npierces = true", 1, "taken"),
        ("[runes.odd]\nblows = 2", 1, "strength"),
        ("[runes.odd]\nstrength = { times = 11 }", 2, "from 0 to 10"),
        ("[runes.odd]\nstrength = { times = 'n' }\nn = 1000", 3, "to 10"),
        ("[runes.odd]\nstrength = { add = 1, times = 2 }", 2, "either"),
        ("[runes.odd]\nstrength = 2", 2, "braces"),
        (&format!("{RUNE}names = {{ fr = \"a\\u001b[2J\" }}"), 3, "U+001B"),
        (&format!("{RUNE}names = {{ de = 'x' }}"), 3, "en, fr"),
        (&format!("{RUNE}sprite = '''\nkk\nkkkkkkkk\n'''"), 5, "8 pixels across and 2 down"),
        (
            &format!("{RUNE}sprite = '''\n{}'''", "k\n".repeat(8)),
            11,
            "8 down, and the limit is 7 by 7",
        ),
        (&format!("{RUNE}sprite = [\n'kk',\n'kz']"), 5, "\"z\" is not a colour"),
        ("[raiders.imps]\nrace = 'imp'\nrule = 'rout'", 2, "imp"),
        ("[raiders.imps]\nrace = 'orc'\nrule = 'charges'", 3, "\"charge\"?"),
        ("[raiders.orc]\nrace = 'orc'\nrule = 'rout'", 1, "taken"),
        (&charter("{ times = { base = 1000 } }"), 5, "from 1 to 10"),
        (&charter("{ add = { base = 1, each = 1, per = 'meals' } }"), 5, "\"meal\"?"),
        (&charter("{ add = { base = 1, each = 1 } }"), 5, "\"per\" is missing"),
        (&charter("{ add = { base = 1 } },\n{ times = { base = 2 } }"), 6, "at most"),
        (&charter("{ add = { base = 1 }, perk = 'unseen' }"), 5, "one thing at a time"),
        (&charter("{ now = 'coins' }"), 5, "lacks a number"),
        (&charter("{ now = { prize = 'magick' } }"), 5, "\"magic\"?"),
        (&charter("{ on = { trigger = 'step', gift = { steps = 1 } } }"), 5, "endless"),
        (&charter("'free-guard'").replace("odd", "copyist"), 1, "taken"),
        ("[omens.odd]\neffects = [{ repeats = 'left' }]", 2, "not on the scroll"),
        ("[omens.odd]\nchange = { arena.terms.wall = 0 }", 2, "from 10 to 500"),
        ("[omens.odd]\nchange = { arena.terms.wal = 50 }", 2, "arena.terms.wall"),
        ("[runes.odd]\nstrength = { times = 1,5 }", 2, "takes a point"),
        ("[charters.odd]\ndays = [1,5]]", 2, "key = value"),
        ("\n[runes.miellé]", 2, "goes in quotes"),
        ("[runes.\"miellé\"] pierces = true", 1, "key = value"),
        ("[spells.fire]", 1, "spells"),
        ("\n\n[weapons", 3, "TOML"),
    ];
    let home = Home::new();
    for (pack, line, cause) in cases {
        home.write("bad.toml", pack);
        home.call("check bad.toml", "").exits(1).warns(&format!("bad.toml:{line}: ")).warns(cause);
    }
    for call in ["run --pack bad.toml", "sim mail --pack bad.toml"] {
        home.call(call, "").exits(1).warns("bad.toml:3: ");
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

#[test]
fn a_packs_rune_adds_multiplies_waits_and_wears_off_as_it_says() {
    let home = Home::new();
    let pack = "[runes.balanced]\nnames = { en = 'balanced', fr = 'équilibrée' }\n\
        strength = { add = 'n' }\nprotection = { add = 'n' }\n\
        [runes.berserk]\nstrength = { times = 3 }\nprotection = { times = 0.5 }\nblows = 'n'\n\
        [runes.dewy]\nstrength = { add = 'n' }\nwhen = 'unhurt'\ndays = 2";
    home.write("runes.toml", pack);
    let script = r#"arena recruit human Ann
        arena recruit orc Bob
        arena improve Ann équilibrée 5
        arena improve Ann berserk 2
        arena improve Bob dewy 10
        arena next
        arena show Bob
        #= {"strength": 35}
        arena show Ann
        #= {"strength": 90, "protection": 5}
        arena attack Ann Bob
        arena show Bob
        #= {"strength": 25, "vitality": 15}"#;
    check(&home, "--slot a --pack runes.toml", script);
    let later = r#"arena attack Ann Bob
        arena show Ann
        #= {"strength": 30, "protection": 10}
        arena next
        #> Bob loses the rune "dewy""#;
    check(&home, "--slot a", later);
}

#[test]
fn a_rune_is_refused_if_the_weapon_would_pass_the_limit_once_another_wears_off() {
    let home = Home::new();
    home.write(
        "dull.toml",
        "[runes.dull]\nstrength = { times = 0 }\nprotection = { times = 0 }\nblows = 1",
    );
    let script =
        "arena forge sword Edge\narena improve Edge dull\narena improve Edge magic 1000000000";
    home.call("run --pack dull.toml", script).exits(1).warns("1000000000");
}

#[test]
fn a_condition_comes_before_a_count_that_it_would_seem_to_belong_to() {
    let home = Home::new();
    let effect = "{ add = { base = 40, each = 10, per = 'fighter', when = 'first' } }";
    home.write("odd.toml", charter(effect));
    let preview = home.call("check odd.toml", "").exits(0).out;
    assert!(preview.contains("In first place: strength +40 a fighter, and 10 more"), "{preview}");
}

#[test]
fn check_shows_each_things_name_sentence_and_picture_in_either_language() {
    let home = home_with_marsh();
    let english = home.call("check marsh.toml", "").exits(0).out;
    for words in [
        "4 newts cost 30 as a horde",
        "Strength ×2.5 and protection ×0.5, for 2 blows.",
        "The wall starts at 60.",
    ] {
        assert!(english.contains(words), "{english}");
    }
    let french = home.call("check marsh.toml --lang fr", "").exits(0).out;
    for words in ["4 sangsues", "Chœur des mares", "force +8."] {
        assert!(french.contains(words), "{french}");
    }
    assert!(english.contains(['█', '#']) && !english.contains('\u{1b}'));
}

#[test]
fn what_a_pack_adds_is_in_every_first_market_draft_and_duel_and_in_most_raids_and_omens() {
    let home = home_with_marsh();
    let count = |mode: &str, script: &str, words: &[&str]| {
        let told = |seed| {
            home.call(
                &format!("run --mode {mode} --seed {seed} --pack marsh.toml --keep-going"),
                script,
            )
            .out
        };
        (1..=8).map(told).filter(|text| words.iter().any(|word| text.contains(word))).count()
    };
    let runes = ["venomous", "dewy", "moonlit"];
    assert_eq!(count("campaign", "arena show", &runes), 8);
    assert_eq!(count("duel", "arena show", &runes), 8);
    assert_eq!(count("duel", "arena show", &["newt"]), 8);
    assert_eq!(count("campaign", "show", &["Frog Chorus", "Reed Ambush", "Eel Traps"]), 8);
    assert!(count("campaign", "arena show", &["leech"]) >= 4);
    assert!((2..=6).contains(&count("campaign", "show", &["High Water"])));
}
