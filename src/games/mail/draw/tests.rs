use crossterm::event::KeyCode;

use crate::{
    app::Msg,
    app::testing::Bench,
    games::Mode,
    games::mail::board::MailBoard,
    games::{
        self, Game,
        mail::{
            game::{Command, Commission, HardLetters, MailGame, View},
            text::Remark,
        },
    },
    kit::{
        bot::Strategy,
        command::Print,
        game::{Deal, Level, Tab},
        text::{Lang, Say},
    },
    rules::{Amount, mail::DoorNumber},
};

/// With seed 1 on easy, the Martins have moved from 1 to 3, and the Silvas from 3 to 1.
fn bench(level: Level, lang: Lang) -> Bench {
    let mut bench = Bench::of(Game::new(Mode::Minigames, Deal::plain(1, level)), lang);
    bench.keys("4");
    bench
}

fn view(bench: &Bench) -> View {
    bench.game().pane(Tab::Mail).into_view::<MailBoard>()
}

/// The planner's next move, until the game is over.
fn best_move(bench: &Bench) -> Option<Command> {
    let view = view(bench);
    (!view.progress.over).then(|| MailGame::plan(&view).0)
}

/// Clicks a free house by its name plate.
fn click_house(bench: &mut Bench, door: DoorNumber) {
    let puzzle = view(bench).puzzle;
    let plate = match puzzle.former_resident(door) {
        Some(family) => format!("{door} ex-{}", puzzle.name(family)),
        None => format!("{door} was empty"),
    };
    bench.click(&plate);
}

/// Clicks a letter by its name in the sack, which starts in the third column.
fn click_letter(bench: &mut Bench, family: &str) {
    let is_its_row = |line: &str| line.chars().skip(2).collect::<String>().starts_with(family);
    let row = bench.screen().lines().position(is_its_row).unwrap();
    bench.click_at((2, row as u16).into());
}

#[test]
fn the_first_morning_shows_the_street_the_sack_and_the_gossip() {
    insta::assert_snapshot!(bench(Level::Normal, Lang::En).keys("lx").words());
}

#[test]
fn one_enter_knocks_at_the_selected_door_and_at_an_empty_sack_ends_the_day() {
    let mut bench = bench(Level::Easy, Lang::En);
    bench.keys("l<enter>").settle().shows("› Silva");
    // No door is chosen for the player, so a second press wastes no knock.
    bench.keys("<enter>").settle().shows("worth 10 points").shows("First choose a door");
    bench.keys("l").shows("The Silvas at 1?").keys("<enter>").settle().shows("10 of 10 points");
    bench.keys("<enter>").settle().shows("Day 2 of 10").shows("Score 10");
}

#[test]
fn a_wrong_knock_shows_what_it_has_cost() {
    let mut bench = bench(Level::Easy, Lang::En);
    // The bonus of 1.5 goes, and half of one letter's 4.25.
    bench.shows("worth 10 points").keys("ll<enter>").settle().shows("worth 6 points");
}

#[test]
fn choosing_another_letter_moves_the_cursor_to_a_door_that_it_could_go_to() {
    let mut bench = bench(Level::Easy, Lang::En);
    bench.keys("l").shows("›3 ex-Silva").keys("j").shows("›1 ex-Martin").shows("› Silva");
    bench.keys("k").shows("›3 ex-Silva").shows("› Martin");
}

#[test]
fn a_door_gives_nothing_away_until_it_has_answered() {
    let mut bench = bench(Level::Easy, Lang::En);
    bench.keys("l<enter>").shows("›3 ex-Silva");
    bench.settle().shows("3 Martin ✓").shows("  Martin       ✓");
}

#[test]
fn a_clue_that_is_hovered_or_selected_names_the_houses_that_it_is_about() {
    let mut bench = bench(Level::Easy, Lang::En);
    bench
        .keys("jj")
        .shows("› Martin On our old side")
        .shows("On the same side as their old house: 1,");
    bench.hover("either end").shows("At neither end of the street: 3,");
}

#[test]
fn a_second_click_on_a_cell_pencils_it_and_never_knocks() {
    let mut bench = bench(Level::Easy, Lang::En);
    let row = bench.find("› Martin").y;
    let column = bench.find("∩").x;
    bench.click_at((column, row).into()).shows("›8 was empty");
    bench.click_at((column, row).into()).shows("› Martin       ?    ✗    ?");
    bench.click_at((column, row).into()).shows("› Martin       ?    ✓    ?");
    assert_eq!(view(&bench).puzzle.pending().count(), 2);
}

