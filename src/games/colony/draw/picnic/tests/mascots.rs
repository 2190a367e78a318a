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
    assert_eq!(colony(bench.keys("3a")), today, "no key chooses among mascots");
    bench.keys("f").shows("West gate").cuts_nothing();
}
