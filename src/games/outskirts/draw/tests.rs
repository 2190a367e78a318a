use crate::{
    app::Screen,
    games::{
        View,
        outskirts::{
            board::Focus,
            game as outskirts,
            game::{Command, Outskirts},
        },
    },
    kit::{bot::Strategy, game::Mode, text::Lang},
    rules::Keyword,
    ui::testing::Bench,
};

fn bench(seed: u64, lang: Lang) -> Bench {
    let mut bench = Bench::new(Mode::Minigames, seed, lang);
    bench.resize(80, 24).keys("1");
    bench
}

fn view(bench: &Bench) -> outskirts::View {
    let View::Outskirts(view) = &bench.app.open_game().unwrap().view else { panic!("another tab") };
    view.clone()
}

fn press_until(bench: &mut Bench, key: &str, reached: impl Fn(Focus) -> bool) {
    let view = view(bench);
    for _ in 0..50 {
        if reached(bench.app.open_game().unwrap().boards.outskirts.focus(&view)) {
            return;
        }
        bench.keys(key);
    }
    panic!("{key} never gets there in\n{}", bench.screen());
}

/// Gives the planner's next command with the keys that a player would use.
fn play_a_move(bench: &mut Bench) {
    let before = view(bench);
    let on_row = |bench: &mut Bench, wanted: usize| {
        press_until(bench, "b", |focus| matches!(focus, Focus::Row(..)));
        press_until(
            bench,
            "<down>",
            |focus| matches!(focus, Focus::Row(row, _) if row + 1 == wanted),
        );
    };
    let command = Outskirts::plan(&before).0;
    if !matches!(command, Command::Pick(_) | Command::Leave(_) | Command::Use(_)) {
        press_until(bench, "b", |focus| !matches!(focus, Focus::Row(..)));
    }
    match command {
        Command::Go(at) => {
            press_until(bench, "s", |focus| matches!(focus, Focus::Spot(spot) if spot.at == at))
        }
        Command::Pick(number) => on_row(bench, before.bag.len() + number),
        Command::Leave(number) | Command::Use(number) => on_row(bench, number),
        _ => {}
    }
    bench.keys(match command {
        Command::Leave(_) => "x",
        Command::Flee => "f",
        Command::Dig => "d",
        Command::Ask(_) => "a<enter>",
        Command::Next => "n",
        _ => "<enter>",
    });
    // Dusk may ask first.
    if command == Command::Next && view(bench) == before {
        bench.keys("<enter>");
    }
    assert_ne!(view(bench), before, "{command:?}");
}

fn play_until(bench: &mut Bench, reached: impl Fn(&outskirts::View) -> bool) {
    while !reached(&view(bench)) {
        play_a_move(bench);
    }
    bench.settle();
}

#[test]
fn the_first_screen_offers_a_walk() {
    insta::assert_snapshot!(bench(1, Lang::En).screen());
}

#[test]
fn a_duel_shows_its_sums() {
    let mut bench = bench(1, Lang::Fr);
    play_until(&mut bench, |view| view.foe().is_some());
    insta::assert_snapshot!(bench.screen());
}

#[test]
fn the_ending_lifts_the_fog() {
    let mut bench = bench(1, Lang::En);
    play_until(&mut bench, |view| view.progress.over);
    insta::assert_snapshot!(bench.screen());
}

#[test]
fn a_whole_game_is_played_by_keys_in_both_languages_and_at_any_size() {
    for (&lang, (columns, rows)) in Lang::ALL.iter().zip([(140, 40), (80, 24)]) {
        let mut bench = bench(2, lang);
        bench.resize(columns, rows);
        while !view(&bench).progress.over {
            let advice = bench.app.open_game().unwrap().advice(bench.app.voice());
            assert!((1..=78).contains(&advice.chars().count()), "{advice}");
            play_a_move(&mut bench);
            bench.settle();
        }
    }
}

#[test]
fn ending_a_day_that_has_hardly_begun_asks_first() {
    bench(1, Lang::En).keys("n").shows("steps left today");
}

#[test]
fn after_a_walk_the_spots_are_gone_through_from_the_nearest() {
    let mut bench = bench(1, Lang::En);
    let view = view(bench.keys("sss<enter>").settle());
    let place = |bench: &Bench| {
        let focus = bench.app.open_game().unwrap().boards.outskirts.focus(&view);
        view.spots.iter().position(|it| matches!(focus, Focus::Spot(spot) if spot == it))
    };
    let first = usize::from(place(&bench) == Some(0));
    assert_eq!(place(bench.keys("s")), Some(first));
    assert_eq!(place(bench.keys("s")), Some(first + 1));
}

#[test]
fn at_the_gate_with_no_step_left_the_card_warns_of_no_camp() {
    let spent = outskirts::View { steps: 0, ..view(&bench(1, Lang::En)) };
    let mut bench = bench(1, Lang::En);
    let Screen::Game(open_game) = &mut bench.app.screen else { panic!("no game") };
    open_game.view = View::Outskirts(spent);
    bench.shows("Sleep in town first").shows("warm bed");
}
