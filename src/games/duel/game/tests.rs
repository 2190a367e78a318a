//! The rules, on markets that are written out. Every expected figure is worked out from the base rules.

use super::{pieces::Army, *};
use crate::{
    kit::game::{Lang, Level, Players, Say},
    rules::{
        Dice, Seed,
        arena::{Formation, Rune, Troop, Weapon},
        content::Content,
    },
};

fn battalion(race: &'static str, heads: u32) -> Offer {
    let content = Content::builtin();
    let race = content.race(&Name::literal(race)).unwrap();
    let troop = Troop::new(Formation::Battalion, heads, Weapon::new(content.weapon_of(race)));
    Offer { ware: Ware::Unit(Unit::new(race.name.clone(), troop, None)), price: race.cost * heads }
}

fn rune(kind: &str, n: Option<u32>) -> Offer {
    Offer { ware: Ware::Rune(Rune::named(kind, n)), price: Amount::ONE }
}

/// For two players. Offers 1 to 5 are units, and 6 to 10 runes.
fn duel() -> Duel {
    let market = vec![
        battalion("orc", 4),
        battalion("tauren", 6),
        battalion("troll", 2),
        battalion("tauren", 2),
        battalion("human", 13),
        rune("amplified", Some(15)),
        rune("magic", Some(2)),
        rune("invisible", None),
        rune("fleeting", Some(1)),
        rune("warded", Some(10)),
    ];
    let armies = [Duellist::Blue, Duellist::Red].map(|who| Army::new(who, Amount::whole(150)));
    Duel { field: Field::new(armies, market, Side::Blue), ..Duel::new(Deal::plain(1, Level::Easy)) }
}

/// `3` buys, `6A` binds, `-` passes, and `AE` strikes.
fn command(short: &str) -> Command {
    let (number, letters) = short.split_at(short.find(char::is_alphabetic).unwrap_or(short.len()));
    let unit = |at: usize| letters[at..=at].parse().unwrap();
    match (number.parse(), letters.len()) {
        (Ok(offer), 0) => Command::Buy { offer },
        (Ok(offer), _) => Command::Bind { offer, unit: unit(0) },
        (Err(_), 0) => Command::Pass,
        (Err(_), _) => Command::Attack { attacker: unit(0), target: unit(1) },
    }
}

fn after(moves: &str) -> Duel {
    on(Ground::Meadow, moves)
}

fn on(ground: Ground, moves: &str) -> Duel {
    let mut duel = duel();
    duel.field.ground = ground;
    // The finale has a test of its own, so that the other figures are the base rules' alone.
    duel.field.terms.finale = Amount::ONE;
    for short in moves.split_whitespace() {
        duel.obey(&command(short)).unwrap_or_else(|refusal| panic!("{short}: {refusal:?}"));
    }
    duel
}

fn unit(duel: &Duel, letter: &'static str) -> Unit {
    duel.field.unit(duel.field.find(&Name::literal(letter)).unwrap()).clone()
}

fn vitality(moves: &str, letter: &'static str) -> Amount {
    unit(&after(moves), letter).troop.vitality()
}

/// Blue has 4 orcs and 2 tauren, and strikes first. Red has 6 tauren and 2 trolls.
const MUSTERED: &str = "1 2 3 4 10F - -";

#[test]
fn the_picks_go_one_then_two_then_one_each() {
    let turns = ["", "1", "1 2", "1 2 3", "1 2 3 4"].map(|moves| after(moves).field.turn);
    assert_eq!(turns, [Side::Blue, Side::Red, Side::Red, Side::Blue, Side::Red]);
}

#[test]
fn one_player_starts_on_an_odd_seed_and_of_two_blue_always_does() {
    let first =
        |seed, players| Field::deal(&Deal { players, ..Deal::plain(seed, Level::Easy) }).turn;
    assert_eq!([first(7, Players::One), first(8, Players::One)], [Side::Blue, Side::Red]);
    assert_eq!(first(8, Players::Two), Side::Blue);
}

#[test]
fn a_market_has_units_of_every_race_at_the_base_rules_prices_and_four_runes() {
    for seed in 0..50 {
        let deal = Deal::plain(seed, Level::Normal);
        let field = Field::deal(&deal);
        assert_eq!(field.market.len(), 13);
        let mut missing = Vec::from_iter(deal.content.races());
        assert!(field.market[..9].is_sorted_by_key(Offer::is_a_horde));
        for offer in &field.market[..9] {
            let Ware::Unit(Unit { race: own, troop, .. }) = &offer.ware else {
                panic!("{offer:?}")
            };
            let race = deal.content.race(own).unwrap();
            missing.retain(|it| it.name != *own);
            let percent = if troop.formation == Formation::Horde { 75 } else { 100 };
            assert_eq!(
                (own, offer.price),
                (&race.name, (race.cost * troop.heads()).share(percent, 100))
            );
            assert!((2..=8).contains(&troop.heads()));
        }
        assert!(missing.is_empty(), "seed {seed}");
    }
}

