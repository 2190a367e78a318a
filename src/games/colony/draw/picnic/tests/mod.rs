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
            ColonyGame, dealt_names,
            draw::tests::{tab, view},
            text::{objection, outlook, speech},
        },
    },
    kit::{
        draw::theme::Theme,
        game::{Deal, Level, Scope, Tab},
        text::Lang,
    },
    rules::{
        Keyword, Seed,
        colony::{Reaction, Variant},
    },
};

/// Its pets are called Ada, Nougat, Gus and Lulu.
const SEED: u64 = 3;
/// The sleepy, the sociable, the glutton and the ordinary kind, each with its energy's and its fun's start, max and alert.
const PETS: [(usize, [[u8; 3]; 2]); 4] = [
    (7, [[5, 6, 4], [5, 6, 5]]),
    (6, [[5, 9, 5], [4, 8, 5]]),
    (1, [[4, 6, 4], [4, 8, 4]]),
    (0, [[5, 9, 4], [3, 9, 4]]),
];
/// Those of the first days, whose nights are easy.
const BASKETS: [[&str; 4]; 4] = [
    ["apple", "fish", "ball", "yarn"],
    ["cake", "honey", "drum", "kite"],
    ["apple", "cake", "ball", "kite"],
    ["fish", "honey", "drum", "yarn"],
];

fn dealt(seed: u64, level: Level) -> Game {
    Game::new(Mode::Minigames, Deal::plain(seed, level))
}

fn opened(game: Game, lang: Lang) -> Bench {
    let mut bench = Bench::of(game, lang);
    bench.keys("3");
    bench
}

/// All four start together, as they do when the player names them.
fn picnic() -> Bench {
    rigged(|_| {})
}

