//! Players of the Hero game.

mod greedy;
mod planner;
mod prices;
mod stops;
#[cfg(test)]
mod tests;
mod trip;

use super::game::{Command, Find, HeroGame, Reason, Spot, Thing, View};
use crate::{kit::bot::Strategy, rules::hero::MAX_HP};

/// When the planner is to have the hero back in town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curfew {
    None,
    /// Tonight. A hero who is too far for that heads straight home.
    Dusk,
}

pub fn plan(view: &View, curfew: Curfew) -> (Command, Reason) {
    planner::choose(view, curfew)
}

impl Strategy for HeroGame {
    type Reason = Reason;

    fn greedy(view: &View) -> Command {
        greedy::choose(view)
    }

    fn plan(view: &View) -> (Command, Reason) {
        plan(view, Curfew::None)
    }
}

/// Things with the numbers that commands know them by.
fn numbered(finds: &[Find]) -> impl Iterator<Item = (usize, &Find)> {
    (1..).zip(finds)
}

fn salve(view: &View) -> Option<Command> {
    let (number, _) = numbered(&view.bag).find(|(_, find)| find.thing == Thing::Salve)?;
    (view.hp < MAX_HP).then_some(Command::Use(number))
}

/// Sets out for a spot, unless even the first tile is too much for today.
fn walk(view: &View, spot: &Spot) -> Option<Command> {
    view.can_set_out(spot.at).then_some(Command::Go(spot.at))
}
