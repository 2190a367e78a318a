mod picnic;
mod wishes;

use super::*;
use crate::rules::{Dice, Seed};

const ORDINARY: usize = 0;
const GLUTTON: usize = 1;
const PLAYFUL: usize = 2;
const LEGENDARY: usize = 3;
const NAMES: [&str; 3] = ["Ada", "Bo", "Cy"];

fn name(typed: &str) -> Name {
    typed.parse().unwrap()
}

fn start(names: &[Name], dice: &mut Dice) -> Result<Colony, Refusal> {
    Colony::start(names, Content::builtin().kinds(), dice)
}

/// Pets of these kinds and starts, with maxima of 7 and alerts of 4, and dice that all show 2.
fn colony(births: &[(usize, u8, u8)]) -> Colony {
    let names = NAMES.map(name);
    start(&names[..births.len()], &mut Dice::new(Seed(1), "")).unwrap().rigged(|pets, days| {
        let gauge = |start| Gauge { start, max: 7, alert: 4 };
        for (pet, &(kind, energy, fun)) in pets.iter_mut().zip(births) {
            pet.kind = kind;
            pet.gauges = ByNeed { energy: gauge(energy), fun: gauge(fun) };
        }
        for day in days {
            day.rolls = ByNeed { energy: 2, fun: 2 };
        }
    })
}

fn levels(colony: &Colony, place: usize) -> [u8; 2] {
    Need::BOTH.map(|need| colony.pets[place].level(need))
}

#[test]
fn a_colony_takes_one_to_twelve_distinct_names_and_a_refusal_takes_no_dice() {
    let names: Vec<_> = (1..=13).map(|number| name("Pet").numbered(number)).collect();
    let mut dice = Dice::new(Seed(1), "");
    assert_eq!(start(&[], &mut dice), Err(Refusal::NoPets));
    assert_eq!(start(&names, &mut dice), Err(Refusal::TooManyPets));
    assert_eq!(
        start(&[name("Éloïse"), name("ÉLOÏSE")], &mut dice),
        Err(Refusal::NameTaken { name: name("éloïse") })
    );
    assert_eq!(dice, Dice::new(Seed(1), ""));
    assert!(start(&names[..12], &mut dice).is_ok());
}

#[test]
fn births_cover_their_ranges_and_kinds_follow_their_chances() {
    let mut dice = Dice::new(Seed(2), "");
    let pets: Vec<_> =
        (0..2000).map(|_| start(&[name("Ada")], &mut dice).unwrap().pets[0].clone()).collect();
    let span = |number: fn(&Pet) -> u8| {
        pets.iter().map(number).min().unwrap()..=pets.iter().map(number).max().unwrap()
    };
    assert_eq!(span(|pet| pet.gauges.energy.start), 3..=5);
    assert_eq!(span(|pet| pet.gauges.fun.max), 5..=9);
    assert_eq!(span(|pet| pet.gauges.fun.alert), 3..=5);
    for (kind, expected) in [(ORDINARY, 800), (GLUTTON, 400), (PLAYFUL, 400), (LEGENDARY, 400)] {
        assert!(pets.iter().filter(|pet| pet.kind == kind).count().abs_diff(expected) < 70);
    }
}

#[test]
fn an_ordinary_pet_with_three_energy_that_is_never_fed_dies_at_three() {
    let mut colony = colony(&[(ORDINARY, 3, 5)]);
    let left: Vec<_> = (0..3).map(|_| colony.end_day().unwrap().len()).collect();
    assert_eq!(left, [0, 0, 1]);
    assert_eq!((colony.pets[0].life.age, colony.pets[0].life.state), (3, State::Dead));
    assert_eq!((colony.day(), colony.pets[0].moods()), (3, None));
    assert_eq!(colony.pets[0].life.ran_out, [Need::Energy]);
    assert_eq!(colony.end_day(), Err(Refusal::Over));
}

#[test]
fn each_kind_loses_its_own_amounts() {
    for (kind, after) in
        [(ORDINARY, [4, 4]), (GLUTTON, [3, 4]), (PLAYFUL, [4, 3]), (LEGENDARY, [4, 4])]
    {
        let mut colony = colony(&[(kind, 5, 5)]);
        colony.end_day().unwrap();
        assert_eq!(levels(&colony, 0), after);
    }
}

#[test]
fn care_adds_its_roll_up_to_the_maximum_and_a_meal_fills_a_legend() {
    let mut colony = colony(&[(LEGENDARY, 3, 5)]);
    for after in [[7, 7], [7, 7]] {
        let Cared { place, roll, mood, .. } =
            colony.care(Need::Energy, &name("ada"), None).unwrap();
        assert_eq!((place, roll, mood), (0, 2, Mood::Full));
        colony.care(Need::Fun, &name("Ada"), None).unwrap();
        assert_eq!(levels(&colony, 0), after);
        colony.end_day().unwrap();
    }
}

#[test]
fn there_is_one_meal_and_one_playtime_a_day() {
    let mut colony = colony(&[(ORDINARY, 3, 3), (ORDINARY, 3, 3)]);
    for need in Need::BOTH {
        colony.care(need, &name("Ada"), None).unwrap();
        assert_eq!(colony.care(need, &name("Bo"), None), Err(Refusal::CareUsed { need }));
    }
    assert_eq!([levels(&colony, 0), levels(&colony, 1)], [[5, 5], [3, 3]]);
}

