//! The Picnic as the campaign's colony.

use super::*;
use crate::games::colony::Command;

fn campaign() -> Bench {
    let mut bench = Bench::of(Game::new(Mode::Campaign, Deal::plain(SEED, Level::Easy)), Lang::En);
    bench.close_overlays();
    bench.keys("3");
    bench
}

#[test]
fn the_campaign_renames_its_pets_and_offers_no_other_colony() {
    let mut bench = campaign();
    assert!(!bench.keys("cv").has_overlay());
    assert_eq!(view(&bench).variant(), Variant::Picnic);
    bench.keys("rMirabel<enter>").shows("›Mirabel");
}

#[test]
fn what_a_serving_is_shown_to_do_at_the_gates_is_what_it_does() {
    let mut bench = campaign();
    let colony = |bench: &Bench| {
        let Game::Campaign(campaign) = bench.game() else { panic!("another mode") };
        campaign.colony_view()
    };
    while colony(&bench).pets[0].post.is_none()
        || !colony(&bench).pets.iter().all(|it| it.guessed_right())
    {
        let hint = bench.game().hint(Scope::Town).unwrap().command;
        bench.give(&hint).close_overlays();
    }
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
