//! Where everyone really lives: the post office, which the player never sees.

use super::{Clue, Fact, Lot, Place, Puzzle, setter::Draft};
use crate::rules::{
    Invalid, Name, Text,
    mail::{DoorNumber, Order, PostOffice, Refusal},
    require,
};

pub(super) fn found(puzzle: &Puzzle) -> Result<PostOffice, Refusal> {
    let mut office = PostOffice::default();
    for (door, lot) in puzzle.street.lots() {
        match lot {
            Lot::Building(name) => office.add_building(name)?,
            Lot::House(_) => office.add_house()?,
        };
        if let Some(family) = puzzle.former_resident(door) {
            office.set_family(door, Some(puzzle.name(family)))?;
        }
    }
    Ok(office)
}

pub(super) fn home_of(office: &PostOffice, family: &Name) -> Place {
    (1..=office.doors().len()).map(DoorNumber).find(|door| office.knock(*door, family))
}

/// Carries out the night's moves by the base rules.
pub(super) fn move_house(office: &mut PostOffice, draft: &Draft, day: u8) -> Result<(), Refusal> {
    let Draft { puzzle, homes } = draft;
    let movers = || puzzle.sack.iter().map(|letter| letter.family);
    for family in movers() {
        // Reading their mail puts the old door in the office's book, where it is about to go stale.
        office.order(puzzle.name(family), Order::Collect);
    }
    for clue in &puzzle.clues {
        if let Clue::About(family, Fact::Forwarded(_)) = clue {
            office.send(puzzle.name(*family), &Text::number(day.into()))?;
        }
    }
    // An empty house can be taken before the old one is left, so unread mail follows at once.
    // Any other has to be vacated first, and meanwhile the mail waits in the tray.
    let new_homes = || movers().filter_map(|family| Some((homes[family.0]?, puzzle.name(family))));
    for (door, name) in new_homes().filter(|(door, _)| puzzle.stood_empty().has(Some(*door))) {
        office.set_family(door, Some(name))?;
    }
    for door in movers().filter_map(|family| puzzle.former(family)) {
        office.set_family(door, None)?;
    }
    for (door, name) in new_homes() {
        office.set_family(door, Some(name))?;
    }
    office.retry().map(drop)
}

/// The office and the player's knowledge describe the same street.
pub(super) fn validate(office: &PostOffice, puzzle: &Puzzle) -> Result<(), Invalid> {
    let street = &puzzle.street;
    require!(office.doors().len() == street.lots().len());
    for (door, (number, lot)) in office.doors().iter().zip(street.lots()) {
        require!(match lot {
            Lot::Building(name) => door.is_building() && office.knock(number, name),
            Lot::House(_) => !door.is_building(),
        });
    }
    for family in street.families() {
        let home = home_of(office, street.name(family));
        require!(home.is_none() || street.houses().has(home));
        require!(match puzzle.letter(family) {
            Some(letter) => puzzle.options(letter).has(home),
            None => puzzle.former(family) == home,
        });
    }
    Ok(())
}
