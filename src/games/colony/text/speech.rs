//! What a pet says. None of it tells more than the player already knows.

use crate::{
    games::colony::game::{PetView, View},
    kit::text::{Lang, own_line, quiet_line, tr},
    rules::colony::{ByNeed, Mood, Reaction, State},
};

/// How many lines a tamagoshi has for each feeling: one for each day of its life.
const LINES: usize = 10;
/// How many riddles an unnamed pet has.
const RIDDLES: usize = 3;

/// What a pet says, after the `reaction` that it has just had. The dead say nothing.
pub fn speech(
    view: &View,
    pet: &PetView,
    reaction: Option<Reaction>,
    lang: Lang,
) -> Option<String> {
    let feeling = match pet.moods {
        Some(moods) => feeling(moods, pet.look),
        None if pet.state == State::Grown => "farewell",
        None => return None,
    };
    let died_last_night = |other: &&PetView| other.state == State::Dead && other.age == pet.age;
    if let Some(friend) = view.pets.iter().find(died_last_night) {
        return Some(tr!(lang, "colony-mourning", name = friend.name));
    }
    let turn = usize::from(pet.age) + 3 * (pet.look % LINES);
    let own =
        pet.guest.as_ref().and_then(|_| at_the_picnic(view, pet, reaction, feeling, turn, lang));
    Some(own.unwrap_or_else(|| tr!(lang, format!("colony-says-{feeling}-{}", turn % LINES))))
}

/// None leaves it to the lines that every pet has. A kind from a pack has no voice of its own.
fn at_the_picnic(
    view: &View,
    pet: &PetView,
    reaction: Option<Reaction>,
    feeling: &str,
    turn: usize,
    lang: Lang,
) -> Option<String> {
    let kind = view.known_kind(pet);
    let voice = |line: &str| own_line(&kind?.name, line, lang);
    match (reaction, feeling) {
        (Some(Reaction::Heart), _) => {
            voice("delighted").or_else(|| Some(tr!(lang, "garden-says-delighted")))
        }
        (Some(Reaction::Frown), _) => Some(tr!(lang, "garden-says-frowning")),
        (Some(Reaction::Shrug), _) if kind.is_none() => Some(tr!(lang, "garden-says-served")),
        (_, "farewell") => voice(feeling),
        (_, "starving" | "pining") => None,
        _ if view.tonight().is_storm() && turn.is_multiple_of(3) => {
            Some(tr!(lang, format!("garden-says-storm-{}", view.tonight())))
        }
        _ if kind.is_none() && turn.is_multiple_of(2) => {
            Some(tr!(lang, format!("garden-says-riddle-{}", turn / 2 % RIDDLES)))
        }
        (_, "hungry" | "bored") if turn.is_multiple_of(2) => voice(feeling),
        _ => quiet_line(&kind?.name, turn, lang),
    }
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
