use crate::{
    app::testing::Bench,
    games::Mode,
    games::workshop::board::hero::WorkshopHeroBoard,
    games::{Game, workshop::game::heroes::Heroes},
    kit::{
        game::{Deal, Level},
        text::Lang,
    },
    rules::{Keyword, hero::Status},
};

/// A Workshop that holds only what these commands make.
fn bench(lang: Lang, commands: &[&str]) -> Bench {
    let mut bench = Bench::of(Game::new(Mode::Workshop, Deal::plain(1, Level::Normal)), lang);
    bench.resize(80, 24).keys("1");
    for command in commands {
        bench.keys(&format!(":hero {command}<enter>"));
    }
    bench
}

fn two_heroes(lang: Lang) -> Bench {
    bench(lang, &["new Bob 60 6 -2", "new Aria 80 0 0", "connect", "take Rope 1.5", "take Map 0.1"])
}

fn heroes(bench: &Bench) -> Heroes {
    let heroes = &bench.pane::<WorkshopHeroBoard>().view;
    heroes.clone()
}

fn status(bench: &Bench) -> Status {
    heroes(bench).selected().unwrap().status()
}

#[test]
fn a_hero_is_played_by_keys_and_a_refusal_is_a_sentence() {
    two_heroes(Lang::En)
        .keys("m3<tab>2<enter>fd30<enter>c")
        .shows("50 of 100")
        .shows("3 east, 2 north")
        .shows("[in combat]")
        .shows("Aria cannot disconnect during combat.");
}

#[test]
fn the_sheet_ticks_what_the_status_allows() {
    let mut bench = two_heroes(Lang::En);
    bench.shows("✗ c connect").shows("✓ c disconnect").shows("✓ m move");
    bench.keys("d80<enter>").shows("[KO]").shows("✗ m move").shows("✓ r heal").shows("✓ s write");
    bench.hover("m move").shows("Allowed when: online, in combat.");
}

#[test]
fn nothing_is_cut_in_any_status_language_or_size() {
    for &lang in Lang::ALL {
        for (columns, rows) in [(80, 24), (120, 36), (160, 45)] {
            let mut bench = two_heroes(lang);
            bench.resize(columns, rows);
            for keys in ["", "s<enter>", "f", "d80<enter>", "w", "-", "-"] {
                bench.keys(keys).cuts_nothing();
            }
        }
    }
}

#[test]
fn a_hero_is_played_by_clicks() {
    let mut bench = two_heroes(Lang::En);
    assert_eq!(status(bench.click("enter combat")), Status::InCombat);
    assert_eq!(status(bench.click("enter combat")), Status::InCombat);
    bench.click("Bob").shows("You now play Bob.");
    assert_eq!(status(bench.click("c connect")), Status::Online);
}

#[test]
fn a_removed_hero_comes_back_whole_with_undo() {
    let mut bench = two_heroes(Lang::En);
    let saved = |bench: &Bench| serde_json::to_string(&heroes(bench)).unwrap();
    let before = saved(&bench);
    bench.keys("--").shows("There is no hero yet.");
    assert_eq!(saved(bench.keys("uu")), before);
}

#[test]
fn every_form_opens_on_what_the_rules_accept() {
    // Bob is offline, the bag is nearly full, the first suggested name is taken, and the east is the world's edge.
    let awkward = ["new Bob 9 0 0", "new CLÉO 90 2147483647 0 1", "connect", "take Rope 0.5"];
    for key in "mdraxs+".chars() {
        let mut bench = bench(Lang::Fr, &awkward);
        bench.keys(&format!("{key}<enter>"));
        assert!(!bench.has_overlay(), "{}", bench.screen());
    }
}

#[test]
fn home_and_end_go_to_the_ends_of_the_journal_and_of_the_bag() {
    let mut bench = two_heroes(Lang::En);
    bench.keys(&"p".repeat(20));
    assert!(!bench.screen().contains("Created with 80"));
    bench.keys("<home>").shows("Created with 80").keys("<end>");
    assert!(!bench.screen().contains("Created with 80"));
    bench.keys("<right><end>").shows("› Map").keys("<home>").shows("› Rope");
    bench.keys("<end>x<enter>").shows("Dropped Map");
}

#[test]
fn heroes_at_opposite_corners_of_the_world_are_both_on_the_land() {
    let corners = ["new Bob 9 -2147483648 -2147483648", "new Aria 9 2147483647 2147483647"];
    let mut bench = bench(Lang::En, &corners);
    let is_on_the_land = bench.find("Bob").x >= 50;
    assert!(is_on_the_land, "{}", bench.screen());
    bench.shows("2147483647 east");
}
