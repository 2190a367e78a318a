use proptest::prelude::*;

use super::{Workshop, mail};
use crate::{
    games::{
        Command, Event, Game,
        modes::command::samples::{self, seeded},
    },
    kit::{
        game::{Deal, Level, Mode},
        text::{Lang, Say},
    },
    rules::{
        Amount, Keyword, Text, Timestamp,
        hero::Status,
        mail::{PostOffice, Reply},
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
        workshop.apply(&command, Timestamp::default()).unwrap();
    }
    workshop
}

fn letters(office: &PostOffice) -> Vec<String> {
    let stored = office.doors().iter().flat_map(|door| door.mailbox());
    stored.chain(office.tray().iter().map(|letter| &letter.text)).map(Text::to_string).collect()
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn hit_points_are_0_exactly_at_ko_and_no_bag_is_overloaded(
        commands in samples::workshop("hero", 150),
    ) {
        let mut workshop = stocked();
        for command in commands {
            drop(workshop.apply(&command, Timestamp::default()));
            for hero in inside(&workshop).heroes.all() {
                prop_assert!(hero.hp() <= 100);
                prop_assert_eq!(hero.hp() == 0, hero.status() == Status::Ko);
                let load: Amount = hero.bag().items().iter().map(|item| item.weight()).sum();
                prop_assert!(load == hero.bag().load() && load <= hero.bag().capacity());
            }
        }
    }

    #[test]
    fn no_letter_is_lost_or_doubled(commands in samples::workshop("mail", 100)) {
let mut workshop = stocked();
let mut sent = vec![];
let mut collected = vec![];
        for (number, mut command) in (0..).zip(commands) {
            if let Command::Mail(mail::Command::Send { to, text }) = &mut command {
                *text = Text::number(number);
                let buildings = inside(&workshop).office.doors().iter().filter(|door| door.is_building());
                let copies = if to.as_str() == "citybroadcast" { buildings.count() } else { 1 };
                // A broadcast that waits in the tray is rightly copied later.
                if copies == 0 {
                    continue;
                }
                sent.extend(vec![text.to_string(); copies]);
            }
            for event in workshop.apply(&command, Timestamp::default()).unwrap_or_default() {
                if let Event::Mail(mail::Event::Replied(Reply::Letter(text))) = event {
                    collected.push(text.to_string());
                }
            }
            let mut found = [letters(&inside(&workshop).office), collected.clone()].concat();
            found.sort();
            sent.sort();
            prop_assert_eq!(&found, &sent);
        }
    }

    #[test]
    fn a_refusal_names_its_cause_and_changes_nothing_not_even_the_dice(
        commands in samples::workshop("", 60),
    ) {
        let mut workshop = stocked();
        let state = |workshop: &Game| serde_json::to_string(workshop).unwrap();
        for command in commands {
            let before = workshop.clone();
            if let Err(refusal) = workshop.apply(&command, Timestamp::default()) {
                prop_assert!(Lang::ALL.iter().all(|lang| !refusal.say(*lang).is_empty()));
                prop_assert_eq!(state(&workshop), state(&before));
            }
        }
    }
}
