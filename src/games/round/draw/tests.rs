use crate::{
    games::{
        Game, View,
        round::game::{Command, Round},
    },
    kit::{
        bot::Strategy,
        game::{Deal, Level, Minigame, Mode, Tab},
        text::Lang,
    },
    rules::Amount,
    ui::testing::Bench,
};

fn bench(level: Level, lang: Lang) -> Bench {
    let mut bench = Bench::of(Game::new(Mode::Minigames, Deal::plain(1, level)), lang);
    bench.keys("4");
    bench
}

/// The keys that carry out a hint, once it has moved the cursor.
fn hinted_keys(bench: &Bench) -> Option<String> {
    let View::Round(view) = bench.game().view(Tab::Mail) else { return None };
    let keys = match Round::plan(&view).0 {
        Command::Knock { .. } => "i<enter>".to_owned(),
        Command::Mark { .. } => "ix".to_owned(),
        Command::Return { .. } => "ir".to_owned(),
        Command::Ask { building } => {
            let above = view.puzzle.questions.iter().take_while(|it| it.building != building);
            format!("a{}<enter>", "j".repeat(above.count()))
        }
        other => {
            assert_eq!(other, Round::END_DAY);
            "n".to_owned()
        }
    };
    (!view.progress.over).then_some(keys)
}

#[test]
fn the_first_morning_shows_the_street_the_sack_and_the_gossip() {
    insta::assert_snapshot!(bench(Level::Normal, Lang::En).keys("lx").screen());
}

#[test]
fn the_cursor_keeps_its_door_so_that_a_second_enter_wastes_no_knock() {
    let mut bench = bench(Level::Normal, Lang::En);
    bench.keys("l<enter>").settle().keys("<enter>");
    bench.shows("The Kleins live at 2.").shows("perfect so far");
}

#[test]
fn following_the_hints_by_keys_scores_100_and_no_clue_is_cut_short() {
    for (level, lang) in [(Level::Easy, Lang::En), (Level::Hard, Lang::Fr)] {
        let mut bench = bench(level, lang);
        while let Some(keys) = hinted_keys(&bench) {
            let screen = bench.keys(&keys).settle().screen();
            assert!(!screen.lines().take(19).any(|line| line.contains('…')), "{screen}");
        }
        assert_eq!(bench.game().progress(Tab::Mail).unwrap().score, Amount::whole(100));
    }
}

#[test]
fn a_game_left_to_the_office_ends_on_its_chart_at_any_size() {
    let mut bench = bench(Level::Normal, Lang::Fr);
    for day in 0..10 {
        bench.resize(80 + 13 * day, 24 + 3 * day);
        while !bench.keys("o").app.overlays.is_empty() {
            bench.keys("<enter>").settle();
        }
        bench.keys("n").settle();
    }
    insta::assert_snapshot!(bench.resize(80, 24).screen());
}
