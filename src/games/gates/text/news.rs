//! Events, refusals and the planner's reasons, as sentences.

use super::{
    names::{formed, leader_name, the_gate, ware_name, warlord_line, warlord_name},
    rules::perk_name,
};
use crate::{
    games::gates::game::{Event, Gate, Outcome, Rank, Reason, Refusal},
    kit::text::{Lang, Say, Term, tr},
};

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        let the = |gate: &Gate| the_gate(lang, *gate);
        match self {
            Self::Bought { unit, race, formation, heads, gate, price, ready } => {
                let id = if *ready { "gates-bought" } else { "gates-bought-forming" };
                let company = formed(lang, race, *formation, *heads);
                tr!(lang, id, unit, company, gate = the(gate), price)
            }
            Self::Bound { unit, rune } => tr!(lang, "gates-bound", unit, rune),
            Self::Armed { unit, kind } => tr!(lang, "gates-armed", unit, weapon = Term(kind)),
            Self::Moved { unit, gate, ready } => {
                let id = if *ready { "gates-moved" } else { "gates-moved-forming" };
                tr!(lang, id, unit, gate = the(gate))
            }
            Self::Dismissed { unit, refund } if refund.is_zero() => {
                tr!(lang, "gates-dismissed", unit)
            }
            Self::Dismissed { unit, refund } => tr!(lang, "gates-dismissed-sold", unit, refund),
            Self::Rests { unit, vitality } => {
                tr!(lang, "gates-rests", unit, vitality = vitality.rounded())
            }
            Self::Roused { unit } => tr!(lang, "gates-roused", unit),
            Self::Aimed { gate, at: Some(rank) } => {
                tr!(lang, format!("gates-aimed-{rank}"), gate = the(gate))
            }
            Self::Aimed { gate, at: None } => tr!(lang, "gates-unaimed", gate = the(gate)),
            Self::Restocked { price } => tr!(lang, "gates-restocked", price),
            Self::Offered { offer, ware, price } => {
                tr!(lang, "gates-offered", offer, ware = ware_name(lang, ware), price)
            }
            Self::Reinforced { unit, heads } => tr!(lang, "gates-reinforced", unit, heads),
            Self::Thinned { due, gate, heads } => {
                tr!(lang, format!("gates-thinned-{due}"), gate = the(gate), heads)
            }
            Self::CalledOff { due, gate } => {
                tr!(lang, format!("gates-called-off-{due}"), gate = the(gate))
            }
            Self::Stripped { warlord, rule } => {
                tr!(lang, "gates-stripped", name = warlord_name(lang, warlord), rule)
            }
            Self::Perked { gate, perk } => {
                tr!(
                    lang,
                    "gates-perked",
                    gate = the(gate),
                    name = perk_name(lang, perk),
                    edge = perk.edge
                )
            }
            Self::Felled { rank, warlord, ransom } => {
                let id = if ransom.is_zero() { "gates-felled" } else { "gates-felled-ransom" };
                tr!(lang, id, name = leader_name(lang, *rank, warlord), ransom)
            }
            Self::Withdrew { rank, warlord } => {
                tr!(lang, "gates-withdrew", name = leader_name(lang, *rank, warlord))
            }
            Self::Undone => tr!(lang, "gates-undone"),
            Self::Assault { .. } | Self::Struck { .. } => String::new(),
            Self::Fought { gate, outcome, .. } => {
                let Outcome { slain, fled, loss, stolen, .. } = *outcome;
                if !loss.is_zero() {
                    tr!(lang, "gates-fought-breached", gate, slain, loss)
                } else if !stolen.is_zero() {
                    tr!(lang, "gates-fought-robbed", gate, slain, stolen)
                } else if fled > 0 {
                    tr!(lang, "gates-fought-routed", gate, slain)
                } else {
                    tr!(lang, "gates-fought-held", gate, slain)
                }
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
            Self::Unhurt { unit } => tr!(lang, "gates-unhurt", unit),
            Self::NoRest => tr!(lang, "gates-no-rest"),
            Self::NoLeader => tr!(lang, "gates-no-leader"),
            Self::NoRestock => tr!(lang, "gates-no-restock"),
            Self::NoRaid { due, gate } => {
                tr!(lang, format!("gates-unraided-{due}"), gate = the_gate(lang, *gate))
            }
            Self::WarlordComes => tr!(lang, "gates-comes-anyway"),
            Self::NothingToStrip => tr!(lang, "gates-nothing-to-strip"),
            Self::LoneGeneral { unit } => tr!(lang, "gates-lone-general", unit),
            Self::NothingToUndo => tr!(lang, "gates-nothing-to-undo"),
        }
    }
}

impl Say for Reason {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::SavesWall { wall } => tr!(lang, "gates-why-saves-wall", wall),
            Self::SavesCoins { coins } => tr!(lang, "gates-why-saves-coins", coins),
            Self::Recovers { vitality } => {
                tr!(lang, "gates-why-recovers", vitality = vitality.rounded())
            }
            Self::Fells { rank: Rank::Lieutenant } => tr!(lang, "gates-why-fells-lieutenant"),
            Self::Fells { rank: Rank::Warlord } => tr!(lang, "gates-why-fells-warlord"),
            Self::Sells { coins } => tr!(lang, "gates-why-sells", coins),
            Self::SpareCoins => tr!(lang, "gates-why-spare-coins"),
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
