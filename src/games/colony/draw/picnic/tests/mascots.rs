//! The Picnic as the campaign's colony.

use super::*;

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
