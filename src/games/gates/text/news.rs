//! Events, refusals and the planner's reasons, as sentences.

use super::names::{formed, the_gate, warlord_line};
use crate::{
    games::gates::game::{Event, Gate, Outcome, Reason, Refusal},
    kit::text::{Lang, Say, Term, tr},
    rules::arena::Formation,
};

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        let the = |gate: &Gate| the_gate(lang, *gate);
        match self {
            Self::Bought { unit, race, formation, heads, gate, price } => {
                let is_slow = *formation == Formation::Battalion;
                let id = if is_slow { "gates-bought-forming" } else { "gates-bought" };
                let company = formed(lang, race, *formation, *heads);
                tr!(lang, id, unit, company, gate = the(gate), price)
            }
            Self::Bound { unit, rune } => tr!(lang, "gates-bound", unit, rune),
            Self::Armed { unit, kind } => tr!(lang, "gates-armed", unit, weapon = Term(kind)),
            Self::Moved { unit, gate, ready } => {
                let id = if *ready { "gates-moved" } else { "gates-moved-forming" };
                tr!(lang, id, unit, gate = the(gate))
            }
            Self::Dismissed { unit } => tr!(lang, "gates-dismissed", unit),
            Self::Undone => tr!(lang, "gates-undone"),
            Self::Assault { .. } | Self::Struck { .. } => String::new(),
            Self::Fought { gate, outcome, .. } => {
                let Outcome { slain, loss, .. } = *outcome;
                let id = if loss.is_zero() { "gates-fought-held" } else { "gates-fought-breached" };
                tr!(lang, id, gate, slain, loss)
            }
            Self::WipedOut { unit } => tr!(lang, "gates-wiped-out", unit),
            Self::ChampionFell { name } => tr!(lang, "gates-champion-fell", name),
            Self::Dawn { income, .. } if income.is_zero() => String::new(),
            Self::Dawn { day, income } => tr!(lang, "gates-dawn", day, income),
            Self::Spoke { warlord, speech } => warlord_line(lang, warlord, *speech),
            Self::Ended { night, wall } if wall.is_zero() => tr!(lang, "gates-lost", night),
            Self::Ended { wall, .. } => tr!(lang, "gates-won", wall),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Over => tr!(lang, "gates-over"),
            Self::NoOffer { offer } => tr!(lang, "gates-no-offer", offer),
            Self::NotAUnit { offer } => tr!(lang, "gates-not-a-unit", offer),
            Self::NotARune { offer } => tr!(lang, "gates-not-a-rune", offer),
            Self::NoUnit { unit } => tr!(lang, "gates-no-unit", unit),
            Self::PurseShort { price, purse } => tr!(lang, "gates-purse-short", price, purse),
            Self::Full { gate, room } => {
                tr!(lang, "gates-full", gate = the_gate(lang, *gate), room)
            }
            Self::AlreadyThere { unit, gate } => {
                tr!(lang, "gates-already-there", unit, gate = the_gate(lang, *gate))
            }
            Self::SameGate { unit, other } => tr!(lang, "gates-same-gate", unit, other),
            Self::TooManyRunes { unit, limit } => tr!(lang, "gates-too-many-runes", unit, limit),
            Self::Overloaded { unit } => tr!(lang, "gates-overloaded", unit),
            Self::NothingToUndo => tr!(lang, "gates-nothing-to-undo"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::SavesWall { wall } => tr!(lang, "gates-why-saves-wall", wall),
            Self::SparesWounds => tr!(lang, "gates-why-spares-wounds"),
            Self::Tomorrow { gate } => {
                tr!(lang, "gates-why-tomorrow", gate = the_gate(lang, *gate))
            }
            Self::LaterNights => tr!(lang, "gates-why-later-nights"),
            Self::MakesRoom { offer, gate } => {
                tr!(lang, "gates-why-makes-room", offer, gate = the_gate(lang, *gate))
            }
            Self::Ready => tr!(lang, "gates-why-ready"),
            Self::CutsLosses { loss } => tr!(lang, "gates-why-cuts-losses", loss),
        }
    }
}