#[test]
fn the_first_mood_that_fits_is_shown() {
    use Mood::*;
    let moods = [1, 2, 3, 4, 5, 6].map(|level| Gauge { start: 3, max: 6, alert: 4 }.mood(level));
    assert_eq!(moods, [Desperate, Desperate, Asking, Asking, Fine, Full]);
    assert_eq!(Gauge { start: 3, max: 5, alert: 5 }.mood(5), Asking);
}

#[test]
fn ages_of_ten_ten_and_four_score_eighty_and_the_last_night_cannot_kill() {
    let mut colony = colony(&[(ORDINARY, 4, 4), (ORDINARY, 4, 4), (ORDINARY, 4, 4)]);
    // Each of the two gets three rolls of 2, so that its gauges reach 0 on the tenth night.
    for day in 0..10 {
        if day < 6 {
            colony.care(Need::Energy, &name(NAMES[day % 2]), None).unwrap();
            colony.care(Need::Fun, &name(NAMES[day % 2]), None).unwrap();
        }
        colony.end_day().unwrap();
    }
    assert_eq!(levels(&colony, 0), [1, 1]);
    assert_eq!(colony.pets[0].life.state, State::Grown);
    assert_eq!((colony.score(), colony.day()), (Amount::whole(80), 10));
}

#[test]
fn each_living_pet_is_guessed_once_by_any_name_of_the_kind() {
    let mut colony = colony(&[(PLAYFUL, 5, 5), (GLUTTON, 3, 3)]);
    let ada = name("Ada");
    let bo = name("Bo");
    assert!(matches!(colony.guess(&ada, &name("odd")), Err(Refusal::UnknownKind { .. })));
    let guess = colony.guess(&ada, &name("JOUEUR")).unwrap();
    assert!(colony.is_right(guess));
    assert_eq!(colony.guess(&ada, &name("glutton")), Err(Refusal::AlreadyGuessed { name: ada }));
    colony.end_day().unwrap();
    colony.end_day().unwrap();
    assert_eq!(colony.guess(&bo, &name("glutton")), Err(Refusal::Dead { name: bo }));
}

#[test]
fn a_colony_that_no_play_could_make_does_not_load() {
    let mut fed = colony(&[(ORDINARY, 3, 3)]);
    fed.care(Need::Energy, &name("Ada"), None).unwrap();
    let sound = serde_json::to_value(fed).unwrap();
    for (path, number) in [
        ("/nights", 4),
        ("/pets/0/kind", 4),
        ("/pets/0/gauges/fun/max", 2),
        ("/pets/0/life/age", 1),
        ("/pets/0/life/dawns/0/fun", 0),
        ("/pets/0/life/changes/0/level", 8),
        ("/pets/0/life/changes/0/level", 2),
        ("/pets/0/life/changes/0/day", 0),
        ("/pets/0/life/changes/0/day", 2),
        ("/pets/0/life/changes/0/cause/served/bonus", 2),
        ("/days/9/rolls/fun", 0),
    ] {
        let mut broken = sound.clone();
        *broken.pointer_mut(path).unwrap() = number.into();
        assert!(serde_json::from_value::<Colony>(broken).is_err(), "{path}");
    }
}

#[test]
fn the_past_stays_as_it_was_when_a_kind_is_given_other_appetites() {
    let mut colony = colony(&[(ORDINARY, 3, 5)]);
    colony.end_day().unwrap();
    colony.end_day().unwrap();
    let mut stored = serde_json::to_value(&colony).unwrap();
    stored["kinds"][ORDINARY]["energy"] = 2.into();
    let loaded: Colony = serde_json::from_value(stored).unwrap();
    assert_eq!((loaded.pets[0].life.age, loaded.pets[0].life.state), (2, State::Alive));
    assert_eq!(levels(&loaded, 0), [1, 3]);
}

#[test]
fn a_colony_born_under_other_ranges_loads() {
    let colony = colony(&[(ORDINARY, 3, 3)]).rigged(|pets, days| {
        pets[0].gauges.fun = Gauge { start: 12, max: 20, alert: 8 };
        days[0].rolls.fun = 6;
    });
    let stored = serde_json::to_value(&colony).unwrap();
    assert_eq!(serde_json::from_value::<Colony>(stored).unwrap(), colony);
}

#[test]
fn a_new_name_changes_nothing_else() {
    let before = colony(&[(ORDINARY, 3, 3), (GLUTTON, 3, 3)]);
    let mut colony = before.clone();
    assert_eq!(colony.rename(&name("ADA"), &name("Zelda")), Ok(name("Ada")));
    assert_eq!(colony.pets[0].name.as_str(), "Zelda");
    colony.pets[0].name = name("Ada");
    assert_eq!(colony, before);
}

#[test]
fn only_the_living_are_renamed_and_never_after_another_pet() {
    let mut colony = colony(&[(ORDINARY, 5, 5), (GLUTTON, 3, 3)]);
    colony.end_day().unwrap();
    colony.end_day().unwrap();
    let taken = Refusal::NameTaken { name: name("Bo") };
    assert_eq!(colony.rename(&name("Ada"), &name("BO")), Err(taken));
    assert_eq!(colony.rename(&name("Bo"), &name("Cy")), Err(Refusal::Dead { name: name("Bo") }));
    colony.rename(&name("Ada"), &name("ADA")).unwrap();
    assert_eq!(colony.pets[0].name.as_str(), "ADA");
}
