//! What the board tells the player: the next thing to do, tips and regrets.

use super::{
    Act, ArenaBoard, Preview, Showing,
    selection::{about_selection, while_carrying},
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
pub const WARLORD_LOOMS: u8 = 6;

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
    let preview = Preview::new(board, town);
    if let Some(held) = board.held {
        return while_carrying(&preview, held, voice);
    }
    let selection = || about_selection(&preview, voice.lang);
    let chosen = if board.is_browsing { selection() } else { None };
    let helpful = || preview.order.and_then(|_| selection());
    chosen
        .or_else(|| free_gain(town, voice))
        .or_else(helpful)
        .unwrap_or_else(|| next_step(town, voice))
}

/// An order that costs nothing, and that the player may have overlooked.
fn free_gain(town: &Town, voice: Voice) -> Option<String> {
    let lang = voice.lang;
    let loss = town.loss();
    if let Some((unit, gate)) = town.misplaced() {
        return Some(tr!(lang, "arena-advice-misplaced", unit, gate = the_gate(lang, gate)));
    }
    if let Some(name) = leader_within_reach(town, lang) {
        return Some(tr!(lang, "arena-advice-aim", name, key = voice.key(Act::Aim)));
    }
    let unit = town.could_rest().filter(|_| loss.is_zero() && town.day() < DAYS)?;
    Some(tr!(lang, "arena-advice-rest", unit, key = voice.key(Act::Rest)))
}

fn next_step(town: &Town, voice: Voice) -> String {
    let lang = voice.lang;
    let loss = town.loss();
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
    } else {
        "arena-advice-threat"
    };
    tr!(lang, id, dusk = voice.key(Global::EndDay))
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
    let is_worn = |unit: &Unit| !town.recovery(unit).is_zero();
    let can_restock = town.check(&Command::Restock).is_ok();
    let tips = [
        ("arena-tip-forecast", true),
        ("arena-tip-leader", town.leader().is_some()),
        ("arena-tip-report", town.day() > 1 && is_due(|raid| raid.rule.is_some())),
        ("arena-tip-shaman", is_due(|raid| raid.shaman)),
        ("arena-tip-forming", town.units().iter().any(|unit| town.duty(unit) == Duty::Forms)),
        ("arena-tip-blows", town.day() > 1),
        ("arena-tip-wounds", !town.wounds().is_zero()),
        ("arena-tip-rest", town.day() >= WEAR_SHOWS && town.units().iter().any(is_worn)),
        ("arena-tip-room", town.day() > 1 && !town.tuning().resale.is_zero()),
        ("arena-tip-restock", town.day() >= WARLORD_LOOMS && can_restock),
        ("arena-tip-full", Gate::EACH.iter().any(|gate| !town.has_room(*gate))),
        ("arena-tip-warlord", (WARLORD_LOOMS..DAYS).contains(&town.day())),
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
