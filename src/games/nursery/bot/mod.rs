//! The colony's players.

mod belief;
mod rollout;
#[cfg(test)]
mod tests;

use belief::Belief;

use super::game::{Command, Nursery, PetView, Reason, View};
use crate::{
    kit::{bot::Strategy, game::DAYS},
    rules::colony::Need,
};

/// The chances in 100 from which the planner names a kind without waiting.
const SURE: u8 = 85;
/// The risk of death from which it names a kind anyway, since the dead cannot be guessed.
const LAST_CHANCE: u8 = 50;
/// The day from which a first-time player tries the commonest kind.
const HUNCH_DAY: u8 = 3;

fn next_need(view: &View) -> Option<Need> {
    Need::BOTH.into_iter().find(|need| view.care_left[*need])
}

/// The planner names a kind when it is sure, or at the day's `closing` if the pet may be gone tomorrow.
fn guess(pet: &PetView, belief: &Belief, closing: bool, day: u8) -> Option<(Command, Reason)> {
    if pet.guess.is_some() {
        return None;
    }
    let (kind, odds) = belief.likeliest()?;
    let leaving = day == DAYS || Need::BOTH.iter().any(|need| belief.risk(*need) >= LAST_CHANCE);
    let is_time = odds >= SURE || (closing && leaving);
    let command = Command::Guess(pet.name.clone(), kind.name.clone());
    is_time
        .then(|| (command, Reason::Kind { name: pet.name.clone(), kind: kind.name.clone(), odds }))
}

/// The planner gives a care to the pet with which the imagined colonies live longest.
fn care(
    view: &View,
    pets: &[&PetView],
    beliefs: &[Belief],
    need: Need,
) -> Option<(Command, Reason)> {
    let risks: Vec<u8> = beliefs.iter().map(|belief| belief.risk(need)).collect();
    let chosen = if pets.len() == 1 {
        0
    } else {
        let worth = rollout::worth(beliefs, view.progress.day, need, view.care_left);
        (0..pets.len()).max_by_key(|place| (worth[*place], risks[*place]))?
    };
    let frailest = (0..pets.len()).max_by_key(|place| risks[*place])?;
    let name = pets[chosen].name.clone();
    let command = Command::care(need, name.clone());
    let risk = risks[chosen];
    let reason = if risk < risks[frailest] {
        Reason::Triage { name, passed: pets[frailest].name.clone() }
    } else if risk == 0 {
        Reason::Reserve { name, need }
    } else {
        Reason::Rescue { name, need, risk }
    };
    Some((command, reason))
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

impl Strategy for Nursery {
    type Reason = Reason;

    fn greedy(view: &View) -> Command {
        care_for_the_worst(view).or_else(|| hunch(view)).unwrap_or(Command::Next)
    }

    fn plan(view: &View) -> (Command, Reason) {
        let day = view.progress.day;
        let pets: Vec<_> = view.living().collect();
        let beliefs: Vec<_> = pets.iter().map(|pet| Belief::about(pet, &view.kinds)).collect();
        // Care on the last day changes nothing.
        let need = next_need(view).filter(|_| day < DAYS);
        for (pet, belief) in pets.iter().zip(&beliefs) {
            if let Some(guess) = guess(pet, belief, need.is_none(), day) {
                return guess;
            }
        }
        if let Some(care) = need.and_then(|need| care(view, &pets, &beliefs, need)) {
            return care;
        }
        (Command::Next, if day < DAYS { Reason::AllDone } else { Reason::LastDay })
    }
}
