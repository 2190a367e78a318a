use std::time::Duration;

use ratatui::layout::{Position, Rect};

use crate::{
    app::testing::Bench,
    games::Mode,
    games::hero::{
        board::{Focus, HeroBoard, Target},
        game,
        game::{Answer, Command, Errand, Find, HeroGame, Site, Task, Thing},
        text::{card, ending::Review},
    },
    kit::{
        board::Board,
        bot::Strategy,
        draw::Click,
        game::{DAYS, Deal, Level, Minigame},
        mode,
        text::Lang,
    },
    rules::{Keyword, Name, Timestamp, arena::Rune, hero},
};

/// The map in a terminal of 80×24.
const MAP: Rect = Rect::new(0, 1, 80, 17);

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
        Command::Roar => "r",
        Command::Dig => "d",
        Command::Ask(_) => "a<enter>",
        Command::Next => "n",
        Command::Go(_) | Command::Pick(_) | Command::Use(_) | Command::Fight => "<enter>",
    });
    // Dusk asks first.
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

fn with_rune(lang: Lang, kind: &str, n: Option<u32>) -> Bench {
    let rune = Rune::named(kind, n);
    showing(lang, |view| view.bag.push(Find { thing: Thing::Rune(rune), weight: 0 }))
}

#[test]
fn the_first_screen_offers_a_walk_and_says_what_it_brings() {
    let mut bench = bench(1, Lang::En);
    let view = view(&bench);
    let Focus::Spot(spot) = bench.pane::<HeroBoard>().board.focus(&view) else { panic!() };
    bench
        .shows(&format!("{} steps away", spot.steps))
        .shows("Enter walk")
        .shows("0 coins home, of 200");
    bench.shows(&format!("Steps left {} → {}", view.steps, view.steps - spot.steps));
}

#[test]
fn a_foes_card_gives_the_answer_first_and_the_sums_on_request() {
    let mut bench = bench(5, Lang::En);
    let view = view(&bench);
    let is_orc = |site: &&Site| site.foe.as_ref().is_some_and(|foe| foe.race.as_str() == "orc");
    let site = view.sites.iter().find(is_orc).unwrap();
    press_until(&mut bench, "s", |focus| focus.at() == Some(site.at));
    // Sword against sword, each blow is 25 − 5, and the orc answers all but the last.
    let blows = site.foe.as_ref().unwrap().vitality.div_ceil(20);
    let lost = 20 * (blows - 1);
    bench.shows(&format!("Winning costs {lost} health and {blows} steps."));
    bench.shows(&format!("Health 100 → {}", 100 - lost));
    assert!(!bench.screen().contains("25 − 5"));
    bench.keys("=").shows("25 − 5 → 20");
}

