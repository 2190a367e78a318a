//! The keys of the Workshop's Hero tab.

use crate::{kit::board::actions, rules::hero::Verb};

actions!(pub enum Act in "workshop-hero" as "hero" {
    Connect = "connect" on "c",
    Combat = "combat" on "f",
    Move = "move" on "m",
    Damage = "damage" on "d",
    Heal = "heal" on "r",
    Take = "take" on "a",
    Drop = "drop" on "x",
    Say = "say" on "s",
    Ping = "ping" on "p",
    Create = "create" on "+",
    Switch = "switch" on "w",
    Remove = "remove" on "- delete",
    Export = "export" on "e",
    Import = "import" on "o",
});

impl Act {
    /// The key that does something. Receiving a message has none.
    pub fn of(verb: Verb) -> Option<Self> {
        match verb {
            Verb::Connect | Verb::Disconnect => Some(Self::Connect),
            Verb::EnterCombat | Verb::LeaveCombat => Some(Self::Combat),
            Verb::Damage => Some(Self::Damage),
            Verb::Heal => Some(Self::Heal),
            Verb::Move => Some(Self::Move),
            Verb::Take => Some(Self::Take),
            Verb::Drop => Some(Self::Drop),
            Verb::Say => Some(Self::Say),
            Verb::Ping => Some(Self::Ping),
            Verb::Hear => None,
        }
    }
}
