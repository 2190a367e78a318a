//! The guiding line, when it is about what is selected or in hand.

use super::{Held, Preview, Spot};
use crate::{
    games::arena::{
        game::{Command, Cost, Due, Duty, Gate, Tag, Town},
        text::{about_offer, about_raid, about_unit, yours},
    },
    kit::{
        board::{Global, Voice},
        text::{Lang, Say, tr},
    },
    rules::arena::RuneKind,
};

/// What putting down the thing in hand would do.
pub fn while_carrying(preview: &Preview, held: Held, voice: Voice) -> String {
    let Preview { before: town, board, .. } = *preview;
    let lang = voice.lang;
    if let Some(refusal) = &preview.refusal {
        return refusal.say(lang);
    }
    let arrows = voice.key(Global::Up) + &voice.key(Global::Down);
    let is_late =
        preview.unit(board.spot).is_some_and(|it| preview.after().duty(it) == Duty::Forms);
    let told = match preview.order {
        Some(Command::Replace { unit, .. }) => town.unit(unit).ok().map(|old| {
            let strength = old.company.troop.power().strength.rounded();
            let unit = yours(lang, &old.company);
            tr!(lang, "arena-advice-replace", unit, strength, refund = town.resale(old))
        }),
        Some(Command::Join { unit, .. }) => town.unit(unit).ok().map(|kin| {
            tr!(
                lang,
                "arena-advice-join",
                unit = yours(lang, &kin.company),
                effect = effect(preview, lang)
            )
        }),
        Some(Command::Bind { offer, unit }) => rune_effect(preview, offer, unit, lang),
        Some(_) if is_late => {
            Some(format!("{} {}", tr!(lang, "arena-advice-late"), effect(preview, lang)))
        }
        Some(_) => Some(tr!(lang, "arena-advice-try", effect = effect(preview, lang), arrows)),
        None if held.is_rune(town) => Some(tr!(lang, "arena-advice-bind")),
        None => None,
    };
    told.unwrap_or_else(|| tr!(lang, "arena-advice-move", arrows))
}

/// What the order would save or cost at all three gates, on the first night that it changes.
fn effect(preview: &Preview, lang: Lang) -> String {
    let cost = |town: &Town, due: Due| -> Cost {
        let at = |gate: Gate| match due {
            Due::Tonight => town.forecast(gate),
            Due::Tomorrow => town.next_forecast(gate).unwrap_or_default(),
        };
        Gate::EACH.into_iter().map(|gate| Cost::from(at(gate))).sum()
    };
    for due in [Due::Tonight, Due::Tomorrow] {
        let [old, new] = [preview.before, preview.after()].map(|town| cost(town, due));
        let when = tr!(lang, format!("arena-due-{due}"));
        for (what, old, new) in [("wall", old.wall, new.wall), ("coins", old.coins, new.coins)] {
            if new < old {
                return tr!(lang, format!("arena-saves-{what}"), n = old - new, when);
            } else if new > old {
                return tr!(lang, format!("arena-costs-{what}"), n = new - old, when);
            }
        }
    }
    tr!(lang, "arena-saves-nothing")
}

/// What the thing under the cursor is good for. An empty place tells of the raiders in front of it.
pub fn about_selection(town: &Town, spot: Spot, lang: Lang) -> Option<String> {
    match (spot, spot.unit(town)) {
        (_, Some(unit)) => Some(about_unit(lang, town, unit)),
        (Spot::Post(gate, _), None) => town.tonight(gate).map(|raid| about_raid(lang, raid)),
        (Spot::Stall(number), None) => town.offer(number).ok().map(|it| about_offer(lang, it)),
    }
}

/// The figure that a rune would change, and what comes of it. If it changes none today, when it will act.
fn rune_effect(preview: &Preview, number: usize, tag: Tag, lang: Lang) -> Option<String> {
    let offer = preview.before.offer(number).ok()?;
    let unit = preview.after().unit(tag).ok()?;
    let old = preview.before.unit(tag).ok()?.company.troop.power();
    let new = unit.company.troop.power();
    let (id, old, new) = match offer.rune()?.kind() {
        RuneKind::Invisible if !preview.after().strikes_unseen(unit) => {
            return Some(tr!(lang, "arena-change-seen"));
        }
        RuneKind::Invisible => return Some(effect(preview, lang)),
        _ if old == new => return Some(about_offer(lang, offer)),
        RuneKind::Warded => ("arena-change-protection", old.protection, new.protection),
        _ => ("arena-change-strength", old.strength, new.strength),
    };
    Some(tr!(lang, id, old = old.rounded(), new = new.rounded(), effect = effect(preview, lang)))
}
