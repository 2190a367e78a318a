//! What the arena answers.

use super::{Blow, Formation, Overload, Rune};
use crate::rules::{Amount, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownRace { word: Name, known: Vec<Name> },
    UnknownWeaponKind { word: Name, known: Vec<Name> },
    Unknown { name: Name },
    NameTaken { name: Name },
    NotAUnit { name: Name },
    NotAFighter { name: Name },
    NotAGroup { name: Name },
    NotAForgedWeapon { name: Name },
    PurseShort { cost: Amount, purse: Amount },
    BadGroupSize { limit: usize },
    TooManyUnits { limit: usize },
    TooManyWeapons { limit: usize },
    AlreadyEnlisted { name: Name, group: Name },
    NotAdmitted { name: Name, formation: Formation },
    Wielded { weapon: Name, wielder: Name },
    Overload(Overload),
    Fallen { name: Name },
    StrikesItself { name: Name },
    SameSide { member: Name, group: Name },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Recruited {
        name: Name,
        race: Name,
        cost: Amount,
        purse: Amount,
    },
    Raised {
        name: Name,
        formation: Formation,
        race: Name,
        count: usize,
        cost: Amount,
        purse: Amount,
    },
    Enlisted {
        name: Name,
        group: Name,
    },
    Forged {
        name: Name,
        kind: Name,
    },
    Equipped {
        name: Name,
        weapon: Name,
    },
    Unequipped {
        name: Name,
        kind: Name,
    },
    Improved {
        name: Name,
        rune: Rune,
        strength: Amount,
        protection: Amount,
    },
    Struck {
        attacker: Name,
        target: Name,
        blow: Blow,
    },
    Fell {
        name: Name,
    },
    LostFighters {
        name: Name,
        count: usize,
    },
    Fatigue {
        on: bool,
    },
    Purse {
        purse: Amount,
    },
}
