//! A first-time player, who tends the neediest and looks no further.

use super::next_need;
use crate::games::colony::game::{Command, View};

/// The day from which it tries the commonest kind, in Classic.
const HUNCH_DAY: u8 = 3;

pub fn choose(view: &View) -> Command {
    let guess = || if view.picnic.is_some() { certainty(view) } else { hunch(view) };
    first_wish(view).or_else(|| care_for_the_worst(view)).or_else(guess).unwrap_or(Command::Next)
}

/// It takes the first wish on offer, and thinks no more of it.
fn first_wish(view: &View) -> Option<Command> {
    view.living().find_map(|pet| Some(Command::Raise(pet.name.clone(), pet.offers().first()?.form)))
}

fn care_for_the_worst(view: &View) -> Option<Command> {
    let need = next_need(view)?;
    let worst = view.living().min_by_key(|pet| pet.moods.map(|moods| moods[need]))?;
    Some(Command::care(need, worst.name.clone()))
}

fn hunch(view: &View) -> Option<Command> {
    let pet = view.living().find(|pet| pet.guess.is_none())?;
    let commonest = view.kinds.iter().max_by_key(|kind| kind.chance)?;
    let is_time = view.progress.day >= HUNCH_DAY;
    is_time.then(|| Command::Guess(pet.name.clone(), commonest.name.clone()))
}

/// It names a kind when the screen has struck out all the others.
fn certainty(view: &View) -> Option<Command> {
    view.living().filter(|pet| pet.guess.is_none()).find_map(|pet| {
        let [kind] = pet.guest.as_ref()?.fits[..] else { return None };
        Some(Command::Guess(pet.name.clone(), view.kinds[kind].name.clone()))
    })
}
