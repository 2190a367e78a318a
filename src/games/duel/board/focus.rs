//! What the cursor is on, and where the arrows take it.

use std::cmp::Reverse;

use crate::{
    games::duel::{
        bot::appeal,
        game::{Field, Move, Side, UnitId},
    },
    kit::board::{Direction, cycled},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Offer(usize),
    /// A unit of either army, looked at during the muster.
    Sheet(UnitId),
    /// The unit that a chosen rune would go to.
    Bearer {
        offer: usize,
        unit: UnitId,
    },
    Attacker(UnitId),
    Aim {
        attacker: UnitId,
        target: UnitId,
    },
}

impl Focus {
    /// Where a turn starts. In the muster, it is the next offer from `near` on that can be bought.
    pub fn first(field: &Field, near: usize) -> Option<Self> {
        let moves = field.moves();
        let offers = moves.iter().filter_map(|turn| match *turn {
            Move::Buy { offer } | Move::Bind { offer, .. } => Some(offer),
            Move::Pass | Move::Attack { .. } => None,
        });
        if let Some(offer) = offers.min_by_key(|offer| (*offer < near, *offer)) {
            return Some(Self::Offer(offer));
        }
        field.ready().next().map(Self::Attacker)
    }

    /// Where Enter would make a move. No cursor passes.
    pub fn on(turn: Move) -> Option<Self> {
        match turn {
            Move::Buy { offer } => Some(Self::Offer(offer)),
            Move::Bind { offer, unit } => Some(Self::Bearer { offer, unit }),
            Move::Pass => None,
            Move::Attack { attacker, target } => Some(Self::Aim { attacker, target }),
        }
    }

    /// On the enemy that a unit would hurt the most, counting the blow that this would take from it.
    pub fn aiming(field: &Field, attacker: UnitId) -> Option<Self> {
        let worth = |target: &UnitId| {
            let turn = Move::Attack { attacker, target: *target };
            let blunted =
                field.power(*target).strength - field.just_after(turn).power(*target).strength;
            let spared = if field.unit(*target).is_ready() { blunted.floor() } else { 0 };
            Reverse(appeal(field, turn) + u64::from(spared))
        };
        Some(Self::Aim { attacker, target: field.targets(attacker).min_by_key(worth)? })
    }

    /// On the unit that a rune would do the most for, among those that can take it.
    pub fn bearing(field: &Field, offer: usize) -> Option<Self> {
        let worth = |unit: &UnitId| {
            let turn = Move::Bind { offer, unit: *unit };
            (
                field.check(turn).is_ok(),
                appeal(field, turn),
                field.unit(*unit).troop.power().strength,
            )
        };
        let unit = field.standing(field.turn).max_by_key(worth)?;
        Some(Self::Bearer { offer, unit })
    }

    /// The unit that has the pointer.
    pub fn unit(self) -> Option<UnitId> {
        match self {
            Self::Offer(_) => None,
            Self::Sheet(unit) | Self::Bearer { unit, .. } | Self::Attacker(unit) => Some(unit),
            Self::Aim { target, .. } => Some(target),
        }
    }

    pub fn attacker(self) -> Option<UnitId> {
        match self {
            Self::Attacker(attacker) | Self::Aim { attacker, .. } => Some(attacker),
            Self::Offer(_) | Self::Sheet(_) | Self::Bearer { .. } => None,
        }
    }

    /// Up and down stay in one list.
    pub fn along(self, field: &Field, by: isize) -> Self {
        let in_its_army = |unit: UnitId| next(field.standing(unit.side), unit, by);
        match self {
            Self::Offer(offer) => Self::Offer(next(field.offers().map(|it| it.0), offer, by)),
            Self::Sheet(unit) => Self::Sheet(in_its_army(unit)),
            Self::Bearer { offer, unit } => Self::Bearer { offer, unit: in_its_army(unit) },
            Self::Attacker(unit) => Self::Attacker(next(field.ready(), unit, by)),
            Self::Aim { attacker, target } => {
                Self::Aim { attacker, target: next(field.targets(attacker), target, by) }
            }
        }
    }

    /// Left and right cross the field. `near` is the offer to come back to.
    pub fn across(self, field: &Field, direction: Direction, near: usize) -> Option<Self> {
        let towards = if direction == Direction::Left { Side::Blue } else { Side::Red };
        match self {
            Self::Offer(_) => field.standing(towards).next().map(Self::Sheet),
            _ if self.unit()?.side == towards => None,
            Self::Attacker(attacker) => Self::aiming(field, attacker),
            Self::Sheet(_) | Self::Bearer { .. } | Self::Aim { .. } => self.back(field, near),
        }
    }

    /// The step before, in a choice of two steps.
    pub fn back(self, field: &Field, near: usize) -> Option<Self> {
        match self {
            Self::Offer(_) | Self::Attacker(_) => None,
            Self::Sheet(_) => Self::first(field, near),
            Self::Bearer { offer, .. } => Some(Self::Offer(offer)),
            Self::Aim { attacker, .. } => Some(Self::Attacker(attacker)),
        }
    }
}

fn next<T: Copy + PartialEq>(list: impl Iterator<Item = T>, current: T, by: isize) -> T {
    let list = Vec::from_iter(list);
    let place = list.iter().position(|it| *it == current).unwrap_or(0);
    list.get(cycled(place, by, list.len())).copied().unwrap_or(current)
}
