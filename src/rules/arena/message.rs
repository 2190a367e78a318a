//! What the arena answers.

use super::{BadRune, Blow, Formation, Overload, Player, Power, Rune, RuneKind};
use crate::rules::{Amount, Name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UnknownRace { word: Name, known: Vec<Name> },
    UnknownWeaponKind { word: Name, known: Vec<Name> },
    UnknownRune { word: Name, known: Vec<Name> },
    BadRune(BadRune),
    Unknown { name: Name },
    NameTaken { name: Name },
    NotAUnit { name: Name },
    NotAFighter { name: Name },
    NotAGroup { name: Name },
    NotAForgedWeapon { name: Name },
    PurseShort { cost: Amount, player: Player },
    BadGroupSize { limit: usize },
    TooManyUnits { limit: usize },
    TooManyWeapons { limit: usize },
    TooManyPlayers { limit: usize },
    AlreadyEnlisted { name: Name, group: Name },
    NotAdmitted { name: Name, formation: Formation },
    OtherOwner { name: Name, owner: Name, group: Name, group_owner: Name },
    Wielded { weapon: Name, wielder: Name },
    Overload(Overload),
    MemberOverload { member: Name, overload: Overload },
    Fallen { name: Name },
    StrikesItself { name: Name },
    SameSide { member: Name, group: Name },
}

/// A `player` in an event has the purse that the command left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    PlayerJoined {
        player: Player,
    },
    PlayerSelected {
        player: Player,
    },
    Purse {
        player: Player,
    },
    Recruited {
        name: Name,
        race: Name,
        cost: Amount,
        player: Player,
    },
    Raised {
        name: Name,
        formation: Formation,
        race: Name,
        count: usize,
        cost: Amount,
        player: Player,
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
        power: Power,
    },
    /// `count` weapons took the rune, and `power` is the whole group's.
    GroupImproved {
        name: Name,
        rune: Rune,
        count: usize,
        power: Power,
    },
    /// The rune has had its last blow or its last day.
    RuneGone {
        name: Name,
        kind: RuneKind,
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
    Removed {
        name: Name,
        members: usize,
    },
    /// The group has lost its last member.
    Disbanded {
        name: Name,
    },
    Fatigue {
        on: bool,
    },
    DayEnded,
}
