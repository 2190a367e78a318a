use super::*;
use crate::{
    games::{
        Command, Game, View,
        arena::{self, bot::Restriction},
        colony::bot::Planner,
        hero, minigames,
        modes::bot::advise,
    },
    kit::{
        command::Print,
        game::{Deal, Level, Mode, Rank},
    },
    play::{Play, Recording, Score},
    rules::{Keyword, Timestamp, colony::Variant},
};

/// How a test's game is played.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    Planner,
    Greedy,
    /// The planner's moves, less those with this word, as a player who knew the seed could play.
    Without(&'static str),
    Orcs,
    /// The planner, until its move would leave the hero too far to sleep at home.
    DayTrips,
    Nameless,
    Classic,
    Puzzle,
    AtRank(u8),
}

fn deal(medal: Medal, way: Way, level: Level, seed: u64) -> Game {
    let mode = match medal.scope() {
        Scope::Town => Mode::Campaign,
        Scope::Tab(_) if way == Way::Puzzle => Mode::Puzzle,
        Scope::Tab(_) => Mode::Minigames,
    };
    let rank = if let Way::AtRank(rank) = way { rank.try_into().unwrap() } else { Rank::PLAIN };
    Game::new(mode, Deal { rank, ..Deal::plain(seed, level) })
}

fn choose(game: &Game, scope: Scope, way: Way) -> Command {
    match (way, game.view(scope.tab().unwrap_or(Tab::Arena))) {
        (Way::Orcs, View::Arena(view)) => {
            arena::bot::plan_within(&view, &Restriction::Race("orc".parse().unwrap())).0.into()
        }
        (Way::Greedy, View::Hero(view)) => {
            minigames::bot::greedy(&minigames::View::Hero(view)).unwrap().into()
        }
        (Way::Nameless, View::Colony(Some(view))) => Planner::NAMELESS.plan(&view).0.into(),
        (Way::DayTrips, View::Hero(view)) => day_trip(game, &view),
        _ => advise(game, scope).unwrap().0,
    }
}

fn day_trip(game: &Game, view: &hero::View) -> Command {
    let planned = advise(game, Scope::Tab(Tab::Hero)).unwrap().0;
    let mut after = game.clone();
    after.apply(&planned, Timestamp::default()).unwrap();
    let can_return = matches!(after.view(Tab::Hero), View::Hero(then) if then.back <= then.steps);
    let is_dusk = planned == game.end_day(Tab::Hero);
    let home = hero::Command::Go(view.gate).into();
    match (can_return && !is_dusk, game.check(&home)) {
        (true, _) => planned,
        (false, Ok(())) => home,
        (false, Err(_)) => game.end_day(Tab::Hero),
    }
}

fn moves(mut game: Game, scope: Scope, way: Way) -> Vec<Command> {
    let mut moves =
        Vec::from_iter((way == Way::Classic).then(|| Command::Choose(Variant::Classic, vec![])));
    moves.iter().for_each(|command| _ = game.apply(command, Timestamp::default()).unwrap());
    while !game.is_over(scope) {
        let command = choose(&game, scope, way);
        game.apply(&command, Timestamp::default()).unwrap();
        moves.push(command);
    }
    if let Way::Without(word) = way {
        moves.retain(|command| command.print().split(' ').nth(1) != Some(word));
    }
    moves
}

/// A move that has lost its sense, since another was left out, is passed over.
fn result(game: Game, moves: &[Command]) -> Option<Score> {
    let mut play = Play::new(game, Recording::new(Timestamp::default()));
    for command in moves {
        let _ = play.apply(command, Timestamp::default(), Lang::En);
    }
    play.take_finished().into_iter().find_map(|outcome| outcome.score)
}

/// Games, each with all that it wins. A change of balance may call for other seeds.
const WINNERS: &[(Way, Level, u64, &[Medal])] = {
    use Medal::*;
    &[
        (Way::Planner, Level::Normal, 16, &[FullPurse, Stargazer]),
        (Way::Without("fight"), Level::Normal, 40, &[Peacemaker]),
        (Way::DayTrips, Level::Normal, 72, &[Homebody]),
        (Way::Greedy, Level::Normal, 16, &[Stargazer, OwnCounsel]),
        (Way::Planner, Level::Hard, 5, &[Stargazer, HardCountry]),
        (Way::Planner, Level::Normal, 2, &[Gatekeeper, GiantKiller]),
        (Way::Planner, Level::Normal, 4, &[Gatekeeper, Unscathed]),
        (Way::Planner, Level::Hard, 5, &[Gatekeeper, ByAThread, LongSiege]),
        (Way::Orcs, Level::Normal, 2, &[Gatekeeper, OneBanner]),
        (Way::Without("bind"), Level::Normal, 1, &[Gatekeeper, ColdSteel]),
        (Way::Planner, Level::Normal, 34, &[Naturalist, Radiance, AllHome, MotleyCrew]),
        (Way::Planner, Level::Hard, 1, &[Naturalist, AllHome, Stormproof]),
        (Way::Nameless, Level::Normal, 7, &[AllHome, Strangers]),
        (Way::Classic, Level::Normal, 7, &[OldSchool]),
        (Way::Planner, Level::Normal, 1, &[GoldenSack]),
        (Way::Without("mark"), Level::Hard, 1, &[GoldenSack, InYourHead, MasterSleuth]),
        (Way::Puzzle, Level::Normal, 20_270_102, &[FirstPost]),
        (Way::Puzzle, Level::Normal, 20_270_103, &[FirstPost, SundayBest]),
        (Way::Planner, Level::Normal, 4, &[Mayor, Herald, Storyteller, Civilian, Shepherd]),
        (
            Way::Planner,
            Level::Normal,
            21,
            &[Mayor, Liberator, Herald, Storyteller, OldStones, Shepherd],
        ),
        (
            Way::AtRank(10),
            Level::Normal,
            2,
            &[Mayor, Herald, AllRounder, Storyteller, Veteran, Legend],
        ),
    ]
};

fn play_the_winners(scope: Scope) {
    for &(way, level, seed, medals) in WINNERS.iter().filter(|row| row.3[0].scope() == scope) {
        let game = deal(medals[0], way, level, seed);
        let mut moves = moves(game.clone(), scope, way);
        assert_eq!(result(game.clone(), &moves).unwrap().medals, medals, "{way:?} on {seed}");

        moves.insert(0, Command::Hinted(scope));
        let practice = result(game, &moves).unwrap();
        assert_eq!((practice.medals, practice.grown), (vec![], vec![]), "{way:?} on {seed}");
    }
}

#[test]
fn every_medal_has_a_game_that_wins_it() {
    for medal in Medal::ALL {
        assert!(WINNERS.iter().any(|row| row.3.contains(medal)), "{medal}");
    }
}

#[test]
fn the_minigames_medals_are_won_by_playing_and_not_by_practice() {
    Tab::ALL.iter().for_each(|tab| play_the_winners(Scope::Tab(*tab)));
}

#[test]
fn the_campaigns_medals_are_won_by_playing_and_not_by_practice() {
    play_the_winners(Scope::Town);
}

#[test]
fn a_perfect_round_on_easy_wins_nothing() {
    let game = deal(Medal::GoldenSack, Way::Planner, Level::Easy, 1);
    let score = result(game.clone(), &moves(game, Scope::Tab(Tab::Mail), Way::Planner)).unwrap();
    assert_eq!((score.score.floor(), score.medals), (100, vec![]));
}