#[test]
fn a_whole_game_is_played_by_keys_with_nothing_cut_and_no_riddles() {
    for (&lang, seed) in Lang::ALL.iter().zip([2, 1]) {
        let mut bench = bench(seed, lang);
        while !view(&bench).progress.over {
            let advice = bench.advice();
            assert!(advice.chars().count() <= 78, "{advice}");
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

fn is_click_on(click: &Click<mode::Target>, target: Target) -> bool {
    matches!(click, Click::On(it) if it.get() == Some(target))
}

fn cell_of_target(bench: &Bench, target: Target) -> Option<Position> {
    let area = Rect::new(0, 0, 80, 24);
    let marks = bench.frame().1;
    area.positions().find(|cell| marks.click_at(*cell).is_some_and(|it| is_click_on(&it, target)))
}

#[test]
fn a_click_on_the_selected_spot_walks_there() {
    let first = view(&bench(1, Lang::En));
    for spot in &first.spots {
        let mut bench = bench(1, Lang::En);
        press_until(&mut bench, "s", |focus| focus.at() == Some(spot.at));
        let cell = cell_of(&bench, spot.at).unwrap();
        assert_eq!(view(bench.click_at(cell)).at, spot.at);
    }
}

#[test]
fn every_screen_of_a_whole_game_keeps_to_its_words_and_names_every_spot_or_points_its_way() {
    for (seed, &lang) in (1..=4).zip(Lang::ALL.iter().cycle()) {
        let mut bench = bench(seed, lang);
        bench.play_out(|screen| {
            screen.says_at_most(85);
            let has_no_map =
                focus_is(screen, |it| matches!(it, Focus::Row(..) | Focus::Facing(..)));
            let spots = if has_no_map { vec![] } else { view(screen).spots };
            let marks = screen.frame().1;
            let clicks: Vec<_> = MAP.positions().filter_map(|cell| marks.click_at(cell)).collect();
            let is_named = |at| clicks.iter().any(|it| is_click_on(it, Target::Place(at)));
            let text = screen.screen();
            let map = text
                .lines()
                .take(MAP.bottom().into())
                .filter(|row| !row.contains("Health") && !row.contains("Vie"));
            let has_a_sign = map.into_iter().any(|row| row.contains(['←', '→']));
            for spot in spots {
                assert!(is_named(spot.at) || has_a_sign, "{spot:?} is not in\n{text}");
            }
        });
        assert!(view(&bench).progress.over);
    }
}

#[test]
fn a_route_costs_nothing_to_plan_and_then_goes_as_it_said() {
    let mut bench = bench(5, Lang::En);
    let start = view(&bench);
    let second = hero::Position { x: 3, y: 11 };
    bench.keys("p").shows("stop 1").shows("Health 60").keys("<esc>").shows("Health 100 → 60");
    bench.keys("p<down><left>").shows("Enter set out").cuts_nothing();
    assert_eq!(view(&bench), start);
    let first = bench.pane::<HeroBoard>().board.route.outcome(&start).unwrap();
    let foreseen = first.after_visit(second).unwrap();
    // The walk, then the fight. The second walk follows by itself.
    for _ in 0..2 {
        bench.keys("<enter>").settle();
    }
    let figures = |it: &game::View| (it.at, it.hp, it.steps, it.carried());
    assert_eq!(figures(&view(&bench)), figures(&foreseen));
}

#[test]
fn one_key_walks_home() {
    let mut bench = bench(1, Lang::En);
    assert!(!view(bench.keys("<enter>").settle()).at_home);
    assert!(view(bench.keys("g")).at_home);
}

#[test]
fn a_whole_game_is_played_by_clicks() {
    let mut bench = bench(1, Lang::En);
    while !view(&bench).progress.over {
        let before = view(&bench);
        match HeroGame::greedy(&before) {
            Command::Go(at) => {
                click_towards(&mut bench, at);
                bench.click_at(cell_of(&bench, at).unwrap())
            }
            Command::Fight => click_on(&mut bench, Answer::Fight),
            Command::Flee => click_on(&mut bench, Answer::Flee),
            Command::Dig if !before.answers().is_empty() => click_on(&mut bench, Answer::Dig),
            Command::Dig => bench.click("Enter dig "),
            Command::Next => bench.click("n end day"),
            Command::Ask(_) | Command::Roar => unreachable!("the greedy bot does neither"),
            Command::Pick(1) if !before.answers().is_empty() => click_on(&mut bench, Answer::Take),
            command @ (Command::Pick(_) | Command::Leave(_) | Command::Use(_)) => {
                click_in_the_bag(&mut bench, command)
            }
        };
        for _ in 0..2 {
            if bench.has_overlay() {
                bench.wait(Duration::from_secs(1)).click("End the day");
            }
        }
        assert_ne!(view(bench.settle()), before, "{}", bench.screen());
        if focus_is(&bench, is_in_the_bag) {
            bench.click("b Bag");
        }
    }
    assert!(view(&bench).gold > 0);
}

fn click_on(bench: &mut Bench, answer: Answer) -> &mut Bench {
    if !focus_is(bench, |focus| matches!(focus, Focus::Facing(_, it) if it == answer)) {
        bench.click_at(cell_of_target(bench, Target::Answer(answer)).unwrap());
    }
    bench.click_at(cell_of_target(bench, Target::Answer(answer)).unwrap())
}

/// Selects a place. While it is out of sight, clicks on the nearest to it that is not.
fn click_towards(bench: &mut Bench, goal: hero::Position) {
    for _ in 0..view(bench).spots.len() {
        if focus_is(bench, |focus| focus.at() == Some(goal)) {
            return;
        }
        let mut places: Vec<_> = view(bench).spots.iter().map(|spot| spot.at).collect();
        places.retain(|at| !focus_is(bench, |focus| focus.at() == Some(*at)));
        places.sort_by_key(|at| (*at != goal, at.x.abs_diff(goal.x)));
        bench.click_at(places.into_iter().find_map(|at| cell_of(bench, at)).unwrap());
    }
    assert!(focus_is(bench, |focus| focus.at() == Some(goal)), "{goal:?} in\n{}", bench.screen());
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
fn a_rune_in_the_bag_shows_its_effect_before_it_is_bound() {
    let mut bench = with_rune(Lang::En, "warded", Some(8));
    bench.keys("b").shows("Protection 5 → 13").shows("binds it for good");
}

#[test]
fn the_invisible_runes_card_says_that_it_halves_the_foes_protection() {
    let mut bench = with_rune(Lang::En, "invisible", None);
    bench.keys("b").shows("Hides the weapon, not you").shows("ignore half");
}

#[test]
fn the_ending_says_what_cost_most_and_what_to_try() {
    let mut idle = bench(1, Lang::En);
    for _ in 0..DAYS {
        idle.keys(":hero next<enter>");
    }
    // Foes guard 7, 9, 11, 12 and 18 coins.
    idle.settle().shows("Hugo brought home 0 coins").shows("You left 68 coins to the foes");
    idle.shows("Find the weapon").cuts_nothing();

    let mut planned = bench(1, Lang::En);
    play_until(&mut planned, |view| view.progress.over);
    planned.shows("Next time");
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
    showing(Lang::En, |view| view.steps = 0)
        .shows("Enter ends the day in a warm bed")
        .keys("s")
        .shows("Too few steps to leave town today");
}

/// A first morning with three errands, and a price to pay tomorrow.
fn with_errands(lang: Lang, tasks: [Task; 3]) -> Bench {
    let mut game = HeroGame::deal(&Deal::plain(1, Level::Normal));
    for (task, last_day) in tasks.into_iter().zip(1..) {
        let id = Name::literal(task.keyword());
        game.post(Errand { id, task, last_day, worth: 10 }, [6, 10]).unwrap();
    }
    game.change_steps_tomorrow(-4);
    showing(lang, |view| *view = game.view())
}

#[test]
fn errands_are_named_on_the_map_and_a_click_on_one_selects_it() {
    let mut bench = with_errands(Lang::En, [Task::Captive, Task::Fetch, Task::Camp]);
    assert_eq!(bench.shows("Tomorrow: 4 fewer").screen().matches("errand").count(), 3);
    let captive = view(&bench).errands()[0].at;
    bench.keys("<home>").click("errand").shows("Digging costs 4 steps.");
    assert!(focus_is(&bench, |focus| focus.at() == Some(captive)));
    let undone = HeroBoard::default().undone(&view(&bench), Lang::En);
    assert!(undone.iter().any(|warning| warning.starts_with("Last chance today")));
}

#[test]
fn no_errands_card_is_cut_on_the_picture_or_the_chart() {
    let boards =
        [[Task::Captive, Task::Fetch, Task::Camp], [Task::Camp, Task::Captive, Task::Fetch]];
    for (&lang, tasks) in Lang::ALL.iter().flat_map(|lang| boards.map(|tasks| (lang, tasks))) {
        let mut bench = with_errands(lang, tasks);
        for _ in view(&bench).spots {
            bench.keys("s").cuts_nothing().keys("m").cuts_nothing().keys("m");
        }
    }
}

#[test]
fn the_sheet_is_one_key_away_and_whole_on_every_move_of_a_game() {
    for &lang in Lang::ALL {
        bench(3, lang).play_out(|bench| {
            let hero = view(bench).character;
            bench.keys("c").shows(&hero.id().to_string()).shows("00:00:00").says_at_most(85);
            for find in view(bench).bag {
                bench.shows(&format!("{} kg", find.weight));
            }
            bench.keys("<home>").shows("100").keys("<esc>");
        });
    }
}

#[test]
fn the_sheet_renames_the_hero_and_exports_it() {
    let mut bench = bench(1, Lang::En);
    bench.click_key("sheet").keys("<enter>Zoé<enter>").shows("is now called Zoé").shows("Journal");
    bench.keys("e<enter>");
    let Some(crate::app::Effect::Export(sheet, _)) = bench.effects.last() else { panic!() };
    assert_eq!(sheet.name().as_str(), "Zoé");
}

#[test]
fn a_new_rank_is_announced_until_the_next_move() {
    let mut bench = bench(1, Lang::En);
    play_until(&mut bench, |view| view.gold >= 40);
    bench.shows("coins home, new rank: Rag-picker!").cuts_nothing();
    bench.keys(":hero next<enter>").settle().shows("home, of 200");
}

#[test]
fn a_spot_that_is_farther_than_it_looks_says_what_is_in_the_way() {
    let mut detours = 0;
    for seed in 0..5 {
        let mut game = HeroGame::deal(&Deal::plain(seed, Level::Normal));
        while !game.progress().over {
            let view = game.view();
            for spot in &view.spots {
                let is_far = u32::from(spot.steps) >= game::apart(view.at, spot.at) + 4;
                let said = card::distance(&view, spot, Lang::En);
                assert_eq!(said.ends_with("away"), !is_far, "{said}");
                detours += usize::from(said.ends_with("round the river"));
            }
            game.apply(&HeroGame::greedy(&view), Timestamp::default()).unwrap();
        }
    }
    assert!(detours > 0);
}

#[test]
fn a_costly_fight_offers_the_roar_before_the_walk_and_after_it() {
    let mut bench = bench(5, Lang::En);
    bench.shows("›12 coins").shows("Or try a roar.").says_at_most(60);
    bench.keys("<enter>").settle().shows("it flees").shows("Otherwise −40 health");
}

#[test]
fn the_ending_never_tells_a_hero_with_runes_to_find_them() {
    let mut bench = bench(1, Lang::En);
    for _ in 0..DAYS {
        bench.keys(":hero next<enter>");
    }
    let mut view = view(bench.settle());
    view.weapon.improve(Rune::named("warded", Some(8))).unwrap();
    assert!(Review::of(&view, Lang::En).try_next.starts_with("Some of those can"));
}
