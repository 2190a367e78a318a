//! Each medal is won by playing, and none by practice.

use crate::{
    games::{
        Game, Mode,
        arena::{self, board::ArenaBoard, bot::Restriction},
        colony::{board::ColonyBoard, bot::Planner},
        hero::{self, HeroGame, board::HeroBoard},
        medals,
    },
    kit::{
        bot::Strategy,
        game::{AnyCommand, Deal, Hinted, Lang, Level, Rank, Restart, Scope, Tab},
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
    /// The planner, against a rival who makes the first move of its list.
    Duel,
}

fn deal(scope: Scope, way: Way, level: Level, seed: u64) -> Game {
    let mode = match scope {
        Scope::Town => Mode::Campaign,
        Scope::Tab(_) if way == Way::Puzzle => Mode::Puzzle,
        Scope::Tab(_) if way == Way::Duel => Mode::Duel,
        Scope::Tab(_) => Mode::Minigames,
    };
    let rank = if let Way::AtRank(rank) = way { rank.try_into().unwrap() } else { Rank::PLAIN };
    Game::new(mode, Deal { rank, ..Deal::plain(seed, level) })
}

fn scope_of(id: &str) -> Scope {
    medals().iter().find(|medal| medal.id.0 == id).unwrap().scope
}

fn choose(game: &Game, scope: Scope, way: Way) -> AnyCommand {
    let pane = game.pane(scope.tab().unwrap_or(Tab::Arena));
    match way {
        Way::Orcs => {
            let orcs = Restriction::Race("orc".parse().unwrap());
            arena::bot::plan_within(&pane.into_view::<ArenaBoard>(), &orcs).0.into()
        }
        Way::Greedy => HeroGame::greedy(&pane.into_view::<HeroBoard>()).into(),
        Way::Nameless => Planner::NAMELESS.plan(&pane.into_view::<ColonyBoard>().unwrap()).0.into(),
        Way::DayTrips => day_trip(game, &pane.into_view::<HeroBoard>()),
        Way::Duel if game.awaits_rival() => game.moves(scope).remove(0),
        _ => game.hint(scope).unwrap().command,
    }
}

fn day_trip(game: &Game, view: &hero::View) -> AnyCommand {
    let planned = game.hint(Scope::Tab(Tab::Hero)).unwrap().command;
    let mut after = game.clone();
    after.play(&planned, Timestamp::default()).unwrap();
    let then = after.pane(Tab::Hero).into_view::<HeroBoard>();
    let can_return = then.back <= then.steps;
    let is_dusk = planned == game.end_day(Tab::Hero).unwrap();
    let home = hero::Command::Go(view.gate).into();
    match (can_return && !is_dusk, game.check(&home)) {
        (true, _) => planned,
        (false, Ok(())) => home,
        (false, Err(_)) => game.end_day(Tab::Hero).unwrap(),
    }
}

fn moves(mut game: Game, scope: Scope, way: Way) -> Vec<AnyCommand> {
    let mut moves = Vec::from_iter(
        (way == Way::Classic).then(|| AnyCommand::from(Restart::Choose(Variant::Classic, vec![]))),
    );
    moves.iter().for_each(|command| _ = game.play(command, Timestamp::default()).unwrap());
    while !game.is_over(scope) {
        let command = choose(&game, scope, way);
        game.play(&command, Timestamp::default()).unwrap();
        moves.push(command);
    }
    if let Way::Without(word) = way {
        moves.retain(|command| command.print().split(' ').nth(1) != Some(word));
    }
    moves
}

/// A move that has lost its sense, since another was left out, is passed over.
fn result(game: Game, moves: &[AnyCommand]) -> Option<Score> {
    let mut play = Play::new(game, Recording::new(Timestamp::default()));
    for command in moves {
        let _ = play.apply(command, Timestamp::default(), Lang::En);
    }
    play.take_finished().into_iter().find_map(|outcome| outcome.score)
}

/// Games, each with all that it wins. A change of balance may call for other seeds.
const WINNERS: &[(Way, Level, u64, &[&str])] = &[
    (Way::Planner, Level::Normal, 95, &["full-purse"]),
    (Way::Without("fight"), Level::Normal, 2, &["peacemaker"]),
    (Way::DayTrips, Level::Normal, 2, &["peacemaker", "homebody"]),
    (Way::Greedy, Level::Normal, 3, &["stargazer", "own-counsel"]),
    (Way::Planner, Level::Hard, 11, &["stargazer", "hard-country"]),
    (Way::Planner, Level::Normal, 2, &["gatekeeper", "giant-killer"]),
    (Way::Planner, Level::Normal, 45, &["gatekeeper", "giant-killer", "unscathed"]),
    (Way::Planner, Level::Hard, 59, &["gatekeeper", "giant-killer", "by-a-thread", "long-siege"]),
    (Way::Orcs, Level::Normal, 1, &["gatekeeper", "one-banner"]),
    (Way::Without("bind"), Level::Normal, 26, &["gatekeeper", "giant-killer", "cold-steel"]),
    (Way::Planner, Level::Normal, 16, &["naturalist", "radiance", "all-home", "motley-crew"]),
    (
        Way::Planner,
        Level::Hard,
        1,
        &["naturalist", "radiance", "all-home", "motley-crew", "stormproof"],
    ),
    (Way::Nameless, Level::Normal, 2, &["all-home", "strangers"]),
    (Way::Classic, Level::Normal, 7, &["old-school"]),
    (Way::Planner, Level::Normal, 1, &["golden-sack"]),
    (Way::Without("mark"), Level::Hard, 1, &["golden-sack", "in-your-head", "master-sleuth"]),
    (Way::Duel, Level::Easy, 1, &["first-spurs"]),
    (Way::Duel, Level::Normal, 1, &["first-spurs", "three-stripes"]),
    (Way::Duel, Level::Hard, 7, &["first-spurs", "outwitted", "clean-sweep", "thunderclap"]),
    (Way::Puzzle, Level::Normal, 20_270_102, &["first-post"]),
    (Way::Puzzle, Level::Normal, 20_270_103, &["first-post", "sunday-best"]),
    (
        Way::Planner,
        Level::Normal,
        21,
        &[
            "mayor",
            "liberator",
            "herald",
            "all-rounder",
            "storyteller",
            "civilian",
            "old-stones",
            "shepherd",
        ],
    ),
    (
        Way::AtRank(10),
        Level::Normal,
        3,
        &["mayor", "herald", "storyteller", "shepherd", "veteran", "legend"],
    ),
];

fn play_the_winners(scope: Scope) {
    for &(way, level, seed, medals) in WINNERS.iter().filter(|row| scope_of(row.3[0]) == scope) {
        let game = deal(scope, way, level, seed);
        let mut moves = moves(game.clone(), scope, way);
        let won = result(game.clone(), &moves).unwrap();
        assert_eq!(Vec::from_iter(won.medals.iter().map(|id| &*id.0)), medals, "{way:?} on {seed}");

        moves.insert(0, Hinted(scope).into());
        let practice = result(game, &moves).unwrap();
        assert_eq!((practice.medals, practice.grown), (vec![], won.grown), "{way:?} on {seed}");
    }
}

#[test]
fn every_medal_has_a_game_that_wins_it() {
    for medal in medals() {
        assert!(WINNERS.iter().any(|row| row.3.contains(&&*medal.id.0)), "{:?}", medal.id);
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
    let game = deal(Scope::Tab(Tab::Mail), Way::Planner, Level::Easy, 1);
    let score = result(game.clone(), &moves(game, Scope::Tab(Tab::Mail), Way::Planner)).unwrap();
    assert_eq!((score.score.floor(), score.medals), (100, vec![]));
}