/// The same Picnic, with something changed in its stored colony.
fn rigged(rig: impl FnOnce(&mut Value)) -> Bench {
    let mut stored = serde_json::to_value(dealt(SEED, Level::Normal)).unwrap();
    let names = dealt_names(Seed(SEED), 4);
    let together = ColonyGame::named(&Deal::plain(SEED, Level::Normal), Variant::Picnic, &names);
    let colony = stored.pointer_mut("/minigames/games/colony").unwrap();
    *colony = serde_json::to_value(together.unwrap()).unwrap();
    for (pet, (kind, gauges)) in colony["pets"].as_array_mut().unwrap().iter_mut().zip(PETS) {
        pet["kind"] = json!(kind);
        for (need, [start, max, alert]) in ["energy", "fun"].into_iter().zip(gauges) {
            pet["gauges"][need] = json!({ "start": start, "max": max, "alert": alert });
            pet["life"]["dawns"][0][need] = json!(start);
        }
    }
    for (day, basket) in BASKETS.into_iter().enumerate() {
        colony["picnic"]["outings"][day]["basket"] = json!(basket);
        colony["picnic"]["outings"][day]["weather"] = json!("easy");
    }
    rig(colony);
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

/// Every pet is named, and has had plain care.
fn on_day_four() -> Bench {
    let mut bench = picnic();
    for (name, kind) in
        [("Ada", "sleepy"), ("Nougat", "sociable"), ("Gus", "glutton"), ("Lulu", "ordinary")]
    {
        bench.keys(&format!(":colony guess {name} {kind}<enter>"));
    }
    bench.keys("ananan").settle();
    bench
}

#[test]
fn plain_care_is_one_key_that_says_what_it_will_give() {
    let mut bench = picnic();
    bench.keys("a").shows("every kind named");
    let dawn = view(&on_day_four());
    assert_eq!((dawn.progress.day, dawn.unused_servings(), dawn.living().count()), (4, 2, 4));
    let mut lone = rigged(|colony| colony["pets"].as_array_mut().unwrap().truncate(1));
    lone.keys(":colony guess Ada sleepy<enter>").settle().keys("<right>");
    lone.shows("Ada tonight: −1 energy, −1 fun");
    lone.shows("Press a to give the apple to Ada and the ball to Ada.").shows("a serve both");
}

#[test]
fn a_day_brings_one_wish_and_the_pet_tries_each_form_on() {
    let mut bench = on_day_four();
    let first = picture(bench.shows("has a wish!").keys("<enter>")).content[80..11 * 80].to_vec();
    assert!(first != picture(bench.keys("<right>")).content[80..11 * 80]);
    let today = view(bench.keys("<enter>"));
    assert!(today.pets[0].open_wish().is_some() && !today.pets.iter().any(|pet| pet.is_waiting()));
    assert_eq!(today.unused_servings(), 2);
}

#[test]
fn on_the_last_day_enter_still_offers_the_meal() {
    let mut bench = picnic();
    while view(&bench).progress.day < 10 {
        follow_hint(&mut bench);
    }
    assert!(bench.keys("<enter>").table().pane().is_choosing());
}

#[test]
fn the_screen_keeps_the_clues_and_shows_what_a_choice_would_tell() {
    let mut bench = picnic();
    insta::assert_snapshot!("tasting", tab(bench.keys("ff<right>p")));
    insta::assert_snapshot!("naming", tab(bench.keys("<esc><left>g")));
    insta::assert_snapshot!("sharing", tab(bench.keys("<esc>ppg<left><enter>n<right>f")));
    insta::assert_snapshot!("wishing", tab(on_day_four().keys("<enter>")));
}

#[test]
fn picnics_that_differ_only_in_their_secrets_draw_the_same_screen() {
    let mut twin = rigged(|colony| {
        colony["pets"][2]["kind"] = json!(2);
        colony["pets"][3]["kind"] = json!(4);
        colony["pets"][3]["gauges"]["energy"]["max"] = json!(8);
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
        // The first row is the header, and the next ten the garden.
        picture(&mut bench).content[80..11 * 80].to_vec()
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
    bench
        .shows("Keep them all alive")
        .keys("<enter>")
        .shows("Which is Ada? How each likes the ball");
    assert_eq!(bench.screen().matches("♥ loves").count(), 2);
    bench.keys("<enter>").settle().shows("Ada could be: ordinary, sleepy");
    bench.keys("ff").settle().shows("clues enough").shows("which am I?");
    assert!(!bench.screen().contains("sleepy"), "the last step is the player's");
    bench.keys("<enter><enter>").shows("unlike the ordinary kind");
    assert!(view(&bench).guesses.is_empty());
    bench.keys("<enter>").settle().shows("shares whatever it loves");
    bench.keys("n").settle().shows("♥ Ada").keys("<right>f").shows("Ada gains 2 too");
    bench.keys("f").settle().shows("Ada gets some too");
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
    let (apple, ball) = (bench.find("apple"), bench.find("ball"));
    bench.click_at(apple).shows("Ada gains 1 to 4 energy").click_at(apple).settle();
    bench.shows("accepts the apple").click("possible kinds").shows("A gamble");
    bench.hover("sleepy").shows("The sleepy kind loves").click("sleepy").click("✗ drum").settle();
    assert!(view(&bench).pets[0].guessed_right());
    bench.click("Lulu").click("p One toy").click_at(ball).settle().shows("Ada gets some too");
}

#[test]
fn a_pet_that_dies_tonight_is_told_of_on_its_card_and_then_mourned() {
    let mut bench = picnic();
    bench.keys("nnnn").settle().shows("Lulu dies tonight without play");
    assert_eq!(bench.find("dies tonight").x, bench.find("Lulu").x);
    bench.keys("n").shows("Before dusk").keys("n").settle();
    bench.shows("Dearly missed").shows("I miss Lulu.");
}

#[test]
fn a_card_says_whether_the_treat_in_hand_would_save_a_dying_pet() {
    let mut bench = picnic();
    bench
        .keys(":colony guess Lulu ordinary<enter>nnnn")
        .settle()
        .keys("<end>")
        .shows("dies tonight");
    bench.keys("f").shows("dies tonight").keys("<esc>p").shows("saved tonight");
    assert!(!bench.keys("p").settle().screen().contains("Lulu dies"));
    assert!(view(bench.keys("nn")).pets[3].is_alive());
}

#[test]
fn the_question_before_dusk_names_every_pet_in_danger_and_enter_does_not_end_the_day() {
    let mut bench = rigged(|colony| {
        for pet in colony["pets"].as_array_mut().unwrap() {
            pet["gauges"]["energy"]["start"] = json!(3);
            pet["life"]["dawns"][0]["energy"] = json!(3);
        }
    });
    let screen = bench.keys("nnnnn").shows("Before dusk").screen();
    let warnings: String =
        screen.lines().filter(|line| line.contains("tonight") && line.contains('│')).collect();
    assert!(["Ada", "Nougat", "Gus", "Lulu"].iter().all(|it| warnings.contains(it)), "{screen}");
    assert_eq!(view(bench.keys("<enter>")).progress.day, 3);
}

#[test]
fn enter_goes_to_a_pet_that_can_be_named_before_it_ends_the_day() {
    let mut bench = picnic();
    bench.keys("ffpp<right>").settle().shows("work out what Ada is");
    let today = view(bench.keys("<enter><enter><left><enter>"));
    assert!(today.pets[0].guessed_right() && today.progress.day == 1);
    assert_eq!(bench.settle().screen().matches("end day").count(), 1);
    assert_eq!(view(bench.keys("<enter>")).progress.day, 2);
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
                if outlook.contains("dies tonight without") {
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
fn the_ending_says_who_grew_up_and_gives_each_pet_its_own_farewell() {
    let mut bench = picnic();
    while !view(&bench).progress.over {
        follow_hint(&mut bench);
    }
    bench.settle().keys("<home>").shows("grew up.").shows("nap.”").shows("the computer");
    bench.keys("<right>").shows("Nougat: “You're all invited!”");
    assert!(!bench.screen().contains("Best possible"), "{}", bench.screen());
}

#[test]
fn a_picnic_is_not_left_for_classic_unasked() {
    let mut bench = picnic();
    assert_eq!(
        view(bench.keys("v").shows("› Keep playing").keys("<down><enter>")).variant(),
        Variant::Classic
    );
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
        let gauge = screen.lines().find_map(|row| row.split_once("Energy")?.1.split_once("→4"));
        assert!(
            gauge.is_some_and(|(_, after)| after.trim_start().starts_with(['▄', '█'])),
            "{screen}"
        );
    }
}

#[test]
fn the_suspects_of_a_sure_pet_are_its_kind_and_some_that_its_own_clues_rule_out() {
    let mut met = 0;
    for seed in 0..6 {
        let mut bench = opened(dealt(seed, Level::Normal), Lang::En);
        for _ in 0..4 {
            let today = view(bench.keys("ff<right>pp<right>"));
            for pet in today.pets.iter().filter(|pet| pet.is_sure()) {
                let guest = pet.guest.as_ref().unwrap();
                let mut left = guest.suspects.clone();
                left.retain(|kind| objection(pet, &today.kinds[*kind], Lang::En).is_none());
                assert!(guest.suspects.len() > 1 && left == guest.fits);
                met += 1;
            }
            bench.keys(":colony next<enter>").close_overlays();
        }
    }
    assert!(met > 0);
}

#[test]
fn nobody_at_an_easy_picnic_is_in_the_red_on_day_two_and_its_clock_waits_for_both_servings() {
    for seed in 0..8 {
        let mut bench = opened(dealt(seed, Level::Easy), Lang::En);
        assert!(bench.keys("ff").game().holds_the_clock());
        assert!(!bench.keys("pp").game().holds_the_clock());
        assert_eq!(view(bench.keys("n")).begging().count(), 0);
    }
}

#[test]
fn a_late_egg_is_announced_and_turns_up_under_the_cursor() {
    let mut bench = opened(dealt(SEED, Level::Easy), Lang::En);
    while view(&bench).progress.day < 5 {
        follow_hint(&mut bench);
    }
    assert!(!bench.settle().shows("Another egg comes on day 6").screen().contains("Lulu"));
    while view(&bench).progress.day < 6 {
        follow_hint(&mut bench);
    }
    bench.settle().shows("meet Lulu!").shows("›Lulu").keys("f").shows("Which is Lulu?");
}

#[test]
fn what_is_said_of_a_nature_agrees_with_what_tonight_takes() {
    let mut bench = picnic();
    bench.resize(140, 40).keys(":colony guess Gus glutton<enter>").settle();
    bench.shows("Gus loses 2 energy a night, from night 5 on.");
    bench.resize(80, 24).shows("Easy night: Gus −1 energy, −1 fun");
    bench.keys(":colony guess Ada sleepy<enter>nn").settle().shows("Ada tonight: −1 fun only");
}

#[test]
fn equal_figures_have_one_colour_whatever_a_pets_alert() {
    let mut bench = rigged(|colony| {
        let ada = &mut colony["pets"][0];
        ada["gauges"]["energy"] = json!({ "start": 4, "max": 5, "alert": 5 });
        ada["gauges"]["fun"] = json!({ "start": 4, "max": 7, "alert": 3 });
        ada["life"]["dawns"][0] = json!({ "energy": 4, "fun": 4 });
    });
    let drawn = picture(bench.keys(":colony guess Ada sleepy<enter>"));
    assert_eq!(drawn[bench.find("Energy 4→")].fg, drawn[bench.find("Fun 4→")].fg);
}
