use std::time::Duration;

use ratatui::layout::{Position, Rect};

use crate::{
    app::testing::Bench,
    games::Mode,
    games::hero::{
        board::{Focus, HeroBoard, Target},
        game,
        game::{Command, Errand, Find, HeroGame, Site, Task, Thing},
        text::errands::reward,
    },
    kit::{
        board::Board,
        bot::Strategy,
        draw::Click,
        game::{DAYS, Deal, Level, Minigame},
        mode,
        text::Lang,
    },
    rules::{
        Amount, Keyword, Name,
        arena::{Rune, RuneKind},
        hero,
    },
};

fn bench(seed: u64, lang: Lang) -> Bench {
    let mut bench = Bench::new(Mode::Minigames, seed, lang);
    bench.resize(80, 24).keys("1");
    bench
}

fn view(bench: &Bench) -> game::View {
    bench.pane::<HeroBoard>().view.clone()
}

fn press_until(bench: &mut Bench, key: &str, reached: impl Fn(Focus) -> bool) {
    let view = view(bench);
    for _ in 0..50 {
        if reached(bench.pane::<HeroBoard>().board.focus(&view)) {
            return;
        }
        bench.keys(key);
    }
    panic!("{key} never gets there in\n{}", bench.screen());
}

fn focus_is(bench: &Bench, wanted: impl Fn(Focus) -> bool) -> bool {
    wanted(bench.pane::<HeroBoard>().board.focus(&view(bench)))
}

fn is_in_the_bag(focus: Focus) -> bool {
    matches!(focus, Focus::Row(..))
}

/// The row of the open bag that a command is given on.
fn row_of(view: &game::View, command: Command) -> Option<usize> {
    match command {
        Command::Pick(number) => Some(view.bag.len() + number - 1),
        Command::Leave(number) | Command::Use(number) => Some(number - 1),
        _ => None,
    }
}

/// Gives the planner's next command with the keys that a player would use.
fn play_a_move(bench: &mut Bench) {
    let before = view(bench);
    let command = HeroGame::plan(&before).0;
    if let Some(wanted) = row_of(&before, command) {
        press_until(bench, "b", is_in_the_bag);
        press_until(bench, "<down>", |focus| matches!(focus, Focus::Row(row, _) if row == wanted));
    } else {
        press_until(bench, "b", |focus| !is_in_the_bag(focus));
    }
    if let Command::Go(at) = command {
        press_until(bench, "s", |focus| focus.at() == Some(at));
    }
    bench.keys(match command {
        Command::Leave(_) => "x",
        Command::Flee => "f",
        Command::Dig => "d",
        Command::Ask(_) => "a<enter>",
        Command::Next => "n",
        Command::Go(_) | Command::Pick(_) | Command::Use(_) | Command::Fight => "<enter>",
    });
    // Dusk and a rune both ask first.
    if view(bench) == before {
        bench.cuts_nothing();
        agree(bench);
    }
    assert_ne!(view(bench), before, "{command:?}");
}

/// Chooses the entry of the open menu that is a command.
fn agree(bench: &mut Bench) {
    let is_a_command = bench.selected_command().is_some();
    bench.wait(Duration::from_secs(1)).keys(if is_a_command { "<enter>" } else { "<down><enter>" });
}

fn play_until(bench: &mut Bench, reached: impl Fn(&game::View) -> bool) {
    while !reached(&view(bench)) {
        play_a_move(bench);
    }
    bench.settle();
}

/// Shows a view that no short game would give.
fn showing(lang: Lang, change: impl FnOnce(&mut game::View)) -> Bench {
    let mut bench = bench(1, lang);
    change(&mut bench.pane_mut::<HeroBoard>().view);
    bench
}

fn with_rune(lang: Lang, kind: RuneKind, n: Option<u32>) -> Bench {
    let rune = Rune::new(kind, n.map(Amount::whole)).unwrap();
    showing(lang, |view| view.bag.push(Find { thing: Thing::Rune(rune), weight: 0 }))
}

#[test]
fn the_first_screen_offers_a_walk_and_says_what_it_brings() {
    let mut bench = bench(1, Lang::En);
    bench.shows("6 steps away").shows("Worth 2 coins").shows("Home by tonight").shows("Enter walk");
}

#[test]
fn a_foes_card_gives_the_answer_first_and_the_sums_on_request() {
    let mut bench = bench(1, Lang::En);
    let view = view(&bench);
    let is_orc = |site: &&Site| site.foe.as_ref().is_some_and(|foe| foe.race.as_str() == "orc");
    let site = view.sites.iter().find(is_orc).unwrap();
    press_until(&mut bench, "s", |focus| focus.at() == Some(site.at));
    // Sword against sword, each blow is 25 − 5, and the orc answers all but the last.
    let blows = site.foe.as_ref().unwrap().vitality.div_ceil(20);
    bench.shows(&format!("You win in {blows} steps, and lose"));
    bench.shows(&format!("{} health", 20 * (blows - 1)));
    assert!(!bench.screen().contains("25 − 5"));
    bench.keys("=").shows("25 − 5 → 20");
}

