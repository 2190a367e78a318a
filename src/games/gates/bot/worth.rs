//! What a position is worth, in points of wall: tonight exactly, tomorrow nearly, the rest by rule of thumb.

use std::cmp::Reverse;

use crate::{
    games::gates::game::{Battle, Defender, Gate, Raid, Support, Town, Unit, Who},
    kit::game::DAYS,
    rules::arena::{FULL_VITALITY, RuneKind},
};

/// Tomorrow's market can still undo some of tomorrow's loss.
const TOMORROW: f64 = 0.9;
/// The protection of a usual raid.
const ARMOUR: f64 = 30.0;
// What each of these saves of the wall on a later night.
const SLOW_STRENGTH: f64 = 0.021;
const QUICK_STRENGTH: f64 = 0.03;
const HOLDING: f64 = 0.15;
const SHIELD: f64 = 0.006;
const GENERAL: f64 = 1.2;
const COIN: f64 = 0.055;
/// A coin that is kept today still counts for this much of tomorrow night.
const KEPT_COIN: f64 = 1.0;
/// Each raid meets only one gate, so strength that is piled up there counts for less.
const CROWDING: f64 = 0.02;
/// More protection than this is seldom needed.
const FULL_SHIELD: f64 = 150.0;
/// What is left of a unit's strength once its fleeting rune is spent.
const FADED: f64 = 0.6;
const DEFEAT: f64 = 1000.0;

pub fn worth(town: &Town) -> f64 {
    let wall = town.wall().to_f64();
    if town.progress().over {
        return wall;
    }
    let mut units = town.units().to_vec();
    let mut loss = 0.0;
    let mut coins = town.purse().to_f64();
    for mut battle in Gate::EACH.into_iter().filter_map(|gate| town.battle(gate)) {
        let outcome = battle.fight(|_| ());
        loss += outcome.loss.to_f64();
        coins += outcome.bounty.to_f64();
        keep_wounds(&mut units, battle.line);
    }
    let mut worth = wall - loss - if loss >= wall { DEFEAT } else { 0.0 };
    let nights = f64::from(DAYS - town.day());
    if nights > 0.0 {
        worth -= TOMORROW * tomorrow(town, &mut units);
        worth += (nights - 1.0) * army(&units) + (nights - 1.0 + KEPT_COIN) * COIN * coins;
    }
    worth
}

fn keep_wounds(units: &mut Vec<Unit>, line: Vec<Defender>) {
    for Defender { who, company } in line {
        if let Some(unit) = units.iter_mut().find(|unit| Who::Unit(unit.tag) == who) {
            unit.company = company;
        }
    }
    units.retain(|unit| unit.company.troop.stands());
}

/// Tomorrow's loss, once each unit that can march, the strongest first, has gone where it saves most.
fn tomorrow(town: &Town, units: &mut Vec<Unit>) -> f64 {
    let fight = |gate: Gate, posted: &[&Unit]| {
        // A champion may be elsewhere by then.
        let support = Support { boost: town.support(gate).boost, champion: None };
        let Some(raid) = town.tomorrow(gate) else { return (0.0, vec![]) };
        let mut battle = Battle::new(town, raid, posted.iter().copied(), &support);
        let outcome = battle.fight(|_| ());
        let loss = (threat(&battle.raid) - outcome.held.to_f64()).max(0.0);
        (loss, battle.line)
    };
    let (slow, mut quick): (Vec<_>, Vec<_>) = units.iter().partition(|it| it.company.is_slow());
    quick.sort_by_key(|unit| {
        (unit.company.is_general(), Reverse(unit.company.troop.power().strength))
    });
    let mut posts = Gate::EACH
        .map(|gate| slow.iter().copied().filter(|it| it.gate == gate).collect::<Vec<_>>());
    let mut fights = Gate::EACH.map(|gate| fight(gate, &posts[gate as usize]));
    for unit in quick {
        let mut best = None;
        let mut most = 0.0;
        for (at, gate) in Gate::EACH.into_iter().enumerate() {
            if fights[at].0 > most && posts[at].len() < town.terms().room {
                posts[at].push(unit);
                let tried = fight(gate, &posts[at]);
                posts[at].pop();
                if fights[at].0 - tried.0 > most {
                    most = fights[at].0 - tried.0;
                    best = Some((at, tried));
                }
            }
        }
        if let Some((at, tried)) = best {
            posts[at].push(unit);
            fights[at] = tried;
        }
    }
    let loss = fights.iter().map(|(loss, _)| loss).sum();
    for (_, line) in fights {
        keep_wounds(units, line);
    }
    loss
}

/// Counts a wounded raider in part, since tomorrow's market may finish it off.
fn threat(raid: &Raid) -> f64 {
    let whole = raid.troop.vitality().to_f64() / FULL_VITALITY.to_f64();
    raid.damage.to_f64() * (whole + f64::from(raid.troop.standing())) / 2.0
}

/// The wall that these units should save on a night that cannot be seen yet.
fn army(units: &[Unit]) -> f64 {
    let mut worth = 0.0;
    // The slow units' worth and best protection at each gate, then those of the units that can march.
    let mut posts = [(0.0, 0.0_f64); 4];
    for Unit { company, gate, .. } in units {
        let troop = &company.troop;
        let health = troop.vitality().to_f64() / (FULL_VITALITY * troop.standing()).to_f64();
        let power = troop.power();
        let mut strength = power.strength.to_f64() * health;
        if troop.weapon.has(RuneKind::Fleeting) {
            strength *= FADED;
        }
        let armour = if troop.is_invisible() { ARMOUR / 2.0 } else { ARMOUR };
        let rate = if company.is_slow() { SLOW_STRENGTH } else { QUICK_STRENGTH };
        let post = &mut posts[if company.is_slow() { *gate as usize } else { 3 }];
        post.0 += rate * (strength - armour).max(0.0) + HOLDING * company.held().to_f64() * health;
        post.1 = post.1.max(power.protection.to_f64().min(FULL_SHIELD) * health);
        if company.is_general() {
            worth += GENERAL;
        }
    }
    for (at, (force, shield)) in posts.into_iter().enumerate() {
        let crowding = if at < 3 { 1.0 + CROWDING * force } else { 1.0 };
        worth += force / crowding + SHIELD * shield;
    }
    worth
}
