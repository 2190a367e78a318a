use std::collections::HashSet;

use ratatui::layout::Position;

use crate::{
    app::testing::Bench,
    games::Mode,
    games::{Game, colony},
    kit::{
        game::{Deal, Level, Tab},
        text::Lang,
    },
    rules::{
        Keyword,
        colony::{MAX_PETS, Need},
    },
};

/// Classic, where on this seed a normal colony is Suki, Loki and Cy.
fn minigame(level: Level, lang: Lang) -> Bench {
    let mut bench = Bench::of(Game::new(Mode::Minigames, Deal::plain(1, level)), lang);
    bench.keys("3v<down><enter>");
    bench
}

/// A Workshop colony with the names that the form suggests.
fn workshop(pets: usize, lang: Lang) -> Bench {
    let mut bench = Bench::new(Mode::Workshop, 1, lang);
    bench.keys("3").cuts_nothing().keys("c<home>").keys(&"<down>".repeat(pets - 1));
    bench.cuts_nothing().keys("<enter>").cuts_nothing().keys("<enter>");
    bench
}

pub fn view(bench: &Bench) -> colony::View {
    bench.game().pane(Tab::Colony).into_view::<colony::board::ColonyBoard>().unwrap()
}

fn names(bench: &Bench) -> Vec<String> {
    view(bench).pets.iter().map(|pet| pet.name.to_string()).collect()
}

/// The words of the tab alone, without the header and the footer.
pub fn tab(bench: &mut Bench) -> String {
    bench.settle().words().lines().skip(1).take(19).collect::<Vec<_>>().join("\n")
}

fn neglect(bench: &mut Bench) {
    while !view(bench).progress.over {
        bench.keys("n");
    }
    bench.settle();
}

#[test]
fn the_cards_give_moods_in_words_and_the_diary_gives_their_history() {
    let mut bench = minigame(Level::Normal, Lang::En);
    insta::assert_snapshot!("cards", tab(bench.keys("f<right>png<enter><right>f")));
    insta::assert_snapshot!("diary", tab(bench.keys("d")));
    bench.keys("d");
    while !view(&bench).progress.over {
        bench.keys("<enter>");
    }
    insta::assert_snapshot!("ending", tab(&mut bench));
}

#[test]
fn a_whole_game_of_any_size_is_played_by_keys_with_nothing_cut_in_either_language() {
    for &lang in Lang::ALL {
        for pets in [1, 4, 5, 7, MAX_PETS] {
            let mut bench = workshop(pets, lang);
            assert_eq!(names(&bench).len(), pets);
            bench.keys("g").cuts_nothing().keys("<end><enter>");
            while !view(&bench).progress.over {
                bench.keys("f<right>p").settle().cuts_nothing();
                bench.keys("n").settle().cuts_nothing();
            }
            for _ in 0..pets {
                bench.keys("<right>").cuts_nothing().keys("d").cuts_nothing().keys("d");
            }
        }
    }
}

#[test]
fn every_size_of_screen_shows_every_pet_and_cuts_nothing() {
    for pets in [2, 6, MAX_PETS] {
        let mut bench = workshop(pets, Lang::Fr);
        for is_over in [false, true] {
            if is_over {
                neglect(&mut bench);
            }
            for (columns, rows) in [(81, 25), (80, 60), (100, 31), (150, 24), (150, 41), (200, 60)]
            {
                bench.resize(columns, rows).cuts_nothing();
                for name in names(&bench) {
                    bench.shows(&name);
                }
                bench.keys("d").cuts_nothing().keys("d");
            }
        }
    }
}

#[test]
fn a_large_screen_is_full_of_colour_and_shows_the_diary_unasked() {
    let mut bench = minigame(Level::Normal, Lang::En);
    bench.resize(160, 45).shows("your care").shows("loses 2 energy and 1 fun a night");
    let colours: HashSet<_> = bench.draw().0.content.iter().map(|cell| cell.bg).collect();
    assert!(colours.len() >= 12, "{colours:?}");
}