#[test]
fn two_quick_presses_of_the_pencil_tick_a_door() {
    let mut bench = bench(Level::Easy, Lang::En);
    bench.keys("l");
    for _ in 0..2 {
        bench.send(Msg::Key(KeyCode::Char('x').into()));
    }
    bench.shows("› Martin       ✓    ?    ?");
}

#[test]
fn the_campaign_shows_the_next_post_and_then_what_the_hard_letter_would_bring() {
    let mut bench = Bench::new(Mode::Campaign, 3, Lang::En);
    bench.resize(80, 24).keys("4").settle().shows("Next post tomorrow");
    let view = view(bench.keys(":next<enter>").settle().keys("4").settle());
    assert_eq!(view.puzzle.sack.len(), 4);
    let HardLetters { rare, leaf } = view.commission.unwrap().hard_letters.unwrap();
    bench.shows(&format!("★{}", rare.surname())).shows(&format!("◇{}", leaf.surname()));
    bench.shows("First: ★ charter, or ◇ leaf").shows("5 coins each");
    while let Some(command) = best_move(&bench).filter(|it| *it != Command::Next) {
        bench.give(&command.into()).close_overlays();
    }
    assert!(!bench.keys("4<enter>").has_overlay(), "the day is the whole town's");
}

#[test]
fn a_full_sack_still_shows_the_prize_on_the_smallest_screen() {
    let mut bench = bench(Level::Hard, Lang::En);
    let mut view = view(bench.resize(80, 24).keys(":mail next<enter>").settle());
    assert_eq!(view.puzzle.sack.len(), 5);
    let family = view.puzzle.street.cast(view.puzzle.sack[0].family).unwrap();
    let hard_letters = Some(HardLetters { rare: family, leaf: family });
    view.commission = Some(Commission { coins: Amount::ONE, hard_letters });
    bench.pane_mut::<MailBoard>().view = view;
    bench.shows("First: ★ charter, or ◇ leaf").cuts_nothing();
}

#[test]
fn following_the_hints_by_keys_scores_100_and_nothing_is_cut() {
    for (level, lang) in [(Level::Normal, Lang::En), (Level::Hard, Lang::Fr)] {
        let mut bench = bench(level, lang);
        while let Some(command) = best_move(&bench) {
            let keys = match command {
                Command::Knock { .. } | Command::Ask { .. } => "i<enter>",
                Command::Mark { .. } => "ix",
                Command::Return { .. } => "ir",
                Command::Next => "n",
                Command::Office { .. } | Command::Broadcast => panic!("{command:?} loses points"),
            };
            bench.keys(keys).settle().cuts_nothing();
        }
        assert_eq!(view(&bench).progress.score, Amount::whole(100));
    }
}

#[test]
fn a_whole_game_is_won_by_clicks_alone() {
    let mut bench = bench(Level::Easy, Lang::En);
    while let Some(command) = best_move(&bench) {
        let before = view(&bench);
        match &command {
            Command::Knock { family, door } | Command::Mark { family, door } => {
                click_letter(&mut bench, family.as_str());
                if !bench.screen().contains(&format!("›{door} ")) {
                    click_house(&mut bench, *door);
                }
                if matches!(command, Command::Knock { .. }) {
                    bench.click(&format!("›{door} "));
                } else {
                    bench.click("x pencil  ");
                }
            }
            Command::Return { family } => {
                click_letter(&mut bench, family.as_str());
                bench.click("r on holiday  ");
            }
            Command::Ask { building } => {
                let asked = before.puzzle.unanswered().find(|it| it.building == *building).unwrap();
                let line = games::mail::text::question(&before.puzzle, asked, Lang::En);
                bench.click(&line).click(&line);
            }
            Command::Next => _ = bench.click("n end day"),
            Command::Office { .. } | Command::Broadcast => panic!("{command:?} loses points"),
        }
        assert_ne!(view(bench.settle()), before, "{command:?} in\n{}", bench.screen());
    }
    bench.shows("The Golden Sack").shows("10 perfect days");
}

