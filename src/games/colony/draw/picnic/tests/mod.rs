mod mascots;

use std::collections::HashSet;

use ratatui::buffer::Buffer;
use serde_json::{Value, json};

use crate::{
    app::testing::Bench,
    games::Mode,
    games::{
        Game,
        colony::{
            draw::tests::{tab, view},
            text::{outlook, speech},
        },
    },
    kit::{
        draw::theme::Theme,
        game::{Deal, Level, Scope, Tab},
        text::Lang,
    },
    rules::{
        Keyword,
        colony::{Reaction, Variant},
    },
};

/// A normal Picnic of this seed is Ada the sleepy, Nougat the sociable, Gus the glutton and Lulu the ordinary.
/// Its first basket holds the apple, the fish, the ball and the yarn.
const SEED: u64 = 3;

fn dealt(seed: u64, level: Level) -> Game {
    Game::new(Mode::Minigames, Deal::plain(seed, level))
}

fn opened(game: Game, lang: Lang) -> Bench {
    let mut bench = Bench::of(game, lang);
    bench.keys("3");
    bench
}

fn picnic() -> Bench {
    opened(dealt(SEED, Level::Normal), Lang::En)
}

/// The same Picnic, with something changed in its stored colony.
fn rigged(rig: impl FnOnce(&mut Value)) -> Bench {
    let mut stored = serde_json::to_value(dealt(SEED, Level::Normal)).unwrap();
    rig(stored.pointer_mut("/minigames/games/colony").unwrap());
    opened(serde_json::from_value(stored).unwrap(), Lang::En)
}

fn picture(bench: &mut Bench) -> Buffer {
    bench.settle().draw().0
}

/// Asks for a hint, and makes the move with the key that it names.
fn follow_hint(bench: &mut Bench) {
    let command = bench.game().hint(Scope::Tab(Tab::Colony)).unwrap().command;
    let ends_the_day = command == bench.game().end_day(Tab::Colony).unwrap();
    let before = view(bench);
    bench.hint();
    bench.cuts_nothing().keys(if ends_the_day { "n" } else { "<enter>" });
    assert_ne!(view(bench), before, "{command:?}");
}

#[test]
fn the_screen_keeps_the_clues_and_shows_what_a_choice_would_tell() {
    let mut bench = picnic();
    insta::assert_snapshot!("tasting", tab(bench.keys("ff<right>p")));
    insta::assert_snapshot!("naming", tab(bench.keys("<esc><left>g")));
    insta::assert_snapshot!("sharing", tab(bench.keys("<esc>ppgn<right>f")));
}

#[test]
fn picnics_that_differ_only_in_their_secrets_draw_the_same_screen() {
    let mut twin = rigged(|colony| {
        colony["pets"][2]["kind"] = json!(2);
        colony["pets"][3]["kind"] = json!(4);
        colony["pets"][3]["gauges"]["energy"]["max"] = json!(8);
        colony["days"][5]["rolls"] = json!({ "energy": 1, "fun": 1 });
        colony["picnic"]["outings"][5]["basket"] = json!(["cake", "fish", "ball", "yarn"]);
    });
    let mut bench = picnic();
    assert_ne!(serde_json::to_value(bench.game()).ok(), serde_json::to_value(twin.game()).ok());
    for keys in ["", "ff", "pp", "g", "<end>", "g", "<esc>d", "dn", "f", "<left>", "<esc>i"] {
        for (columns, rows, keys) in [(80, 24, keys), (140, 40, "")] {
            let [one, other] =
                [&mut bench, &mut twin].map(|it| picture(it.resize(columns, rows).keys(keys)));
            assert!(one == other, "after {keys}:\n{}\n{}", bench.screen(), twin.screen());
        }
    }
    let [one, other] =
        [&mut bench, &mut twin].map(|it| picture(it.keys(":colony feed Gus cake<enter>")));
    assert!(one != other, "a clue sets them apart");
}