#[test]
fn a_whole_game_is_played_by_clicks() {
    let mut bench = minigame(Level::Normal, Lang::En);
    // Loki's card is the second of three, and its lines are energy, fun and kind.
    let card = bench.find("Loki");
    let line = |row: u16| Position::new(card.x, card.y + row);
    bench.click_at(card).shows("›Loki");
    bench.click_at(line(2)).settle();
    assert_eq!(view(&bench).pets[1].cares(Need::Fun), 1);
    bench.click_at(card).settle();
    assert_eq!(view(&bench).pets[1].cares(Need::Energy), 1);
    bench.click_at(line(3)).click("glutton").click("glutton").settle();
    assert_eq!(view(&bench).guesses[0].kind.as_str(), "glutton");
    bench.click("n end day").settle();
    while !view(&bench).progress.over {
        bench.click("f feed").settle().click("p play").settle().click("n end day").settle();
    }
    bench.click("d diary").shows("your care");
}

#[test]
fn the_pointer_explains_a_mood_and_a_day_of_the_diary() {
    let mut bench = minigame(Level::Normal, Lang::En);
    bench.hover("asking").shows("is low: between 3 and 5");
    bench
        .keys("fd")
        .settle()
        .hover("+3")
        .shows("Energy on the morning of day 1: asking. After a meal of 3");
}

#[test]
fn every_pets_diary_has_all_ten_days() {
    let mut bench = minigame(Level::Normal, Lang::En);
    bench.keys("d");
    for _ in 0..3 {
        assert_eq!(tab(bench.keys("<right>")).matches("1  2  3  4  5  6  7  8  9  10").count(), 2);
    }
}

#[test]
fn a_death_is_not_told_until_the_night_is_over_and_is_then_mourned() {
    let mut bench = minigame(Level::Normal, Lang::En);
    while view(&bench).living().count() == 3 {
        bench.settle().keys("<end>fpn");
    }
    assert!(!bench.screen().contains("Dearly missed"));
    let view = view(&bench);
    let dead = view.pets.iter().find(|pet| !pet.is_alive()).unwrap();
    bench.settle().shows("Dearly missed").shows(&format!("I miss {}.", dead.name));
}

#[test]
fn a_pet_that_is_said_to_die_tonight_does_and_one_in_no_danger_does_not() {
    let mut warnings = 0;
    for seed in 0..8 {
        let game = Game::new(Mode::Minigames, Deal::plain(seed, Level::Hard));
        let mut bench = Bench::of(game, Lang::En);
        bench.keys("3v<down><enter>");
        while !view(&bench).progress.over {
            let today = view(bench.keys("<right>f<right>p"));
            let tomorrow = view(bench.keys("n"));
            for (pet, later) in today.pets.iter().zip(&tomorrow.pets) {
                let outlook = colony::text::outlook(&today, pet, Lang::En);
                if outlook.contains("dies tonight") {
                    assert!(!later.is_alive(), "{outlook}");
                    warnings += 1;
                } else if pet.is_alive() && !later.is_alive() && later.age < 10 {
                    assert!(outlook.contains("may die tonight"), "{outlook}");
                }
            }
        }
    }
    assert!(warnings > 0);
}

#[test]
fn a_new_colony_asks_how_many_and_then_their_names() {
    let mut bench = minigame(Level::Normal, Lang::En);
    bench.keys("c").shows("How many tamagoshis?").keys("<down><down><enter>").shows("Tamagoshi 5");
    bench.keys("<down>Ann Lee<enter>");
    assert_eq!(names(&bench).len(), 5);
    assert_eq!(names(&bench)[..3], ["Suki", "Ann Lee", "Cy"]);
}

#[test]
fn after_the_first_care_a_new_colony_warns_that_it_replaces_this_one() {
    let mut bench = minigame(Level::Normal, Lang::En);
    bench.keys("fc").shows("takes the place of this one").keys("<esc>");
    assert!(!view(&bench).care_left.energy);
}

#[test]
fn with_seven_pets_the_ending_says_that_the_best_score_is_not_known() {
    let mut bench = workshop(7, Lang::En);
    neglect(&mut bench);
    bench.shows("worked out only up to 6 tamagoshis").shows("had the shortest life");
}

#[test]
fn twelve_long_or_wide_names_are_cut_and_the_arrows_reach_both_rows() {
    let names: Vec<_> = (0..12).map(|n| format!("{n}{}", ["猫", "W"][n % 2].repeat(30))).collect();
    let mut bench = Bench::new(Mode::Workshop, 1, Lang::En);
    bench.keys(&format!("3:colony new {}<enter>", names.join(" ")));
    bench.keys("<right><down>f").settle().shows("›7WWW");
    assert_eq!(view(&bench).pets[7].cares(Need::Energy), 1);
    neglect(&mut bench);
    bench.shows("…").keys("N<home><enter><enter>");
    assert_eq!(view(&bench).pets.len(), 1);
}
