//! What the ending blames, and what the town may do to a Picnic.

use super::*;
use crate::rules::content::{Entry, Treat};

const ADA: usize = 0;
const BO: usize = 1;

fn name(place: usize) -> Name {
    Name::literal(["Ada", "Bo"][place])
}

/// An ordinary Ada and a sleepy Bo with these starts, every treat to hand, and dice that all show 3.
fn pair(starts: [ByNeed<u8>; 2]) -> ColonyGame {
    let changes = game::tuning("picnic.basket = 4");
    let tuning = game::changed_tuning(TUNING, &changes);
    let dealt = ColonyGame::dealt(&Deal::plain(1, Level::Normal), &tuning, &[ADA, BO].map(name));
    let dealt = dealt.unwrap();
    let kinds = Entry::names(dealt.kinds());
    ColonyGame::from(dealt).rigged(|pets, days| {
        for ((pet, kind), starts) in pets.iter_mut().zip(["ordinary", "sleepy"]).zip(starts) {
            pet.kind = kinds.iter().position(|known| known.as_str() == kind).unwrap();
            pet.gauges = ByNeed::from_fn(|need| Gauge { start: starts[need], max: 40, alert: 4 });
        }
        for day in days {
            day.rolls = ByNeed::from_fn(|_| 3);
        }
    })
}

const STARVING: ByNeed<u8> = ByNeed { energy: 1, fun: 20 };
const SPENT: ByNeed<u8> = ByNeed { energy: 1, fun: 1 };
const STURDY: ByNeed<u8> = ByNeed { energy: 20, fun: 20 };

/// The slip of a game in which Bo is given these treats every day.
fn slip_after(mut game: ColonyGame, treats: &[Treat]) -> Option<Slip> {
    while !game.progress().over {
        for treat in treats {
            play(&mut game, &Command::serve(name(BO), *treat));
        }
        play(&mut game, &Command::Next);
    }
    game.view().slip()
}

/// Several kinds shrug at both, as Bo does.
const BLAND: [Treat; 2] = [Treat::Apple, Treat::Kite];

#[test]
fn passing_over_the_desperate_is_blamed_only_if_the_other_could_wait() {
    let passed = Slip::PassedOver { name: name(ADA), need: Need::Energy, day: 1, served: name(BO) };
    assert_eq!(slip_after(pair([STARVING, STURDY]), &BLAND), Some(passed));
    assert_eq!(slip_after(pair([STARVING, STARVING]), &[Treat::Cake, Treat::Yarn]), None);
}

#[test]
fn an_unused_serving_is_blamed_only_if_a_pet_died_and_never_on_the_last_day() {
    assert_eq!(slip_after(pair([SPENT, STURDY]), &BLAND[..1]), Some(Slip::Unused { count: 9 }));
    assert_eq!(slip_after(pair([STURDY, STURDY]), &[]), None);
}

#[test]
fn a_kind_is_blamed_if_it_was_sure_and_never_named_or_was_named_wrong() {
    let unnamed = slip_after(pair([SPENT, STURDY]), &[Treat::Honey, Treat::Ball]);
    assert_eq!(unnamed, Some(Slip::Unnamed { name: name(BO), day: 1 }));
    let mut hasty = pair([SPENT, STURDY]);
    play(&mut hasty, &Command::Guess(name(BO), Name::literal("glutton")));
    assert_eq!(slip_after(hasty, &BLAND), Some(Slip::Misnamed { name: name(BO) }));
}

#[test]
fn a_treat_reaches_every_pet() {
    let mut game = pair([STURDY, STARVING]);
    game.treat_all(Need::Fun, 2).unwrap();
    assert_eq!([ADA, BO].map(|place| game.colony.pets()[place].level(Need::Fun)), [22, 22]);
}

#[test]
fn an_added_serving_is_for_today() {
    let mut game = pair([STURDY, STURDY]);
    game.add_serving(Need::Fun).unwrap();
    for place in [ADA, BO] {
        play(&mut game, &Command::care(Need::Fun, name(place)));
    }
    assert_eq!(game.view().servings_left, ByNeed { energy: 1, fun: 0 });
    play(&mut game, &Command::Next);
    assert_eq!(game.view().servings_left, ByNeed { energy: 1, fun: 1 });
}

#[test]
fn the_town_cannot_touch_classic() {
    let mut game = dealt(1, 2);
    let fun = Need::Fun;
    assert_eq!([game.add_serving(fun), game.treat_all(fun, 1)], [None, None]);
    assert_eq!(game, dealt(1, 2));
}

#[test]
fn a_picnic_that_no_deal_could_make_does_not_load() {
    let sound = serde_json::to_value(pair([STURDY, STURDY])).unwrap();
    for (path, value) in [
        ("/pets/1/kind", "0"),
        ("/picnic/terms/pets", "1"),
        ("/picnic/outings/3/basket", r#"["apple", "cake"]"#),
        ("/picnic/outings/3/basket", r#"["apple", "apple", "ball"]"#),
        ("/kinds/0/tastes", "null"),
        ("/kinds/0/tastes/loves", r#"["ball", "apple"]"#),
    ] {
        let mut broken = sound.clone();
        *broken.pointer_mut(path).unwrap() = value.parse().unwrap();
        assert!(serde_json::from_value::<ColonyGame>(broken).is_err(), "{path}");
    }
}
