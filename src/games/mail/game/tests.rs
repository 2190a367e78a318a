use serde_json::Value;

use super::*;
use crate::{
    kit::{
        bot::{Bot, Strategy},
        game::Family,
    },
    rules::{Keyword, Seed, mail::DoorNumber},
};

fn deal(seed: u64, level: Level) -> MailGame {
    MailGame::deal(&Deal::plain(seed, level))
}

fn play(game: &mut MailGame, command: Command) -> Vec<Event> {
    game.apply(&command, Timestamp::default()).unwrap()
}

fn on_day(seed: u64, level: Level, day: u8) -> MailGame {
    let mut game = deal(seed, level);
    for _ in 1..day {
        play(&mut game, Command::Next);
    }
    game
}

fn score(mut game: MailGame, bot: Bot) -> Amount {
    bot.play_out(&mut game, &mut Dice::new(Seed(1), "bot")).unwrap();
    game.progress().score
}

/// A mover's name, its door, and a door that it could have had.
fn mover(game: &MailGame, index: usize) -> (Name, DoorNumber, DoorNumber) {
    let letter = &game.puzzle.sack[index];
    let home = game.home_of(letter.family).unwrap();
    let wrong = game.puzzle.options(letter).doors().find(|door| *door != home).unwrap();
    (game.puzzle.name(letter.family).clone(), home, wrong)
}

fn deliver_all(game: &mut MailGame) {
    for letter in game.puzzle.sack.clone() {
        let family = game.puzzle.name(letter.family).clone();
        let door = game.home_of(letter.family).unwrap();
        play(game, Command::Knock { family, door });
    }
}

#[test]
fn the_planner_scores_100_and_idleness_nothing() {
    for (seed, level) in (0..9).zip(Level::ALL.iter().cycle()) {
        assert_eq!(score(deal(seed, *level), Bot::Planner), Amount::whole(100), "{seed}");
    }
    assert_eq!(score(deal(0, Level::Normal), Bot::Idle), Amount::ZERO);
}

#[test]
fn no_first_day_is_without_letters() {
    assert!((0..150).all(|seed| deal(seed, Level::Normal).postage().letters >= 2));
}

#[test]
fn no_clue_can_be_spared_and_none_gives_a_door_alone() {
    let mut game = deal(3, Level::Hard);
    while !game.is_over() {
        let puzzle = &game.puzzle;
        for (index, clue) in puzzle.clues.iter().enumerate() {
            let mut without = puzzle.clone();
            without.clues.remove(index);
            let solver = Solver::new(&without);
            assert!(!solver.is_solved(&solver.conclude(Depth::Full)));
            let alone = Puzzle { clues: vec![*clue], ..puzzle.clone() };
            let grid = Solver::new(&alone).conclude(Depth::Full);
            assert!(puzzle.sack.iter().all(|it| grid.of(it.family).doors().count() > 1));
        }
        play(&mut game, Command::Next);
    }
}

#[test]
fn a_wrong_knock_costs_the_bonus_and_half_of_its_letter() {
    let mut game = on_day(1, Level::Normal, 2);
    let (family, _, wrong) = mover(&game, 0);
    play(&mut game, Command::Knock { family, door: wrong });
    deliver_all(&mut game);
    // Four letters share 8.5 points, and a late one keeps half of its part.
    assert_eq!(game.progress().score, Amount::from_hundredths(744));
    assert_eq!(game.postage(), Postage { letters: 4, clean: 3 });
}

#[test]
fn a_second_wrong_knock_halves_the_letter_again() {
    let mut game = on_day(1, Level::Normal, 2);
    for _ in 0..2 {
        let (family, _, wrong) = mover(&game, 0);
        play(&mut game, Command::Knock { family, door: wrong });
    }
    deliver_all(&mut game);
    assert_eq!(game.progress().score, Amount::from_hundredths(691));
}

#[test]
fn the_losses_of_any_game_add_up_to_what_it_missed() {
    let mut game = deal(6, Level::Normal);
    Bot::Random.play_out(&mut game, &mut Dice::new(Seed(6), "bot")).unwrap();
    let lost: Amount = game.view().losses().iter().map(|loss| loss.points).sum();
    assert_eq!(lost + game.progress().score, Amount::whole(100));
}

