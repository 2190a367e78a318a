//! What a night is said to cost, before it and after it.

use super::*;
use crate::{
    games::arena::text::verdict,
    kit::{
        bot::Strategy,
        text::{Describe, Lang, Say},
    },
};

/// Eight thieves come for 2 coins each, to an empty gate, and the market has nothing.
fn robbed() -> ArenaGame {
    let mut game = siege(&[]);
    raid(&mut game).rule = Some(Rule::Steal);
    game.town.purse = Amount::whole(16);
    game.town.market = Arc::new([]);
    game
}

/// The hero has 1 hit point, and the tauren hold back all that the orcs can do to the wall.
fn guarded() -> ArenaGame {
    let mut game = siege(&[company("tauren", Horde, 4)]);
    game.town.units[0].company.holds = Amount::whole(100);
    let weapon = company("human", Horde, 1).troop.weapon;
    let champion = Some(Champion { name: Name::literal("Aria"), vitality: Amount::ONE, weapon });
    game.town.set_support(West, Support { champion, ..Support::default() });
    game
}

fn told(events: &[Event]) -> String {
    events.iter().map(|event| event.say(Lang::En)).collect()
}

#[test]
fn a_gate_that_thieves_get_through_never_holds() {
    let mut game = robbed();
    let cost = Cost { coins: Amount::whole(16), ..Cost::default() };
    assert_eq!(game.town.cost(), cost);
    assert_eq!(verdict(Lang::En, cost), "coins −16");
    assert_eq!(ArenaGame::plan(&game.view()), (Command::Next, Reason::Endures { cost }));
    play(&mut game, Command::Next);
    assert_eq!(game.town.nights()[0].cost(West), Some(cost));
}

#[test]
fn a_gate_where_the_guard_is_knocked_out_never_holds() {
    let mut game = guarded();
    let cost = Cost { champion_falls: true, ..Cost::default() };
    assert_eq!(game.town.cost(), cost);
    assert_eq!(verdict(Lang::En, game.town.forecast(West)), "hero KO");
    assert!(game.view().describe(Lang::En).concat().contains("Aria would be knocked out"));
    let news = told(&play(&mut game, Command::Next));
    assert!(news.contains("the guard is down") && !news.contains("holds"), "{news}");
    assert_eq!(game.town.nights()[0].cost(West), Some(cost));
}

#[test]
fn the_wall_never_loses_more_than_was_left() {
    let mut game = siege(&[]);
    game.town.wall = Amount::whole(5);
    assert!(told(&play(&mut game, Command::Next)).contains("wall −5."));
    let worst = WorstNight { night: 1, loss: Amount::whole(5), gate: West };
    assert_eq!(game.town.worst_night(), Some(worst));
}
