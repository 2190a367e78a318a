//! The guiding line, when it is about what is selected or in hand.

use super::{Held, Preview, Saving, Spot};
use crate::{
    games::arena::{
        game::{Command, Duty, Tag, Town},
        text::{about_offer, about_raid, about_unit, short, yours},
    },
    kit::{
        board::{Global, Voice},
        text::{Lang, Say, tr},
    },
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

/// An order that saves nothing may still bring a gate nearer to holding.
fn effect(preview: &Preview, lang: Lang) -> String {
    let (before, after, gate) = (preview.before, preview.after(), preview.gate());
    let [old, new] = [before, after].map(|town| town.reading(gate).total());
    let nearer = || {
        let need = after.strength_to_hold(gate).filter(|_| new > old)?;
        Some(tr!(lang, "arena-nearer", strength = short(lang, new), need = short(lang, need)))
    };
    let saving = Saving::between(before, after).map(|saving| saving.say(lang));
    saving.or_else(nearer).unwrap_or_else(|| tr!(lang, "arena-saves-nothing"))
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
    let pierces = offer.rune()?.rule().pierces;
    let (id, old, new) = if old.strength != new.strength {
        ("arena-change-strength", old.strength, new.strength)
    } else if old.protection != new.protection {
        ("arena-change-protection", old.protection, new.protection)
    } else if !pierces {
        return Some(about_offer(lang, offer));
    } else if preview.after().strikes_unseen(unit) {
        return Some(effect(preview, lang));
    } else {
        return Some(tr!(lang, "arena-change-seen"));
    };
    Some(tr!(lang, id, old = old.rounded(), new = new.rounded(), effect = effect(preview, lang)))
}
