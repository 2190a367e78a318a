//! What the campaign adds to the Arena's rules: the scroll, tough raiders, the dare and joining.

use super::*;

/// Their strength is 150 and 75, and they are eight.
fn humans_and_orcs() -> ArenaGame {
    siege(&[company("human", Battalion, 4), company("orc", Horde, 4)])
}

#[test]
fn the_scroll_is_read_from_left_to_right() {
    let (add, double) = (clause("add", Way::Add, 10), clause("double", Way::Times, 2));
    for (scroll, total) in [([add.clone(), double.clone()], 610), ([double, add], 530)] {
        let mut game = humans_and_orcs();
        game.town.set_scroll(scroll.into());
        assert_eq!(game.town.reading(West).total(), Amount::whole(total));
    }
}

#[test]
fn the_units_share_what_is_added_by_their_strength_and_an_empty_gate_gains_nothing() {
    let mut game = humans_and_orcs();
    let add = Clause { base: [Amount::from_hundredths(5625); 2], ..clause("add", Way::Add, 0) };
    game.town.set_scroll(vec![add]);
    let blows = [A, B].map(|unit| first_blow(&game, unit).blow.strength);
    assert_eq!(blows, [450, 225].map(Amount::whole));
    assert_eq!(game.town.reading(West).boost(), Amount::whole(3));
    let empty = game.town.reading(North);
    assert_eq!((empty.total(), empty.boost()), (Amount::ZERO, Amount::ONE));
}

#[test]
fn a_clause_counts_what_stands_at_its_gate_and_waits_for_its_condition() {
    let mut game = humans_and_orcs();
    let each = Some((Amount::ONE, Measure::Fighter));
    let lone = Clause { when: Some(When::OneUnit), ..clause("lone", Way::Times, 3) };
    game.town.set_scroll(vec![Clause { each, ..clause("heads", Way::Add, 0) }, lone]);
    assert_eq!(game.town.reading(West).total(), Amount::whole(225 + 8 * 8));
    play(&mut game, Command::Move { unit: Tag::B, gate: East });
    assert_eq!(game.town.reading(West).total(), Amount::whole((150 + 4 * 4) * 3));
}

#[test]
fn a_clause_adds_only_for_those_who_fight_tonight() {
    let mut game = humans_and_orcs();
    game.town.set_scroll(vec![clause("add", Way::Add, 10)]);
    game.town.change(Tag::B, |unit| unit.resting = true);
    assert_eq!(game.town.reading(West).total(), Amount::whole(150 + 40));
    let blow = first_blow(&game, A).blow.strength;
    assert!((188..=190).contains(&blow.floor()), "the boost is kept in hundredths: {blow:?}");
}

#[test]
fn a_raids_censor_stops_one_place_and_whatever_repeats_it() {
    let mut game = humans_and_orcs();
    let at = |places, figure| Clause { places, ..clause("own", Way::Times, figure) };
    let scroll = [at([Some(0), None], 2), at([Some(1), None], 3), at([Some(2), Some(1)], 3)];
    game.town.set_scroll(scroll.into());
    for (place, boost) in [(0, 9), (1, 2), (2, 6), (4, 18)] {
        raid(&mut game).censor = Some(place);
        assert_eq!(game.town.reading(West).boost(), Amount::whole(boost), "{place}");
        assert_eq!(game.town.censored(West).is_some(), place < 3);
    }
}

#[test]
fn censors_come_from_their_night_on_and_never_share_a_place() {
    let mut game = ArenaGame::deal(&Deal::plain(1, Level::Normal));
    game.send_censors(8, 5, &mut Deal::plain(1, Level::Normal).dice("censors"));
    for (night, raids) in (3..).zip(&game.raids) {
        let places = std::collections::BTreeSet::from_iter(
            raids.iter().flatten().filter_map(|it| it.censor),
        );
        assert_eq!(places.len(), if night < 8 { 0 } else { 3 }, "night {night}");
    }
}

#[test]
fn no_scroll_overflows() {
    let mut game = humans_and_orcs();
    game.town.set_scroll(vec![clause("huge", Way::Times, 1_000_000); 12]);
    assert_eq!(game.town.reading(West).total(), Amount::LIMIT * 999);
    assert_eq!(game.town.forecast(West).slain, 8);
}

#[test]
fn a_censor_strikes_out_the_first_charter_while_it_leads() {
    let mut game = humans_and_orcs();
    let first = Clause { places: [Some(0), None], ..clause("first", Way::Times, 5) };
    game.town.set_scroll(vec![first, clause("second", Way::Times, 2)]);
    let leader = game.town.warlord().guard.leader.clone();
    raid(&mut game).leader = leader.map(|it| Box::new(Leader { rules: vec![Rule::Censor], ..*it }));
    assert_eq!(game.town.reading(West).total(), Amount::whole(450));
}

#[test]
fn tough_raiders_take_that_many_times_the_damage_and_strike_as_they_did() {
    let usual = humans_and_orcs();
    let mut tough = usual.clone();
    raid(&mut tough).toughness = Amount::whole(10);
    assert_eq!(raid(&mut tough).vitality(), Amount::whole(8000));
    // The first two blows do 120 and 45, which is less than one tough orc's 1,000.
    assert_eq!(first_blow(&tough, Who::Raiders).blow.strength, Amount::whole(150));
    assert!(tough.town.forecast(West).slain == 0 && usual.town.forecast(West).slain > 0);
}

#[test]
fn a_dare_swells_tonights_raids_and_toughens_all_later_ones_unless_it_is_taken_back() {
    let (size, rise) = (Amount::from_hundredths(150), Amount::whole(2));
    let mut game = humans_and_orcs();
    let before = game.clone();
    game.town.dare(size, rise);
    assert_eq!(game.town.tonight(West).unwrap().vitality(), Amount::whole(12 * 100));
    let foretold = Vec::from_iter(game.toughness().skip(1));
    assert_eq!(foretold, [rise; 9]);
    let mut withdrawn = game.clone();
    withdrawn.town.dare(size, rise);
    assert_eq!(withdrawn, before);

    play(&mut game, Command::Next);
    assert_eq!(Vec::from_iter(game.toughness()), foretold);
    assert_eq!(game.town.warlord().guard.toughness, rise);
    assert!(!game.town.is_dared());
}

#[test]
fn a_hire_joins_a_unit_of_its_race_once_and_fights_at_once() {
    let mut game = humans_and_orcs();
    let join = |unit| Command::Join { offer: 1, unit };
    assert_eq!(game.check(&join(Tag::B)), Err(Refusal::NotKin { offer: 1, unit: Tag::B }));
    let before = game.clone();
    play(&mut game, join(Tag::A));
    assert_eq!(first_blow(&game, A).blow.strength, Amount::whole(300));
    assert_eq!(game.town.purse(), Amount::whole(10));
    game.town.sold = Default::default();
    assert_eq!(game.check(&join(Tag::A)), Err(Refusal::AlreadyJoined { unit: Tag::A }));
    play(&mut game, Command::Undo);
    assert_eq!(game, before);
}
