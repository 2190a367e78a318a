//! Worn units and spare coins: tomorrow's forecast, rest, sales and fresh markets.

use super::*;

/// Four humans, bought for 20, who have lost 300 of their 400 vitality.
fn worn() -> ArenaGame {
    let mut game = siege(&[company("human", Battalion, 4)]);
    game.town.units[0].company.troop.suffer(Amount::whole(300));
    game
}

#[test]
fn tomorrows_forecast_counts_tonights_losses() {
    let mut game = siege(&[company("human", Battalion, 4)]);
    game.town.tomorrow = game.town.tonight.clone();
    let tonight = game.town.forecast(West);
    let tomorrow = game.town.next_forecast(West).unwrap();
    assert!(tomorrow.loss > tonight.loss);
    play(&mut game, Command::Next);
    assert_eq!(game.town.forecast(West), tomorrow);
}

#[test]
fn tomorrows_forecast_of_the_wall_comes_true_all_through_a_siege() {
    for seed in 0..8 {
        let mut game = ArenaGame::deal(&Deal::plain(seed, Level::Easy));
        let mut dice = Dice::new(Seed(seed), "test");
        let mut foretold = None;
        while let Some(&command) = dice.pick(&game.moves()) {
            if let Some(foretold) = foretold.take() {
                assert_eq!(Gate::EACH.map(|gate| game.town.forecast(gate).loss), foretold);
            }
            if command == Command::Next {
                foretold = Some(Gate::EACH.map(|it| game.town.outlook(it).unwrap_or_default()));
            }
            play(&mut game, command);
        }
    }
}

#[test]
fn a_resting_unit_misses_the_night_and_regains_half_its_vitality() {
    let mut game = worn();
    play(&mut game, Command::Rest { unit: Tag::A });
    assert_eq!((duty(&game, Tag::A), strikes(&game)), (Duty::Rests, vec![]));
    play(&mut game, Command::Next);
    assert_eq!((duty(&game, Tag::A), game.town.wounds()), (Duty::Fights, Amount::whole(100)));
}

#[test]
fn an_unhurt_unit_cannot_rest_and_a_resting_one_can_be_called_back() {
    let rest = Command::Rest { unit: Tag::A };
    let fresh = siege(&[company("orc", Horde, 4)]);
    assert_eq!(fresh.check(&rest), Err(Refusal::Unhurt { unit: Tag::A }));
    let mut game = worn();
    play(&mut game, rest);
    assert_eq!(play(&mut game, rest), [Event::Roused { unit: Tag::A }]);
}

#[test]
fn a_unit_sells_for_half_its_price_less_its_wounds() {
    for (mut game, purse) in [(siege(&[company("orc", Horde, 4)]), 60), (worn(), 52)] {
        play(&mut game, Command::Dismiss { unit: Tag::A });
        assert_eq!(game.town.purse(), Amount::whole(purse));
    }
}

#[test]
fn a_sale_helps_to_pay_for_the_replacement() {
    let mut game = siege(&[company("orc", Horde, 4)]);
    game.town.purse = Amount::whole(30);
    assert!(game.town.needs_a_sale(game.town.offer(1).unwrap()));
    play(&mut game, Command::Replace { offer: 1, unit: Tag::A });
    assert_eq!(game.town.purse(), Amount::ZERO);
}

#[test]
fn each_fresh_market_costs_more_until_dawn_and_changes_no_later_one() {
    let mut game = siege(&[]);
    let mut thrifty = game.clone();
    play(&mut game, Command::Buy { offer: 1, gate: West });
    assert_eq!(play(&mut game, Command::Restock), [Event::Restocked { price: Amount::whole(4) }]);
    assert_eq!(game.town.offers().count(), 2);
    assert_eq!(game.check(&Command::Undo), Err(Refusal::NothingToUndo));
    let short = Refusal::PurseShort { missing: Amount::ONE };
    assert_eq!(game.check(&Command::Restock), Err(short));
    play(&mut game, Command::Next);
    play(&mut thrifty, Command::Next);
    assert_eq!(game.town.restock_price(), Some(Amount::whole(4)));
    assert_eq!(game.town.market, thrifty.town.market);
}

#[test]
fn a_champion_at_a_full_gate_fights_beside_every_unit() {
    let orcs = |heads| company("orc", Horde, heads);
    let mut game = siege(&[orcs(6), orcs(4), orcs(5)]);
    let weapon = orcs(1).troop.weapon;
    let champion = Champion { name: Name::literal("Aria"), vitality: Amount::whole(80), weapon };
    game.town.set_support(West, Support { champion: Some(champion), ..Support::default() });
    assert_eq!(game.town.battle(West).unwrap().line.len(), 4);
}

#[test]
fn where_units_heal_only_one_that_falls_to_the_last_is_lost() {
    for (heads, left) in [(4, 1), (1, 0)] {
        let mut game = siege(&[company("human", Battalion, heads)]);
        game.town.tuning.heals = true;
        assert!(!game.town.forecast(West).wounds.is_zero());
        play(&mut game, Command::Next);
        assert_eq!((game.town.units.len(), game.town.wounds()), (left, Amount::ZERO));
    }
}

#[test]
fn the_mason_mends_no_more_than_is_missing_and_can_be_sent_back() {
    let mut game = siege(&[]);
    assert_eq!(game.check(&Command::Mend), Err(Refusal::NothingToMend));
    game.town.wall = Amount::whole(98);
    let before = game.clone();
    let price = game.town.tuning.mason.price;
    assert_eq!(play(&mut game, Command::Mend), [Event::Mended { stones: Amount::whole(2), price }]);
    assert_eq!((game.town.wall, game.town.purse), (Amount::whole(100), Amount::whole(50) - price));
    play(&mut game, Command::Undo);
    assert_eq!(game, before);
}
