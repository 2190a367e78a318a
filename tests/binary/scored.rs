//! The commands that every scored game has, and `sim`.

use serde_json::Value;

use crate::home::{Home, TABS};

fn sim(options: &str) -> Value {
    Home::new().call(&format!("sim {options} --json"), "").exits(0).replies().remove(0)
}

/// `tab` is empty for the campaign.
fn assert_hints_give_the_planners_game(mode: &str, tab: &str) {
    let mut game = Home::new().converse(&format!("--mode {mode} --seed 7 --level easy"));
    let show = format!("{tab} show");
    while game.data(&show)["over"] == false {
        game.follow_hint(tab);
    }
    let name = if tab.is_empty() { mode } else { tab };
    let statistics = sim(&format!("{name} --bot planner --games 1 --seed 7 --level easy"));
    assert_eq!(game.data(&show)["score"], statistics["mean_score"], "{name}");
    assert_eq!(game.data(&format!("moves {tab}"))["commands"], Value::Array(vec![]));
    assert_eq!(game.ask(&format!("hint {tab}"))["ok"], false);
}

#[test]
fn following_the_hints_of_a_minigame_is_the_planners_game() {
    for tab in TABS {
        assert_hints_give_the_planners_game("minigames", tab);
    }
}

#[test]
fn following_the_hints_of_the_campaign_is_the_planners_game() {
    assert_hints_give_the_planners_game("campaign", "");
}

#[test]
fn sim_plays_consecutive_seeds_and_sums_them_up() {
    for game in TABS.into_iter().chain(["campaign"]) {
        let play = |seed, games| sim(&format!("{game} --bot random --seed {seed} --games {games}"));
        let both = play(5, 2);
        let each = [play(5, 1), play(6, 1)];
        let figure = |statistics: &Value, key: &str| statistics[key].as_f64().unwrap();
        let [a, b] = each.each_ref().map(|it| figure(it, "mean_score"));
        assert_eq!(both["games"], 2);
        assert_eq!([figure(&both, "min_score"), figure(&both, "max_score")], [a.min(b), a.max(b)]);
        assert!((figure(&both, "mean_score") - (a + b) / 2.0).abs() < 0.006, "{game}");
        let wins: f64 = each.iter().map(|it| figure(it, "win_rate")).sum();
        assert_eq!(figure(&both, "win_rate"), wins / 2.0, "{game}");
    }
}

#[test]
fn every_tab_shows_its_calendar_and_the_workshops_cheats_are_refused() {
    for mode in ["minigames", "campaign", "daily"] {
        let mut game = Home::new().converse(&format!("--mode {mode}"));
        for tab in TABS {
            let show = game.data(&format!("{tab} show"));
            assert!(
                show["day"] == 1 && show["over"] == false && show["score"].is_number(),
                "{show}"
            );
        }
        for cheat in ["arena purse 9999", "hero heal 100", "hero import a.json", "mail house"] {
            assert_eq!(game.ask(cheat)["ok"], false, "{cheat} in {mode}");
        }
    }
}

#[test]
fn each_minigame_has_its_own_calendar_and_the_campaign_one_for_all() {
    let days = |mode: &str, commands: &[&str]| {
        let mut game = Home::new().converse(&format!("--mode {mode} --seed 1"));
        for command in commands {
            game.data(command);
        }
        TABS.map(|tab| game.data(&format!("{tab} show"))["day"].take())
    };
    assert_eq!(
        days("minigames", &["hero next", "mail next", "colony next", "mail new"]),
        [2, 1, 2, 1]
    );
    assert_eq!(days("campaign", &["next"]), [2, 2, 2, 2]);
}