#[test]
fn a_game_left_to_the_office_is_drawn_at_any_size_and_its_ending_says_what_that_cost() {
    let mut bench = bench(Level::Normal, Lang::Fr);
    for day in 0..10 {
        bench.resize(80 + 17 * day, 24 + 5 * day);
        while !view(&bench).puzzle.is_done() {
            bench.keys("o<enter>").settle().cuts_nothing();
        }
        bench.keys("n").settle();
    }
    // Each day keeps half of the letters' 8.5 points.
    bench.resize(80, 24).shows("Score 43").cuts_nothing();
    insta::assert_snapshot!(bench.words());
}

#[test]
fn the_fullest_day_shows_every_door_letter_and_clue_at_any_size() {
    let mut bench = bench(Level::Hard, Lang::Fr);
    for _ in 1..9 {
        bench.keys(":mail next<enter>");
    }
    let view = view(bench.settle());
    let puzzle = &view.puzzle;
    assert_eq!(puzzle.sack.len(), 5);
    for (columns, rows) in
        [(80, 24), (81, 25), (80, 70), (124, 27), (157, 36), (250, 24), (241, 63)]
    {
        let screen = bench.resize(columns, rows).cuts_nothing().screen();
        let clues = puzzle.heard().map(|clue| match Remark::of(puzzle, clue, Lang::Fr) {
            Some(remark) => remark.words,
            None => puzzle.gossip(clue).say(Lang::Fr),
        });
        let letters = puzzle.movers().map(|family| format!(" {} ", puzzle.name(family)));
        let homes = puzzle
            .street
            .houses()
            .doors()
            .filter_map(|door| Some(format!("{door} {}", puzzle.name(puzzle.resident(door)?))));
        for words in clues.chain(letters).chain(homes) {
            assert!(screen.contains(&words), "no {words:?} in\n{screen}");
        }
    }
}

#[test]
fn the_ending_blames_a_broadcast_when_nothing_else_went_wrong() {
    let mut bench = bench(Level::Easy, Lang::En);
    while let Some(command) = best_move(&bench) {
        let is_question = matches!(command, Command::Ask { .. });
        let line = if is_question { Command::Broadcast.print() } else { command.print() };
        bench.keys(&format!(":{line}<enter>"));
    }
    // Days 4 and 8 have questions, and each loses the 1.5 points of a perfect day.
    bench.settle().shows("8 perfect days").shows("3 points, for 2 broadcasts").cuts_nothing();
}

#[test]
fn a_knock_and_the_van_change_few_cells_a_frame() {
    let mut bench = bench(Level::Normal, Lang::En);
    for keys in ["l<enter>", ":mail next<enter>"] {
        let mut last = bench.keys(keys).draw().0;
        let mut changes = vec![];
        while let Some(playback) = bench.table().playback {
            let next = bench.wait(playback.next_frame()).draw().0;
            changes.push(last.diff(&next).len());
            last = next;
        }
        let mean = changes.iter().sum::<usize>() / changes.len();
        assert!((1..150).contains(&mean), "{keys}: {changes:?}");
    }
}

#[test]
fn the_ending_of_an_idle_game_blames_the_letters_left_in_the_sack() {
    for lang in [Lang::En, Lang::Fr] {
        let mut bench = bench(Level::Easy, lang);
        for _ in 0..10 {
            bench.keys(":mail next<enter>");
        }
        bench.settle().shows("100 points").cuts_nothing();
    }
}

#[test]
fn left_and_right_stop_at_the_ends_of_the_street() {
    let mut bench = bench(Level::Normal, Lang::En);
    let puzzle = view(&bench).puzzle;
    let doors: Vec<_> = puzzle.options(&puzzle.sack[0]).doors().collect();
    bench.keys("lh").shows(&format!("›{} ", doors[0]));
    bench.keys(&"l".repeat(doors.len())).shows(&format!("›{} ", doors[doors.len() - 1]));
}

#[test]
fn an_answer_that_was_never_read_is_not_shown_on_a_later_day() {
    let mut bench = Bench::new(Mode::Campaign, 3, Lang::En);
    let puzzle = view(bench.keys(":next<enter>").settle().keys("1").settle()).puzzle;
    let family = puzzle.name(puzzle.sack[0].family).clone();
    bench.keys("1").give(&Command::Office { family }.into()).close_overlays();
    bench.keys(":next<enter>").settle().close_overlays();
    let screen = bench.keys("4").settle().shows("Next post in 2 days").screen();
    assert!(!screen.contains("post office finds"), "{screen}");
}
