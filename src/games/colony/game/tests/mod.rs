mod picnic;
mod secrecy;

use std::collections::HashSet;

use super::{par::Hindsight, *};
use crate::{
    kit::game::Level,
    rules::colony::{Appetite, ByNeed, Day, Gauge},
};

fn dealt(seed: u64, pets: usize) -> ColonyGame {
    let names = dealt_names(Seed(seed), pets);
    ColonyGame::named(&Deal::plain(seed, Level::Normal), Variant::Classic, &names).unwrap()
}

fn play(game: &mut ColonyGame, command: &Command) -> Vec<Event> {
    game.apply(command, Timestamp::default()).unwrap()
}

fn play_at_random(game: &mut ColonyGame, dice: &mut Dice) {
    while let Some(command) = dice.pick(&game.moves()) {
        play(game, command);
    }
}

/// Each pet's levels, or None once it has died.
type Standing = Vec<Option<[u8; 2]>>;

/// Who gets a day's meal and its playtime.
type Choice = ByNeed<Option<usize>>;

/// A pet's levels after a day and its night, if it lives through them.
fn after_day(
    colony: &Colony,
    day: Day,
    choice: Choice,
    place: usize,
    levels: [u8; 2],
) -> Option<[u8; 2]> {
    let after = Need::BOTH.map(|need| {
        let Appetite { loss, fills, .. } = colony.appetite(place, need);
        let max = colony.pets()[place].gauges[need].max;
        let gain = if fills { max } else { day.rolls[need] };
        let gain = if choice[need] == Some(place) { gain } else { 0 };
        (levels[need as usize] + gain).min(max).saturating_sub(loss)
    });
    (!after.contains(&0)).then_some(after)
}

fn every_choice(pets: usize) -> Vec<Choice> {
    let mut choices = vec![];
    for fed in 0..pets {
        for amused in 0..pets {
            choices.push(ByNeed { energy: Some(fed), fun: Some(amused) });
        }
    }
    choices
}

/// The choices that were made on the first days.
fn past(colony: &Colony, days: usize) -> Vec<Choice> {
    let cared = ByNeed::from_fn(|need| par::cared(colony, need, days));
    (0..days).map(|day| ByNeed::from_fn(|need| cared[need][day])).collect()
}

/// The best sum of ages, by trying every choice once the first days have gone as in `past`.
fn brute_force(colony: &Colony, past: &[Choice]) -> u32 {
    let pets = colony.pets();
    let born = pets.iter().map(|pet| Some([pet.gauges.energy.start, pet.gauges.fun.start]));
    let mut states: HashSet<(Standing, u32)> = HashSet::from([(born.collect(), 0)]);
    for (index, &day) in colony.days().iter().enumerate() {
        let choices = past.get(index).map_or_else(|| every_choice(pets.len()), |made| vec![*made]);
        let mut next = HashSet::new();
        for (standing, ages) in &states {
            let living = standing.iter().flatten().count() as u32;
            for &choice in &choices {
                let after = |place: usize| after_day(colony, day, choice, place, standing[place]?);
                next.insert(((0..pets.len()).map(after).collect(), ages + living));
            }
        }
        states = next;
    }
    states.iter().map(|(_, ages)| *ages).max().unwrap()
}

#[test]
fn classic_deals_two_three_and_five_pets() {
    let count = |level| {
        ColonyGame::named(&Deal::plain(1, level), Variant::Classic, &[]).unwrap().view().pets.len()
    };
    assert_eq!([Level::Easy, Level::Normal, Level::Hard].map(count), [2, 3, 5]);
}

#[test]
fn the_built_in_names_are_distinct() {
    let names = dealt_names(Seed(1), usize::MAX);
    assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len());
}

