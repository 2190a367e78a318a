//! The Picnic as the campaign's colony.

use super::*;
use crate::{games::campaign::Command, kit::text::Say, rules::Timestamp};

/// On this seed the mascots are Ada the sleepy, Nougat the sociable and Gus the glutton. Nobody has fed them.
fn campaign_on(day: u8, lang: Lang) -> Bench {
    let mut game = Game::new(Mode::Campaign, Deal::plain(SEED, Level::Easy));
    for _ in 1..day {
        game.play(&Command::Next.into(), Timestamp::default()).unwrap();
    }
    let mut bench = Bench::of(game, lang);
    bench.close_overlays();
    bench.keys("3");
    bench
}

#[test]
fn naming_lists_every_knack_in_full_from_the_first_day() {
    for &lang in Lang::ALL {
        for (day, columns, rows) in [(1, 80, 24), (3, 80, 24), (3, 140, 24), (3, 140, 40)] {
            let mut bench = campaign_on(day, lang);
            bench.resize(columns, rows).cuts_nothing().keys("g").cuts_nothing();
            let knacks = view(&bench).knacks;
            assert_eq!(knacks.len(), 8);
            for (_, knack) in knacks {
                bench.shows(&knack.say(lang));
            }
        }
    }
}

#[test]
fn a_mascots_card_names_its_gate_and_says_whether_it_has_its_knack() {
    let mut bench = campaign_on(3, Lang::En);
    for (name, gate) in [("Ada", "West gate"), ("Nougat", "North gate"), ("Gus", "East gate")] {
        assert_eq!(bench.find(gate).x, bench.find(name).x, "{gate}");
    }
    bench.shows("the West gate gains that kind's knack");
    bench
        .keys(":colony guess Ada sleepy<enter>")
        .settle()
        .shows("has a knack")
        .shows(" Big Yawn: ");
    bench.keys(":colony guess Gus playful<enter>").settle().shows("East gate will have no knack");
}

#[test]
fn the_campaign_renames_its_pets_and_offers_no_other_colony() {
    let mut bench = campaign_on(1, Lang::En);
    assert!(!bench.keys("cv").has_overlay());
    assert_eq!(view(&bench).variant(), Variant::Picnic);
    bench.keys("rMirabel<enter>").shows("›Mirabel");
}