#[test]
fn a_pet_looks_its_kind_once_it_is_named_and_not_when_it_is_misnamed() {
    let garden = |kind: usize, guess: &str| {
        let mut bench = rigged(|colony| colony["pets"][0]["kind"] = json!(kind));
        bench.keys(&format!(":colony guess Ada {guess}<enter>")).settle().keys("<right>");
        // The first row is the header, and the next eight the garden.
        picture(&mut bench).content[80..9 * 80].to_vec()
    };
    assert!(garden(2, "sleepy") == garden(3, "sleepy"));
    assert!(garden(2, "playful") != garden(2, "sleepy"));
    assert!(garden(2, "playful") != garden(3, "legendary"));
}

#[test]
fn each_kind_has_lines_of_its_own_in_both_languages() {
    for &lang in Lang::ALL {
        let mut lines = HashSet::new();
        for (place, kind) in view(&picnic()).kinds.iter().enumerate() {
            let mut bench = rigged(|colony| {
                colony["pets"].as_array_mut().unwrap().truncate(1);
                colony["pets"][0]["kind"] = json!(place);
            });
            let view = view(bench.keys(&format!(":colony guess Ada {}<enter>", kind.name)));
            for reaction in [None, Some(Reaction::Heart)] {
                let line = speech(&view, &view.pets[0], reaction, lang).unwrap();
                assert!(lines.insert(line), "{} in {lang}", kind.name);
            }
        }
    }
}

#[test]
fn a_first_game_teaches_tasting_naming_and_sharing_as_each_first_matters() {
    let mut bench = picnic();
    bench.shows("Their tastes reveal what they are");
    bench
        .keys("ff")
        .settle()
        .keys("pp")
        .settle()
        .shows("Only one kind still fits")
        .shows("name it!");
    bench.keys("g").settle().shows("A named pet gains");
    bench.keys("n").settle().shows("A named pet's favourite is here");
    bench.keys("<right>f").shows("Ada shares: +2").shows("would share: +2");
    bench.keys("f").settle().shows("shared: +2").shows("Even a shrug is a clue");
}

#[test]
fn hints_play_a_whole_picnic_with_nothing_cut_in_any_look() {
    let looks = [
        (Lang::En, Level::Hard, (80, 24), Theme::Auto, true),
        (Lang::Fr, Level::Easy, (80, 24), Theme::Auto, false),
        (Lang::Fr, Level::Normal, (140, 40), Theme::Mono, false),
    ];
    for (seed, (lang, level, (columns, rows), theme, ascii)) in (1..).zip(looks) {
        let mut bench = opened(dealt(seed, level), lang);
        bench.resize(columns, rows).app.shared.settings.theme = theme;
        bench.app.shared.settings.ascii = ascii;
        while !view(&bench).progress.over {
            follow_hint(&mut bench);
            assert!(!ascii || bench.settle().screen().is_ascii(), "{}", bench.screen());
            bench.settle().cuts_nothing();
        }
        for pet in view(&bench).pets {
            bench.keys("<right>").cuts_nothing().shows(pet.name.as_str());
        }
    }
}

#[test]
fn every_choice_is_drawn_whole_at_every_size_in_either_language() {
    for &lang in Lang::ALL {
        let mut bench = opened(dealt(5, Level::Hard), lang);
        for (columns, rows) in
            [(80, 24), (81, 29), (80, 60), (100, 41), (140, 24), (140, 40), (200, 60)]
        {
            bench.resize(columns, rows).cuts_nothing();
            for keys in ["f", "p", "g", "d"] {
                bench.keys(keys).cuts_nothing().keys("<down>").cuts_nothing().keys("<esc>");
            }
        }
    }
}

#[test]
fn a_dish_a_toy_and_a_kind_are_chosen_by_clicks() {
    let mut bench = picnic();
    bench.click("apple").shows("Loved by: ordinary, dreamer").click("apple").settle();
    bench.shows("shrugs at apple").hover("sleepy").shows("The sleepy kind loves");
    bench.click("sleepy").shows("you have one try").click("› sleepy").settle();
    assert!(view(&bench).pets[0].guessed_right());
    bench.click("Lulu").click("p One toy").click("›ball").settle().shows("shared: +2");
}

