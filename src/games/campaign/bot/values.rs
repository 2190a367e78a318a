//! What the planner expects of things that no forecast shows, in points of wall.

use crate::{
    games::{
        arena::{self, Gate, Town},
        campaign::game::{Gift, Order, View},
    },
    kit::game::{DAYS, Family},
};

const STAMP: f64 = 5.0;
const STEP: f64 = 0.25;
const HIT_POINT: f64 = 0.02;
const COIN: f64 = 0.25;
/// A treat for a pet that is desperate.
const RESCUE: f64 = 4.0;

/// The wall, the army and the purse.
pub fn town(town: &Town) -> f64 {
    arena::bot::worth(&arena::View { town: town.clone() })
}

/// Beyond the forecasts.
pub fn favour(view: &View, family: Family) -> f64 {
    let Some(favour) = view.council.tuning.families.favour(family, view.progress.day) else {
        return 0.0;
    };
    let is_forecast = |gift: &&Gift| {
        matches!(gift, Gift::Coins(_) | Gift::Stones(_) | Gift::Care(_) | Gift::Heads(_))
    };
    favour.first_gifts().filter(|gift| !is_forecast(gift)).map(|gift| COIN * in_coins(gift)).sum()
}

/// What the planner would pay for a gift.
pub fn in_coins(gift: &Gift) -> f64 {
    match gift {
        Gift::Coins(coins) => coins.to_f64(),
        Gift::Stamp => STAMP / COIN,
        Gift::Stones(stones) => stones.to_f64() / COIN,
        Gift::Care(care) => care.to_f64() / 40.0,
        Gift::Heads(heads) => 6.0 * f64::from(*heads),
        Gift::Steps(steps) => STEP / COIN * f64::from(*steps),
        Gift::Salve(points) => HIT_POINT / COIN * f64::from(*points),
        Gift::Prize(_) | Gift::Recruit(_) => 15.0,
        Gift::Rare => 60.0,
        Gift::Map(_) | Gift::Meal | Gift::Playtime | Gift::Treat(_) => 4.0,
    }
}

/// What an order uses up besides coins.
pub fn cost(view: &View, order: &Order) -> f64 {
    match order {
        _ if view.progress.day == DAYS => 0.0,
        Order::Guard(post) => guard(view, *post) - guard(view, view.council.guard),
        Order::Heal => STAMP - relief(view),
        _ if order.takes_a_stamp() => STAMP,
        _ => 0.0,
    }
}

/// What the infirmary does for the pets, which no forecast shows.
fn relief(view: &View) -> f64 {
    RESCUE * view.helpers.pets.iter().filter(|pet| pet.is_desperate()).count() as f64
}

/// What a night on guard takes from tomorrow's walk.
/// It must not depend on where the units stand, or the steward and the Arena's planner could undo each other for ever.
fn guard(view: &View, post: Option<Gate>) -> f64 {
    let hero = post.and(view.helpers.champion.as_ref());
    let steps = STEP * f64::from(view.council.guard_price());
    hero.map_or(0.0, |hero| HIT_POINT * hero.vitality.to_f64() + steps)
}
