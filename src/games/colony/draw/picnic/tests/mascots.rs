//! The Picnic as the campaign's colony.

use super::*;
use crate::games::colony::{Command, View};

fn campaign(seed: u64) -> Bench {
    let mut bench = Bench::of(Game::new(Mode::Campaign, Deal::plain(seed, Level::Easy)), Lang::En);
    bench.close_overlays();
    bench.keys("3");
    bench
}

#[test]
fn the_campaign_renames_its_pets_and_offers_no_other_colony() {
    let mut bench = campaign(SEED);
    assert!(!bench.keys("cv").has_overlay());
    assert_eq!(view(&bench).variant(), Variant::Picnic);
    bench.keys("rMirabel<enter>").shows("›Mirabel");
}

#[test]
fn what_a_serving_is_shown_to_do_at_the_gates_is_what_it_does() {
    let colony = |bench: &Bench| {
        let Game::Campaign(campaign) = bench.game() else { panic!("another mode") };
        campaign.colony_view()
    };
    // With every kind known, no favourite can come as a surprise.
    let is_ready = |today: View| {
        today.has_mascots()
            && today.care_left.energy
            && today.pets.iter().all(|it| it.guessed_right())
    };
    let played_until_ready = |seed| {
        let mut bench = campaign(seed);
        while !is_ready(colony(&bench)) {
            let hint = bench.game().hint(Scope::Town).ok()?.command;
            bench.give(&hint).close_overlays();
        }
        Some(bench)
    };
    let mut bench = (1..).find_map(played_until_ready).unwrap();
    let today = colony(&bench);
    let offers = &today.pets[0].post.as_ref().unwrap().if_served;
    assert!(!offers.is_empty());
    for &(served, treat, _) in offers {
        let mut other = Bench::of(bench.game().clone(), Lang::En);
        other.close_overlays();
        other.give(&Command::serve(today.pets[served].name.clone(), treat).into());
        for (before, after) in today.pets.iter().zip(colony(&other).pets) {
            assert_eq!(
                before.post.as_ref().unwrap().after(served, treat),
                after.post.unwrap().tonight
            );
        }
    }
    bench.keys("3f").shows("West gate").cuts_nothing();
}

#[test]
fn plain_care_among_mascots_is_one_key_that_is_advised_unless_it_costs_wall() {
    let mut advised = 0;
    let mut bench = campaign(SEED);
    while let Ok(hint) = bench.game().hint(Scope::Town) {
        let Game::Campaign(campaign) = bench.game() else { panic!("another mode") };
        let today = campaign.colony_view();
        if today.has_mascots() && today.plain_care().len() == 2 {
            let mut other = Bench::of(bench.game().clone(), Lang::En);
            other.close_overlays();
            let screen = other.keys("3<right>").shows("a serve both").screen();
            let advice = other.table().pane().advice(other.app.shared.voice());
            // On the last day, the gates are all that matters.
            let is_wise = !today.plain_care_costs_wall() && today.progress.day < 10;
            assert_eq!(advice.contains("Press a"), is_wise, "{screen}");
            advised += usize::from(advice.contains("Press a"));
            assert!(view(other.keys("a")).servings_left.fun < today.servings_left.fun);
        }
        bench.give(&hint.command).close_overlays();
    }
    assert!(advised > 0);
}

#[test]
fn a_campaign_never_says_that_nothing_is_left_above_a_serving() {
    for seed in 0..6 {
        let mut bench = campaign(seed);
        for keys in ["", "ff"] {
            bench.keys(keys);
            let advice = bench.game().advice(Tab::Colony, bench.app.shared.voice());
            assert!(advice.is_none() && bench.game().needs_attention(Tab::Colony), "{advice:?}");
        }
    }
}

#[test]
fn a_campaign_names_a_death_before_dusk_and_a_clash_a_day_ahead() {
    use crate::{
        games::colony::text::{coming_clash, doom},
        rules::colony::ByNeed,
    };

    let mut bench = campaign(SEED);
    while !view(&bench).living().any(|pet| doom(&view(&bench), pet).next().is_some()) {
        bench.keys(":next<enter>").settle().close_overlays();
    }
    bench.keys("3n").shows("Before dusk").shows("tonight!");

    let mut today = view(&on_day_four());
    for numbers in today.pets.iter_mut().filter_map(|pet| pet.guest.as_mut()?.numbers.as_mut()) {
        numbers.now = ByNeed { energy: 9, fun: 2 };
    }
    assert!(coming_clash(&today, Lang::En).unwrap().contains("will need tomorrow's one toy"));
    today.care_left.fun = false;
    assert_eq!(coming_clash(&today, Lang::En), None);
}
