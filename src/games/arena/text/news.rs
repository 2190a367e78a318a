//! Events, refusals and the planner's reasons, as sentences.

use super::{
    names::{formed, leader_name, the_gate, verdict, warlord_line},
    rules::perk_name,
};
use crate::{
    games::arena::game::{BattleResult, Event, Gate, Rank, Reason, Refusal},
    kit::text::{Lang, Say, tr},
};

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        let the = |gate: &Gate| the_gate(lang, *gate);
        match self {
            Self::Bought { unit, race, formation, heads, gate, price, ready } => {
                let id = if *ready { "arena-bought" } else { "arena-bought-forming" };
                let company = formed(lang, race, *formation, *heads);
                tr!(lang, id, unit, company, gate = the(gate), price)
            }
            Self::Bound { unit, rune } => tr!(lang, "arena-bound", unit, rune),
            Self::Joined { unit, heads, price } => tr!(lang, "arena-joined", unit, heads, price),
            Self::Moved { unit, gate, ready } => {
                let id = if *ready { "arena-moved" } else { "arena-moved-forming" };
                tr!(lang, id, unit, gate = the(gate))
            }
            Self::Dismissed { unit, refund } if refund.is_zero() => {
                tr!(lang, "arena-dismissed", unit)
            }
            Self::Dismissed { unit, refund } => tr!(lang, "arena-dismissed-sold", unit, refund),
            Self::Rests { unit, vitality } => {
                tr!(lang, "arena-rests", unit, vitality = vitality.rounded())
            }
            Self::Roused { unit } => tr!(lang, "arena-roused", unit),
            Self::Aimed { gate, at: Some(rank) } => {
                tr!(lang, format!("arena-aimed-{rank}"), gate = the(gate))
            }
            Self::Aimed { gate, at: None } => tr!(lang, "arena-unaimed", gate = the(gate)),
            Self::Mended { stones, price } => tr!(lang, "arena-mended", stones, price),
            Self::Restocked { price } => tr!(lang, "arena-restocked", price),
            Self::Perked { gate, perk } => {
                tr!(
                    lang,
                    "arena-perked",
                    gate = the(gate),
                    name = perk_name(lang, perk),
                    edge = perk.edge
                )
            }
            Self::Felled { rank, warlord, ransom } => {
                let id = if ransom.is_zero() { "arena-felled" } else { "arena-felled-ransom" };
                tr!(lang, id, name = leader_name(lang, *rank, warlord), ransom)
            }
            Self::Withdrew { rank, warlord } => {
                tr!(lang, "arena-withdrew", name = leader_name(lang, *rank, warlord))
            }
            Self::Undone => tr!(lang, "arena-undone"),
            Self::Assault { .. } | Self::Struck { .. } => String::new(),
            Self::Fought { gate, outcome, .. } => {
                let BattleResult { slain, fled, loss, stolen, champion_falls, .. } = *outcome;
                if !loss.is_zero() {
                    tr!(lang, "arena-fought-breached", gate, slain, loss)
                } else if !stolen.is_zero() {
                    tr!(lang, "arena-fought-robbed", gate, slain, stolen)
                } else if champion_falls {
                    tr!(lang, "arena-fought-dearly", gate, slain)
                } else if fled > 0 {
                    tr!(lang, "arena-fought-routed", gate, slain)
                } else {
                    tr!(lang, "arena-fought-held", gate, slain)
                }
            }
            Self::WipedOut { unit } => tr!(lang, "arena-wiped-out", unit),
            Self::ChampionFell { name } => tr!(lang, "arena-champion-fell", name),
            Self::Dawn { income, .. } if income.is_zero() => String::new(),
            Self::Dawn { day, income } => tr!(lang, "arena-dawn", day, income),
            Self::Spoke { warlord, speech } => warlord_line(lang, warlord, *speech),
            Self::Ended { night, wall } if wall.is_zero() => tr!(lang, "arena-lost", night),
            Self::Ended { wall, .. } => tr!(lang, "arena-won", wall),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Over => tr!(lang, "arena-over"),
            Self::NoOffer { offer } => tr!(lang, "arena-no-offer", offer),
            Self::NotAUnit { offer } => tr!(lang, "arena-not-a-unit", offer),
            Self::NotARune { offer } => tr!(lang, "arena-not-a-rune", offer),
            Self::NoUnit { unit } => tr!(lang, "arena-no-unit", unit),
            Self::PurseShort { missing } => tr!(lang, "arena-purse-short", missing),
            Self::Full { gate, room } => {
                tr!(lang, "arena-full", gate = the_gate(lang, *gate), room)
            }
            Self::AlreadyThere { unit, gate } => {
                tr!(lang, "arena-already-there", unit, gate = the_gate(lang, *gate))
            }
            Self::SameGate { unit, other } => tr!(lang, "arena-same-gate", unit, other),
            Self::TooManyRunes { unit, limit } => tr!(lang, "arena-too-many-runes", unit, limit),
            Self::Overloaded { unit } => tr!(lang, "arena-overloaded", unit),
            Self::Unhurt { unit } => tr!(lang, "arena-unhurt", unit),
            Self::NoLeader => tr!(lang, "arena-no-leader"),
            Self::NoRestock => tr!(lang, "arena-no-restock"),
            Self::NotKin { offer, unit } => tr!(lang, "arena-not-kin", offer, unit),
            Self::AlreadyJoined { unit } => tr!(lang, "arena-already-joined", unit),
            Self::NothingToMend => tr!(lang, "arena-nothing-to-mend"),
            Self::NothingToUndo => tr!(lang, "arena-nothing-to-undo"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::SavesWall { wall } => tr!(lang, "arena-why-saves-wall", wall),
            Self::SavesCoins { coins } => tr!(lang, "arena-why-saves-coins", coins),
            Self::Recovers { vitality } => {
                tr!(lang, "arena-why-recovers", vitality = vitality.rounded())
            }
            Self::Fells { rank: Rank::Lieutenant } => tr!(lang, "arena-why-fells-lieutenant"),
            Self::Fells { rank: Rank::Warlord } => tr!(lang, "arena-why-fells-warlord"),
            Self::Sells { coins } => tr!(lang, "arena-why-sells", coins),
            Self::SpareCoins => tr!(lang, "arena-why-spare-coins"),
            Self::Mends => tr!(lang, "arena-why-mends"),
            Self::SparesWounds => tr!(lang, "arena-why-spares-wounds"),
            Self::Tomorrow { gate } => {
                tr!(lang, "arena-why-tomorrow", gate = the_gate(lang, *gate))
            }
            Self::LaterNights => tr!(lang, "arena-why-later-nights"),
            Self::MakesRoom { offer, gate } => {
                tr!(lang, "arena-why-makes-room", offer, gate = the_gate(lang, *gate))
            }
            Self::Ready => tr!(lang, "arena-why-ready"),
            Self::Endures { cost } => tr!(lang, "arena-why-endures", cost = verdict(lang, *cost)),
            Self::CutsLosses { loss } => tr!(lang, "arena-why-cuts-losses", loss),
        }
    }
}
