//! What a position is worth, in points of wall: tonight exactly, tomorrow nearly, the rest by rule of thumb.

use std::cmp::Reverse;

use crate::{
    games::arena::game::{
        Aftermath, Battle, BattleResult, Company, Defender, Gate, Raid, Rank, Town, Unit, Who,
    },
    kit::game::DAYS,
    rules::{Amount, arena::FULL_VITALITY},
};

/// Tomorrow's market can still undo some of tomorrow's loss.
const TOMORROW: f64 = 0.9;
/// The protection of a usual raid.
const ARMOUR: f64 = 30.0;
// What one of each saves of the wall on a later night: a point of strength in a battalion or in a horde,
// a point of wall held back, a point of protection, a general and a coin.
const SLOW_STRENGTH: f64 = 0.021;
const QUICK_STRENGTH: f64 = 0.03;
const HOLDING: f64 = 0.15;
const SHIELD: f64 = 0.006;
const GENERAL: f64 = 1.2;
const COIN: f64 = 0.055;
/// Each raid meets only one gate, so strength that is piled up there counts for less.
const CROWDING: f64 = 0.02;
/// More protection than this is seldom needed.
const FULL_SHIELD: f64 = 150.0;
/// What is left of a unit's strength once its fleeting rune is spent.
const FADED: f64 = 0.6;
/// What a dare would have brought, had every gate held.
const LOST_DARE: f64 = 12.0;
/// What a fallen wall costs, which is more than anything else can gain.
const DEFEAT: f64 = 1000.0;

pub fn worth(town: &Town) -> f64 {
    appraise(town, f64::NEG_INFINITY)
}

/// The worth, if it is above a floor.
pub fn worth_above(town: &Town, floor: f64) -> Option<f64> {
    Some(appraise(town, floor)).filter(|worth| *worth > floor)
}

/// Below the floor, it may say too much. Most positions are that poor, and need no rehearsal of tomorrow.
fn appraise(town: &Town, floor: f64) -> f64 {
    let wall = town.wall().to_f64();
    if town.progress().over {
        return wall + if town.warlord_fell() { town.tuning().prize.to_f64() } else { 0.0 };
    }
    let mut units = Vec::with_capacity(town.units().len());
    let mut lost = Amount::ZERO;
    let mut prize = 0.0;
    let mut coins = town.purse().to_f64();
    let choice = town.leader().map(|(gate, _)| (gate, should_aim(town)));
    for gate in Gate::EACH {
        let Aftermath { outcome, units: left, .. } =
            town.aftermath_if(gate, choice == Some((gate, true)));
        lost += outcome.loss;
        prize += prize_won(town, gate, &outcome);
        coins += outcome.bounty.to_f64() - outcome.stolen.to_f64();
        units.extend(left);
    }
    let loss = lost.to_f64();
    let mut worth = wall - loss + prize;
    if town.is_dared() && loss > 0.0 {
        worth -= LOST_DARE;
    }
    if loss >= wall {
        worth -= DEFEAT;
    }
    let nights = nights_left(town);
    if nights == 0.0 {
        return worth;
    }
    worth += coin(town) * coins;
    let at_best = worth + (nights - 1.0) * army(&units);
    if at_best <= floor {
        return at_best;
    }
    worth -= TOMORROW * tomorrow(town, town.wall() - lost, &mut units);
    worth + (nights - 1.0) * army(&units)
}

fn nights_left(town: &Town) -> f64 {
    f64::from(DAYS - town.day())
}

/// What a coin in tomorrow's purse is worth.
fn coin(town: &Town) -> f64 {
    nights_left(town) * COIN
}

fn prize_won(town: &Town, gate: Gate, outcome: &BattleResult) -> f64 {
    let is_warlord = town.tonight(gate).and_then(Raid::rank) == Some(Rank::Warlord);
    if outcome.felled && is_warlord { town.tuning().prize.to_f64() } else { 0.0 }
}

/// Whether the defenders do better to strike tonight's leader first. A position is worth its better choice.
pub fn should_aim(town: &Town) -> bool {
    let Some((gate, _)) = town.leader() else { return false };
    let others = Gate::EACH.into_iter().filter(|other| *other != gate);
    let wall = town.wall() - others.map(|other| town.forecast(other).loss).sum();
    let value = |is_aimed| {
        let Aftermath { outcome, units, .. } = town.aftermath_if(gate, is_aimed);
        let later = nights_left(town) * army(&units) + coin(town) * outcome.bounty.to_f64();
        (outcome.loss < wall, prize_won(town, gate, &outcome) - outcome.loss.to_f64() + later)
    };
    value(true) > value(false)
}

fn keep_wounds(units: &mut Vec<Unit>, line: Vec<Defender>) {
    for Defender { who, company } in line {
        if let Some(unit) = units.iter_mut().find(|unit| Who::Unit(unit.tag) == who) {
            unit.company = company;
        }
    }
    units.retain(|unit| unit.company.troop.stands());
}

