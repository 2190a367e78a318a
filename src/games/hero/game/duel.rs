//! A duel, blow by blow. The forecast is the same fight, on a copy.

use std::cmp::Ordering;

use super::Foe;
use crate::rules::{
    Amount,
    arena::{Blow, Power, Weapon},
};

/// A forecast gives up after this many exchanges, more than a day has steps for.
const LONGEST: u16 = 40;
const LEAST_ROAR_PAIN: u8 = 10;

/// The hero's blow, and the answer of a foe who still stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exchange {
    pub dealt: Blow,
    pub vitality: u8,
    pub taken: Option<Blow>,
    pub hp: u8,
}

/// How a duel would end if it were fought to the finish.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forecast {
    pub first: Exchange,
    /// A step is spent on each exchange.
    pub steps: u16,
    /// The hero's hit points at the end.
    pub hp: u8,
    pub won: bool,
}

/// A weapon's figures for a wielder with this much vitality. Duels are fought without fatigue.
pub fn power(weapon: &Weapon, vitality: u8) -> Power {
    weapon.power(Amount::whole(vitality.into()), false)
}

/// How a spare weapon compares with the one in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Better,
    Worse,
    Same,
    /// It is better in one way and worse in another.
    Mixed,
}

/// Invisibility counts beside the two figures, since it changes neither of them.
pub fn compare(spare: &Weapon, weapon: &Weapon, hp: u8) -> Comparison {
    let held = power(weapon, hp);
    let offered = power(spare, hp);
    let orders = [
        offered.strength.cmp(&held.strength),
        offered.protection.cmp(&held.protection),
        spare.is_invisible().cmp(&weapon.is_invisible()),
    ];
    let gains = orders.contains(&Ordering::Greater);
    let loses = orders.contains(&Ordering::Less);
    if gains && loses {
        Comparison::Mixed
    } else if gains {
        Comparison::Better
    } else if loses {
        Comparison::Worse
    } else {
        Comparison::Same
    }
}

/// Damage in whole points, rounded up.
pub fn points(blow: Blow) -> u8 {
    u8::try_from(blow.damage().ceil()).unwrap_or(u8::MAX)
}

pub(super) fn strike(weapon: &mut Weapon, vitality: u8, target: &Weapon, its_vitality: u8) -> Blow {
    let invisible = weapon.is_invisible();
    let blow = Blow::new(power(weapon, vitality), invisible, power(target, its_vitality));
    weapon.swing();
    blow
}

pub(super) fn exchange(weapon: &mut Weapon, hp: u8, foe: &mut Foe) -> Exchange {
    let dealt = strike(weapon, hp, &foe.weapon, foe.vitality);
    foe.vitality = foe.vitality.saturating_sub(points(dealt));
    let taken = (foe.vitality > 0).then(|| strike(&mut foe.weapon, foe.vitality, weapon, hp));
    Exchange {
        dealt,
        vitality: foe.vitality,
        taken,
        hp: hp.saturating_sub(taken.map_or(0, points)),
    }
}

impl Forecast {
    /// A roar that fails costs what the fight would, up to `most`, so that neither is plainly better.
    pub fn roar_pain(&self, hp: u8, most: u8) -> u8 {
        (hp - self.hp).max(LEAST_ROAR_PAIN).min(most)
    }

    pub fn new(weapon: &Weapon, hp: u8, foe: &Foe) -> Self {
        let mut weapon = weapon.clone();
        let mut foe = foe.clone();
        let first = exchange(&mut weapon, hp, &mut foe);
        let mut steps = 1;
        let mut hp = first.hp;
        while foe.vitality > 0 && hp > 0 && steps < LONGEST {
            hp = exchange(&mut weapon, hp, &mut foe).hp;
            steps += 1;
        }
        Self { first, steps, hp, won: foe.vitality == 0 }
    }
}