#[test]
fn runes_apply_in_the_order_that_they_were_bought() {
    let strength = |moves| unit(&after(moves), "A").troop.power().strength;
    assert_eq!(strength("1 2 - 6A 7A"), Amount::whole((25 + 15) * 2 * 6));
    assert_eq!(strength("1 2 - 7A 6A"), Amount::whole((25 * 2 + 15) * 6));
    let sums =
        unit(&after("1 2 - 6A 7A"), "A").sums(None).map(|it| it.1.strength).collect::<Vec<_>>();
    assert_eq!(sums, [150, 240, 480].map(Amount::whole));
}

#[test]
fn the_first_to_pass_strikes_first_and_the_lead_changes_each_round() {
    let turn = |moves| (after(moves).field.round, after(moves).field.turn);
    assert_eq!(turn("1 3 - -"), (1, Side::Red));
    assert_eq!(turn("2 1 - - AE"), (2, Side::Blue));
}

#[test]
fn even_a_blocked_blow_exposes_its_target_until_the_round_ends() {
    // The orcs have a strength of 150, and the six tauren a protection of 180.
    assert_eq!(vitality(&format!("{MUSTERED} AE"), "E"), Amount::whole(600));
    assert_eq!(vitality(&format!("{MUSTERED} BE EB AE"), "E"), Amount::whole(450));
    let next_round = after(&format!("{MUSTERED} BE EB AE FB"));
    assert_eq!((next_round.field.round, unit(&next_round, "E").is_exposed), (2, false));
}

#[test]
fn an_invisible_unit_meets_half_the_protection_and_a_fleeting_one_doubles_one_blow() {
    assert_eq!(vitality("1 2 - 8A - EA AE", "E"), Amount::from_hundredths(60_000 - 6_000));
    let swung = after("1 2 - 9A - EA AE");
    assert_eq!(unit(&swung, "E").troop.vitality(), Amount::whole(600 - (300 - 180)));
    assert_eq!(unit(&swung, "A").troop.power().strength, Amount::whole(150));
}

#[test]
fn a_last_unit_that_could_hurt_nobody_stands_down_by_itself() {
    let events = after("1 4 -").obey(&Command::Pass).unwrap();
    let sequels = events.iter().filter_map(|event| match event {
        Event::Followed(sequel, field) => Some((*sequel, field.turn)),
        _ => None,
    });
    let round = Sequel::Round { number: 1, lead: Side::Red };
    let expected = [(round, Side::Blue), (Sequel::Idle(Side::Red.at(0)), Side::Blue)];
    assert_eq!(Vec::from_iter(sequels), expected);
}

#[test]
fn of_the_rounds_that_pass_within_one_move_only_the_third_is_called_the_last() {
    let events = after("3 4 -").obey(&command("-")).unwrap();
    let said = Vec::from_iter(events.iter().map(|event| event.say(Lang::En)));
    let count = |start: &str| said.iter().filter(|it| it.starts_with(start)).count();
    assert_eq!(["Round 1", "Round 2", "Last round"].map(count), [1, 1, 1], "{said:?}");
}

#[test]
fn a_player_who_can_buy_nothing_passes_by_itself() {
    // Blue is left with 18 coins, and a unit that holds two runes.
    let field = after("5 2 3 6A 4 7A 9E").field;
    assert_eq!((field.army(Side::Blue).has_passed, field.lead), (true, Some(Side::Blue)));
}

#[test]
fn more_fighters_win_then_more_vitality_and_the_score_is_the_margin() {
    let rout = after("5 3 - - AE").field;
    assert_eq!((rout.winner(), rout.progress().score), (Some(Side::Blue), Amount::whole(13)));
    let even = after("3 4 - -").field;
    assert_eq!((even.is_over, even.ahead()), (true, None));
    let by_vitality = after("3 4 - 8A - AE AE AE").field;
    assert_eq!(
        (by_vitality.winner(), by_vitality.progress().score),
        (Some(Side::Blue), Amount::ONE)
    );
    assert_eq!(after("- -").field.winner(), None);
}

