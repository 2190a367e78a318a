use proptest::prelude::*;

use super::{Workshop, mail};
use crate::{
    games::Mode,
    games::{
        Game,
        modes::command::samples::{self, seeded},
    },
    kit::game::AnyCommand,
    kit::{
        game::{Deal, Level},
        text::{Lang, Say},
    },
    rules::{
        Amount, Keyword, Name, Text, Timestamp,
        arena::Arena,
        hero::Status,
        mail::{BROADCAST, PostOffice, Reply},
    },
};

fn inside(game: &Game) -> &Workshop {
    let Game::Workshop(workshop) = game else { panic!("not a Workshop") };
    workshop
}

fn stocked() -> Game {
    let mut workshop = Game::new(Mode::Workshop, Deal::plain(1, Level::Normal));
    let lines = "hero new Ann 30 0 0;hero connect;arena horde Ann orc 2;arena recruit troll Bob;\
        mail house;mail house;mail family 1 Ann;colony new Ann Bob";
    for line in lines.split(';') {
        let command = samples::command(line, Mode::Workshop).unwrap();
        workshop.play(&command, Timestamp::default()).unwrap();
    }
    workshop
}

/// The texts of all the letters in the mailboxes and the tray.
fn letters(office: &PostOffice) -> Vec<String> {
    let delivered = office.doors().iter().flat_map(|door| door.mailbox());
    let undelivered = office.tray().iter().map(|letter| &letter.text);
    delivered.chain(undelivered).map(Text::to_string).collect()
}

/// How many letters one sending makes: a broadcast leaves one in each building.
fn copies(office: &PostOffice, address: &Name) -> usize {
    if address.as_str() != BROADCAST {
        return 1;
    }
    office.doors().iter().filter(|door| door.is_building()).count()
}

fn check_heroes(commands: Vec<AnyCommand>) {
    let mut game = stocked();
    for command in commands {
        if game.play(&command, Timestamp::default()).is_err() {
            continue;
        }
        for hero in inside(&game).heroes.all() {
            let bag = hero.bag();
            let load: Amount = bag.items().iter().map(|item| item.weight()).sum();
            assert!(hero.hp() <= 100);
            assert_eq!(hero.hp() == 0, hero.status() == Status::Ko);
            assert_eq!(load, bag.load());
            assert!(load <= bag.capacity());
        }
    }
}

fn check_letters(commands: Vec<AnyCommand>) {
    let mut game = stocked();
    let mut sent = vec![];
    let mut collected = vec![];
    for (number, mut command) in (0..).zip(commands) {
        if let Some(mail::Command::Send { to, .. }) = command.get().cloned() {
            let copies = copies(&inside(&game).office, &to);
            // A broadcast that waits in the tray is rightly copied later.
            if copies == 0 {
                continue;
            }
            let text = Text::number(number);
            sent.extend(vec![text.to_string(); copies]);
            command = mail::Command::Send { to, text }.into();
        }
        for event in game.play(&command, Timestamp::default()).unwrap_or_default() {
            if let Some(mail::Event::Replied(Reply::Letter(text))) = event.get() {
                collected.push(text.to_string());
            }
        }
        let mut found = letters(&inside(&game).office);
        found.extend(collected.iter().cloned());
        found.sort();
        sent.sort();
        assert_eq!(found, sent);
    }
}

/// Loading checks every link between the units, their groups, their weapons and their owners.
fn check_arena_loads(commands: Vec<AnyCommand>) {
    let mut game = stocked();
    for command in commands {
        if game.play(&command, Timestamp::default()).is_ok() {
            let arena = &inside(&game).arena;
            let save = serde_json::to_string(arena).unwrap();
            assert_eq!(&serde_json::from_str::<Arena>(&save).unwrap(), arena);
        }
    }
}

fn check_forecasts(commands: Vec<AnyCommand>) {
    let mut game = stocked();
    for command in commands {
        if game.play(&command, Timestamp::default()).is_err() {
            continue;
        }
        let view = inside(&game).arena_view();
        for (attacker, _) in view.roster().units() {
            for (target, _) in view.roster().units() {
                assert_eq!(view.blow(attacker, target), view.arena.forecast(attacker, target).ok());
            }
        }
    }
}

fn check_refusals(commands: Vec<AnyCommand>) {
    let mut game = stocked();
    let state = |game: &Game| serde_json::to_string(game).unwrap();
    for command in commands {
        let before = game.clone();
        let outcome = game.play(&command, Timestamp::default());
        assert_eq!(before.refusal(&command).as_ref(), outcome.as_ref().err());
        if let Err(refusal) = outcome {
            assert!(Lang::ALL.iter().all(|lang| !refusal.say(*lang).is_empty()));
            assert_eq!(state(&game), state(&before));
        }
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn hit_points_are_0_exactly_at_ko_and_no_bag_is_overloaded(
        commands in samples::workshop("hero", 150),
    ) {
        check_heroes(commands);
    }

    #[test]
    fn no_letter_is_lost_or_doubled(commands in samples::workshop("mail", 100)) {
        check_letters(commands);
    }

    #[test]
    fn whatever_is_raised_or_removed_the_arena_loads_again_whole(
        commands in samples::workshop("arena", 150),
    ) {
        check_arena_loads(commands);
    }

    #[test]
    fn the_blow_that_the_screen_shows_is_the_one_that_the_rules_strike(
        commands in samples::workshop("arena", 80),
    ) {
        check_forecasts(commands);
    }

    #[test]
    fn a_refusal_names_its_cause_and_changes_nothing_not_even_the_dice(
        commands in samples::workshop("", 60),
    ) {
        check_refusals(commands);
    }
}
