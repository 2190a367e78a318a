mod basics;
mod costs;
mod perks;
mod raiders;
mod scroll;
mod upkeep;

use std::sync::Arc;

use Formation::{Army, Battalion, Horde};
use Gate::{East, North, West};

use super::*;
use crate::{
    kit::game::Level,
    rules::{
        Amount, Dice, Name, Seed,
        arena::{Formation, Rune, Troop, Weapon},
        content::Content,
    },
};

fn company(race: &'static str, formation: Formation, heads: u32) -> Company {
    let content = Content::builtin();
    let race = Name::literal(race);
    let weapon = Weapon::new(content.weapon_of(content.race(&race).unwrap()));
    let holds = if race.as_str() == "tauren" { Amount::ONE } else { Amount::ZERO };
    Company { race, troop: Troop::new(formation, heads, weapon), holds }
}

fn amplified() -> Rune {
    Rune::named("amplified", Some(5))
}

/// Eight orcs (150 and 30) attack these defenders of the west gate. The purse holds 50,
/// and the market a battalion of 4 humans for 40 and a rune for 10.
fn siege(defenders: &[Company]) -> ArenaGame {
    let mut game = ArenaGame::deal(&Deal::plain(1, Level::Normal));
    let town = &mut game.town;
    let Company { race, troop, .. } = company("orc", Horde, 8);
    let raid = Raid::plain(Name::literal("marauders"), race, troop, Amount::whole(2));
    town.tonight = Arc::new([Some(raid), None, None]);
    Arc::make_mut(&mut town.warlord).tactic = None;
    town.tuning = SavedTuning {
        bounty: Amount::ONE,
        room: 3,
        exchanges: 3,
        runes: 2,
        heals: false,
        ..town.tuning
    };
    town.purse = Amount::whole(50);
    town.market = Arc::new([
        Offer::new(Ware::Company(company("human", Battalion, 4)), Amount::whole(40)),
        Offer::new(Ware::Rune(amplified()), Amount::whole(10)),
    ]);
    let posted = defenders.iter().cloned().zip([Tag::A, Tag::B, Tag::C]);
    town.units = posted
        .map(|(company, tag)| Unit {
            camp: Some(West),
            ..Unit::hired(tag, company, West, Amount::whole(20))
        })
        .collect();
    game
}

fn clause(source: &'static str, way: Way, figure: u32) -> Clause {
    let (source, base) = (Name::literal(source), [Amount::whole(figure); 2]);
    Clause { source, way, base, each: None, when: Some(When::Always), places: [None; 2] }
}

fn play(game: &mut ArenaGame, command: Command) -> Vec<Event> {
    game.apply(&command, Timestamp::default()).unwrap()
}

fn duty(game: &ArenaGame, tag: Tag) -> Duty {
    game.town.duty(game.town.unit(tag).unwrap())
}

fn strikes(game: &ArenaGame) -> Vec<Strike> {
    let mut strikes = vec![];
    game.town.battle(West).unwrap().fight(|strike| strikes.push(strike));
    strikes
}

fn raid(game: &mut ArenaGame) -> &mut Raid {
    Arc::make_mut(&mut game.town.tonight)[0].as_mut().unwrap()
}

/// Who strikes each blow.
fn attackers(game: &ArenaGame) -> Vec<Who> {
    strikes(game).iter().map(|strike| strike.attacker).collect()
}

fn first_blow(game: &ArenaGame, attacker: Who) -> Strike {
    strikes(game).into_iter().find(|strike| strike.attacker == attacker).unwrap()
}

const A: Who = Who::Unit(Tag::A);
const B: Who = Who::Unit(Tag::B);

#[test]
fn later_raids_and_markets_stay_out_of_the_view() {
    let game = ArenaGame::deal(&Deal::plain(1, Level::Normal));
    let other =
        ArenaGame { town: game.town.clone(), ..ArenaGame::deal(&Deal::plain(2, Level::Hard)) };
    assert_ne!(game, other);
    assert_eq!((game.view(), game.moves()), (other.view(), other.moves()));
}

#[test]
fn random_play_keeps_every_promise_whatever_the_packs() {
    let pack = "[weapons.sun]\nstrength = 1000000000\nprotection = 1000000000\n\
        [races.god]\ncost = 0\nweapon = 'sun'\ntrait = 'halo'\n\
        [races.king]\ncost = 1000000000\nweapon = 'sun'\ntrait = 'crown'";
    let packed = Arc::new(Content::builtin().with_pack(pack).unwrap());
    for (seed, content) in (0..4).zip([Content::builtin(), packed].into_iter().cycle()) {
        let mut game = ArenaGame::deal(&Deal { content, ..Deal::plain(seed, Level::Easy) });
        let mut dice = Dice::new(Seed(seed), "test");
        while let Some(&command) = dice.pick(&game.moves()) {
            let before = game.clone();
            assert!(game.moves().iter().all(|it| game.town.after(it).is_ok()));
            let nonsense = Command::Buy { offer: 0, gate: West };
            assert!(game.apply(&nonsense, Timestamp::default()).is_err() && game == before);
            play(&mut game, command);
            assert_ne!(game, before);
            if command == Command::Next {
                assert_eq!(game.town.wall(), before.town.wall() - before.town.loss());
                for game in [&before, &game] {
                    let saved = serde_json::to_string(game).unwrap();
                    assert!(saved.len() < 30_000);
                    assert_eq!(serde_json::from_str::<ArenaGame>(&saved).unwrap(), *game);
                }
            }
        }
        assert!(game.progress().over);
    }
}

#[test]
fn a_save_with_a_number_changed_is_refused_or_plays_on() {
    let mut game = siege(&[company("tauren", Horde, 4)]);
    play(&mut game, Command::Buy { offer: 1, gate: West });
    game.town.day = 9;
    game.raids = vec![];
    game.markets = game.markets[..1].to_vec();
    let saved = serde_json::to_string(&game).unwrap();
    for (at, _) in saved.match_indices(':') {
        let (head, rest) = saved.split_at(at + 1);
        let tail = rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == '.');
        for number in [0, 255, 1_000_000_000].iter().filter(|_| tail != rest) {
            if let Ok(mut game) =
                serde_json::from_str::<ArenaGame>(&format!("{head}{number}{tail}"))
            {
                for command in [Command::Undo, Command::Next, Command::Next, Command::Next] {
                    game.apply(&command, Timestamp::default()).ok();
                }
                assert!(game.progress().over);
            }
        }
    }
}
