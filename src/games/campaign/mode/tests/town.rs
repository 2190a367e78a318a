//! The campaign's town: its ledger, its orders and its warnings before dusk.

use super::*;
use crate::{
    games::{
        arena::Gate,
        campaign::{Council, Order, text::law_name},
    },
    kit::game::Tab,
    rules::Keyword,
};

fn council(bench: &mut Bench) -> &mut Council {
    let Game::Campaign(campaign) = bench.playing_mut().play.game_mut() else {
        panic!("not a campaign")
    };
    campaign.council_mut()
}

#[test]
fn the_town_posts_the_guard_and_says_what_it_costs() {
    let mut bench = planned(1, Lang::En, |view, _| {
        view.council.guard.is_none()
            && view.council.today.offer.is_empty()
            && view.council.today.favours.is_empty()
            && view.after(Order::Guard(Some(Gate::North))).is_ok()
    });
    let steps = view(&bench).council.guard_price();
    bench.keys("t").shows("Hero's guard").click("North").shows("The order stands");
    assert_eq!(bench.screen().contains(&format!("−{steps} steps")), steps > 0);
    bench.click("North").shows("will hold the north gate");
    let ordered = bench.keys("t").find("✓ tonight");
    assert_eq!(ordered.y, bench.find("North").y);
}

#[test]
fn enter_on_the_colony_never_ends_the_towns_day() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.keys("<esc>3ffpp<enter><enter><enter>").shows("Day 1 of 10");
    assert!(!bench.has_overlay());
}

#[test]
fn a_closed_order_says_why_and_does_nothing() {
    let mut bench = on_day(4, Lang::En);
    bench.keys("t").click("Mason").shows("That opens on day 5").keys("<enter>").shows("›Mason");
    assert!(bench.saved.is_empty());
}

#[test]
fn every_line_of_a_late_town_is_whole_in_either_language() {
    for &lang in Lang::ALL {
        let mut bench =
            planned(1, lang, |view, command| view.progress.day == 9 && command.ends_the_day());
        bench.keys("t");
        for charter in view(&bench).council.charters {
            bench.shows(&law_name(&charter.law.id, lang));
        }
        for _ in 0..30 {
            bench.cuts_nothing().shows("›").keys("<down>");
        }
    }
}

#[test]
fn the_checklist_warns_of_an_errand_on_its_last_day() {
    let mut bench = on_day(3, Lang::En);
    assert!(!bench.keys("n").screen().contains("An errand lapses"));
    council(&mut bench).errands[0].last_day = 3;
    bench.keys("1n").shows("An errand lapses tonight");
}

#[test]
fn the_checklist_warns_of_a_guard_that_the_hero_is_not_home_for() {
    let mut bench = on_day(4, Lang::En);
    council(&mut bench).guard = Some(Gate::East);
    while view(&bench).helpers.champion.is_some() {
        let far = bench
            .game()
            .moves(Scope::Tab(Tab::Hero))
            .into_iter()
            .rfind(|it| it.print().starts_with("hero go"));
        bench.give(&far.unwrap());
    }
    bench.keys("n").shows("The hero is not there to guard the east gate");
}

#[test]
fn the_forge_asks_for_a_unit_and_backs_out_to_the_town() {
    let mut bench =
        planned(1, Lang::En, |_, command| matches!(command.get(), Some(Order::Forge { .. })));
    let before = view(&bench).council.prizes.len();
    bench.keys("t").click("Forge  ").keys("<enter>").cuts_nothing().keys("<esc>").shows("›Forge");
    bench.keys(if before > 1 { "<enter><enter>" } else { "<enter>" });
    bench.shows("For which unit?").cuts_nothing().keys("<enter>");
    assert_eq!(view(&bench).council.prizes.len(), before - 1);
}