#[test]
fn a_whole_game_is_played_by_keys_with_nothing_cut_and_no_riddles() {
    for (&lang, seed) in Lang::ALL.iter().zip([2, 1]) {
        let mut bench = bench(seed, lang);
        while !view(&bench).progress.over {
            let advice = bench.advice();
            assert!((1..=78).contains(&advice.chars().count()), "{advice}");
            for _ in 0..view(&bench).spots.len().min(6) {
                bench.keys("s").cuts_nothing();
            }
            bench.keys("=").cuts_nothing().keys("=");
            play_a_move(&mut bench);
            let screen = bench.settle().cuts_nothing().screen();
            assert!(!screen.contains(['$', '†', '/', '¤']), "{screen}");
        }
    }
}

#[test]
fn every_view_of_a_game_is_drawn_whole_on_larger_screens_and_as_a_chart() {
    let mut bench = bench(3, Lang::Fr);
    let sizes = [(160, 45), (100, 30), (200, 60), (81, 50), (250, 75), (131, 24)];
    for (columns, rows) in sizes.into_iter().cycle() {
        bench.resize(columns, rows).cuts_nothing().keys("m").cuts_nothing().keys("m");
        if view(&bench).progress.over {
            break;
        }
        play_a_move(&mut bench);
        bench.draw();
        bench.wait(Duration::from_secs(4));
    }
}

/// A cell that a click on selects this place, or acts on it.
fn cell_of(bench: &Bench, at: hero::Position) -> Option<Position> {
    cell_of_target(bench, Target::Place(at))
}

fn cell_of_target(bench: &Bench, target: Target) -> Option<Position> {
    let is_wanted =
        |click| matches!(click, Click::<mode::Target>::On(it) if it.get() == Some(target));
    let area = Rect::new(0, 0, 80, 24);
    let marks = bench.frame().1;
    area.positions().find(|cell| marks.click_at(*cell).is_some_and(is_wanted))
}

#[test]
fn a_click_on_the_selected_spot_walks_there() {
    let first = view(&bench(1, Lang::En));
    // The second spot is left out, since it is selected from the start.
    for spot in &first.spots[2..] {
        let mut bench = bench(1, Lang::En);
        press_until(&mut bench, "s", |focus| focus.at() == Some(spot.at));
        let cell = cell_of(&bench, spot.at).unwrap();
        assert_eq!(view(bench.click_at(cell)).at, spot.at);
    }
}

#[test]
fn a_click_on_a_name_selects_its_spot_and_one_on_an_edge_goes_to_what_lies_beyond() {
    let mut bench = bench(1, Lang::En);
    bench.click("orc, 6 coins").shows("›orc, 6 coins").shows("Orc, 4 steps away");
    let row_of_the_choice =
        |bench: &Bench| bench.pane::<HeroBoard>().board.focus(&view(bench)).at().unwrap().y;
    let orcs_row = row_of_the_choice(&bench);
    assert!(row_of_the_choice(bench.click("▾")) > orcs_row);
}

#[test]
fn a_whole_game_is_played_by_clicks() {
    let mut bench = bench(1, Lang::En);
    bench.click("m map");
    while !view(&bench).progress.over {
        let before = view(&bench);
        match HeroGame::greedy(&before) {
            Command::Go(at) => {
                if !focus_is(&bench, |focus| focus.at() == Some(at)) {
                    bench.click_at(cell_of(&bench, at).unwrap());
                }
                bench.click_at(cell_of(&bench, at).unwrap())
            }
            Command::Fight => bench.click("Enter fight "),
            Command::Flee => bench.click("f flee "),
            Command::Dig => bench.click("d dig "),
            Command::Next => bench.click("n end day"),
            Command::Ask(_) => unreachable!("the greedy bot asks nobody"),
            command @ (Command::Pick(_) | Command::Leave(_) | Command::Use(_)) => {
                click_in_the_bag(&mut bench, command)
            }
        };
        for answer in ["Bind it to", "End the day"] {
            for _ in 0..2 {
                if bench.has_overlay() && bench.screen().contains(answer) {
                    bench.wait(Duration::from_secs(1)).click(answer);
                }
            }
        }
        assert_ne!(view(bench.settle()), before, "{}", bench.screen());
        if focus_is(&bench, is_in_the_bag) {
            bench.click("b Bag");
        }
    }
    assert!(view(&bench).gold > 0);
}

