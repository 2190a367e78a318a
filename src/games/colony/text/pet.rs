//! What is said of one pet. None of it tells more than the player can see.

use super::picnic::nature;
use crate::{
    games::colony::game::{Care, Mark, PetView, View},
    kit::{
        game::DAYS,
        text::{Lang, tr},
    },
    rules::{
        colony::{Appetite, Cause, DESPERATE, Mood, Need},
        content::PetKind,
    },
};

/// What a kind loses each night, or at the Picnic its nature.
pub fn habits(kind: &PetKind, lang: Lang) -> String {
    if kind.tastes.is_some() {
        return nature(kind, lang);
    }
    let id = if kind.fills { "colony-habits-fills" } else { "colony-habits" };
    tr!(lang, id, energy = kind.energy, fun = kind.fun)
}

/// How a pet stands, and what tonight may bring it.
pub fn outlook(view: &View, pet: &PetView, lang: Lang) -> String {
    let name = &pet.name;
    let Some(moods) = pet.moods else { return tr!(lang, "colony-pet-dead", name, age = pet.age) };
    if view.progress.day == DAYS {
        return tr!(lang, "colony-outlook-grows", name);
    }
    if let Some(need) = doom(view, pet).next() {
        return tr!(lang, format!("colony-danger-dying-{need}"), names = name, count = 1);
    }
    if let Some(numbers) = pet.numbers() {
        let [energy, fun] = Need::BOTH.map(|need| numbers.now[need] - numbers.tonight[need]);
        return tr!(lang, "picnic-outlook-numbers", name, energy, fun);
    }
    let worst = moods.energy.min(moods.fun);
    if !worst.wants_care() {
        return tr!(lang, "colony-outlook-content", name);
    }
    let lacks = if moods.energy == moods.fun {
        "colony-lacks-both"
    } else if moods.energy == worst {
        "colony-lacks-energy"
    } else {
        "colony-lacks-fun"
    };
    let is_safe = Need::BOTH.into_iter().all(|need| is_safe(view, pet, need));
    let id = if worst == Mood::Desperate && !is_safe {
        "colony-outlook-desperate"
    } else if is_safe {
        "colony-outlook-asking-safely"
    } else if view.tonight().is_storm() {
        "picnic-outlook-storm"
    } else {
        "colony-outlook-asking"
    };
    tr!(lang, id, name, lacks = tr!(lang, lacks))
}

/// Every pet that dies tonight, or for all the player knows may, though the care that it needs is unused.
/// Pets in the same danger share a sentence, and the certain come first.
pub fn dangers(view: &View, lang: Lang) -> Vec<String> {
    let mut sentences = vec![];
    for (is_certain, sort) in [(true, "dying"), (false, "at-risk")] {
        for need in Need::BOTH.into_iter().filter(|need| view.care_left[*need]) {
            let is_of_the_sort = |pet: &&PetView| {
                let is_at_risk = view.progress.day < DAYS && !is_safe(view, pet, need);
                is_at_risk && is_doomed(view, pet, need) == is_certain
            };
            let names: Vec<_> = view.living().filter(is_of_the_sort).map(|pet| &pet.name).collect();
            if !names.is_empty() {
                let id = format!("colony-danger-{sort}-{need}");
                sentences.push(tr!(lang, id, count = names.len(), names = lang.list(&names)));
            }
        }
    }
    sentences
}

/// Who dies tonight as things stand, whether or not any care is left.
pub fn deaths(view: &View, lang: Lang) -> Option<String> {
    let doomed = view.living().filter(|pet| doom(view, pet).next().is_some());
    let names: Vec<_> = doomed.map(|pet| &pet.name).collect();
    let count = names.len();
    (count > 0).then(|| tr!(lang, "garden-deaths", count, names = lang.list(&names)))
}

