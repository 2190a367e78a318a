//! The slowest key of a whole game of each mode.

use crate::{
    Outcome,
    game::{Game, TABS},
    keys::{ENTER, TAB},
    throughput,
    tour::Tour,
};

/// Only a finished game offers its lines to share.
pub const AN_ENDING: &str = "y share";
const NAME_THE_PET: &str = ENTER;
const WORKSHOP_COMMANDS: usize = 50;

pub fn keys(game: &Game) -> Outcome {
    let home = tempfile::tempdir()?;
    let home = home.path();
    let mut scored = TABS.map(|tab| (tab, "--mode minigames --seed 1", tab)).to_vec();
    scored.push(("campaign", "--mode campaign --seed 1", ""));
    scored.push(("puzzle", "--date 2026-06-07", "mail"));
    scored.push(("duel for two", "--players 2 --seed 1", "arena"));
    for (name, call, tab) in scored {
        let moves = game.planners_moves(home, call, tab)?;
        let opening = if name == tab { format!("--tab {tab}") } else { String::new() };
        let tour = Tour::of(&format!("{call} {opening} --pace manual")).playing(&moves);
        tour.ending_on(AN_ENDING).report(game, home, &format!("a whole game: {name}"))?;
    }

    let moves = game.planners_moves(home, "--mode lessons", "")?;
    let (colony, others) = moves.split_at(moves.partition_point(|it| it.starts_with("colony")));
    let tour = Tour::of("--mode lessons").playing(colony).keys(&[NAME_THE_PET]).playing(others);
    tour.ending_on("A full game").report(game, home, "a whole game: lessons")?;

    let moves: Vec<_> = throughput::script(WORKSHOP_COMMANDS).lines().map(str::to_owned).collect();
    let tour = Tour::of("--mode workshop --seed 1 --pace manual").playing(&moves);
    tour.ending_on("9 east").keys(&[TAB; 4]).report(game, home, "a sitting in the workshop")
}
