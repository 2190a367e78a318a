//! The guiding line, when it is about what is selected or in hand.

use super::{Act, Held, Preview, Spot};
use crate::{
    games::arena::{
        game::{Command, Duty, Offer, Tag},
        text::{about_offer, about_unit, the_gate},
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
    let key = voice.key(Act::Choose);
    let back = voice.key(Global::Back);
    if let Some(refusal) = &preview.refusal {
        return refusal.say(lang);
    }
    let is_late =
        preview.unit(board.spot).is_some_and(|it| preview.after().duty(it) == Duty::Forms);
    let id = match (preview.order, held) {
        (Some(Command::Replace { unit, .. }), _) => {
            let refund = town.unit(unit).map(|unit| town.resale(unit)).unwrap_or_default();
            return tr!(lang, "arena-advice-replace", key, unit, refund, back);
        }
        (Some(Command::Swap { unit, other }), _) => {
            return tr!(lang, "arena-advice-swap", key, unit, other, back);
        }
        (Some(Command::Bind { offer, unit }), _) => {
            return rune_effect(preview, offer, unit, lang).unwrap_or_default();
        }
        (Some(_), _) if is_late => "arena-advice-late",
        (_, Held::Unit(_)) => "arena-advice-move",
        _ if board.spot.gate().is_none() => "arena-advice-nowhere",
        _ if held.is_rune(town) => "arena-advice-bind",
        _ => "arena-advice-hire",
    };
    tr!(lang, id, key, back, arrows = voice.key(Global::Up) + &voice.key(Global::Down))
}

/// What the unit or the offer under the cursor is good for. None on an empty spot.
pub fn about_selection(preview: &Preview, lang: Lang) -> Option<String> {
    let Preview { before: town, board, .. } = *preview;
    let Spot::Stall(number) = board.spot else {
        return board.spot.unit(town).map(|unit| about_unit(lang, town, unit));
    };
    let offer = town.offer(number).ok()?;
    if town.needs_a_sale(offer) {
        return Some(tr!(lang, "arena-about-sale"));
    }
    Some(match town.afford(offer.price) {
        Ok(()) => gain(preview, offer, lang).unwrap_or_else(|| about_offer(lang, offer)),
        Err(refusal) => refusal.say(lang),
    })
}

/// Where and when a company would help. A rune, a general or a shield says what it does instead.
fn gain(preview: &Preview, offer: &Offer, lang: Lang) -> Option<String> {
    let (due, holds) = preview.first_gain()?;
    let company = offer.company().filter(|it| !it.is_general() && it.held().is_zero())?;
    let recruit = tr!(lang, format!("arena-this-{}", company.troop.formation));
    let id = format!("arena-would-{}-{due}", if holds { "hold" } else { "help" });
    Some(tr!(lang, id, recruit, gate = the_gate(lang, preview.gate())))
}

/// The figures that a rune would change. If it changes none today, what it does instead.
fn rune_effect(preview: &Preview, number: usize, tag: Tag, lang: Lang) -> Option<String> {
    let offer = preview.before.offer(number).ok()?;
    let unit = preview.after().unit(tag).ok()?;
    if offer.rune()?.kind() == RuneKind::Invisible {
        let is_wasted = !preview.after().strikes_unseen(unit);
        return Some(tr!(
            lang,
            if is_wasted { "arena-change-seen" } else { "arena-change-unseen" }
        ));
    }
    let old = preview.before.unit(tag).ok()?.company.troop.power();
    let new = unit.company.troop.power();
    let figures = [
        ("arena-change-strength", old.strength, new.strength),
        ("arena-change-protection", old.protection, new.protection),
    ];
    let mut sentences = vec![];
    for (id, old, new) in figures.into_iter().filter(|(_, old, new)| old != new) {
        sentences.push(tr!(lang, id, old = old.rounded(), new = new.rounded()));
    }
    match offer.rune()? {
        _ if sentences.is_empty() => sentences.push(about_offer(lang, offer)),
        rune if rune.kind() == RuneKind::Fleeting => {
            sentences.push(tr!(lang, "arena-change-fleeting", n = rune.n().unwrap_or_default()));
        }
        _ => sentences.push(tr!(lang, "arena-for-good")),
    }
    Some(sentences.join(" "))
}