/// That several pets are heading for tomorrow's one serving, while today's could still spare one of them.
pub fn coming_clash(view: &View, lang: Lang) -> Option<String> {
    let tomorrow = view.progress.day + 1;
    let needs = Need::BOTH.into_iter().filter(|need| view.care_left[*need] && tomorrow < DAYS);
    needs.into_iter().find_map(|need| {
        let runs_out = |pet: &&PetView| {
            let loss = losses(view, pet, need, tomorrow).min().unwrap_or(0);
            pet.numbers().is_some_and(|it| it.now[need] <= it.tonight[need].saturating_add(loss))
        };
        let names: Vec<_> = view.living().filter(runs_out).map(|pet| &pet.name).collect();
        let id = format!("garden-clash-{need}");
        (names.len() > 1).then(|| tr!(lang, id, names = lang.list(&names)))
    })
}

/// The gauges that are known to run out tonight, unless something is given. The last night takes nobody.
pub fn doom(view: &View, pet: &PetView) -> impl Iterator<Item = Need> {
    let is_at_stake = pet.is_alive() && view.progress.day < DAYS;
    Need::BOTH.into_iter().filter(move |need| is_at_stake && is_doomed(view, pet, *need))
}

/// Whether it could die tonight, for all that the player knows.
pub fn is_at_risk(view: &View, pet: &PetView) -> bool {
    let is_at_stake = pet.is_alive() && view.progress.day < DAYS;
    is_at_stake && Need::BOTH.into_iter().any(|need| !is_safe(view, pet, need))
}

/// What a night takes from a gauge, for each kind that the pet may be.
fn losses(view: &View, pet: &PetView, need: Need, night: u8) -> impl Iterator<Item = u8> {
    let fits = |kind: &usize| pet.guest.as_ref().is_none_or(|guest| guest.fits.contains(kind));
    let loss = move |kind: usize| {
        Appetite::of(&view.kinds[kind], need).loss_on(night, view.weather_on(night))
    };
    (0..view.kinds.len()).filter(fits).map(loss)
}

/// Whether a gauge is sure to last the night. A storm, or a pack's kind, may kill a pet that was never desperate.
fn is_safe(view: &View, pet: &PetView, need: Need) -> bool {
    let day = view.progress.day;
    let worst = |night: u8| losses(view, pet, need, night).max().unwrap_or(0);
    let was_frightened = pet.notes.iter().any(|note| {
        note.day == day && note.need == need && matches!(note.cause, Cause::Fright { .. })
    });
    let least = match (pet.numbers(), &pet.chart[..]) {
        (Some(numbers), _) => numbers.now[need],
        (None, [.., today]) if today[need].latest() > Mood::Desperate => DESPERATE + 1,
        // It has only just turned desperate, so it has lost one night's worth.
        (None, [.., yesterday, _])
            if yesterday[need].latest() > Mood::Desperate && !was_frightened =>
        {
            (DESPERATE + 1).saturating_sub(worst(day - 1)).max(1)
        }
        (None, _) => 1,
    };
    worst(day) < least
}

/// Without its numbers: a gauge that was desperate last night and has had nothing since is down to 1.
fn is_doomed(view: &View, pet: &PetView, need: Need) -> bool {
    let day = view.progress.day;
    if let Some(numbers) = pet.numbers() {
        return numbers.tonight[need] >= numbers.now[need];
    }
    let [.., yesterday, _] = pet.chart[..] else { return false };
    let falls = |night: u8| losses(view, pet, need, night).all(|loss| loss > 0);
    let had_nothing = pet.notes.iter().all(|note| note.day != day || note.need != need);
    yesterday[need].latest() == Mood::Desperate && had_nothing && falls(day - 1) && falls(day)
}

/// One column of the diary.
pub fn day_in_words(day: usize, need: Need, mark: Mark, lang: Lang) -> String {
    let dawn = tr!(lang, "colony-diary-dawn", day, need, mood = mark.dawn);
    let care = match mark.care {
        Some(Care { roll, bonus, mood, .. }) => {
            tr!(lang, format!("colony-diary-care-{need}"), roll = roll + bonus, mood)
        }
        None => tr!(lang, format!("colony-diary-none-{need}")),
    };
    format!("{dawn} {care}")
}
