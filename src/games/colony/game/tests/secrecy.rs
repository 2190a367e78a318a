//! Two Picnics that differ in one secret must look alike, until the rules tell the player something that sets them apart.

use serde_json::json;

use super::*;
use crate::{
    kit::game::{DAYS, Level},
    rules::colony::{ALERTS, ByNeed, Gauge, MAXIMA, ROLLS, STARTS, roll},
};

/// The same deal with another kind, gauge, die or basket.
fn twin_of(game: &ColonyGame, dice: &mut Dice) -> ColonyGame {
    let place = dice.below(game.colony.pets().len() as u32) as usize;
    let need = *dice.pick(&Need::BOTH).unwrap();
    let day = dice.below(DAYS.into()) as usize;
    match dice.below(4) {
        0 => game.rigged(|pets, _| {
            let mut spare: Vec<_> = (0..game.colony.kinds().len()).collect();
            spare.retain(|kind| pets.iter().all(|pet| pet.kind != *kind));
            pets[place].kind = *dice.pick(&spare).unwrap();
        }),
        1 => game.rigged(|pets, _| {
            let [start, max, alert] = [STARTS, MAXIMA, ALERTS].map(|range| roll(range, dice));
            pets[place].gauges[need] = Gauge { start, max, alert };
        }),
        2 => game.rigged(|_, days| days[day].rolls[need] = roll(ROLLS, dice)),
        _ => {
            let mut stored = serde_json::to_value(game).unwrap();
            stored["picnic"]["outings"][day]["basket"] = json!(["cake", "fish", "ball", "yarn"]);
            serde_json::from_value(stored).unwrap()
        }
    }
}

/// All that the rules let a player know now, taken from the colony and not from its view.
fn told(colony: &Colony) -> impl PartialEq + use<> {
    let pet = |(place, pet): (usize, &crate::rules::colony::Pet)| {
        let levels = ByNeed::from_fn(|need| pet.level(need));
        let numbers = colony.is_named(place).then_some((pet.gauges, levels));
        (pet.moods(), colony.clues(place), numbers)
    };
    let pets: Vec<_> = colony.pets().iter().enumerate().map(pet).collect();
    let today = usize::from(colony.day()) - 1;
    let in_sight = colony.picnic().unwrap().outings.iter().skip(today).take(2);
    let baskets: Vec<_> = in_sight.map(|outing| outing.basket.clone()).collect();
    let thrown = |need| (colony.servings_left(need) == 0).then(|| colony.days()[today].rolls[need]);
    (pets, baskets, Need::BOTH.map(thrown))
}

/// Serves at random, and names a kind once no other fits.
fn curious_move(game: &ColonyGame, dice: &mut Dice) -> Command {
    let colony = &game.colony;
    let fits = colony.fitting_kinds();
    let mut moves = game.moves();
    moves.retain(|command| match command {
        Command::Guess(name, kind) => {
            colony.check_guess(name, kind).is_ok_and(|guess| fits[guess.pet] == [guess.kind])
        }
        _ => *command != Command::Next,
    });
    dice.pick(&moves).cloned().unwrap_or(Command::Next)
}

#[test]
fn picnics_that_differ_only_in_their_secrets_give_the_same_views_events_and_moves() {
    let mut compared_with_a_named_pet = 0;
    for seed in 0..100 {
        let mut dice = Dice::new(Seed(seed), "test");
        let mut game = ColonyGame::deal(&Deal::plain(seed, Level::Normal));
        let mut twin = twin_of(&game, &mut dice);
        let mut events = [vec![], vec![]];
        while !game.progress().over && game != twin && told(&game.colony) == told(&twin.colony) {
            assert_eq!(game.view(), twin.view(), "seed {seed}");
            assert_eq!(game.moves(), twin.moves(), "seed {seed}");
            assert_eq!(events[0], events[1], "seed {seed}");
            compared_with_a_named_pet += usize::from(!game.colony.guesses().is_empty());
            let command = curious_move(&game, &mut dice);
            events = [&mut game, &mut twin]
                .map(|game| game.apply(&command, Timestamp::default()).unwrap());
        }
    }
    assert!(compared_with_a_named_pet > 100, "{compared_with_a_named_pet}");
}
