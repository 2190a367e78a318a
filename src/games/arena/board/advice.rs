//! What the board tells the player: the next thing to do, tips and regrets.

use super::{
    Act, ArenaBoard, Showing,
    hand::{Held, Spot},
    placing::best_post,
};
use crate::{
    games::arena::{
        game::{Command, Duty, Gate, Raid, Town, Unit},
        text::{leader_name, the_gate, verdict},
    },
    kit::{
        board::{Global, Voice},
        game::DAYS,
        text::{Lang, tr},
    },
};

/// From this day on, wounds and places begin to matter.
const WEAR_SHOWS: u8 = 4;
/// From this day on, it is time to prepare for the warlord.
const WARLORD_LOOMS: u8 = 6;

pub fn advice(board: &ArenaBoard, town: &Town, voice: Voice) -> String {
    if town.progress().over {
        return String::new();
    }
    if board.showing == Showing::Warlord {
        return tr!(voice.lang, "arena-advice-back", back = voice.key(Global::Back));
    }
    if let Showing::Report(_) = board.showing {
        let arrows = voice.key(Global::Left) + &voice.key(Global::Right);
        return tr!(voice.lang, "arena-advice-report", arrows, back = voice.key(Global::Back));
    }
    match board.held {
        Some(held) => while_carrying(town, held, board.spot, voice),
        None => with_empty_hands(town, board.spot, voice),
    }
}

fn while_carrying(town: &Town, held: Held, spot: Spot, voice: Voice) -> String {
    let lang = voice.lang;
    let key = voice.key(Act::Choose);
    let back = voice.key(Global::Back);
    let order = held.order(town, spot);
    let is_best = matches!(held, Held::Offer(offer) if best_post(town, offer) == Some(spot));
    if let Some(Command::Replace { unit, .. }) = order {
        let id = if is_best { "arena-advice-best-replace" } else { "arena-advice-replace" };
        return tr!(lang, id, key, unit, back);
    }
    if let Some(Command::Swap { unit, other }) = order {
        return tr!(lang, "arena-advice-swap", key, unit, other, back);
    }
    let id = match held {
        Held::Offer(_) if spot.gate().is_none() => "arena-advice-nowhere",
        // On the first day, trying each gate is the lesson.
        Held::Offer(_) if is_best && town.day() > 1 => "arena-advice-best",
        Held::Offer(_) if held.is_rune(town) => "arena-advice-bind",
        Held::Offer(_) => "arena-advice-hire",
        Held::Unit(_) => "arena-advice-move",
    };
    tr!(lang, id, key, back, arrows = voice.key(Global::Left) + &voice.key(Global::Right))
}

fn with_empty_hands(town: &Town, spot: Spot, voice: Voice) -> String {
    let lang = voice.lang;
    let loss = town.loss();
    if let Some((unit, gate)) = town.misplaced() {
        return tr!(lang, "arena-advice-misplaced", unit, gate = the_gate(lang, gate), loss);
    }
    if let Some(name) = leader_within_reach(town, lang) {
        return tr!(lang, "arena-advice-aim", name, key = voice.key(Act::Aim));
    }
    if let Some(unit) = town.could_rest().filter(|_| loss.is_zero() && town.day() < DAYS) {
        return tr!(lang, "arena-advice-rest", unit, key = voice.key(Act::Rest));
    }
    let cost = town.cost();
    if loss.is_zero() && !cost.is_nothing() {
        let dusk = voice.key(Global::EndDay);
        return tr!(lang, "arena-advice-costly", cost = verdict(lang, cost), dusk);
    }
    let is_broke = town.affordable().next().is_none();
    let id = if loss.is_zero() && (is_broke || town.day() == DAYS) {
        "arena-advice-ready"
    } else if loss.is_zero() {
        "arena-advice-safe"
    } else if is_broke {
        "arena-advice-broke"
    } else if spot.gate().is_none() {
        "arena-advice-threat"
    } else {
        "arena-advice-market"
    };
    let key = voice.key(Act::Choose);
    tr!(lang, id, key, loss, dusk = voice.key(Global::EndDay), down = voice.key(Global::Down))
}

/// The name of tonight's leader, if it only takes the order to aim.
fn leader_within_reach(town: &Town, lang: Lang) -> Option<String> {
    let (_, leader) = town.leader().filter(|_| town.could_fell())?;
    Some(leader_name(lang, leader.rank, &town.warlord().id))
}

pub fn tips(town: &Town) -> Vec<&'static str> {
    if town.progress().over {
        return vec![];
    }
    let is_due = |is_it: fn(&Raid) -> bool| {
        Gate::EACH.into_iter().filter_map(|gate| town.tonight(gate)).any(is_it)
    };
    let has_perks = Gate::EACH.iter().any(|gate| !town.support(*gate).perks.is_empty());
    let is_worn = |unit: &Unit| !town.recovery(unit).is_zero();
    let can_restock = town.check(&Command::Restock).is_ok();
    let tips = [
        ("arena-tip-forecast", true),
        ("arena-tip-leader", town.leader().is_some()),
        ("arena-tip-report", town.day() > 1 && is_due(|raid| raid.rule.is_some())),
        ("arena-tip-shaman", is_due(|raid| raid.shaman)),
        ("arena-tip-perks", has_perks),
        ("arena-tip-forming", town.units().iter().any(|unit| town.duty(unit) == Duty::Forms)),
        ("arena-tip-blows", town.day() > 1),
        ("arena-tip-wounds", !town.wounds().is_zero()),
        ("arena-tip-rest", town.day() >= WEAR_SHOWS && town.units().iter().any(is_worn)),
        ("arena-tip-room", town.day() >= WEAR_SHOWS && !town.tuning().resale.is_zero()),
        ("arena-tip-restock", town.day() >= WARLORD_LOOMS && can_restock),
        ("arena-tip-full", Gate::EACH.iter().any(|gate| !town.has_room(*gate))),
        ("arena-tip-warlord", town.day() >= WARLORD_LOOMS),
    ];
    tips.into_iter().filter_map(|(tip, applies)| applies.then_some(tip)).collect()
}

pub fn regrets(town: &Town, lang: Lang) -> Vec<String> {
    let loss = town.loss();
    let mut regrets = vec![];
    if !loss.is_zero() && loss >= town.wall() {
        regrets.push(tr!(lang, "arena-undone-falls"));
    }
    if let Some((unit, gate)) = town.misplaced() {
        regrets.push(tr!(lang, "arena-undone-misplaced", unit, gate = the_gate(lang, gate)));
    }
    if let Some(name) = leader_within_reach(town, lang) {
        regrets.push(tr!(lang, "arena-undone-aim", name));
    }
    if town.is_stingy() {
        regrets.push(tr!(lang, "arena-undone-stingy", loss, purse = town.purse()));
    }
    regrets
}
