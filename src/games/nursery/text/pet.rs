//! What one pet says, and what is said of it. None of it tells more than its moods do.

use crate::{
    games::nursery::game::{Care, Mark, PetView, View},
    kit::{
        game::DAYS,
        text::{Lang, tr},
    },
    rules::{
        colony::{Appetite, ByNeed, DESPERATE, Mood, Need, State},
        content::PetKind,
    },
};

/// How many lines a tamagoshi has for each feeling: one for each day of its life.
const LINES: usize = 10;

/// What a kind loses each night.
pub fn habits(kind: &PetKind, lang: Lang) -> String {
    let id = if kind.fills { "nursery-habits-fills" } else { "nursery-habits" };
    tr!(lang, id, energy = kind.energy, fun = kind.fun)
}

/// What a pet says. The dead say nothing.
pub fn speech(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    let feeling = match pet.moods {
        Some(moods) => feeling(moods, pet.look),
        None if pet.state == State::Grown => "farewell",
        None => return None,
    };
    let died_last_night = |other: &&PetView| other.state == State::Dead && other.age == pet.age;
    if let Some(friend) = view.pets.iter().find(died_last_night) {
        return Some(tr!(lang, "nursery-mourning", name = friend.name));
    }
    let line = (usize::from(pet.age) + 3 * (pet.look % LINES)) % LINES;
    Some(tr!(lang, format!("nursery-says-{feeling}-{line}")))
}

fn feeling(moods: ByNeed<Mood>, look: usize) -> &'static str {
    match (moods.energy, moods.fun) {
        (Mood::Desperate, _) => "starving",
        (_, Mood::Desperate) => "pining",
        // Most newborns ask for both, and should not all say the same.
        (Mood::Asking, Mood::Asking) if look.is_multiple_of(2) => "bored",
        (Mood::Asking, _) => "hungry",
        (_, Mood::Asking) => "bored",
        (Mood::Fine, Mood::Fine) => "content",
        (Mood::Full, _) | (_, Mood::Full) => "blissful",
    }
}

/// How a pet stands, and what tonight may bring it.
pub fn outlook(view: &View, pet: &PetView, lang: Lang) -> String {
    let name = &pet.name;
    let Some(moods) = pet.moods else { return tr!(lang, "nursery-pet-dead", name, age = pet.age) };
    if view.progress.day == DAYS {
        return tr!(lang, "nursery-outlook-grows", name);
    }
    if let Some(need) = Need::BOTH.into_iter().find(|need| is_doomed(view, pet, *need)) {
        return tr!(lang, format!("nursery-outlook-doomed-{need}"), name);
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
    // A pack may hold a kind that loses enough in one night to die without ever being desperate.
    let is_safe = view.kinds.iter().all(|kind| kind.energy.max(kind.fun) <= DESPERATE);
    let id = if worst == Mood::Desperate {
        "nursery-outlook-desperate"
    } else if is_safe {
        "nursery-outlook-asking-safely"
    } else {
        "nursery-outlook-asking"
    };
    tr!(lang, id, name, lacks = tr!(lang, lacks))
}

/// A gauge that was desperate last night and has had nothing since is down to 1.
fn is_doomed(view: &View, pet: &PetView, need: Need) -> bool {
    let [.., yesterday, today] = pet.chart[..] else { return false };
    let always_falls = view.kinds.iter().all(|kind| Appetite::of(kind, need).loss > 0);
    always_falls && yesterday[need].latest() == Mood::Desperate && today[need].care.is_none()
}

/// One column of the diary.
pub fn day_in_words(day: usize, need: Need, mark: Mark, lang: Lang) -> String {
    let dawn = tr!(lang, "nursery-diary-dawn", day, need, mood = mark.dawn);
    let care = match mark.care {
        Some(Care { roll, mood }) => tr!(lang, format!("nursery-diary-care-{need}"), roll, mood),
        None => tr!(lang, format!("nursery-diary-none-{need}")),
    };
    format!("{dawn} {care}")
}
