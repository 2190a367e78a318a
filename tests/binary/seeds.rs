//! What a seed gives may change only with the `rules` version.

use std::fmt::Write;

use crate::home::{Home, TABS};

#[test]
fn the_catalogue_of_seeds_changes_only_with_the_rules() {
    let home = Home::new();
    home.call("run --seed 1 --slot a", "").exits(0);
    let mut catalogue = String::new();
    for game in TABS.into_iter().chain(["campaign"]) {
        for (seed, level) in [(1, "easy"), (2, "normal"), (3, "hard")] {
            // The random bot, because a better planner is no change of rules.
            let call =
                format!("sim {game} --bot random --games 8 --seed {seed} --level {level} --json");
            let played = &home.call(&call, "").exits(0).replies()[0];
            let (mode, show) = if game == "campaign" {
                (game, "next\narena show".into())
            } else {
                ("minigames", format!("{game} show"))
            };
            let dealt = home.data(&format!("--mode {mode} --seed {seed} --level {level}"), &show);
            writeln!(
                catalogue,
                "{game} {seed} {level}: random {}, dealt {:08x}",
                played["mean_score"],
                digest(&dealt)
            )
            .unwrap();
        }
    }
    // After raising RULES, accept the new snapshot. Never edit an old one.
    insta::assert_snapshot!(format!("rules-{}", home.json("saves/a.json")["rules"]), catalogue);
}

/// Of the numbers alone, since sentences may be reworded.
fn digest(data: &serde_json::Value) -> u32 {
    let mix = |hash: u32, part: u32| (hash ^ part).wrapping_mul(16_777_619);
    match data {
        serde_json::Value::Number(number) => number.to_string().bytes().map(u32::from).fold(1, mix),
        serde_json::Value::Array(items) => items.iter().map(digest).fold(2, mix),
        serde_json::Value::Object(fields) => fields.values().map(digest).fold(3, mix),
        _ => 0,
    }
}