fn click_in_the_bag(bench: &mut Bench, command: Command) -> &mut Bench {
    let wanted = row_of(&view(bench), command).unwrap();
    bench.click("b Bag");
    if !focus_is(bench, |focus| matches!(focus, Focus::Row(row, _) if row == wanted)) {
        bench.click_at(cell_of_target(bench, Target::Row(wanted)).unwrap());
    }
    if matches!(command, Command::Leave(_)) {
        return bench.click("x leave ");
    }
    bench.click_at(cell_of_target(bench, Target::Row(wanted)).unwrap())
}

#[test]
fn binding_a_rune_shows_its_effect_first_and_a_doubled_key_binds_nothing() {
    let mut bench = with_rune(Lang::En, RuneKind::Warded, Some(8));
    bench.keys("b<enter>").shows("Protection 5 → 13").shows("With the rune:");
    bench.shows("› Keep it in the bag");
}

#[test]
fn the_invisible_runes_card_says_that_it_halves_the_foes_protection() {
    let mut bench = with_rune(Lang::En, RuneKind::Invisible, None);
    bench.keys("b<enter>").shows("Hides the weapon, not you").shows("ignore half of a foe's");
}

#[test]
fn the_ending_says_what_cost_most_and_what_to_try() {
    let mut idle = bench(1, Lang::En);
    for _ in 0..DAYS {
        idle.keys(":hero next<enter>");
    }
    idle.settle().shows("Hugo brought home 0 coins.").shows("coins far from");
    idle.shows("Dig the tunnels open").cuts_nothing();

    let mut planned = bench(1, Lang::En);
    play_until(&mut planned, |view| view.progress.over);
    planned.shows("was your best").shows("Next time");
}

#[test]
fn a_duel_lasts_at_most_fifty_frames_and_changes_few_cells() {
    let mut bench = bench(1, Lang::En);
    play_until(&mut bench, |view| view.foe().is_some());
    bench.keys("<enter>");
    let mut frames = vec![];
    while let Some(playback) = bench.table().playback {
        frames.push(bench.draw().0);
        bench.wait(playback.next_frame());
    }
    let changed: usize = frames.windows(2).map(|pair| pair[0].diff(&pair[1]).len()).sum();
    assert!((2..=50).contains(&frames.len()), "{} frames", frames.len());
    assert!((1..150).contains(&(changed / frames.len())), "{changed} cells");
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
        view.spots.iter().position(|spot| focus_is(bench, |focus| focus.at() == Some(spot.at)))
    };
    let first = usize::from(place(&bench) == Some(0));
    assert_eq!(place(bench.keys("s")), Some(first));
    assert_eq!(place(bench.keys("s")), Some(first + 1));
}

#[test]
fn at_the_gate_with_no_step_left_the_card_warns_of_no_camp() {
    showing(Lang::En, |view| view.steps = 0).shows("Sleep in town first").shows("warm bed");
}

/// A first morning with three errands, and a price to pay tomorrow.
fn with_errands(lang: Lang, tasks: [Task; 3]) -> Bench {
    let mut game = HeroGame::deal(&Deal::plain(1, Level::Normal));
    for (task, last_day) in tasks.into_iter().zip(1..) {
        let id = Name::literal(task.keyword());
        game.post(Errand { id, task, last_day, worth: 10, figure: 2 }).unwrap();
    }
    game.change_steps_tomorrow(-4);
    showing(lang, |view| *view = game.view())
}

#[test]
fn errands_are_pinned_up_with_their_days_and_a_click_on_one_selects_it() {
    let mut bench = with_errands(Lang::En, [Task::Captive, Task::Fetch, Task::Banner]);
    bench.shows("today").shows("3 days").shows("Tomorrow: 4 fewer steps.");
    let captive = view(&bench).errands()[0].at;
    bench.click("* Free").shows("The digging takes 4 steps.");
    assert!(focus_is(&bench, |focus| focus.at() == Some(captive)));
    let undone = HeroBoard::default().undone(&view(&bench), Lang::En);
    assert!(undone.iter().any(|warning| warning.starts_with("An errand lapses tonight")));
}

#[test]
fn a_wide_map_pins_up_each_errands_reward_too() {
    let mut bench = with_errands(Lang::En, [Task::Camp, Task::Banner, Task::Fetch]);
    for standing in view(&bench).errands().iter().take(2) {
        bench.resize(140, 40).shows(&reward(standing.errand, Lang::En).unwrap());
    }
}

#[test]
fn no_errands_card_is_cut_on_the_picture_or_the_chart() {
    let boards =
        [[Task::Captive, Task::Fetch, Task::Banner], [Task::Camp, Task::Banner, Task::Fetch]];
    for (&lang, tasks) in Lang::ALL.iter().flat_map(|lang| boards.map(|tasks| (lang, tasks))) {
        let mut bench = with_errands(lang, tasks);
        for _ in view(&bench).spots {
            bench.keys("s").cuts_nothing().keys("m").cuts_nothing().keys("m");
        }
    }
}
