//! When the planner gives a serving for a gate's sake, and not for the pet that needs it most.

use super::steward::explain;
use crate::{
    games::{
        arena::Town,
        campaign::game::{Link, Reason, View},
        colony::{self, Command},
    },
    kit::game::DAYS,
    rules::{Amount, colony::Need},
};

/// The wall that a serving must save before the pets go without it.
const WORTH_A_SERVING: Amount = Amount::whole(4);

/// A serving that is better for tonight than the one `planned`, which must not be a rescue.
pub fn cheer(view: &View, colony: &colony::View, planned: &Command) -> Option<(Command, Reason)> {
    if !view.is_open(Link::Mascots) || matches!(planned, Command::Guess(..)) {
        return None;
    }
    let after = |place, treat| view.after_serving(colony, place, treat);
    let usual = planned.pet().and_then(|name| colony.place_of(name)).zip(planned.treat());
    let need_left = Need::BOTH.into_iter().find(|need| colony.care_left[*need]);
    let basket = colony.basket(usual.map(|(_, treat)| treat.need()).or(need_left)?);
    let living = (0..colony.pets.len()).filter(|place| colony.pets[*place].is_alive());
    let servings = living.flat_map(|place| basket.iter().map(move |treat| (place, *treat)));
    let (place, treat, town) = servings
        .map(|(place, treat)| (place, treat, after(place, treat)))
        .min_by_key(|(.., town)| peril(town))?;
    let is_better = match usual.filter(|_| view.progress.day < DAYS) {
        Some((place, treat)) => town.loss() + WORTH_A_SERVING <= after(place, treat).loss(),
        // After the last night, no pet needs anything.
        None => true,
    };
    let command = Command::serve(colony.pets[place].name.clone(), treat);
    is_better.then(|| (command, explain(view, &town)))
}

/// A wall that falls is worst, then a leader who lives, and then the wall's loss and the strength at the gates.
fn peril(town: &Town) -> impl Ord + use<> {
    let falls = town.loss() >= town.wall();
    (falls, !town.fells_leader(), town.loss(), std::cmp::Reverse(town.strength()))
}
