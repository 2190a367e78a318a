use crate::{
    games::Game,
    kit::{
        game::{Deal, Level, Mode, Tab},
        text::Lang,
    },
    ui::testing::Bench,
};

fn nursery(level: Level, lang: Lang) -> Bench {
    let mut bench = Bench::of(Game::new(Mode::Minigames, Deal::plain(1, level)), lang);
    bench.keys("3");
    bench
}

fn is_over(bench: &Bench) -> bool {
    bench.game().progress(Tab::Colony).unwrap().over
}

/// The tab alone, without the header and the footer.
fn board(bench: &mut Bench) -> String {
    bench.settle().screen().lines().skip(1).take(18).collect::<Vec<_>>().join("\n")
}

#[test]
fn three_pets_have_a_card_each_and_the_ending_plots_their_gauges() {
    let mut bench = nursery(Level::Normal, Lang::En);
    insta::assert_snapshot!("cards", board(bench.keys("f<right>png<enter><right>fp")));
    while !is_over(&bench) {
        bench.keys("<enter>");
    }
    insta::assert_snapshot!("ending", board(&mut bench));
}

#[test]
fn five_pets_are_tiles_beside_the_selected_card() {
    let mut bench = nursery(Level::Hard, Lang::Fr);
    insta::assert_snapshot!("tiles", board(bench.keys("f<down>pn")));
}

#[test]
fn enter_alone_plays_a_whole_game_in_both_languages() {
    for (level, lang, size) in
        [(Level::Easy, Lang::En, (140, 40)), (Level::Hard, Lang::Fr, (80, 24))]
    {
        let mut bench = nursery(level, lang);
        bench.resize(size.0, size.1).keys("g<enter>").settle();
        for _ in 0..30 {
            bench.keys("<enter>").settle();
        }
        assert!(is_over(&bench));
    }
}

#[test]
fn the_workshop_colony_takes_twelve_long_or_wide_names() {
    let names: Vec<_> = (0..12).map(|n| format!("{}{n}", ["猫", "W"][n % 2].repeat(30))).collect();
    let mut bench = Bench::new(Mode::Workshop, 1, Lang::En);
    bench.keys("3").shows("Name 1 to 12").keys(&format!("c{}<enter>", names.join(" ")));
    bench.keys("<down><down><left>f").settle().shows("✗ meal");
    bench.keys("nnnnnnn");
    assert!(is_over(&bench));
    bench.settle().keys("NAda Bo<enter>").shows("Bo");
}

#[test]
fn the_campaign_does_not_offer_a_new_colony() {
    nursery(Level::Normal, Lang::En).shows("c name");
    let mut bench = Bench::new(Mode::Campaign, 1, Lang::En);
    assert!(!bench.keys("<esc>3").shows("f feed").screen().contains("c name"));
    assert!(bench.keys("c").app.overlays.is_empty());
}
