//! What the Duel is told, and what it answers.

use super::pieces::{Duellist, Side, UnitId};
use crate::{
    kit::game::{GameCommand, GameRefusal, Scope, Tab},
    rules::{Amount, Name, arena::Blow},
};

pub const SCOPE: Scope = Scope::Tab(Tab::Arena);

/// An offer goes by its number, from 1, and a unit by its letter or its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Buy { offer: usize },
    Bind { offer: usize, unit: Name },
    Pass,
    Attack { attacker: Name, target: Name },
    Name { unit: Name, part: Part, name: Name },
}

/// What is given a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Unit,
    Weapon,
}

impl GameCommand for Command {
    fn scope(&self) -> Scope {
        SCOPE
    }

    /// So that a prompt asks first, as the screen does.
    fn ends_the_day(&self) -> bool {
        *self == Self::Pass
    }

    fn is_a_note(&self) -> bool {
        matches!(self, Self::Name { .. })
    }
}

/// A turn of whoever is to move. An offer is a place in the market, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Buy { offer: usize },
    Bind { offer: usize, unit: UnitId },
    Pass,
    Attack { attacker: UnitId, target: UnitId },
}

impl From<Move> for Command {
    fn from(turn: Move) -> Self {
        match turn {
            Move::Buy { offer } => Self::Buy { offer: offer + 1 },
            Move::Bind { offer, unit } => Self::Bind { offer: offer + 1, unit: unit.letter() },
            Move::Pass => Self::Pass,
            Move::Attack { attacker, target } => {
                Self::Attack { attacker: attacker.letter(), target: target.letter() }
            }
        }
    }
}

/// What follows from a move with no further order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequel {
    /// It could buy nothing more, and has passed.
    Spent(Side),
    /// The last of its army to strike in this round could hurt nobody.
    Idle(UnitId),
    Round {
        number: u8,
        lead: Side,
    },
    /// No blow that is left could fell anyone.
    Settled,
    /// The rival has given up.
    Yielded,
    Ended,
}

/// What a blow would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    pub blow: Blow,
    pub fallen: u32,
    /// Whether it leaves the target open to a later blow of this round.
    pub exposes: bool,
}

/// What a blow did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toll {
    pub attacker: UnitId,
    pub target: UnitId,
    pub fallen: u32,
    pub was_exposed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    MusterIsOver,
    NoBattleYet,
    NoSuchOffer { most: usize },
    Sold,
    NotAUnit,
    NotARune,
    PurseShort { price: Amount, purse: Amount },
    NoPlace,
    TooManyRunes { most: usize },
    NoSuchUnit(Name),
    OutOfTurn { turn: Duellist, owner: Duellist },
    OwnSide,
    Fallen,
    HasStruck,
    OutOfReach,
    RivalsUnit(Duellist),
    NameTaken(Name),
}

impl GameRefusal for Refusal {}
