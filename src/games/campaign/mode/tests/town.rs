//! The campaign's town: its ledger, its orders and its warnings before dusk.

use super::*;
use crate::{
    games::{
        arena::Gate,
        campaign::{Order, Prize, text::law_name},
    },
    rules::{
        Keyword, Name,
        arena::{Rune, Weapon},
        content::Content,
    },
};

/// With nothing waiting that would open before the town.
fn in_town(lang: Lang, is_wanted: impl Fn(&View) -> bool) -> Bench {
    let mut bench = planned(1, lang, |view, _| is_wanted(view));
    council(&mut bench).today = Default::default();
    bench.close_overlays().keys("t");
    bench
}

#[test]
fn the_town_posts_the_guard_and_says_what_it_costs() {
    let mut bench = in_town(Lang::En, |view| {
        view.council.guard.is_none() && view.after(&Order::Guard(Some(Gate::North))).is_ok()
    });
    bench.click("The guard").shows("can guard a gate: its strength ×2").keys("<enter><down>");
    bench.shows("› North ").keys("<enter>");
    assert_eq!(view(&bench).council.guard, Some(Gate::North));
}

#[test]
fn the_dare_tells_its_terms_and_its_stake_and_can_be_taken_back() {
    let mut bench = in_town(Lang::En, |view| view.progress.day == 4);
    let stake = law_name(&view(&bench).council.stake.unwrap().law.id, Lang::En);
    bench
        .click("The dare")
        .keys("<enter>")
        .shows("50% more raiders")
        .shows("night 10")
        .shows(&stake)
        .cuts_nothing();
    bench.keys("<enter>").shows("Dared!");
    bench.keys("t").click("The dare").keys("<enter>").shows("Take it back").keys("<enter>");
    assert!(!view(&bench).town.is_dared());
}

#[test]
fn the_last_nights_pages_show_no_wall_of_digits() {
    let mut bench = planned(1, Lang::En, |view, it| view.progress.day == 9 && it.ends_the_day());
    bench.close_overlays().keys("2");
    for page in ["d", "s", "w"] {
        let screen = bench.keys(page).screen();
        let longest = screen.split(|sign: char| !sign.is_ascii_digit()).map(str::len).max();
        assert!(longest <= Some(4), "{screen}");
    }
}

#[test]
fn a_charter_is_moved_or_sold_from_the_town_which_then_stays_open() {
    let mut bench = in_town(Lang::En, |view| view.council.scroll.charters.len() == 3);
    let before = view(&bench).council.scroll.charters;
    bench
        .keys("<home><enter>")
        .shows("takes a stamp")
        .shows("To place 2")
        .keys("<enter>")
        .shows("Siege");
    bench.keys("<enter><down><down>").shows("› Sell for 5 coins").keys("<enter>");
    assert_eq!(view(&bench).council.scroll.charters, before[1..]);
}

#[test]
fn the_draft_leads_on_to_a_pet_that_can_learn_its_knack() {
    let mut bench = planned(1, Lang::En, |view, _| view.pupil().is_some());
    let pupil = view(&bench).pupil().unwrap().name.clone();
    bench.close_overlays().keys("t<down><enter>").shows(&format!("›{pupil}"));
    bench.keys("<enter>").shows("Which knack").cuts_nothing().keys("<enter>");
    assert!(view(&bench).pupil().is_none_or(|next| next.name != pupil));
}

#[test]
fn the_scroll_fires_in_turn_before_the_raiders_march() {
    let mut bench = planned(1, Lang::En, |view, it| view.progress.day == 4 && it.ends_the_day());
    let charters = view(&bench).council.scroll.charters;
    bench.app.shared.settings.animations = true;
    bench.keys(":next<enter>").shows("Your strength");
    for charter in charters.iter().filter(|it| it.way().is_some()) {
        let name = law_name(&charter.law.id, Lang::En);
        let is_in_a_lane =
            |bench: &Bench| bench.screen().lines().skip(3).any(|it| it.contains(&name));
        let tick = std::time::Duration::from_millis(100);
        assert!((0..20).any(|_| is_in_a_lane(bench.wait(tick).cuts_nothing())), "{name}");
    }
}

#[test]
fn enter_on_the_colony_never_ends_the_towns_day() {
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    bench.keys("<esc>3ffpp<enter><enter><enter>").shows("Day 1 of 10");
    assert!(!bench.has_overlay());
}

#[test]
fn an_order_with_no_stamp_says_why_and_does_nothing() {
    let mut bench = on_day(2, Lang::En);
    let council = council(&mut bench);
    (council.today, council.stamps) = Default::default();
    council.prizes = vec![Prize::Rune(Rune::named("invisible", None))];
    bench.close_overlays().keys("t").click("Forge").shows("That takes a stamp");
    bench.keys("<enter>").shows("›Forge");
    assert!(bench.saved.is_empty());
}

#[test]
fn every_line_of_a_late_town_and_its_menu_is_whole_in_either_language() {
    for &lang in Lang::ALL {
        let mut bench = in_town(lang, |view| view.progress.day == 8);
        let lines =
            crate::games::campaign::board::Ledger::of(&view(&bench), lang).entries().count();
        for line in 0..lines {
            open_hall(&mut bench).hall.selected = line;
            bench.cuts_nothing().shows("›");
            if bench.screen().contains(if lang == Lang::En { "Enter open" } else { "ouvrir" }) {
                bench.keys("<enter>").cuts_nothing().keys("<esc>");
            }
        }
    }
}

#[test]
fn the_checklist_warns_once_of_an_errand_on_its_last_day() {
    let is_a_storys = |row: &&str| row.contains("Last chance today") && !row.contains("supplies");
    let warnings = |bench: &mut Bench| bench.keys("n").screen().lines().filter(is_a_storys).count();
    assert_eq!(warnings(&mut on_day(3, Lang::En)), 0);

    let due = |view: &View| {
        view.council.errands().filter(|it| it.errand.last_day == view.progress.day).count()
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
    let mut bench = on_day(1, Lang::En);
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
fn the_forge_tells_what_lasts_from_what_is_fleeting() {
    let content = Content::builtin();
    let human = content.race(&Name::literal("human")).unwrap();
    let mut sword = Weapon::new(content.weapon_of(human));
    sword.improve(Rune::named("fleeting", Some(3))).unwrap();
    let forge_of = |lang| {
        let mut bench = on_day(5, lang);
        let council = council(&mut bench);
        council.today = Default::default();
        council.stamps = 1;
        council.prizes = vec![Prize::Weapon(sword.clone())];
        bench.keys("t").click("Forge  ").keys("<enter>").cuts_nothing();
        bench
    };
    forge_of(Lang::En).shows("strength 25 (50 for 3 blows)").shows("It takes a stamp");
    forge_of(Lang::Fr).shows("force 25, 50 pendant 3 coups");
}

#[test]
fn the_heros_first_leaf_is_announced_and_the_town_then_opens_on_it() {
    let mut bench = on_day(1, Lang::En);
    bench.keys("<enter><enter>").close_overlays().keys("1");
    assert!(!bench.screen().contains("gold leaf"));
    while !view(&bench).council.can_gild() {
        let advice = bench.game().hint(Scope::Town).unwrap();
        bench.give(&advice.command);
    }
    assert!(!bench.has_overlay(), "the next key must still go to the land");
    bench.shows("You earn a gold leaf").keys("1").shows("Next leaf").keys("t");
    bench.shows("Gilding").shows("make a gold leaf").keys("<enter>").shows(" → ");
    bench.keys("<enter>").shows("★").cuts_nothing();
}