#[test]
fn strength_gains_a_half_in_the_last_round() {
    let mut duel = duel();
    "2 1 - - AE AE".split_whitespace().for_each(|short| drop(duel.obey(&command(short)).unwrap()));
    let strengths =
        [Side::Blue, Side::Red].map(|side| duel.field.power(side.at(0)).strength.floor());
    assert_eq!(strengths, [45 * 3 / 2, 150 * 3 / 2]);
}

#[test]
fn an_army_that_passes_in_battle_strikes_no_more_in_that_round() {
    let field = after(&format!("{MUSTERED} - EB")).field;
    assert_eq!((field.round, field.turn, field.army(Side::Blue).ready()), (1, Side::Red, 0));
}

#[test]
fn on_the_bridges_a_unit_reaches_the_next_lane_and_no_farther() {
    let mut duel = on(Ground::Bridges, "1 2 3 - 4 -");
    assert_eq!(duel.obey(&command("AG")), Err(Refusal::OutOfReach));
    assert_eq!(duel.field.targets(Side::Blue.at(0)).count(), 2);
    duel.obey(&command("AF")).unwrap();
    assert_eq!(Vec::from_iter(duel.field.ready()), [0, 1].map(|place| Side::Red.at(place)));
}

#[test]
fn a_rival_yields_after_a_round_to_three_times_its_army_but_a_player_never_does() {
    let after_a_round = |red| {
        let mut field = after("5 3 - -").field;
        field.armies[1].duellist = red;
        while field.round == 1 && !field.is_over {
            field.play(Move::Pass);
        }
        (field.has_yielded(), field.winner())
    };
    assert_eq!(after_a_round(Duellist::Milo), (true, Some(Side::Blue)));
    assert_eq!(after_a_round(Duellist::Red), (false, None));
}

#[test]
fn each_other_ground_bends_its_one_rule() {
    let left = |ground, moves: &str| {
        unit(&on(ground, &format!("{MUSTERED} {moves}")), "F").troop.vitality()
    };
    // The orcs have a strength of 150. The two trolls have a protection of 60, beside tauren with 180.
    let half = Amount::from_hundredths(50);
    assert_eq!(left(Ground::Meadow, "AF"), Amount::whole(110));
    assert_eq!(left(Ground::Marsh { most: Amount::whole(100) }, "AF"), Amount::whole(160));
    assert_eq!(left(Ground::Eclipse { first: half }, "AF"), Amount::whole(185));
    assert_eq!(left(Ground::Sands, "BE FB AF"), Amount::whole(50));
}

/// With each race's talent, which the other tests leave out.
fn talented(moves: &str) -> Duel {
    let mut duel = on(Ground::Meadow, "");
    for offer in Arc::make_mut(&mut duel.field.market) {
        if let Ware::Unit(unit) = &mut offer.ware {
            unit.talent = TUNING.talents.get(&unit.race).copied();
        }
    }
    moves.split_whitespace().for_each(|short| drop(duel.obey(&command(short)).unwrap()));
    duel
}

#[test]
fn tauren_guard_their_neighbours_until_struck_and_trolls_regrow_between_rounds() {
    let left = |moves: &str| unit(&talented(&format!("{MUSTERED} {moves}")), "F").troop.vitality();
    // The orcs have a strength of 150. The two trolls have a protection of 60, beside tauren with 180.
    assert_eq!(left("AF"), Amount::whole(200));
    assert_eq!(left("BE EB AF"), Amount::whole(110));
    assert_eq!(left("BE EB AF FB"), Amount::whole(200));
}

#[test]
fn orcs_keep_their_strength_to_the_last_and_humans_pounce_on_the_exposed() {
    // Two tauren and thirteen humans, with a strength of 487.5, face four orcs and six tauren.
    let duel = talented("4 1 2 5 - - EA");
    let (humans, orcs, tauren) = (Side::Blue.at(1), Side::Red.at(0), Side::Red.at(1));
    let blow = Move::Attack { attacker: humans, target: orcs };
    let after = duel.field.just_after(blow);
    assert_eq!((after.unit(orcs).troop.standing(), after.unit(humans).felled), (1, 3));
    assert_eq!(after.power(orcs).strength, Amount::whole(150));
    let opened = talented("4 1 2 5 - - EA AF FA").field;
    assert_eq!(opened.forecast(humans, tauren).blow.damage(), Amount::whole(731));
}

