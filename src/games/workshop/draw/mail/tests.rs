use crate::{
    app::testing::Bench,
    games::Mode,
    games::{Game, workshop::game::mail::Command},
    kit::{
        game::{Deal, Level},
        text::Lang,
    },
    rules::{Timestamp, mail::MAX_DOORS},
};

fn town(houses: usize, lang: Lang) -> Bench {
    let mut game = Game::new(Mode::Workshop, Deal::plain(1, Level::Normal));
    for _ in 0..houses {
        game.apply(&Command::House.into(), Timestamp::default()).unwrap();
    }
    let mut bench = Bench::of(game, lang);
    bench.keys("4");
    bench
}

#[test]
fn the_knocks_of_the_second_example_are_shown_in_their_order() {
    let mut bench = town(5, Lang::En);
    bench.keys("<end>fMartin<enter><enter><enter>").settle();
    bench.shows("Knocks for Martin:  1 ✗  2 ✗  3 ✗  4 ✗  5 ✓").shows("Martin at 5");
    insta::assert_snapshot!(bench.cuts_nothing().words());
    bench.keys("<enter><enter>").settle().shows("Knocks for Martin:  5 (from the book) ✓");
    bench.keys("o").shows("collect the letters").keys("<enter>").settle();
    bench.keys("x").shows("Martin at 5 (moved)");
    bench.keys("<home>jfMartin<enter><enter><enter>").settle();
    bench.shows("5 (from the book) ✗  1 ✗  2 ✓").shows("Martin at 2").cuts_nothing();
}

#[test]
fn a_letter_waits_in_the_tray_until_its_family_moves_in() {
    let mut bench = town(0, Lang::Fr);
    bench.cuts_nothing().keys("<enter><enter>").settle().shows("Pour Petit\u{a0}: Bons");
    bench.keys("+f<enter>r").settle().shows("›1 Petit").shows("Petit au 1");
    bench.keys("w").shows("Lettre\u{a0}: Bons baisers").cuts_nothing();
}

#[test]
fn a_broadcast_in_the_tray_is_never_suggested_as_a_family() {
    let mut bench = town(1, Lang::En);
    bench.keys("c<enter>").settle().keys("f<enter>").shows("Door 1: Roux's house.");
}

#[test]
fn a_building_is_suggested_by_name_only_once_the_book_holds_it() {
    let mut bench = town(0, Lang::En);
    bench.keys("bmill<enter><enter><enter>").settle().shows("Knocks for citybroadcast:  1 ✓");
    bench.keys("<enter>mill<enter>").settle().keys("<enter><enter>").settle();
    bench.shows("Knocks for mill:  1 (from the book) ✓");
}

#[test]
fn home_and_end_go_to_the_ends_of_a_long_list() {
    let mut bench = town(1, Lang::En);
    bench.keys("fAda<enter>");
    for number in 1..=30 {
        bench.keys(&format!(":mail send Ada card {number}.<enter>"));
    }
    bench.settle().keys("w<end>").shows("› card 30.").keys("<home>").shows("› card 1.");
}

#[test]
fn a_town_is_built_and_written_to_by_clicks() {
    let mut bench = town(1, Lang::En);
    bench.click("+ house").shows("›2 empty").click("1 empty").shows("›1 empty");
    bench.click_key("f move in").keys("<enter>").click("1 Roux").keys("<enter>").settle();
    bench.click("Roux at 1").shows("In the book: Roux at door 1.");
    bench.hover("2 empty").shows("Door 2: empty house, no letters.");
}

#[test]
fn the_far_end_of_the_longest_street_is_one_key_away() {
    let mut bench = town(MAX_DOORS, Lang::En);
    bench.keys("hj").shows("›10000").shows("9988 more doors");
    bench.keys(&format!("f{}<enter>", "猫".repeat(60)));
    bench.keys("<enter><enter>").settle().shows("Mailbox at 10000").shows("Wish you were here");
    bench.shows("1 ✗  2 ✗  9997 others  10000 ✓");
}
