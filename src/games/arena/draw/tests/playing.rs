//! The tab as a player uses it, by keys and by clicks.

use crate::{
    app::testing::Bench,
    games::Mode,
    games::arena::board::ArenaBoard,
    games::arena::{
        game::{Gate, Tag, Town},
        text::headcount,
    },
    kit::{game::Tab, text::Lang},
};

/// Seed 1 starts with 70 coins and no unit, against 4 marauders at the west gate.
fn arena(seed: u64, lang: Lang) -> Bench {
    let mut bench = Bench::new(Mode::Minigames, seed, lang);
    bench.app.shared.settings.tips = false;
    bench.resize(80, 24).keys("2");
    bench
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
fn an_offer_in_hand_shows_what_it_would_change() {
    let mut bench = arena(1, Lang::En);
    let start = town(&bench);
    // Four trolls deal 3 × (60 − 15), which fells one marauder of four. Each does 2 to the wall.
    bench.shows("wall −8 → −6").shows("if hired").shows("This horde would help the west gate");
    assert!(!bench.keys("<enter>").shows("wall −8 → −6").screen().contains("if hired"));
    assert!(!bench.keys("<down>").screen().contains("wall −8 →"));
    assert_eq!(town(bench.keys("<esc>")), start);
    bench.keys("<enter><enter>").shows("Hired for 15 coins");
    assert_eq!(town(bench.keys("u")), start);
}

#[test]
fn the_sums_are_behind_one_key() {
    let mut bench = arena(1, Lang::En);
    assert!(!bench.keys("<enter>").screen().contains("60 − 15"));
    bench.keys("d").shows("60 − 15 → 45").shows("45 + 45 + 45 = 135").shows("3 × 2 = 6");
    assert!(!bench.keys("d").screen().contains("60 − 15"));
}

#[test]
fn a_unit_is_carried_to_another_gate_or_sold() {
    let mut bench = arena(1, Lang::En);
    bench.keys("<enter><enter><down><enter><down><enter>");
    bench.shows("Unit A marches to the north gate.").keys("x").shows("the purse gains 7 coins");
}

#[test]
fn an_offer_that_costs_too_much_says_why_unless_a_sale_would_pay_for_it() {
    let mut bench = arena(1, Lang::En);
    bench.click("4 humans").keys("<enter><enter>").click("3 orcs").keys("<enter><enter>");
    bench.click("rune").keys("<enter>").shows("That costs 12 coins, and the purse holds 6.");
    bench.click("4 trolls").shows("it can replace a unit").keys("<enter>").shows("which sells for");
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
    let mut bench = arena(1, Lang::En);
    bench.click("4 trolls").click("North").shows("hires here");
    bench.click("West").click("West").shows("Hired for 15 coins");
    bench.click("4 trolls").click("4 trolls").click("East").click("East");
    assert_eq!(town(&bench).unit(Tag::A).unwrap().gate, Gate::East);
    bench.click("3 rams").click("warlord").shows("door handle").click("door handle");
    while !town(&bench).progress().over {
        bench.click("end day");
        if bench.has_overlay() {
            bench.click("End the day");
        }
        bench.settle();
    }
    bench.shows("The wall falls on night");
}

#[test]
fn a_wounded_unit_rests_and_is_called_back_by_key_or_by_click() {
    let mut bench = arena(1, Lang::En);
    let wounded = |town: Town| town.units().iter().find(|it| !town.recovery(it).is_zero()).cloned();
    while wounded(town(&bench)).is_none() {
        play_day(&mut bench);
        bench.settle();
    }
    let unit = wounded(town(&bench)).unwrap();
    bench
        .click(&headcount(Lang::En, &unit.company))
        .keys("r")
        .shows("resting")
        .click("call back")
        .shows("goes back on the wall");
}

#[test]
fn the_market_is_restocked_by_key_or_by_click() {
    let mut bench = arena(1, Lang::En);
    bench.keys("f").shows("For 4 coins, the market is stocked afresh.");
    bench.keys("<right>").click("new offers (7 coins)").shows("Purse 59");
}

#[test]
fn the_lieutenant_is_aimed_at_by_key_or_by_click_and_the_battle_can_be_skipped() {
    let mut bench = arena(1, Lang::En);
    bench.keys("a").shows("Neither the lieutenant nor the warlord fights tonight.");
    while town(&bench).leader().is_none() {
        play_day(&mut bench);
        bench.shows("Any key or click skips ahead").settle();
    }
    bench.shows("aim at leader").keys("a");
    assert!(town(&bench).is_aimed());
    assert!(!town(bench.click("aim at guards")).is_aimed());
}

#[test]
fn a_click_on_a_raid_opens_the_report_and_the_arrows_turn_its_pages() {
    let mut bench = arena(1, Lang::En);
    bench.click("4 marauders").shows("Deal just enough").keys("<right>").shows("No raid tonight");
    assert!(!bench.screen().contains("For hire"));
    bench.keys("s").shows("For hire");
}

#[test]
fn hovering_explains_a_raid_and_tomorrows_forecast() {
    let mut bench = arena(1, Lang::En);
    bench.hover("4 marauders").shows("each one left standing costs the wall 2");
    bench.hover("3 rams").shows("the wall would lose 12");
}

#[test]
fn the_walls_heading_counts_an_offer_only_once_it_is_in_hand() {
    // Four marauders take 2 each, and the trolls would fell one.
    let mut bench = arena(1, Lang::En);
    bench.shows("Wall 100 → 92").keys("<enter>").shows("Wall 100 → 94");
}
