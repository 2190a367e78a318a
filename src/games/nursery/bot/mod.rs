//! The Nursery's players.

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

fn guess(pet: &PetView, belief: &Belief, closing: bool, day: u8) -> Option<(Command, Reason)> {
    let (kind, odds) = belief.likeliest().filter(|_| pet.guess.is_none())?;
    let leaving = day == DAYS || Need::BOTH.iter().any(|need| belief.risk(*need) >= LAST_CHANCE);
    (odds >= SURE || closing && leaving).then(|| {
        let name = pet.name.clone();
        let kind = kind.name.clone();
        (Command::Guess(name.clone(), kind.clone()), Reason::Kind { name, kind, odds })
    })
}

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
    let reason = match risks[chosen] {
        risk if risk < risks[frailest] => {
            Reason::Triage { name, passed: pets[frailest].name.clone() }
        }
        0 => Reason::Reserve { name, need },
        risk => Reason::Rescue { name, need, risk },
    };
    Some((command, reason))
}

impl Strategy for Nursery {
    type Reason = Reason;

    /// Serves whoever looks worst.
    fn greedy(view: &View) -> Command {
        let care = || {
            let need = next_need(view)?;
            let worst = view.living().min_by_key(|pet| pet.moods.map(|moods| moods[need]))?;
            Some(Command::care(need, worst.name.clone()))
        };
        let hunch = || {
            let pet = view.living().find(|pet| pet.guess.is_none())?;
            let kind = view.kinds.iter().max_by_key(|kind| kind.chance)?;
            (view.progress.day >= HUNCH_DAY)
                .then(|| Command::Guess(pet.name.clone(), kind.name.clone()))
        };
        care().or_else(hunch).unwrap_or(Command::Next)
    }

    fn plan(view: &View) -> (Command, Reason) {
        let day = view.progress.day;
        let pets: Vec<_> = view.living().collect();
        let beliefs: Vec<_> = pets.iter().map(|pet| Belief::about(pet, &view.kinds)).collect();
        let need = next_need(view).filter(|_| day < DAYS);
        let rest = if day < DAYS { Reason::AllDone } else { Reason::LastDay };
        (pets.iter().zip(&beliefs))
            .find_map(|(pet, belief)| guess(pet, belief, need.is_none(), day))
            .or_else(|| care(view, &pets, &beliefs, need?))
            .unwrap_or((Command::Next, rest))
    }
}