#[test]
fn the_easy_level_has_plain_rules_and_the_others_meet_every_ground() {
    let grounds =
        |level| Vec::from_iter((0..40).map(|seed| TUNING.ground(&Deal::plain(seed, level))));
    assert_eq!(grounds(Level::Easy), [Ground::Meadow; 40]);
    assert!(TUNING.grounds.iter().all(|ground| grounds(Level::Normal).contains(ground)));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let out_of_turn = Refusal::OutOfTurn { turn: Duellist::Blue, owner: Duellist::Red };
    let short = Refusal::PurseShort { price: Amount::whole(130), purse: Amount::whole(118) };
    let struck = format!("{MUSTERED} AE EA");
    for (moves, refused, cause) in [
        ("", "0", Refusal::NoSuchOffer { most: 10 }),
        ("", "11", Refusal::NoSuchOffer { most: 10 }),
        ("", "6", Refusal::NotAUnit),
        ("", "6A", Refusal::NoSuchUnit(Name::literal("A"))),
        ("1", "1", Refusal::Sold),
        ("1 2", "3E", Refusal::NotARune),
        ("1 2 3", "5", short),
        ("1 2 3", "6E", out_of_turn.clone()),
        ("1 2 3", "AE", Refusal::NoBattleYet),
        ("1 - 2 3 4", "5", Refusal::NoPlace),
        ("1 - 6A 7A", "9A", Refusal::TooManyRunes { most: 2 }),
        (MUSTERED, "5", Refusal::MusterIsOver),
        (MUSTERED, "EA", out_of_turn),
        (MUSTERED, "AB", Refusal::OwnSide),
        (&struck, "AE", Refusal::HasStruck),
        ("5 1 3 - - AF", "FA", Refusal::Fallen),
        ("- -", "1", Refusal::Over),
    ] {
        let mut duel = after(moves);
        let before = serde_json::to_string(&duel).unwrap();
        assert_eq!(duel.obey(&command(refused)), Err(cause), "{refused} after {moves}");
        assert_eq!(serde_json::to_string(&duel).unwrap(), before);
    }
}

#[test]
fn a_name_takes_no_turn_and_stands_for_its_unit_and_no_two_things_share_one() {
    let mut duel = after(MUSTERED);
    let mut name = |unit: &'static str, part, name: &'static str| {
        duel.obey(&Command::Name { unit: Name::literal(unit), part, name: Name::literal(name) })
    };
    name("a", Part::Unit, "Éloïse").unwrap();
    name("ÉLOÏSE", Part::Weapon, "Excalibur").unwrap();
    for taken in ["éloïse", "excalibur", "h"] {
        assert_eq!(name("B", Part::Unit, taken), Err(Refusal::NameTaken(Name::literal(taken))));
    }
    let (attacker, target) = (Name::literal("Éloïse"), Name::literal("f"));
    duel.obey(&Command::Attack { attacker, target }).unwrap();
    assert_eq!(unit(&duel, "F").troop.vitality(), Amount::whole(200 - (150 - 60)));
}

#[test]
fn any_duel_ends_and_can_be_saved_at_every_move_and_the_rival_never_repeats_itself() {
    for seed in 0..40 {
        let (mut duel, mut dice) =
            (Duel::new(Deal::plain(seed, Level::Hard)), Dice::new(Seed(seed), "test"));
        let mut said = vec![];
        while let Some(&turn) = dice.pick(&duel.field.moves()) {
            for event in duel.obey(&turn.into()).unwrap() {
                assert!(!said.contains(&event));
                said.extend(matches!(event, Event::Said(_)).then_some(event));
            }
            let saved = serde_json::to_string(&duel.field).unwrap();
            assert_eq!(serde_json::from_str::<Field>(&saved).unwrap(), duel.field);
        }
        assert!(duel.field.is_over && duel.field.moves_made <= 14 + 2 + 24);
    }
}

#[test]
fn a_save_in_which_nobody_could_move_is_refused() {
    let mut saved = serde_json::to_value(duel().field).unwrap();
    saved["round"] = 1.into();
    assert!(serde_json::from_value::<Field>(saved).is_err());
}

#[test]
fn the_last_round_ends_once_one_army_leads_and_nobody_could_fall() {
    let last_round = |muster| {
        let mut field = after(muster).field;
        while !field.is_last_round() {
            field.play(field.moves()[0]);
        }
        field
    };
    // Two trolls and two tauren fell nobody. Level armies fight on, for the tie.
    assert!(!last_round("3 4 - 6A -").is_over);
    // Six tauren and two have no blow that could fell anyone.
    let field = last_round("2 4 - -");
    assert!(field.is_over);
}

#[test]
fn a_blow_tells_the_most_that_its_answer_could_fell() {
    // The trolls lead, and barely scratch the orcs, who strike last and then open the next round.
    let field = after("1 3 - -").field;
    assert_eq!(fallen(&field.worst_answer(field.moves()[0])), 2);
}
