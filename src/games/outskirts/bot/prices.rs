//! What the planner thinks things are worth, in hundredths of gold.

use crate::{
    games::outskirts::game::{Cache, DIE, Find, Foe, Forecast, Thing, View, Worth},
    rules::{Amount, Name, arena::Weapon, content::WeaponKind, hero::MAX_HP},
};

pub type Price = i32;
pub const GOLD: Price = 100;
const HIT_POINT: Price = 8;
const STEP: Price = 20;
/// How many duels like the one in [`handicap`] to expect in a hundred days.
const DUELS: Price = 15;

/// Hit points are worth nothing once there is no day left to spend them on.
pub fn hit_point(days_left: u8) -> Price {
    HIT_POINT * Price::from(days_left.min(3)) / 3
}

/// What a duel costs in blood and time, from full health. A lost one costs more than any other.
pub fn duel(weapon: &Weapon, foe: &Foe) -> Price {
    let forecast = Forecast::new(weapon, MAX_HP, foe);
    let cost = Price::from(MAX_HP - forecast.hp) * HIT_POINT + Price::from(forecast.steps) * STEP;
    if forecast.won { cost } else { cost + 10 * GOLD }
}

/// What a weapon would cost against a middling foe.
pub fn handicap(weapon: &Weapon) -> Price {
    let race = Name::literal("foe");
    let strength = Amount::whole(21);
    let protection = Amount::whole(9);
    let kind = WeaponKind { name: race.clone(), aliases: vec![], strength, protection };
    duel(weapon, &Foe { race, weapon: Weapon::new(&kind), vitality: 90 })
}

/// What fighting with this weapon instead would save in the days that are left.
fn upgrade(view: &View, weapon: &Weapon) -> Price {
    let saved = handicap(&view.weapon) - handicap(weapon);
    saved.clamp(0, 6 * GOLD) * Price::from(view.days_left()) * DUELS / 100
}

/// What a piece of gear is worth in the hero's hands, and to the town.
pub fn uses(view: &View, thing: &Thing) -> (Price, Price) {
    let town = |pick: fn(Worth) -> u8| Price::from(view.terms.worth.map_or(0, pick)) * GOLD;
    match thing {
        Thing::Treasure { gold, .. } => (0, Price::from(*gold) * GOLD),
        Thing::Salve => (Price::from(view.terms.salve) * hit_point(view.days_left()), 0),
        Thing::Weapon(weapon) => (upgrade(view, weapon), town(|worth| worth.weapon)),
        Thing::Rune(rune) => {
            let mut bound = view.weapon.clone();
            (bound.improve(*rune).map_or(0, |()| upgrade(view, &bound)), town(|worth| worth.rune))
        }
    }
}

pub fn find(view: &View, find: &Find) -> Price {
    let (own, town) = uses(view, &find.thing);
    own.max(town)
}

/// What the next dig is worth, for one who then stops at the best moment.
pub fn dig(view: &View, cache: &Cache) -> Price {
    let pain = Price::from(view.terms.cave_in) * hit_point(view.days_left());
    let odds: Vec<_> = cache.odds().collect();
    odds.iter().rev().fold(0, |deeper, layer| {
        let held = deeper.max(Price::from(layer.gold) * GOLD);
        let risk = Price::from(layer.risk);
        (held * (Price::from(DIE) - risk) - pain * risk) / Price::from(DIE)
            - Price::from(view.terms.dig_steps) * STEP / 2
    })
}
