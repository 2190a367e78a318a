//! The campaign's town: its ledger, its orders and its warnings before dusk.

use super::*;
use crate::{
    games::{
        arena::Gate,
        campaign::{Charter, Council, Order, Privilege, Prize, text::law_name},
    },
    kit::game::Tab,
    rules::{
        Amount, Keyword, Name,
        arena::{Rune, RuneKind, Weapon},
        content::Content,
    },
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
fn the_checklist_warns_once_of_an_errand_on_its_last_day() {
    let warnings = |bench: &mut Bench| bench.keys("n").screen().matches("An errand lapses").count();
    assert_eq!(warnings(&mut on_day(3, Lang::En)), 0);

    let due = |view: &View| {
        view.council.errands.iter().filter(|it| it.last_day == view.progress.day).count()
    };
    let mut warned = 0;
    for seed in 1..=3 {
        let mut bench = planned(seed, Lang::En, |view, _| due(view) > 0);
        let due = due(&view(&bench));
        if due > 0 {
            let count = warnings(&mut bench);
            assert!(count <= due, "{}", bench.screen());
            warned += count;
        }
    }
    assert!(warned > 0);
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

#[test]
fn the_forge_tells_what_lasts_from_what_is_fleeting_and_says_when_it_is_free() {
    let content = Content::builtin();
    let human = content.race(&Name::literal("human")).unwrap();
    let mut sword = Weapon::new(content.weapon_of(human));
    sword.improve(Rune::new(RuneKind::Fleeting, Some(Amount::whole(3))).unwrap()).unwrap();
    let forge_of = |lang, is_free: bool| {
        let mut bench = on_day(5, lang);
        let frees = |it: &Charter| it.law.grants(Privilege::FreeForge);
        let council = council(&mut bench);
        council.today = Default::default();
        council.stories.clear();
        council.charters = Charter::all().into_iter().filter(|it| is_free && frees(it)).collect();
        council.stamps = 1;
        council.prizes = vec![Prize::Weapon(sword.clone())];
        bench.keys("t").click("Forge  ").keys("<enter>").cuts_nothing();
        bench
    };
    forge_of(Lang::En, false).shows("strength 25 (50 for 3 blows)").shows("It takes a stamp");
    let mut free = forge_of(Lang::En, true);
    assert!(!free.shows("It is free").screen().contains("takes a stamp"));
    forge_of(Lang::Fr, true).shows("force 25, 50 pendant 3 coups").shows("gratuit");
}

#[test]
fn the_heros_tab_calls_only_the_purse_coins() {
    let mut bench = on_day(2, Lang::En);
    let purse = view(&bench).town.purse();
    bench.close_overlays().keys("1").shows(&format!("{purse} coins")).keys("=").shows("Haul");
    assert!(!bench.screen().contains("Coins  "));
}