#[test]
fn a_pet_that_dies_tonight_is_told_of_on_its_card_and_then_mourned() {
    let mut bench = picnic();
    bench
        .keys("nn")
        .shows("may not last")
        .keys("n")
        .settle()
        .shows("Lulu dies tonight without more fun: select it");
    assert_eq!(bench.find("dies tonight").y, bench.find("Lulu").y);
    bench
        .keys("n")
        .shows("Before dusk")
        .keys("n")
        .settle()
        .shows("Dearly missed")
        .shows("I miss Lulu.");
}

#[test]
fn enter_goes_to_a_pet_that_can_be_named_before_it_ends_the_day() {
    let mut bench = picnic();
    bench.keys("ffpp<right>").settle().shows("Only one kind still fits Ada").shows("Enter name");
    let today = view(bench.keys("<enter><enter>"));
    assert!(today.pets[0].guessed_right() && today.progress.day == 1);
    assert_eq!(view(bench.settle().shows("Enter end day").keys("<enter>")).progress.day, 2);
}

#[test]
fn what_is_said_of_tonight_comes_true() {
    let mut warnings = 0;
    for seed in 0..12 {
        let mut bench = opened(dealt(seed, Level::Hard), Lang::En);
        while !view(&bench).progress.over {
            let today = view(bench.keys("<right><enter><enter><right><enter><esc>"));
            bench.close_overlays();
            let has_asked = bench.keys("n").has_overlay();
            let tomorrow = view(bench.keys(if has_asked { "n" } else { "" }));
            for (pet, later) in today.pets.iter().zip(&tomorrow.pets) {
                let outlook = outlook(&today, pet, Lang::En);
                let has_died = pet.is_alive() && !later.is_alive() && later.age < 10;
                if outlook.contains("dies tonight") {
                    assert!(has_died, "{outlook}");
                    warnings += 1;
                } else if has_died {
                    assert!(outlook.contains(" may "), "{outlook}");
                }
            }
        }
    }
    assert!(warnings > 0);
}

#[test]
fn the_ending_tells_each_pets_story_with_its_own_farewell() {
    let mut bench = picnic();
    while !view(&bench).progress.over {
        follow_hint(&mut bench);
    }
    bench.settle().keys("<home>").shows("Ada had").shows("nap.”").shows("the computer");
    bench.keys("<right>").shows("Nougat had").shows("invited!”");
    assert!(!bench.screen().contains("Best possible"), "{}", bench.screen());
}

#[test]
fn classic_is_one_key_away_and_a_game_in_progress_is_not_given_up_unasked() {
    let mut bench = picnic();
    assert_eq!(view(bench.keys("v")).variant(), Variant::Classic);
    assert_eq!(view(bench.click("v Picnic")).variant(), Variant::Picnic);
    bench.keys("ffv").shows("› Keep playing").keys("<enter>");
    assert!(!view(&bench).care_left.energy);
    assert_eq!(view(bench.keys("v<down><enter>")).variant(), Variant::Classic);
}

#[test]
fn the_rule_book_has_the_picnics_page() {
    picnic().resize(140, 60).keys("/").shows("The Picnic: keep").shows("The sleepy kind loves");
}

#[test]
fn a_named_pet_has_a_gauge_on_the_smallest_screen_whatever_its_maximum() {
    for max in 5..=9 {
        let mut bench = rigged(|colony| {
            colony["pets"][0]["gauges"]["energy"]["max"] = json!(max);
        });
        bench.keys(":colony guess Ada sleepy<enter>").settle();
        let screen = bench.screen();
        let figure = format!("/{max}");
        let gauge = screen.lines().find_map(|row| row.split_once("Energy")?.1.split_once(&figure));
        assert!(
            gauge.is_some_and(|(_, after)| after.trim_start().starts_with(['▄', '█'])),
            "{screen}"
        );
    }
}
