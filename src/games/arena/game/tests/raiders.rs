//! Each rule of the raiders, and those who lead them.

use Who::{Healer, Raiders};

use super::*;
use crate::rules::arena::Power;

fn against(rule: Rule, defenders: &[Company]) -> ArenaGame {
    let mut game = siege(defenders);
    raid(&mut game).rule = Some(rule);
    game
}

/// The leader has 200 vitality, 40 strength and 20 protection, and six humans strike 225.
fn led_by(rank: Rank, rule: Rule) -> ArenaGame {
    let mut game = siege(&[company("human", Battalion, 6)]);
    let power = Power { strength: Amount::whole(40), protection: Amount::whole(20) };
    let vitality = Amount::whole(200);
    let leader = Leader { rank, vitality, power, rules: vec![rule], ransom: Amount::whole(20) };
    raid(&mut game).leader = Some(Box::new(leader));
    game
}

fn humans() -> Company {
    company("human", Battalion, 4)
}

fn orcs() -> Company {
    company("orc", Horde, 4)
}

fn tauren() -> Company {
    company("tauren", Battalion, 4)
}

#[test]
fn marauders_flee_once_half_have_fallen() {
    let outcome = against(Rule::Rout, &[humans(), humans()]).town.forecast(West);
    assert_eq!((outcome.slain, outcome.fled, outcome.loss), (5, 3, Amount::ZERO));
    let too_few = against(Rule::Rout, &[humans()]).town.forecast(West);
    assert_eq!((too_few.fled, too_few.through), (0, 6));
}

#[test]
fn only_the_strongest_unit_or_an_army_strikes_brutes() {
    let apart = attackers(&against(Rule::Hide, &[orcs(), company("human", Battalion, 6)]));
    assert_eq!(apart, [B, Raiders, B, Raiders, B, Raiders]);
    let army = against(Rule::Hide, &[orcs(), humans(), company("human", Army, 1)]);
    assert_eq!(first_blow(&army, Who::Army).blow.strength, Amount::whole(75 + 150 + 25));
}

#[test]
fn tauren_hold_nothing_back_from_rams() {
    let outcome = against(Rule::Trample, &[tauren()]).town.forecast(West);
    assert_eq!((outcome.held, outcome.loss), (Amount::ZERO, Amount::whole(16)));
}

#[test]
fn deserters_strike_first() {
    assert_eq!(attackers(&against(Rule::Charge, &[humans()]))[..2], [Raiders, A]);
}

#[test]
fn stalkers_go_past_the_shield() {
    assert_eq!(first_blow(&against(Rule::Flank, &[humans(), tauren()]), Raiders).target, A);
}

#[test]
fn thieves_take_coins_down_to_the_wage_and_leave_the_wall() {
    for (purse, stolen) in [(50, 40), (3, 23)] {
        let mut game = against(Rule::Steal, &[]);
        raid(&mut game).damage = Amount::whole(5);
        game.town.purse = Amount::whole(purse);
        game.town.tuning.wage = Amount::whole(20);
        assert_eq!(game.town.forecast(West).stolen, Amount::whole(stolen));
        play(&mut game, Command::Next);
        assert_eq!(game.town.purse(), Amount::whole(purse + 20 - stolen));
        assert_eq!(game.town.wall(), Amount::whole(100));
    }
}

#[test]
fn sappers_leave_one_exchange_and_haste_two() {
    assert_eq!(attackers(&against(Rule::Sap, &[humans()])), [A, Raiders]);
    assert_eq!(attackers(&against(Rule::Haste, &[humans()])), [A, Raiders, A, Raiders]);
}

#[test]
fn a_shaman_raises_one_raider_between_exchanges() {
    let mut game = siege(&[company("human", Battalion, 6)]);
    let slain_alone = game.town.forecast(West).slain;
    raid(&mut game).shaman = true;
    assert_eq!(attackers(&game), [A, Raiders, Healer, A, Raiders, Healer, A, Raiders]);
    assert_eq!(first_blow(&game, Healer).blow.damage(), Amount::whole(100));
    assert!(game.town.forecast(West).slain < slain_alone);
}

#[test]
fn frenzy_doubles_only_the_first_blow() {
    let blows = attackers(&against(Rule::Frenzy, &[tauren()]));
    assert_eq!(blows, [A, Raiders, Raiders, A, Raiders, A, Raiders]);
}

#[test]
fn dread_halves_hordes_and_mire_battalions() {
    for (rule, horde, battalion) in [(Rule::Dread, 3_750, 15_000), (Rule::Mire, 7_500, 7_500)] {
        let game = against(rule, &[orcs(), humans()]);
        let strengths = [A, B].map(|unit| first_blow(&game, unit).blow.strength.hundredths());
        assert_eq!(strengths, [horde, battalion]);
    }
}

#[test]
fn discord_undoes_a_general() {
    let game = against(Rule::Discord, &[humans(), company("human", Army, 1)]);
    assert_eq!(attackers(&game)[..3], [A, B, Raiders]);
}

#[test]
fn a_leader_adds_to_the_blows_and_withdraws_unless_aimed_at() {
    let mut game = led_by(Rank::Lieutenant, Rule::Haste);
    // Seven orcs are left after the first blow.
    assert_eq!(first_blow(&game, Raiders).blow.strength.hundredths(), 13_125 + 4_000);
    assert_eq!(game.town.leader_left(West), Amount::whole(200));
    let events = play(&mut game, Command::Next);
    assert!(events.iter().any(|it| matches!(it, Event::Withdrew { rank: Rank::Lieutenant, .. })));
    assert_eq!(game.check(&Command::Aim), Err(Refusal::NoLeader));
}

#[test]
fn a_leader_who_falls_pays_a_ransom_and_takes_the_rule_along() {
    let mut game = led_by(Rank::Lieutenant, Rule::Haste);
    assert_eq!(attackers(&game).len(), 4);
    play(&mut game, Command::Aim);
    assert_eq!(attackers(&game).len(), 6);
    let BattleResult { felled, bounty, slain, .. } = game.town.forecast(West);
    assert_eq!((felled, bounty), (true, Amount::whole(20 + slain)));
    let events = play(&mut game, Command::Next);
    assert!(events.iter().any(|event| matches!(event, Event::Felled { .. })));
    assert!(!events.iter().any(|event| matches!(event, Event::Withdrew { .. })));
    assert!(!game.town.is_aimed() && !game.town.warlord_fell());
}

#[test]
fn the_warlords_fall_adds_the_prize_to_the_score() {
    let mut game = led_by(Rank::Warlord, Rule::Haste);
    game.town.wall = Amount::whole(60);
    play(&mut game, Command::Aim);
    play(&mut game, Command::Next);
    assert!(game.town.warlord_fell());
    assert_eq!(game.progress().score, game.town.wall() + game.town.tuning.prize);
}

#[test]
fn the_lieutenant_rehearses_one_of_the_warlords_rules_at_the_same_gate() {
    for seed in 0..12 {
        let game = ArenaGame::deal(&Deal::plain(seed, Level::Normal));
        let warlord = game.town.warlord();
        // The first two nights are in the town.
        let leader = |night: usize| {
            let raid = game.raids[night - 3][warlord.gate as usize].clone();
            raid.unwrap().leader.unwrap()
        };
        let [rule] = leader(5).rules[..] else { panic!("not one rule") };
        assert!(leader(5).rank == Rank::Lieutenant && warlord.rules().contains(&rule));
        assert_eq!((leader(10).rank, leader(10).rules.len()), (Rank::Warlord, 2));
    }
}
