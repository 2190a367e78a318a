//! The folder of packs.

use std::fs;

use super::ARENA_TAB;
use crate::{home::Home, pty::Pty};

const CAMPAIGN: &str = "--mode campaign --seed 1";

fn home_with_marsh() -> Home {
    let home = Home::new();
    home.write("packs/marsh.toml", include_str!("../../../docs/examples/marsh.toml"));
    home
}

/// Opens a game on screen, leaves it, and says whether its slot has the pack.
fn is_dealt_with_the_pack(home: &Home, options: &str, slot: &str) -> bool {
    let mut game = Pty::game(home, options);
    game.wait_for(ARENA_TAB.trim_start_matches('['));
    game.quit();
    home.read(&format!("saves/{slot}.json")).contains("harpoon")
}

#[test]
fn a_pack_is_switched_off_on_screen_and_the_game_in_progress_keeps_it() {
    let home = home_with_marsh();
    assert!(is_dealt_with_the_pack(&home, CAMPAIGN, "campaign"));
    let mut title = Pty::game(&home, "");
    title.select("More");
    title.send("\r");
    title.select("Packs");
    title.send("\r");
    title.wait_for("3 weapons");
    title.send("\r");
    title.wait_for("switch on");
    title.quit();

    assert!(is_dealt_with_the_pack(&home, CAMPAIGN, "campaign"));
    assert!(!is_dealt_with_the_pack(&home, "--mode minigames", "minigames"));
    fs::remove_dir_all(home.path("packs")).unwrap();
    let market = home.call("run --slot campaign --lang fr", "arena show").exits(0).out;
    assert!(["venimeux", "rosée", "lunaire"].iter().any(|rune| market.contains(rune)), "{market}");
}

#[test]
fn a_pack_with_a_mistake_is_left_out_with_its_line_and_the_others_are_played() {
    let home = home_with_marsh();
    home.write("packs/broken.toml", "\n[runes.odd]");
    let mut game = Pty::game(&home, CAMPAIGN);
    game.wait_for("broken.toml:2");
    game.quit();
    assert!(home.read("saves/campaign.json").contains("harpoon"));
}

#[test]
fn scripts_codes_and_the_daily_ignore_the_folder() {
    let home = home_with_marsh();
    let code = home.data(&format!("{CAMPAIGN} --slot script"), "show")["code"].clone();
    assert!(!home.read("saves/script.json").contains("harpoon"));
    assert!(!is_dealt_with_the_pack(
        &home,
        &format!("--code {}", code.as_str().unwrap()),
        "friend"
    ));
    assert!(!is_dealt_with_the_pack(&home, "--mode daily --slot today", "today"));
}
