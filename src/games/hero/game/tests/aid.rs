//! Errands, and the campaign's other hooks.

use super::*;
use crate::games::hero::bot::{Curfew, plan};

pub const NEARBY: [u8; 2] = [6, 10];

pub fn errand(task: Task, last_day: u8) -> Errand {
    Errand { id: Name::literal(task.keyword()), task, last_day, worth: 15 }
}

/// A meadow with one errand, and where that is.
fn posted(task: Task, last_day: u8) -> (HeroGame, Position) {
    let mut game = meadow();
    assert_eq!(
        game.post(errand(task, last_day), NEARBY),
        Some(Event::Posted(errand(task, last_day)))
    );
    let at = game.view().errands()[0].at;
    (game, at)
}

/// The events of the planner's day, short of ending it.
fn planned_day(game: &mut HeroGame, curfew: Curfew) -> Vec<Event> {
    let mut events = vec![];
    while let (command, _) = plan(&game.view(), curfew)
        && command != Command::Next
    {
        events.extend(game.events(command));
    }
    events
}

#[test]
fn a_camp_counts_as_soon_as_its_forecast_fight_is_won() {
    let (mut game, at) = posted(Task::Camp, 1);
    let forecast = game.view().forecast_at(at).unwrap();
    game.play(&[Command::Go(at)]);
    assert!(game.events(Command::Fight).contains(&Event::ErrandDone(errand(Task::Camp, 1))));
    assert_eq!((game.hero.hp(), game.sites.len()), (forecast.hp, 0));
}

#[test]
fn a_captive_takes_spadework_which_dusk_does_not_undo() {
    let (mut game, at) = posted(Task::Captive, 2);
    game.play(&[Command::Go(at)]);
    game.steps = 1;
    assert_eq!(game.events(Command::Dig), [Event::Toiled { steps: 1, left: 3 }]);
    game.play(&[Command::Next]);
    let freed = Event::ErrandDone(errand(Task::Captive, 2));
    assert_eq!(game.events(Command::Dig), [Event::Toiled { steps: 3, left: 0 }, freed]);
}

#[test]
fn a_parcel_counts_only_at_the_gate_and_lapses_even_in_the_bag() {
    let (mut game, at) = posted(Task::Fetch, 1);
    assert!(game.play(&[Command::Go(at)]).errands()[0].is_carried);
    let mut late = game.clone();
    assert!(late.events(Command::Next).contains(&Event::ErrandLapsed(errand(Task::Fetch, 1))));
    assert_eq!(late.view().load(), 0);
    assert!(game.events(Command::Go(GATE)).contains(&Event::ErrandDone(errand(Task::Fetch, 1))));
}

#[test]
fn an_errand_lapses_with_its_foe_at_dusk_on_its_last_day() {
    let (mut game, at) = posted(Task::Camp, 2);
    assert_eq!(game.play(&[Command::Next, Command::Go(at)]).errands().len(), 1);
    assert!(game.events(Command::Next).contains(&Event::ErrandLapsed(errand(Task::Camp, 2))));
    assert_eq!((game.sites.len(), game.validate()), (0, Ok(())));
}

#[test]
fn two_errands_stand_at_once_besides_a_parcel_and_none_is_posted_twice_or_out_of_reach() {
    let (mut game, _) = posted(Task::Camp, 3);
    let tasks = [Task::Camp, Task::Fetch, Task::Captive];
    assert_eq!(tasks.map(|task| game.post(errand(task, 3), NEARBY).is_some()), [false, true, true]);
    let third = Errand { id: Name::literal("third"), ..errand(Task::Camp, 3) };
    assert_eq!(game.post(third, NEARBY), None);
    let mut tired = meadow();
    tired.steps = 2;
    assert_eq!(tired.post(errand(Task::Captive, 1), NEARBY), None);
}

#[test]
fn an_errand_shows_through_the_fog_and_the_planner_does_it_even_on_the_last_day() {
    for (seed, task) in (0..12).zip(Task::ALL.iter().cycle()) {
        let mut game = HeroGame::deal(&Deal::plain(seed, Level::Normal));
        game.play(&[Command::Next; DAYS as usize - 1]);
        let errand = Errand { worth: 40, ..errand(*task, DAYS) };
        let mut twin = game.clone();
        game.post(errand.clone(), NEARBY).unwrap();
        twin.post(errand.clone(), NEARBY).unwrap();
        let view = game.view();
        assert_eq!(view, twin.view());
        let spot = view.spot(view.errands()[0].at).unwrap();
        assert!(spot.steps >= 4 && view.nights_to_do(&errand, spot) == Some(0), "seed {seed}");
        let events = planned_day(&mut game, Curfew::None);
        assert!(events.contains(&Event::ErrandDone(errand)), "seed {seed}");
        for lang in Lang::ALL {
            assert!(events.iter().any(|event| !event.say(*lang).is_empty()));
            assert!(view.describe(*lang).iter().any(|line| line.contains(&DAYS.to_string())));
        }
    }
}

#[test]
fn under_a_curfew_the_planner_goes_out_and_is_home_by_every_dusk() {
    let mut game = HeroGame::deal(&Deal::plain(4, Level::Normal));
    while !game.over {
        planned_day(&mut game, Curfew::Dusk);
        assert!(game.champion().is_some(), "day {}", game.day);
        game.play(&[Command::Next]);
    }
    assert!(game.gold > 0);
}

#[test]
fn steps_change_for_today_or_for_tomorrow() {
    let mut game = meadow();
    game.change_steps_today(3);
    game.change_steps_tomorrow(-5);
    assert_eq!((game.steps, game.view().steps_within(2)), (28, 28 + 20 + 25));
    assert_eq!([0, 1].map(|_| game.play(&[Command::Next]).steps), [20, 25]);
    game.change_steps_today(i8::MIN);
    assert_eq!((game.steps, game.validate()), (0, Ok(())));
}

#[test]
fn the_town_can_heal_and_show_the_way() {
    let mut game = HeroGame::deal(&Deal::plain(1, Level::Normal));
    game.wound(100, Timestamp::default());
    assert_eq!(game.heal(10, Timestamp::default()), Some(Event::Healed { points: 10, hp: 10 }));
    assert_eq!(game.play(&[Command::Next]).hp, 10 + tuning::<Tuning>(TUNING).rest);
    let Some(Event::FogLifted { at, .. }) = game.lift_fog(3) else { panic!("nothing shown") };
    assert!(game.view().spot(at).is_some() && game.view().site(at).unwrap().gold() == 18);
}
