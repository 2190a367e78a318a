//! Moves chosen at a glance, with no look ahead.

use crate::{
    games::duel::game::{Field, Move, TUNING, Ware},
    rules::{Dice, arena::Power},
};

/// What a fighter is worth beside points of strength, when it is hired or felled.
const HEAD: u32 = 30;
/// Enough to pass rather than buy a trifle.
const PASSING: u32 = 15;

fn worth(power: Power) -> u32 {
    power.strength.floor().saturating_add(power.protection.floor() / 2)
}

/// What a move gains at once. Only moves of one turn can be compared.
pub fn appeal(field: &Field, turn: Move) -> u64 {
    let sum = |parts: [u32; 3]| parts.into_iter().map(u64::from).sum();
    let worth = |power| worth(field.ground.bounded(power));
    match turn {
        Move::Buy { offer } => match &field.market[offer].ware {
            Ware::Unit(unit) => sum([worth(unit.troop.power()), HEAD * unit.troop.heads(), 0]),
            Ware::Rune(_) => 0,
        },
        Move::Bind { offer, unit } => {
            let unit = field.unit(unit);
            let improved = field.rune(offer).map_or(0, |rune| worth(unit.power_with(rune)));
            improved.saturating_sub(worth(unit.troop.power())).into()
        }
        Move::Pass if field.is_muster() => PASSING.into(),
        Move::Pass => 0,
        Move::Attack { attacker, target } => {
            let forecast = field.forecast(attacker, target);
            let damage = forecast.blow.damage().min(field.unit(target).troop.vitality());
            let opening = if forecast.exposes { forecast.blow.protection.floor() / 8 } else { 0 };
            sum([damage.floor(), HEAD * forecast.fallen, opening])
        }
    }
}

/// The first of those that gain the most.
pub fn greedy_among(field: &Field, moves: impl IntoIterator<Item = Move>) -> Option<Move> {
    moves.into_iter().min_by_key(|turn| std::cmp::Reverse(appeal(field, *turn)))
}

/// A likely move, for the games that a search plays out.
pub fn plausible(field: &Field, dice: &mut Dice) -> Option<Move> {
    let least = if field.is_muster() { 0 } else { 50 };
    let blurred = |turn: &Move| appeal(field, *turn) * u64::from(dice.between(least, 100));
    field.moves().into_iter().max_by_key(blurred)
}

/// Takes the best of the few moves that it glances at. It never passes while it can buy.
pub fn beginner(field: &Field, dice: &mut Dice) -> Option<Move> {
    let mut moves = field.moves();
    dice.shuffle(&mut moves);
    let is_sensible = |turn: &Move| match *turn {
        Move::Buy { .. } => true,
        Move::Bind { .. } => field.army(field.turn).units.len() > 1,
        Move::Pass => false,
        Move::Attack { attacker, target } => {
            !field.forecast(attacker, target).blow.damage().is_zero()
        }
    };
    let glanced_at = moves.iter().copied().filter(is_sensible).take(TUNING.glances);
    greedy_among(field, glanced_at).or_else(|| field.moves().first().copied())
}
