//! How a duel ended, and why.

use crate::{
    games::{
        arena::text::counted,
        duel::game::{Field, Side, Unit, UnitId},
    },
    kit::text::{Lang, tr},
};

/// Who has won.
pub fn headline(field: &Field, lang: Lang) -> String {
    match field.winner().map(|side| field.who(side)) {
        Some(_) if field.has_yielded() => tr!(lang, "duel-yields", who = field.who(Side::Red)),
        Some(who) => tr!(lang, "duel-wins", id = who.to_string(), who),
        None => tr!(lang, "duel-draw"),
    }
}

/// `Lost 8–13 to Morwen`, for a friend to read.
pub fn tally(field: &Field, lang: Lang) -> String {
    let [own, theirs] = field.head_counts();
    match (field.rival(), field.winner()) {
        (Some(rival), Some(Side::Blue)) => tr!(lang, "duel-share-won", rival, own, theirs),
        (Some(rival), Some(Side::Red)) => tr!(lang, "duel-share-lost", rival, own, theirs),
        (None, _) | (_, None) => format!("{} {own}–{theirs}", headline(field, lang)),
    }
}

/// By how much, from the winner's side.
pub fn standings(field: &Field, lang: Lang) -> String {
    let first = field.winner().unwrap_or(Side::Blue);
    let [won, lost] = [first, first.other()].map(|side| field.army(side));
    if won.standing() > lost.standing() {
        let (won, lost) = (won.standing(), lost.standing());
        return tr!(lang, "duel-by-heads", won, lost, margin = won - lost);
    }
    if field.winner().is_none() {
        return tr!(lang, "duel-by-nothing");
    }
    tr!(lang, "duel-by-vitality", won = won.vitality().ceil(), lost = lost.vitality().floor())
}

/// `20–24 → 18–19 → 15–12`, which shows where it turned.
pub fn round_by_round(tallies: &[[u32; 2]], lang: Lang) -> String {
    let tallies = Vec::from_iter(tallies.iter().map(|[blue, red]| format!("{blue}–{red}")));
    tr!(lang, "duel-round-by-round", tallies = tallies.join(" → "))
}

/// The unit of an army that felled most, if any felled anyone.
fn champion(field: &Field, side: Side) -> Option<UnitId> {
    let killers = field.units(side).filter(|(_, unit)| unit.felled > 0);
    killers.max_by_key(|(_, unit)| unit.felled).map(|(id, _)| id)
}

/// `B (8 orcs)`, however few are left.
fn as_hired(field: &Field, id: UnitId, lang: Lang) -> String {
    let Unit { name, race, troop, .. } = field.unit(id);
    let name =
        name.as_ref().map_or_else(|| counted(lang, race, troop.heads()), ToString::to_string);
    format!("{} ({name})", id.letter())
}

pub fn deadliest(field: &Field, side: Side, lang: Lang) -> Option<String> {
    let (unit, who) = (champion(field, side)?, field.who(side));
    let (count, unit) = (field.unit(unit).felled, as_hired(field, unit, lang));
    Some(tr!(lang, "duel-deadliest", id = who.to_string(), who, unit, count))
}

/// What to try next time, after a duel that the player did not win.
pub fn lesson(field: &Field, lang: Lang) -> String {
    let heads = |side| field.units(side).map(|(_, unit)| unit.troop.heads()).sum::<u32>();
    let felled = |side| field.units(side).map(|(_, unit)| unit.felled).sum::<u32>();
    if felled(Side::Blue) >= felled(Side::Red) && heads(Side::Blue) < heads(Side::Red) {
        let (own, theirs) = (heads(Side::Blue), heads(Side::Red));
        return tr!(lang, "duel-lesson-heads", own, theirs);
    }
    let Some(bane) = champion(field, Side::Red) else { return tr!(lang, "duel-lesson-close") };
    let talent = field.unit(bane).talent.map_or("order", |talent| talent.keyword());
    tr!(lang, format!("duel-lesson-{talent}"), unit = bane.letter())
}
