//! What the campaign adds to the Arena's rules: the scroll, tough raiders, the dare and joining.

use super::*;

/// Their strength is 150 and 75.
fn humans_and_orcs() -> ArenaGame {
    siege(&[company("human", Battalion, 4), company("orc", Horde, 4)])
}

#[test]
fn the_scroll_is_read_from_left_to_right() {
    let (add, double) = (clause("add", Way::Add, 75), clause("double", Way::Times, 2));
    for (scroll, total) in [([add.clone(), double.clone()], 600), ([double, add], 525)] {
        let mut game = humans_and_orcs();
        game.town.set_scroll(scroll.into());
        assert_eq!(game.town.reading(West).total(), Amount::whole(total));
    }
}

#[test]
fn the_units_share_what_is_added_by_their_strength_and_an_empty_gate_gains_nothing() {
    let mut game = humans_and_orcs();
    game.town.set_scroll(vec![clause("add", Way::Add, 450)]);
    let blows = [A, B].map(|unit| first_blow(&game, unit).blow.strength);
    assert_eq!(blows, [450, 225].map(Amount::whole));
    assert_eq!(game.town.reading(West).boost(), Amount::whole(3));
    let empty = game.town.reading(North);
    assert_eq!((empty.total(), empty.boost()), (Amount::ZERO, Amount::ONE));
}

#[test]
fn a_clause_counts_what_stands_at_its_gate_and_waits_for_its_condition() {
    let mut game = humans_and_orcs();
    let each = Some((Amount::whole(10), Measure::Fighter));
    let lone = Clause { when: Some(When::OneUnit), ..clause("lone", Way::Times, 3) };
    game.town.set_scroll(vec![Clause { each, ..clause("heads", Way::Add, 0) }, lone]);
    assert_eq!(game.town.reading(West).total(), Amount::whole(225 + 80));
    play(&mut game, Command::Move { unit: Tag::B, gate: East });
    assert_eq!(game.town.reading(West).total(), Amount::whole((150 + 40) * 3));
}

#[test]
fn no_scroll_overflows() {
    let mut game = humans_and_orcs();
    game.town.set_scroll(vec![clause("huge", Way::Times, 1_000_000); 12]);
    assert_eq!(game.town.reading(West).total(), Amount::LIMIT);
    assert_eq!(game.town.forecast(West).slain, 8);
}

#[test]
fn a_censor_strikes_out_the_first_charter_while_it_leads() {
    let mut game = humans_and_orcs();
    game.town.set_scroll(vec![clause("first", Way::Times, 5), clause("second", Way::Times, 2)]);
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
fn a_dare_swells_and_toughens_tonights_raids_alone_unless_it_is_taken_back() {
    let (size, toughness) = (Amount::from_hundredths(150), Amount::whole(2));
    let mut game = humans_and_orcs();
    let before = game.clone();
    game.town.dare(size, toughness);
    assert_eq!(game.town.tonight(West).unwrap().vitality(), Amount::whole(12 * 200));
    let mut withdrawn = game.clone();
    withdrawn.town.dare(size, toughness);
    assert_eq!(withdrawn, before);

    play(&mut game, Command::Next);
    assert_eq!(game.town.tonight, before.town.tomorrow);
    assert!(!game.town.is_dared());
}

#[test]
fn a_hire_joins_a_unit_of_its_race_once_and_fights_at_once() {
    let mut game = humans_and_orcs();
    let join = |unit| Command::Join { offer: 1, unit };
    assert_eq!(game.check(&join(Tag::A)), Err(Refusal::NoJoining));
    game.town.tuning.joins = true;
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
