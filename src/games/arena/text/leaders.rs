//! The lieutenant and the warlord in person, in words.

use super::{
    names::{leader_name, short_verdict},
    scroll::figure,
};
use crate::{
    games::arena::game::{Gate, Leader, Rank, Town, Warlord},
    kit::text::{Lang, tr},
};

/// A leader's figures.
pub fn about_leader(lang: Lang, leader: &Leader, warlord: &Warlord) -> String {
    tr!(
        lang,
        "arena-about-leader",
        name = leader_name(lang, leader.rank, &warlord.id),
        vitality = figure(lang, leader.vitality),
        strength = leader.power.strength,
        protection = leader.power.protection,
    )
}

/// What a leader's fall would bring.
pub fn leaders_stakes(lang: Lang, leader: &Leader) -> String {
    match leader.rank {
        Rank::Lieutenant => tr!(lang, "arena-stakes-lieutenant", ransom = leader.ransom),
        Rank::Warlord => tr!(lang, "arena-stakes-warlord"),
    }
}

/// What tonight would cost at the leader's gate, if the order to aim were reversed. None if aiming would gain nothing.
pub fn other_aim(lang: Lang, town: &Town, gate: Gate) -> Option<String> {
    let outcome = town.aftermath_if(gate, !town.is_aimed()).outcome;
    let now = town.aftermath(gate).outcome;
    if !town.is_aimed() && now.felled && outcome.loss >= now.loss {
        return None;
    }
    let id = if town.is_aimed() { "arena-aim-raiders" } else { "arena-aim-leader" };
    let fate = if outcome.felled { "falls" } else { "stands" };
    let (_, leader) = town.leader()?;
    let prize = match leader.rank {
        // The campaign has prizes of its own.
        _ if town.has_a_scroll() => tr!(lang, "arena-prize-fall"),
        Rank::Lieutenant => tr!(lang, "arena-prize-coins", coins = leader.ransom),
        Rank::Warlord => tr!(lang, "arena-prize-points", points = town.tuning().prize),
    };
    Some(tr!(lang, id, cost = short_verdict(lang, outcome), fate, prize))
}
