//! A battle with no special rule, the day's orders, and the town's help.

use super::*;

#[test]
fn each_raider_left_standing_damages_the_wall() {
    let mut game = siege(&[]);
    play(&mut game, Command::Next);
    assert_eq!(game.town.wall(), Amount::whole(100 - 8 * 2));
}

#[test]
fn defenders_strike_first_and_the_fallen_pay_a_bounty() {
    // 150 − 30 fells one orc; seven strike 131.25 − 30, which fells one human.
    let game = siege(&[company("human", Battalion, 4)]);
    let damage: Vec<_> = strikes(&game).iter().map(|it| it.blow.damage().hundredths()).collect();
    assert_eq!(damage[..2], [12_000, 10_125]);
    // Then 112.5 − 26.25, and 75 − 22.5: 258.75 in all.
    let BattleResult { slain, loss, bounty, .. } = game.town.forecast(West);
    assert_eq!((slain, loss, bounty), (2, Amount::whole(12), Amount::whole(2)));
}

#[test]
fn raiders_strike_first_in_an_ambush() {
    let mut game = siege(&[company("human", Battalion, 4)]);
    Arc::make_mut(&mut game.town.warlord).tactic = Some(Tactic::Ambush);
    assert_eq!(strikes(&game)[0].attacker, Who::Raiders);
}

#[test]
fn tauren_draw_the_blows_and_hold_the_gate() {
    let game = siege(&[company("human", Battalion, 4), company("tauren", Battalion, 4)]);
    assert!(strikes(&game).iter().all(|it| it.target != Who::Unit(Tag::A)));
    assert_eq!(game.town.forecast(West).held, Amount::whole(4));
}

#[test]
fn a_general_makes_the_gate_one_army() {
    let game = siege(&[company("human", Army, 1), company("troll", Battalion, 2)]);
    let [ours, theirs, ..] = strikes(&game)[..] else { panic!() };
    assert_eq!((ours.attacker, ours.blow.strength), (Who::Army, Amount::whole(25 + 60)));
    assert_eq!(theirs.blow.protection, Amount::whole(5 + 30));
}

#[test]
fn an_invisible_rune_halves_the_raiders_protection_but_in_an_army_only_if_all_bear_one() {
    let invisible = Rune::named("invisible", None);
    let check = |game: &ArenaGame, protection: u32| {
        assert_eq!(strikes(game)[0].blow.protection, Amount::whole(protection));
        assert_eq!(game.town.strikes_unseen(&game.town.units[0]), protection == 15);
    };
    let mut apart = siege(&[company("troll", Horde, 4), company("orc", Horde, 4)]);
    apart.town.bind(Tag::A, invisible).unwrap();
    check(&apart, 15);
    let mut army = siege(&[company("troll", Horde, 4), company("human", Army, 1)]);
    army.town.bind(Tag::A, invisible).unwrap();
    check(&army, 30);
    army.town.bind(Tag::B, invisible).unwrap();
    check(&army, 15);
}

#[test]
fn a_battalion_needs_a_night_at_a_new_gate_and_a_horde_does_not() {
    let mut game = siege(&[company("human", Battalion, 4), company("orc", Horde, 4)]);
    for (unit, gate, ready) in [(Tag::B, East, true), (Tag::A, East, false), (Tag::A, West, true)] {
        let events = play(&mut game, Command::Move { unit, gate });
        assert_eq!(events, [Event::Moved { unit, gate, ready }]);
    }
    play(&mut game, Command::Buy { offer: 1, gate: North });
    assert_eq!(duty(&game, Tag::C), Duty::Forms);
    play(&mut game, Command::Next);
    assert_eq!(duty(&game, Tag::C), Duty::Fights);
}

#[test]
fn a_full_gate_and_a_short_purse_refuse_a_unit() {
    let mut game = siege(&vec![company("orc", Horde, 4); 3]);
    let buy = |gate| Command::Buy { offer: 1, gate };
    assert_eq!(game.check(&buy(West)), Err(Refusal::Full { gate: West, room: 3 }));
    game.town.pay(Amount::whole(11)).unwrap();
    assert!(matches!(game.check(&buy(East)), Err(Refusal::PurseShort { .. })));
}

#[test]
fn a_replacement_takes_the_letter_and_the_gate_in_one_order() {
    let mut game = siege(&vec![company("orc", Horde, 4); 3]);
    let start = game.clone();
    play(&mut game, Command::Replace { offer: 1, unit: Tag::B });
    let unit = game.town.unit(Tag::B).unwrap();
    assert_eq!(
        (unit.company.race.as_str(), unit.gate, duty(&game, Tag::B)),
        ("human", West, Duty::Forms)
    );
    play(&mut game, Command::Undo);
    assert_eq!(game, start);
}

#[test]
fn every_order_can_be_undone_until_dusk() {
    let mut game = siege(&[company("orc", Horde, 4)]);
    let start = game.clone();
    let orders = [
        Command::Buy { offer: 1, gate: East },
        Command::Bind { offer: 2, unit: Tag::B },
        Command::Swap { unit: Tag::A, other: Tag::B },
        Command::Move { unit: Tag::A, gate: North },
        Command::Dismiss { unit: Tag::A },
    ];
    for command in orders.into_iter().chain([Command::Undo; 5]) {
        play(&mut game, command);
    }
    assert_eq!(game, start);
    play(&mut game, orders[0]);
    play(&mut game, Command::Next);
    assert_eq!(game.check(&Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn a_champion_leads_from_the_front_and_keeps_the_wounds() {
    let mut game = siege(&[company("tauren", Battalion, 4)]);
    let weapon = company("human", Horde, 1).troop.weapon;
    let champion = Champion { name: Name::literal("Aria"), vitality: Amount::whole(80), weapon };
    game.town.set_support(West, Support { champion: Some(champion), ..Support::default() });
    game.town.set_scroll(vec![clause("double", Way::Times, 2)]);
    assert_eq!(strikes(&game)[0].blow.strength, Amount::whole(135));
    play(&mut game, Command::Next);
    // Seven orcs strike 131.25 − 127.5 once. Six cannot get through.
    let left = game.town.support(West).champion.as_ref().unwrap().vitality;
    assert_eq!(left, Amount::from_hundredths(7_625));
}

#[test]
fn healing_and_mending_stop_at_the_full() {
    let mut game = siege(&[company("human", Battalion, 5)]);
    play(&mut game, Command::Next);
    let town = game.town_mut();
    let plenty = Amount::whole(900);
    assert_eq!(town.wounds(), town.heal(plenty));
    town.mend(plenty);
    assert_eq!((town.wounds(), town.wall()), (Amount::ZERO, Amount::whole(100)));
}

#[test]
fn a_new_weapon_takes_over_the_runes_up_to_their_limit() {
    let mut town = siege(&[company("tauren", Battalion, 2)]).town;
    town.bind(Tag::A, amplified()).unwrap();
    town.arm(Tag::A, company("orc", Horde, 1).troop.weapon).unwrap();
    assert_eq!(town.units()[0].company.troop.power().strength, Amount::whole(90));
    town.bind(Tag::A, amplified()).unwrap();
    assert!(matches!(town.bind(Tag::A, amplified()), Err(Refusal::TooManyRunes { .. })));
}
