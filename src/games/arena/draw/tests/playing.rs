//! The tab as a player uses it, by keys and by clicks.

use serde_json::json;

use crate::{
    app::testing::Bench,
    games::arena::board::ArenaBoard,
    games::arena::{
        game::{Gate, Recruits, Tag, Town},
        text::headcount,
    },
    games::{Game, Mode},
    kit::{
        game::{Deal, Level, Tab},
        text::Lang,
    },
    rules::{Amount, Name, arena::Formation},
};

fn opened(game: Game, lang: Lang) -> Bench {
    let mut bench = Bench::of(game, lang);
    bench.app.shared.settings.tips = false;
    bench.resize(80, 24).keys("2");
    bench
}

fn arena(seed: u64, lang: Lang) -> Bench {
    opened(Game::new(Mode::Minigames, Deal::plain(seed, Level::Normal)), lang)
}

/// It starts with 70 coins and no unit, against 4 marauders at the west gate and 2 at the east.
/// On sale are 4 orcs for 24 coins, 7 for 42, and 4 tauren for 6.
fn staged() -> Bench {
    let deal = Deal::plain(1, Level::Normal);
    let mut stored = json!(Game::new(Mode::Minigames, deal.clone()));
    let town = stored.pointer_mut("/minigames/games/arena/town").unwrap();
    town["market"] = json!([("orc", 4), ("orc", 7), ("tauren", 4)].map(|(race, heads)| {
        Recruits::plain(Name::literal(race), Formation::Horde, heads).offer(&deal.content)
    }));
    for (gate, heads) in [(0, 4), (2, 2)] {
        let troop = &mut town["tonight"][gate]["troop"];
        (troop["heads"], troop["vitality"]) = (json!(heads), json!(100 * heads));
    }
    opened(serde_json::from_value(stored).unwrap(), Lang::En)
}

fn town(bench: &Bench) -> Town {
    let view = bench.game().pane(Tab::Arena).into_view::<ArenaBoard>();
    view.town
}

/// Follows the hints until the advice is to fight, and lets night fall.
fn play_day(bench: &mut Bench) {
    for _ in 0..40 {
        let hint = bench.hint();
        // In either language, a hint ends on its key.
        if hint.ends_with("\u{a0}n.") {
            bench.keys("n");
            if bench.has_overlay() {
                bench.keys("n");
            }
            return;
        }
        let key = hint.trim_end_matches('.').rsplit('\u{a0}').next().unwrap();
        bench.cuts_nothing().keys(if key.len() == 1 { key } else { "<enter>" }).cuts_nothing();
    }
    panic!("the hints never end the day");
}

#[test]
fn an_offer_shows_what_it_would_change_only_once_it_is_in_hand() {
    let mut bench = staged();
    let start = town(&bench);
    // Six marauders take 2 each. Four orcs fell one of those at the west gate.
    assert!(!bench.shows("Wall 100 → 88").screen().contains("wall −8 →"));
    // They would hold the east gate against the other two, which is where they are first shown.
    bench.keys("<enter>").shows("wall −4 → holds").shows("Your strength: 75");
    bench.keys("<up><up>").shows("wall −8 → −6").shows("Wall 100 → 90");
    bench.shows("This saves 2 wall tonight.");
    assert!(!bench.keys("<down>").screen().contains("wall −8 →"));
    assert_eq!(town(bench.keys("<esc>")), start);
    bench.keys("<enter><enter>").shows("Hired for 24 coins");
    assert_eq!(town(bench.keys("u")), start);
}

#[test]
fn the_sums_are_behind_one_key_and_never_outlast_the_day() {
    let mut bench = staged();
    assert!(!bench.keys("<enter><up><up>").screen().contains("75 − 15"));
    bench.keys("d").shows("75 − 15 → 60").shows("3 × 2 = 6");
    assert!(!bench.keys("d").screen().contains("75 − 15"));
    bench.keys("<enter>dn");
    if bench.has_overlay() {
        bench.keys("n");
    }
    bench.settle().shows("Day 2").shows("For hire");
}

#[test]
fn a_unit_is_carried_to_another_gate_or_sold() {
    let mut bench = staged();
    bench
        .keys("<enter><up><up><enter><down><enter><down>")
        .shows("This costs 2 more wall tonight.");
    assert_eq!(town(bench.keys("<enter>")).unit(Tag::A).unwrap().gate, Gate::North);
    bench.keys("x").shows("Sold for 12 coins.");
}

#[test]
fn a_free_move_that_saves_wall_is_one_key_and_one_answer_before_dusk() {
    for keys in ["m", "n<enter>"] {
        let mut bench = staged();
        // The orcs go to the north gate, which is quiet.
        bench.keys("<enter><up><enter>");
        assert_eq!(town(&bench).unit(Tag::A).unwrap().gate, Gate::North);
        let town = town(bench.keys(keys));
        assert_eq!((town.day(), town.unit(Tag::A).unwrap().gate), (1, Gate::East), "{keys}");
    }
}

#[test]
fn the_free_move_never_pays_for_wall_in_coins() {
    let mut marches = 0;
    for seed in 1..=4 {
        arena(seed, Lang::En).play_out(|screen| {
            let town = town(screen);
            let Some(march) = town.misplaced() else { return };
            assert!(town.after(&march.order()).unwrap().cost().coins <= town.cost().coins);
            marches += 1;
        });
    }
    assert!(marches > 0);
}

