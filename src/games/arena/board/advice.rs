//! What the board tells the player: the next thing to do, tips and regrets.

use super::{
    Act, ArenaBoard, Preview,
    selection::{about_selection, while_carrying},
};
use crate::{
    games::arena::{
        game::{Command, Gate, March, Town},
        text::{leader_name, the_gate, yours},
    },
    kit::{
        board::{Global, Voice},
        game::DAYS,
        text::{Lang, tr},
    },
    rules::Amount,
};

/// From this day on, it is time to prepare for the warlord.
pub const WARLORD_LOOMS: u8 = 6;

pub fn advice(board: &ArenaBoard, town: &Town, voice: Voice) -> String {
    if town.progress().over {
        return String::new();
    }
    if board.showing.is_page() {
        let arrows = voice.key(Global::Left) + &voice.key(Global::Right);
        let turning = board.showing.gate().map(|_| tr!(voice.lang, "arena-advice-turn", arrows));
        return turning.unwrap_or_default();
    }
    if let Some(held) = board.held {
        return while_carrying(&Preview::new(board, town), held, voice);
    }
    // At a dawn when the warlord speaks, that is enough to read.
    if board.dusk.is_some() && town.speech().is_some() && !board.is_browsing {
        return String::new();
    }
    let chosen = board.is_browsing.then(|| about_selection(town, board.spot, voice.lang));
    chosen.flatten().unwrap_or_else(|| next_step(town, voice))
}

/// First what costs nothing, and may have been overlooked.
fn next_step(town: &Town, voice: Voice) -> String {
    let lang = voice.lang;
    let cost = town.cost();
    let can_buy = town.affordable().next().is_some();
    if town.day() == 1 && town.offers().count() == town.stalls() {
        return tr!(lang, "arena-advice-goal");
    }
    if let Some(March { wall, .. }) = town.misplaced() {
        return tr!(lang, "arena-advice-misplaced", wall, key = voice.key(Act::March));
    }
    if town.could_fell() {
        return tr!(lang, "arena-advice-aim", key = voice.key(Act::Aim));
    }
    if cost.wall >= town.wall() {
        let is_full = Gate::EACH.iter().all(|gate| !town.has_room(*gate));
        return tr!(lang, if is_full { "arena-advice-last-swap" } else { "arena-undone-falls" });
    }
    if let Some(spare) = town.could_rest().and_then(|tag| town.unit(tag).ok())
        && town.day() < DAYS
    {
        let unit = yours(lang, &spare.company);
        return tr!(lang, "arena-advice-rest", unit, key = voice.key(Act::Rest));
    }
    let is_tomorrow_weak = Gate::EACH.iter().any(|gate| town.outlook(*gate) > Some(Amount::ZERO));
    let id = match cost.is_nothing() {
        true if can_buy && is_tomorrow_weak => "arena-advice-safe",
        true => "arena-advice-ready",
        false if can_buy => "arena-advice-threat",
        false => "arena-advice-broke",
    };
    tr!(lang, id, dusk = voice.key(Global::EndDay))
}

/// The free move that would save most wall, in a sentence.
fn march(town: &Town, lang: Lang) -> Option<String> {
    let March { unit, gate, wall } = town.misplaced()?;
    let unit = yours(lang, &town.unit(unit).ok()?.company);
    Some(tr!(lang, "arena-undone-misplaced", unit, gate = the_gate(lang, gate), wall))
}

pub fn remedy(town: &Town, lang: Lang) -> Option<(String, Command)> {
    let march = town.misplaced().map(|march| ("arena-do-march", march.order()));
    let aim = || town.could_fell().then_some(("arena-do-aim", Command::Aim));
    let mend = || is_last_chance_to_mend(town).then_some(("arena-do-mend", Command::Mend));
    let (label, order) = march.or_else(aim).or_else(mend)?;
    Some((tr!(lang, label), order))
}

fn is_last_chance_to_mend(town: &Town) -> bool {
    town.day() == DAYS && town.check(&Command::Mend).is_ok()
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
    let tips = [
        ("arena-tip-leader", town.leader().is_some()),
        (
            "arena-tip-join",
            town.day() > 2 && town.moves().iter().any(|it| matches!(it, Command::Join { .. })),
        ),
        ("arena-tip-full", Gate::EACH.iter().any(|gate| !town.has_room(*gate))),
    ];
    tips.into_iter().filter_map(|(tip, applies)| applies.then_some(tip)).collect()
}

pub fn regrets(town: &Town, lang: Lang) -> Vec<String> {
    let loss = town.loss();
    let mut regrets = vec![];
    if !loss.is_zero() && loss >= town.wall() {
        regrets.push(tr!(lang, "arena-undone-falls"));
    }
    regrets.extend(march(town, lang));
    if let Some(name) = leader_within_reach(town, lang) {
        regrets.push(tr!(lang, "arena-undone-aim", name));
    }
    if is_last_chance_to_mend(town) {
        regrets.push(tr!(lang, "arena-undone-mend", purse = town.purse()));
    } else if town.is_stingy() {
        regrets.push(tr!(lang, "arena-undone-stingy", loss, purse = town.purse()));
    }
    regrets
}