/// Tomorrow's battle at one gate, with the units that would be posted there.
struct Rehearsal<'a> {
    gate: Gate,
    wall: Amount,
    posted: Vec<&'a Unit>,
    loss: f64,
    survivors: Vec<Defender>,
}

impl<'a> Rehearsal<'a> {
    fn new(town: &Town, gate: Gate, wall: Amount, posted: Vec<&'a Unit>) -> Self {
        let Some(mut battle) = town.next_battle_with(gate, posted.iter().copied(), wall) else {
            return Self { gate, wall, posted, loss: 0.0, survivors: vec![] };
        };
        let outcome = battle.fight(|_| ());
        let rate = if battle.raid.steals() { coin(town) } else { 1.0 };
        let loss = rate * (threat(&battle, &outcome) - outcome.held.to_f64()).max(0.0);
        Self { gate, wall, posted, loss, survivors: battle.line }
    }

    fn joined_by(&self, unit: &'a Unit, town: &Town) -> Self {
        Self::new(town, self.gate, self.wall, self.posted.iter().copied().chain([unit]).collect())
    }
}

/// Tomorrow's loss, once each unit that can march, the strongest first, has gone where it saves most.
fn tomorrow(town: &Town, wall: Amount, units: &mut Vec<Unit>) -> f64 {
    let mut rehearsals = Gate::EACH.map(|gate| {
        let camped = units.iter().filter(|unit| unit.company.is_slow() && unit.gate == gate);
        Rehearsal::new(town, gate, wall, camped.collect())
    });
    let mut quick: Vec<_> = units.iter().filter(|unit| !unit.company.is_slow()).collect();
    quick.sort_by_key(|unit| {
        (unit.company.is_general(), Reverse(unit.company.troop.power().strength))
    });
    for unit in quick {
        if let Some(joined) = best_reinforced(town, &rehearsals, unit) {
            let index = joined.gate as usize;
            rehearsals[index] = joined;
        }
    }
    let loss = rehearsals.iter().map(|rehearsal| rehearsal.loss).sum();
    for survivors in rehearsals.map(|rehearsal| rehearsal.survivors) {
        keep_wounds(units, survivors);
    }
    loss
}

/// The rehearsal in which one more unit saves most, if it saves anything.
fn best_reinforced<'a>(
    town: &Town,
    rehearsals: &[Rehearsal<'a>],
    unit: &'a Unit,
) -> Option<Rehearsal<'a>> {
    let mut best = None;
    let mut most_saved = 0.0;
    for rehearsal in rehearsals {
        if rehearsal.loss <= most_saved || rehearsal.posted.len() >= town.tuning().room {
            continue;
        }
        let joined = rehearsal.joined_by(unit, town);
        let saved = rehearsal.loss - joined.loss;
        if saved > most_saved {
            most_saved = saved;
            best = Some(joined);
        }
    }
    best
}

/// Counts a wounded raider in part, since tomorrow's market may finish it off.
fn threat(Battle { raid, .. }: &Battle, outcome: &BattleResult) -> f64 {
    if outcome.through == 0 {
        return 0.0;
    }
    let whole = raid.troop.vitality().to_f64() / FULL_VITALITY.to_f64();
    raid.damage.to_f64() * (whole + f64::from(outcome.through)) / 2.0
}

/// What some units that fight together are worth on a later night.
#[derive(Clone, Copy, Default)]
struct Group {
    force: f64,
    /// The best protection among them, since that unit draws the blows.
    shield: f64,
}

impl Group {
    fn add(&mut self, company: &Company) {
        let troop = &company.troop;
        let health = troop.vitality().to_f64() / (FULL_VITALITY * troop.standing()).to_f64();
        let power = troop.power();
        let mut strength = power.strength.to_f64() * health;
        if troop.weapon.blows_left().or(troop.weapon.days_left()).is_some() {
            strength *= FADED;
        }
        let armour = if troop.is_invisible() { ARMOUR / 2.0 } else { ARMOUR };
        let rate = if company.is_slow() { SLOW_STRENGTH } else { QUICK_STRENGTH };
        let holding = HOLDING * company.held().to_f64() * health;
        self.force += rate * (strength - armour).max(0.0) + holding;
        self.shield = self.shield.max(power.protection.to_f64().min(FULL_SHIELD) * health);
    }
}

/// The wall that these units should save on a night that cannot be seen yet.
fn army(units: &[Unit]) -> f64 {
    // A gate has no use for a second general.
    let generals = units.iter().filter(|unit| unit.company.is_general()).take(Gate::EACH.len());
    let mut worth = GENERAL * generals.count() as f64;
    let mut camps = [Group::default(); 3];
    let mut marching = Group::default();
    for Unit { company, gate, .. } in units {
        let group = if company.is_slow() { &mut camps[*gate as usize] } else { &mut marching };
        group.add(company);
    }
    for Group { force, shield } in camps {
        worth += force / (1.0 + CROWDING * force) + SHIELD * shield;
    }
    worth + (marching.force + SHIELD * marching.shield)
}
