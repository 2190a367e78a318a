//! A character's status, and what each allows.

use crate::rules::keywords;

keywords!(
    pub enum Status {
        Offline = "offline" | "hors_ligne",
        Online = "online" | "en_ligne",
        InCombat = "in_combat" | "en_combat",
        Ko = "ko",
    }
);

keywords!(
    /// A sort of action, which a status allows or forbids.
    pub enum Verb {
        Connect = "connect",
        Disconnect = "disconnect",
        EnterCombat = "enter-combat",
        LeaveCombat = "leave-combat",
        Damage = "damage",
        Heal = "heal",
        Move = "move",
        Take = "take",
        Drop = "drop",
        Say = "say",
        Hear = "hear",
        Ping = "ping",
    }
);

impl Verb {
    pub fn is_allowed(self, status: Status) -> bool {
        match self {
            Self::Connect => status == Status::Offline,
            Self::Disconnect | Self::EnterCombat => status == Status::Online,
            Self::LeaveCombat => status == Status::InCombat,
            Self::Damage | Self::Move | Self::Take | Self::Drop => {
                matches!(status, Status::Online | Status::InCombat)
            }
            Self::Heal | Self::Say | Self::Hear | Self::Ping => status != Status::Offline,
        }
    }
}
