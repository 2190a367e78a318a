//! Each edge that a perk can give a gate, and each condition.

use Who::Raiders;

use super::*;

fn lend(game: &mut ArenaGame, edge: Edge, when: When) {
    let perks = Arc::new([Perk { source: Name::literal("test"), edge, when }]);
    game.town.set_support(West, Support { perks, ..Support::default() });
}

/// Four humans and four orcs defend the gate.
fn with(edge: Edge) -> ArenaGame {
    let mut game = siege(&[company("human", Battalion, 4), company("orc", Horde, 4)]);
    lend(&mut game, edge, When::Always);
    game
}

#[test]
fn only_the_first_blow_misses() {
    let blows = strikes(&with(Edge::FirstBlowMisses));
    let theirs = blows.iter().filter(|strike| strike.attacker == Raiders);
    let missed: Vec<_> = theirs.map(|strike| strike.blow.damage().is_zero()).collect();
    assert_eq!(missed, [true, false, false]);
}

#[test]
fn an_extra_exchange_makes_four() {
    assert_eq!(attackers(&with(Edge::ExtraExchange)), [A, B, Raiders].repeat(4));
}

#[test]
fn everyone_strikes_twice_in_the_first_exchange_and_once_more_for_a_second_such_perk() {
    assert_eq!(attackers(&with(Edge::StrikeTwice))[..8], [A, B, A, B, Raiders, A, B, Raiders]);
    let mut game = with(Edge::StrikeTwice);
    let perk = game.town.support(West).perks[0].clone();
    game.town
        .set_support(West, Support { perks: [perk.clone(), perk].into(), ..Support::default() });
    assert_eq!(attackers(&game)[..7], [A, B, A, B, A, B, Raiders]);
}

#[test]
fn a_gate_fights_as_one_with_no_general() {
    assert_eq!(first_blow(&with(Edge::AsOneArmy), Who::Army).blow.strength, Amount::whole(225));
}

#[test]
fn a_battalion_forms_at_once() {
    let mut game = with(Edge::FormsAtOnce);
    play(&mut game, Command::Buy { offer: 1, gate: West });
    assert!(attackers(&game).contains(&Who::Unit(Tag::C)));
}

#[test]
fn unseen_defenders_meet_half_the_protection() {
    assert_eq!(first_blow(&with(Edge::Unseen), A).blow.protection, Amount::whole(15));
}

#[test]
fn a_perk_holds_back_even_rams() {
    let mut game = with(Edge::Holds(Amount::whole(3)));
    raid(&mut game).rule = Some(Rule::Trample);
    let BattleResult { through, loss, .. } = game.town.forecast(West);
    assert_eq!(loss, Amount::whole(through * 2 - 3));
}

#[test]
fn a_perk_adds_to_each_bounty() {
    let BattleResult { slain, bounty, .. } =
        with(Edge::Bounty(Amount::whole(2))).town.forecast(West);
    assert_eq!((slain > 0, bounty), (true, Amount::whole(3 * slain)));
}

#[test]
fn a_perk_mends_the_units_after_the_night() {
    let mut game = with(Edge::Mends(Amount::whole(50)));
    let wounds = game.town.forecast(West).wounds;
    play(&mut game, Command::Next);
    assert_eq!(game.town.wounds() + Amount::whole(50), wounds);
}

#[test]
fn a_volley_fells_raiders_before_an_empty_wall() {
    let mut game = siege(&[]);
    lend(&mut game, Edge::Volley(2), When::Always);
    let BattleResult { slain, loss, .. } = game.town.forecast(West);
    assert_eq!((slain, loss), (2, Amount::whole(12)));
}

#[test]
fn a_perk_is_in_force_only_while_its_condition_is_met() {
    let orcs = || company("orc", Horde, 4);
    let humans = || company("human", Battalion, 4);
    let general = || company("human", Army, 1);
    let cases = [
        (
            When::ThreeRaces,
            vec![orcs(), humans(), company("troll", Horde, 4)],
            vec![orcs(), humans(), general()],
        ),
        (When::OneRace, vec![humans(), general()], vec![humans()]),
        (When::OneUnit, vec![orcs()], vec![orcs(), orcs()]),
        (When::NoBattalion, vec![orcs(), general()], vec![orcs(), humans()]),
        (When::OnlyBattalions, vec![humans(), general()], vec![humans(), orcs()]),
    ];
    let is_met = |when, defenders: &[Company]| {
        let mut game = siege(defenders);
        lend(&mut game, Edge::Unseen, when);
        game.town.in_force(West).count() == 1
    };
    for (when, meeting, failing) in cases {
        assert!(is_met(when, &meeting) && !is_met(when, &failing), "{when:?}");
    }
    assert!(!is_met(When::InPeril, &[]) && !is_met(When::WithChampion, &[]));
}

#[test]
fn tomorrows_forecast_leaves_out_a_perk_that_lasts_one_night() {
    for (when, tomorrow) in [(When::Always, 13), (When::Tonight, 16)] {
        let mut game = siege(&[]);
        game.town.tomorrow = game.town.tonight.clone();
        lend(&mut game, Edge::Holds(Amount::whole(3)), when);
        assert_eq!(game.town.loss(), Amount::whole(13));
        assert_eq!(game.town.outlook(West), Some(Amount::whole(tomorrow)));
    }
}

#[test]
fn the_night_names_a_perk_only_if_it_changed_something() {
    for (edge, is_named) in [(Edge::Unseen, true), (Edge::FormsAtOnce, false)] {
        let events = play(&mut with(edge), Command::Next);
        assert_eq!(events.iter().any(|it| matches!(it, Event::Perked { .. })), is_named);
    }
}