#[test]
fn between_posts_nobody_moves_and_a_slip_reaches_nobody() {
    let source = TUNING.replace("[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]\n\n# No", "[2, 4]\n\n# No");
    let tuning = crate::kit::game::tuning(&source);
    let mut game = MailGame::with_tuning(&Deal::plain(5, Level::Normal), tuning);
    assert!(game.view().is_quiet() && !game.needs_attention());
    let addressees = |game: &MailGame| game.puzzle.sack.len();
    play(&mut game, Command::Next);
    let (family, _, wrong) = mover(&game, 0);
    play(&mut game, Command::Knock { family, door: wrong });
    deliver_all(&mut game);
    assert_eq!(game.reached().len(), addressees(&game) - 1);
    assert!(play(&mut game, Command::Next).contains(&Event::Quiet { next_post: Some(4) }));
    play(&mut game, Command::Next);
    deliver_all(&mut game);
    assert_eq!(game.reached().len(), addressees(&game));
    assert_eq!(game.view().today, Amount::whole(50));
}

#[test]
fn the_scout_the_smith_and_the_miner_live_in_every_street() {
    for seed in 0..20 {
        let street = deal(seed, Level::Easy).puzzle.street;
        let cast: Vec<_> = street.families().filter_map(|family| street.cast(family)).collect();
        let always = [Family::Garcia, Family::Faure, Family::Dumont];
        assert!(always.iter().all(|family| cast.contains(family)), "{seed}");
    }
}

#[test]
fn the_office_tries_the_old_door_first() {
    let mut game = deal(1, Level::Normal);
    let (family, home, _) = mover(&game, 0);
    let former = game.puzzle.former(game.puzzle.sack[0].family);
    let events = play(&mut game, Command::Office { family });
    let [Event::Office { delivery, .. }] = &events[..] else { panic!("{events:?}") };
    assert_eq!(delivery.route().next(), former);
    assert_eq!(delivery.route().last(), Some(home));
    assert_eq!(game.progress().score, Amount::from_hundredths(142));
}

#[test]
fn unread_mail_is_forwarded_to_the_new_house() {
    let game = on_day(2, Level::Normal, 5);
    let forwarded = game.puzzle.clues.iter().find_map(|clue| match clue {
        Clue::About(family, Fact::Forwarded(_)) => game.home_of(*family),
        _ => None,
    });
    assert_eq!(game.office.door(forwarded.unwrap()).unwrap().mailbox().len(), 1);
    assert!(game.office.tray().is_empty());
}

#[test]
fn a_leavers_letter_waits_in_the_tray_until_they_are_back() {
    let mut game = on_day(2, Level::Normal, 6);
    let leaver = game.puzzle.street.families().find(|it| game.home_of(*it).is_none()).unwrap();
    let family = game.puzzle.name(leaver).clone();
    play(&mut game, Command::Office { family: family.clone() });
    assert_eq!(game.office.tray().len(), 1);
    assert!(play(&mut game, Command::Next).contains(&Event::Back { family }));
    assert!(game.office.tray().is_empty());
}

#[test]
fn one_order_is_free_and_a_broadcast_costs_the_perfect_day() {
    let mut game = on_day(2, Level::Normal, 4);
    let [first, second] =
        [0, 1].map(|at| Command::Ask { building: game.puzzle.questions[at].building });
    play(&mut game, first);
    assert_eq!(game.check(&second), Err(Refusal::OrderSpent));
    assert!(game.puzzle.is_flawless());
    play(&mut game, Command::Broadcast);
    assert!(!game.puzzle.is_flawless());
    assert_eq!(game.check(&Command::Broadcast), Err(Refusal::AllAnswered));
}

#[test]
fn wrong_pencil_marks_do_not_mislead_the_planner() {
    let mut game = deal(5, Level::Hard);
    let (family, home, wrong) = mover(&game, 0);
    for door in [home, wrong, wrong] {
        play(&mut game, Command::Mark { family: family.clone(), door });
    }
    let letter = game.puzzle.sack[0];
    assert_eq!([letter.mark(home), letter.mark(wrong)], [Some(Mark::Out), Some(Mark::In)]);
    assert_eq!(score(game, Bot::Planner), Amount::whole(100));
}

#[test]
fn dusk_shows_the_answers() {
    let mut game = deal(4, Level::Easy);
    let (_, home, _) = mover(&game, 0);
    play(&mut game, Command::Next);
    let answer = game.view().yesterday[0];
    assert_eq!(answer.place, Some(home));
    assert_eq!(answer.outcome, None);
}

#[test]
fn secrets_change_no_view_move_hint_or_order() {
    let mut game = on_day(2, Level::Normal, 4);
    let mut other = game.clone();
    let (family, home, wrong) = mover(&game, 0);
    other.office.set_family(home, None).unwrap();
    other.office.set_family(wrong, Some(&family)).unwrap();
    other.dice.bits();
    let before = game.view();
    let kino = Name::literal("kino");
    assert_eq!(game.order(&kino), other.order(&kino));
    assert_eq!(game.view(), other.view());
    assert_eq!(game.moves(), other.moves());
    assert_eq!(MailGame::plan(&before), MailGame::plan(&other.view()));
    assert_eq!(game.view(), before);
}

