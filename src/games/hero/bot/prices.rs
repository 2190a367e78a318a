//! What the planner thinks things are worth, in hundredths of gold.

use crate::{
    games::hero::game::{Cache, DIE, Foe, Forecast, Site, Thing, View, Worth},
    rules::{Amount, Name, arena::Weapon, content::WeaponKind, hero::MAX_HP},
};

pub type Price = i32;
pub const GOLD: Price = 100;
const HIT_POINT: Price = 8;
const STEP: Price = 20;
/// How many duels like the one in [`handicap`] to expect in a hundred days.
const DUELS: Price = 15;
/// How many more times a tunnel is likely to be taken, at most.
const PASSAGES: u8 = 4;

/// Hit points are worth nothing once there is no day left to spend them on.
pub fn hit_point(days_left: u8) -> Price {
    HIT_POINT * Price::from(days_left.min(3)) / 3
}

/// What a night out is likely to cost a bag of this worth. A thief takes a part, which may be won back.
pub fn theft(view: &View, carried: Price) -> Price {
    carried.max(0) * Price::from(view.tuning.thieves.min(DIE)) / Price::from(DIE) / 4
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

/// What a thing is worth in the hero's hands, and to the town.
#[derive(Clone, Copy)]
pub struct Uses {
    pub hero: Price,
    pub town: Price,
}

impl Uses {
    pub fn best(self) -> Price {
        self.hero.max(self.town)
    }

    pub fn favours_the_hero(self) -> bool {
        self.hero > self.town
    }
}

pub fn uses(view: &View, thing: &Thing) -> Uses {
    let in_gold = |gold: u8| Price::from(gold) * GOLD;
    let worth = view.tuning.worth.unwrap_or(Worth { rune: 0, weapon: 0 });
    match thing {
        Thing::Treasure { gold, .. } => Uses { hero: 0, town: in_gold(*gold) },
        Thing::Parcel(errand) => Uses { hero: 0, town: in_gold(errand.worth) },
        Thing::Salve => {
            Uses { hero: Price::from(view.tuning.salve) * hit_point(view.days_left()), town: 0 }
        }
        Thing::Weapon(weapon) => Uses { hero: upgrade(view, weapon), town: in_gold(worth.weapon) },
        Thing::Rune(rune) => {
            let mut bound = view.weapon.clone();
            let hero = if bound.improve(*rune).is_ok() { upgrade(view, &bound) } else { 0 };
            Uses { hero, town: in_gold(worth.rune) }
        }
    }
}

/// What the next dig is worth, for one who then stops at the best moment.
pub fn dig(view: &View, cache: &Cache, staked: u32) -> Price {
    let pain = Price::from(view.tuning.cave_in) * hit_point(view.days_left());
    let time = Price::from(view.tuning.dig_steps) * STEP / 2;
    let layers: Vec<_> = cache.odds().collect();
    // The layers are priced from the bottom up, since each is worth the better of stopping and digging on.
    let mut worth = 0;
    for (depth, layer) in layers.iter().enumerate().rev() {
        let staked = depth.checked_sub(1).map_or(staked, |above| layers[above].gold.into());
        let if_it_caves = (staked / 2) as Price * GOLD - pain;
        let if_it_holds = worth.max(Price::from(layer.gold) * GOLD);
        let bad_odds = Price::from(layer.risk);
        let good_odds = Price::from(DIE) - bad_odds;
        worth = (if_it_holds * good_odds + if_it_caves * bad_odds) / Price::from(DIE) - time;
    }
    worth
}

/// What a shut tunnel would save on later trips, where the gate is now `back` steps away.
/// There is no price for one that would not repay its spadework, even with the walk home.
pub fn tunnel(view: &View, site: &Site, back: u16) -> Option<Price> {
    let saving = Price::from(back) - Price::from(site.tunnel?);
    let later = saving * Price::from(view.days_left().min(PASSAGES));
    (saving + later > site.spadework?.into()).then_some(later * STEP)
}
