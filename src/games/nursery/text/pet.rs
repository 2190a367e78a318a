//! What is said of one pet. None of it tells more than its moods do.

use super::picnic::nature;
use crate::{
    games::nursery::game::{Care, Mark, PetView, View},
    kit::{
        game::DAYS,
        text::{Lang, tr},
    },
    rules::{
        colony::{Appetite, DESPERATE, Mood, Need},
        content::PetKind,
    },
};

/// What a kind loses each night, or at the Picnic its nature.
pub fn habits(kind: &PetKind, lang: Lang) -> String {
    if kind.tastes.is_some() {
        return nature(kind, lang);
    }
    let id = if kind.fills { "nursery-habits-fills" } else { "nursery-habits" };
    tr!(lang, id, energy = kind.energy, fun = kind.fun)
}

/// How a pet stands, and what tonight may bring it.
pub fn outlook(view: &View, pet: &PetView, lang: Lang) -> String {
    let name = &pet.name;
    let Some(moods) = pet.moods else { return tr!(lang, "nursery-pet-dead", name, age = pet.age) };
    if view.progress.day == DAYS {
        return tr!(lang, "nursery-outlook-grows", name);
    }
    if let Some(need) = Need::BOTH.into_iter().find(|need| is_doomed(view, pet, *need)) {
        let area = if pet.guest.is_some() { "picnic" } else { "nursery" };
        return tr!(lang, format!("{area}-outlook-doomed-{need}"), name);
    }
    let worst = moods.energy.min(moods.fun);
    if !worst.wants_care() {
        return tr!(lang, "nursery-outlook-content", name);
    }
    let lacks = if moods.energy == moods.fun {
        "nursery-lacks-both"
    } else if moods.energy == worst {
        "nursery-lacks-energy"
    } else {
        "nursery-lacks-fun"
    };
    let is_safe = Need::BOTH.into_iter().all(|need| is_safe(view, pet, need, moods[need]));
    let id = if worst == Mood::Desperate && !is_safe {
        "nursery-outlook-desperate"
    } else if is_safe {
        "nursery-outlook-asking-safely"
    } else {
        "nursery-outlook-asking"
    };
    tr!(lang, id, name, lacks = tr!(lang, lacks))
}

/// What a night takes from a gauge, for each kind that the pet may be.
fn losses(view: &View, pet: &PetView, need: Need, night: u8) -> impl Iterator<Item = u8> {
    let fits = |kind: &usize| pet.guest.as_ref().is_none_or(|guest| guest.fits.contains(kind));
    let loss = move |kind: usize| {
        Appetite::of(&view.kinds[kind], need).loss_on(night, view.weather_on(night))
    };
    (0..view.kinds.len()).filter(fits).map(loss)
}

fn level(pet: &PetView, need: Need) -> Option<u8> {
    Some(pet.guest.as_ref()?.numbers.as_ref()?.now[need])
}

/// A storm, or a pack's kind, may take enough in one night to kill a pet that was never desperate.
fn is_safe(view: &View, pet: &PetView, need: Need, mood: Mood) -> bool {
    let least = if mood == Mood::Desperate { 1 } else { DESPERATE + 1 };
    let least = level(pet, need).unwrap_or(least);
    losses(view, pet, need, view.progress.day).all(|loss| loss < least)
}

/// Without its numbers: a gauge that was desperate last night and has had nothing since is down to 1.
fn is_doomed(view: &View, pet: &PetView, need: Need) -> bool {
    let day = view.progress.day;
    if let Some(level) = level(pet, need) {
        return losses(view, pet, need, day).all(|loss| loss >= level);
    }
    let [.., yesterday, _] = pet.chart[..] else { return false };
    let falls = |night: u8| losses(view, pet, need, night).all(|loss| loss > 0);
    let had_nothing = pet.notes.iter().all(|note| note.day != day || note.need != need);
    yesterday[need].latest() == Mood::Desperate && had_nothing && falls(day - 1) && falls(day)
}

/// One column of the diary.
pub fn day_in_words(day: usize, need: Need, mark: Mark, lang: Lang) -> String {
    let dawn = tr!(lang, "nursery-diary-dawn", day, need, mood = mark.dawn);
    let care = match mark.care {
        Some(Care { roll, mood, .. }) => {
            tr!(lang, format!("nursery-diary-care-{need}"), roll, mood)
        }
        None => tr!(lang, format!("nursery-diary-none-{need}")),
    };
    format!("{dawn} {care}")
}
