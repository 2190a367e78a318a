//! What units are worth on a night that cannot be seen yet, by rule of thumb.

use crate::{
    games::gates::game::{Company, Gate},
    rules::{
        Amount,
        arena::{FULL_VITALITY, RuneKind},
    },
};

/// The protection of a usual raid.
const ARMOUR: f64 = 30.0;
// What one of each saves of the wall on a later night: a point of strength in a battalion or in a horde,
// a point of wall held back, a point of protection and a general.
const SLOW_STRENGTH: f64 = 0.021;
const QUICK_STRENGTH: f64 = 0.03;
const HOLDING: f64 = 0.15;
const SHIELD: f64 = 0.006;
const GENERAL: f64 = 1.2;
/// Each raid meets only one gate, so strength that is piled up there counts for less.
const CROWDING: f64 = 0.02;
/// More protection than this is seldom needed.
const FULL_SHIELD: f64 = 150.0;
/// What is left of a unit's strength once its fleeting rune is spent.
const FADED: f64 = 0.6;

/// All that the rule of thumb needs to know of one company.
#[derive(Clone, Copy)]
pub struct Sketch {
    pub is_slow: bool,
    pub is_general: bool,
    pub strength: Amount,
    force: f64,
    shield: f64,
}

impl Sketch {
    pub fn of(company: &Company) -> Self {
        let troop = &company.troop;
        let health = troop.vitality().to_f64() / (FULL_VITALITY * troop.standing()).to_f64();
        let power = troop.power();
        let mut strength = power.strength.to_f64() * health;
        if troop.weapon.has(RuneKind::Fleeting) {
            strength *= FADED;
        }
        let armour = if troop.is_invisible() { ARMOUR / 2.0 } else { ARMOUR };
        let rate = if company.is_slow() { SLOW_STRENGTH } else { QUICK_STRENGTH };
        let holding = HOLDING * company.held().to_f64() * health;
        Self {
            is_slow: company.is_slow(),
            is_general: company.is_general(),
            strength: power.strength,
            force: rate * (strength - armour).max(0.0) + holding,
            shield: power.protection.to_f64().min(FULL_SHIELD) * health,
        }
    }
}

/// Some units that fight together.
#[derive(Clone, Copy, Default)]
struct Group {
    force: f64,
    /// The best protection among them, since that unit draws the blows.
    shield: f64,
}

/// The wall that these units, each at its gate, should save on one night.
pub fn army(units: impl Iterator<Item = (Gate, Sketch)>) -> f64 {
    let mut worth = 0.0;
    let mut camps = [Group::default(); 3];
    let mut marching = Group::default();
    for (gate, unit) in units {
        let group = if unit.is_slow { &mut camps[gate as usize] } else { &mut marching };
        group.force += unit.force;
        group.shield = group.shield.max(unit.shield);
        if unit.is_general {
            worth += GENERAL;
        }
    }
    for Group { force, shield } in camps {
        worth += force / (1.0 + CROWDING * force) + SHIELD * shield;
    }
    worth + (marching.force + SHIELD * marching.shield)
}