#[test]
fn a_replacement_says_what_is_given_up() {
    let mut bench = staged();
    bench.keys("<enter><enter>").click("4 tauren").keys("<enter>").click("4 orcs");
    bench.shows("You lose your 4 orcs (strength 75), sold for 12 coins.").shows("sell and hire");
}

#[test]
fn an_offer_that_costs_too_much_says_why() {
    let mut bench = staged();
    // Fresh markets cost 4, 7, 10, 13, 16 and 19, which leaves 1 coin of the 70.
    bench.keys("ffffff<enter>").shows("the purse is short by 41.");
}

#[test]
fn every_screen_of_a_whole_siege_keeps_to_its_words() {
    for (seed, lang) in (1..=6).flat_map(|seed| [(seed, Lang::En), (seed, Lang::Fr)]) {
        let mut bench = arena(seed, lang);
        bench.play_out(|screen| _ = screen.says_at_most(85));
        assert!(town(&bench).progress().over);
    }
}

#[test]
fn the_pages_about_each_gate_keep_to_their_words() {
    for lang in [Lang::En, Lang::Fr] {
        arena(2, lang).play_out(|screen| {
            if town(screen).progress().over {
                return;
            }
            for page in ["s", "d"] {
                screen.keys(page);
                for _ in Gate::EACH {
                    screen.keys("<right>").says_at_most(85);
                }
                screen.keys(page);
            }
        });
    }
}

#[test]
fn a_whole_siege_is_played_by_keys_in_both_languages_and_ends_on_its_reasons() {
    for (lang, ending) in [(Lang::En, "The siege is lifted"), (Lang::Fr, "Le siège est levé")] {
        let mut bench = arena(2, lang);
        while !town(&bench).progress().over {
            play_day(&mut bench);
            bench.settle().cuts_nothing();
        }
        bench.shows(ending);
    }
}

#[test]
fn a_whole_siege_is_played_by_clicks() {
    let mut bench = staged();
    bench.click("4 orcs").click("North").shows("try another gate");
    bench.click("West").click("West").shows("Hired for 24 coins");
    bench.click("4 orcs").click("4 orcs").click("East").click("East");
    assert_eq!(town(&bench).unit(Tag::A).unwrap().gate, Gate::East);
    bench.click("3 rams").click("warlord").shows("door handle").click("door handle");
    while !town(&bench).progress().over {
        bench.click("end day");
        if bench.has_overlay() {
            bench.click("End the day").click("End the day");
        }
        bench.settle();
    }
    bench.shows("The wall falls on night");
}

#[test]
fn a_wounded_unit_rests_and_is_called_back_by_key_or_by_click() {
    // Only on hard do wounds outlast the night.
    let mut bench = Bench::of(Game::new(Mode::Minigames, Deal::plain(1, Level::Hard)), Lang::En);
    bench.keys("2");
    let wounded = |town: Town| town.units().iter().find(|it| !town.recovery(it).is_zero()).cloned();
    while wounded(town(&bench)).is_none() {
        play_day(&mut bench);
        bench.settle();
    }
    let unit = wounded(town(&bench)).unwrap();
    bench.click(&headcount(Lang::En, &unit.company)).keys("r").shows("resting").click("call back");
    assert!(!town(&bench).unit(unit.tag).unwrap().resting);
}

#[test]
fn the_market_is_restocked_by_key_or_by_click() {
    let mut bench = staged();
    bench.keys("f").shows("Purse 66");
    bench.keys("<right>").click("new offers (7 coins)").shows("Purse 59");
}

#[test]
fn the_lieutenant_is_aimed_at_by_key_or_by_click_and_the_battle_can_be_skipped() {
    let mut bench = staged();
    bench.keys("a").shows("Neither the lieutenant nor the warlord fights tonight.");
    while town(&bench).leader().is_none() {
        play_day(&mut bench);
        bench.shows("Any key or click skips ahead").settle();
    }
    // Aiming would change nothing here, so it is not offered.
    assert!(!bench.shows("The lieutenant will fall").screen().contains("aim at leader"));
    bench.keys("a");
    assert!(town(&bench).is_aimed());
    assert!(!town(bench.click("aim at guards")).is_aimed());
}

#[test]
fn a_click_on_a_raid_opens_the_report_and_the_arrows_turn_its_pages() {
    let mut bench = staged();
    bench.click("4 marauders").shows("Deal just enough").keys("<right>").shows("No raid tonight");
    assert!(!bench.screen().contains("For hire"));
    bench.keys("s").shows("For hire");
}

#[test]
fn hovering_explains_a_raid_and_tomorrows_forecast() {
    let mut bench = staged();
    bench.hover("4 marauders").shows("each survivor costs 2 wall");
    bench.hover("2 rams").shows("the wall would lose 8");
}

#[test]
fn a_gate_that_would_not_hold_says_what_strength_would() {
    let mut bench = staged();
    // The marauders flee after 200 damage. An orc falls before the third blow, and so has a marauder:
    // 2 × (88 − 15) + (0.75 × 88 − 11.25) is just enough.
    bench.keys("<enter><up><up><enter>");
    assert_eq!(town(&bench).strength_to_hold(Gate::West), Some(Amount::whole(88)));
    assert_eq!(town(&bench).strength_to_hold(Gate::North), None);
}

#[test]
fn one_key_pays_the_mason_once_the_wall_is_hit() {
    let mut bench = staged();
    assert!(!bench.screen().contains("mend"));
    let wall = town(bench.keys(":arena next<enter>").settle().shows("b mend 5 wall")).wall();
    assert_eq!(town(bench.keys("b")).wall(), wall + Amount::whole(5));
}
