//! Where the pets stand, and which of them an arrow leads to.

use std::ops::Range;

use crate::{
    games::colony::game::View,
    kit::board::{Direction, cycled},
};

/// More pets than this stand in two rows.
const MOST_ABREAST: usize = 6;

/// The places of the pets in each row of the garden.
pub fn rows(pets: usize) -> Vec<Range<usize>> {
    let abreast = if pets <= MOST_ABREAST { pets } else { pets.div_ceil(2) };
    (0..pets).step_by(abreast.max(1)).map(|first| first..pets.min(first + abreast)).collect()
}

/// The arrows pass over the dead, until the ending has something to tell of them.
fn is_stop(view: &View, place: usize) -> bool {
    view.progress.over || view.pets[place].is_alive()
}

/// The next stop from a place. Up and down change rows, where there are two.
pub fn beside(view: &View, from: usize, direction: Direction) -> Option<usize> {
    across(view, from).filter(|_| direction.is_vertical()).or_else(|| along(view, from, direction))
}

/// The first stop, for `Up`, or else the last.
pub fn end(view: &View, towards: Direction) -> Option<usize> {
    let mut stops = (0..view.pets.len()).filter(|place| is_stop(view, *place));
    if towards == Direction::Up { stops.next() } else { stops.next_back() }
}

/// The pet that stands nearest in the other row.
fn across(view: &View, from: usize) -> Option<usize> {
    let [back, front] = rows(view.pets.len()).try_into().ok()?;
    let (own, other) = if back.contains(&from) { (back, front) } else { (front, back) };
    let facing = other.start + (from - own.start);
    other.filter(|to| is_stop(view, *to)).min_by_key(|to| to.abs_diff(facing))
}

fn along(view: &View, from: usize, direction: Direction) -> Option<usize> {
    let count = view.pets.len();
    let mut onward = (1..=count as isize).map(|by| cycled(from, by * direction.sign(), count));
    onward.find(|to| is_stop(view, *to))
}