#[test]
fn a_players_own_names_keep_the_pets_and_dice_of_the_deal() {
    let deal = Deal::plain(7, Level::Normal);
    let own = ColonyGame::named(&deal, Variant::Classic, &["X", "Y", "Z"].map(Name::literal))
        .unwrap()
        .colony;
    let dealt = ColonyGame::named(&deal, Variant::Classic, &[]).unwrap().colony;
    assert_eq!(own.days(), dealt.days());
    for (own, dealt) in own.pets().iter().zip(dealt.pets()) {
        assert_eq!((own.kind, own.gauges), (dealt.kind, dealt.gauges));
    }
}

#[test]
fn par_and_the_day_it_slipped_away_agree_with_brute_force() {
    for (seed, pets) in (0..20).map(|seed| (seed, 1 + seed as usize % 2)).chain([(20, 3), (21, 3)])
    {
        let mut game = dealt(seed, pets);
        play_at_random(&mut game, &mut Dice::new(Seed(seed), "test"));
        let colony = &game.colony;
        let hindsight = Hindsight::of(colony).unwrap();
        let best = brute_force(colony, &[]);
        assert_eq!(hindsight.par, colony.score_of(best), "seed {seed}");
        let slipped =
            (1..=10_u8).find(|day| brute_force(colony, &past(colony, (*day).into())) < best);
        assert_eq!(hindsight.slipped, slipped, "seed {seed}");
        let Some(day) = slipped.map(usize::from) else { continue };
        let mut mended = past(colony, day);
        mended[day - 1] = ByNeed::from_fn(|need| hindsight.remedy[need].or(mended[day - 1][need]));
        assert_eq!(brute_force(colony, &mended), best, "seed {seed}");
    }
}

#[test]
fn par_waits_for_the_end_and_stops_at_six_pets() {
    for (pets, has_par) in [(6, true), (7, false)] {
        let mut game = dealt(3, pets);
        assert_eq!((game.view().par, game.view().ending), (None, None));
        play_at_random(&mut game, &mut Dice::new(Seed(3), "test"));
        assert_eq!(game.view().par.is_some(), has_par);
    }
}

#[test]
fn attention_is_needed_while_a_plea_can_be_answered() {
    let mut game = dealt(1, 2).rigged(|pets, _| {
        let content = Gauge { start: 5, max: 9, alert: 3 };
        for pet in pets.iter_mut() {
            pet.gauges = ByNeed { energy: content, fun: content };
        }
        pets[0].gauges.energy.alert = 5;
    });
    assert!(game.needs_attention());
    play(&mut game, &Command::care(Need::Energy, dealt_names(Seed(1), 2)[1].clone()));
    assert!(!game.needs_attention());
}

#[test]
fn random_play_keeps_the_promises_of_a_minigame() {
    let classics = (0..12).map(|seed| dealt(seed, 1 + seed as usize));
    let picnics = (0..4).map(|seed| ColonyGame::deal(&Deal::plain(seed, Level::Hard)));
    for (seed, mut game) in (0..).zip(classics.chain(picnics)) {
        let mut dice = Dice::new(Seed(seed), "test");
        let first_moves = game.moves();
        while let Some(command) = dice.pick(&game.moves()) {
            let before = game.clone();
            let moves = game.moves();
            for refused in first_moves.iter().filter(|command| !moves.contains(command)) {
                assert!(game.apply(refused, Timestamp::default()).is_err());
                assert_eq!(game, before);
            }
            assert!(!play(&mut game, command).is_empty());
            assert_ne!(game, before);
            let json = serde_json::to_string(&game).unwrap();
            assert_eq!(serde_json::from_str::<ColonyGame>(&json).unwrap(), game);
        }
        assert!(game.progress().over);
    }
}

#[test]
fn renaming_the_eldest_keeps_every_look_and_is_never_listed_as_a_move() {
    let mut game = dealt(5, 3);
    let looks = |game: &ColonyGame| game.view().pets.iter().map(|pet| pet.look).collect::<Vec<_>>();
    let before = looks(&game);
    let eldest = game.view().pets[0].name.clone();
    play(&mut game, &Command::Rename(eldest, Name::literal("Zed")));
    assert_eq!(looks(&game), before);
    assert!(!game.moves().iter().any(|command| matches!(command, Command::Rename(..))));
}