#[test]
fn a_street_of_three_buildings_and_a_short_sack_is_solvable_too() {
    let source = TUNING
        .replace(r#"["kino", "bakery"]"#, r#"["forge", "infirmary", "mason"]"#)
        .replace("sack_limit = 5", "sack_limit = 3");
    let game =
        MailGame::with_tuning(&Deal::plain(7, Level::Hard), crate::kit::game::tuning(&source));
    assert_eq!(score(game, Bot::Planner), Amount::whole(100));
}

#[test]
fn random_play_keeps_every_promise() {
    let mut game = deal(8, Level::Normal);
    let mut dice = Dice::new(Seed(8), "test");
    while let Some(command) = dice.pick(&game.moves()).cloned() {
        let before = game.clone();
        assert!(game.moves().iter().all(|command| game.check(command).is_ok()));
        assert_eq!(game.check(&MailGame::plan(&game.view()).0), Ok(()));
        let stray = Command::Knock { family: mover_name(&game), door: DoorNumber(99) };
        assert!(game.apply(&stray, Timestamp::default()).is_err() && game == before);
        play(&mut game, command);
        assert_ne!(game, before);
        let json = serde_json::to_string(&game).unwrap();
        assert_eq!(serde_json::from_str::<MailGame>(&json).unwrap(), game);
    }
    assert!(game.progress().over);
}

fn mover_name(game: &MailGame) -> Name {
    game.puzzle.name(game.puzzle.sack[0].family).clone()
}

fn number_paths(value: &Value, path: &str) -> Vec<String> {
    let within = |key: String, value| number_paths(value, &format!("{path}/{key}"));
    match value {
        Value::Number(_) => vec![path.to_owned()],
        Value::Array(items) => {
            (0..).zip(items).flat_map(|(at, it)| within(format!("{at}"), it)).collect()
        }
        Value::Object(fields) => {
            fields.iter().flat_map(|(key, it)| within(key.clone(), it)).collect()
        }
        _ => vec![],
    }
}

#[test]
fn a_save_with_a_changed_number_is_refused_or_plays_to_the_end() {
    let save = serde_json::to_value(on_day(2, Level::Easy, 8)).unwrap();
    for (path, number) in number_paths(&save, "").iter().zip([0, 3, u64::MAX].iter().cycle()) {
        let mut save = save.clone();
        *save.pointer_mut(path).unwrap() = (*number).into();
        if let Ok(game) = serde_json::from_value::<MailGame>(save) {
            score(game, Bot::Planner);
        }
    }
}

/// The fewest clues that place a family, if everyone is taken to be in town.
fn opening(puzzle: &Puzzle) -> Option<u32> {
    let gives_a_door = |chosen: &u32| {
        let is_chosen = |(index, _): &(u32, &Clue)| chosen >> index & 1 == 1;
        let clues = (0..).zip(&puzzle.clues).filter(is_chosen).map(|(_, clue)| *clue).collect();
        let fewer = Puzzle { clues, leaver: false, ..puzzle.clone() };
        let solver = Solver::new(&fewer);
        solver.has_placed_one(&solver.conclude(Depth::Full))
    };
    (0..1_u32 << puzzle.clues.len()).filter(gives_a_door).map(u32::count_ones).min()
}

#[test]
fn the_first_door_takes_more_clues_on_each_level() {
    let first_door = |seed, level| opening(&deal(seed, level).puzzle).unwrap();
    let totals = [Level::Easy, Level::Normal, Level::Hard]
        .map(|level| (0..8).map(|seed| first_door(seed, level)).sum::<u32>());
    assert!(totals.is_sorted_by(|easier, harder| easier < harder), "{totals:?}");
}

#[test]
fn a_day_is_ambiguous_only_while_it_lacks_a_clue() {
    let mut lacking = 0;
    for (seed, day) in (0..6).flat_map(|seed| [(seed, 2), (seed, 4), (seed, 6), (seed, 8)]) {
        let mut game = on_day(seed, Level::Normal, day);
        let is_bare = Solver::new(&Puzzle { clues: vec![], ..game.puzzle.clone() }).is_ambiguous();
        assert!(is_bare, "seed {seed}, day {day}");
        if game.puzzle.may_ask() {
            lacking += usize::from(game.puzzle.lacks_a_clue());
            play(&mut game, Command::Broadcast);
        }
        assert!(!Solver::new(&game.puzzle).is_ambiguous(), "seed {seed}, day {day}");
    }
    assert!(lacking > 0);
}
