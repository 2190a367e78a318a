//! Plays imagined Classic colonies to their end, to weigh one day's choice.

use super::belief::{Belief, Reserve};
use crate::rules::{
    Dice, Seed,
    colony::{ByNeed, GROWN_AGE, Need, ROLLS, roll},
};

/// How many pets are imagined for one choice, in all.
const IMAGINED_PETS: usize = 1500;

// The rule of thumb that plays the later days: care goes to the gauge that runs out first, in tenths of a night,
// but a pet that burns care fast is served later, since the same care buys it fewer days.
const NIGHT: u32 = 10;
const BURNS_THIS_GAUGE: u32 = 12;
const BURNS_OTHER_GAUGE: u32 = 5;
const WASTED: u32 = 1000;

type Pet = ByNeed<Reserve>;

/// The pet with the lowest number gets the care.
fn queue_place(pet: &Pet, need: Need, nights_left: usize, care_left: ByNeed<bool>) -> u32 {
    let own = pet[need];
    let other = pet[need.other()];
    let safe = usize::from(own.level) > usize::from(own.appetite.loss) * nights_left;
    let doomed = !care_left[need.other()] && other.level <= other.appetite.loss;
    if safe || doomed {
        return WASTED;
    }
    NIGHT * u32::from(own.level.div_ceil(own.appetite.loss.max(1)))
        + BURNS_THIS_GAUGE * u32::from(own.appetite.loss)
        + BURNS_OTHER_GAUGE * u32::from(other.appetite.loss)
}

fn tend(reserve: &mut Reserve, roll: u8) {
    reserve.level = reserve.appetite.after_care(reserve.level, reserve.max, roll);
}

/// Takes a pet through a night, and says whether it lives.
fn sleep(pet: &mut Pet) -> bool {
    for need in Need::BOTH {
        pet[need].level = pet[need].level.saturating_sub(pet[need].appetite.loss);
    }
    pet.energy.level > 0 && pet.fun.level > 0
}

/// The days that the pets live after today, with one pair of `rolls` for each night that can kill.
fn play_out(pets: &mut Vec<Pet>, rolls: &[ByNeed<u8>], mut care_left: ByNeed<bool>) -> usize {
    let mut lived = 0;
    for (day, today) in rolls.iter().enumerate() {
        for need in Need::BOTH {
            if !care_left[need] {
                continue;
            }
            care_left[need] = false;
            let place = |pet: &&mut Pet| queue_place(pet, need, rolls.len() - day, care_left);
            let Some(first) = pets.iter_mut().min_by_key(place) else { return lived };
            tend(&mut first[need], today[need]);
        }
        pets.retain_mut(sleep);
        lived += pets.len();
        care_left = ByNeed { energy: true, fun: true };
    }
    lived
}

/// For each living pet, the days that the imagined colonies live if it gets today's care.
/// Every choice meets the same colonies and dice, so that luck cancels out.
pub fn worth(beliefs: &[Belief], day: u8, need: Need, mut care_left: ByNeed<bool>) -> Vec<usize> {
    care_left[need] = false;
    let mut dice = Dice::new(Seed(day.into()), "nursery planner");
    let mut worth = vec![0; beliefs.len()];
    // These three are filled again for each imagined colony, to save allocations.
    let mut colony = vec![];
    let mut rolls = vec![];
    let mut trial = vec![];
    for _ in 0..IMAGINED_PETS / beliefs.len().max(1) {
        colony.clear();
        colony.extend(beliefs.iter().filter_map(|belief| Some(belief.sample(&mut dice)?.1)));
        rolls.clear();
        rolls.extend((day..GROWN_AGE).map(|_| ByNeed::from_fn(|_| roll(ROLLS, &mut dice))));
        let Some(today) = rolls.first() else { break };
        for (place, worth) in worth.iter_mut().enumerate().take(colony.len()) {
            trial.clone_from(&colony);
            tend(&mut trial[place][need], today[need]);
            *worth += play_out(&mut trial, &rolls, care_left);
        }
    }
    worth
}
