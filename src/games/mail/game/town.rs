//! Where everyone really lives: the post office, which the player never sees.

use super::{Clue, Fact, Lot, Place, Places, Puzzle, setter::Draft};
use crate::rules::{
    Invalid, Name, Text,
    mail::{DoorNumber, Order, PostOffice, Refusal},
    require,
};

/// The office of the first evening, before anybody has moved.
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
    let puzzle = &draft.puzzle;
    for family in puzzle.movers() {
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
    move_in(office, draft, puzzle.stood_empty())?;
    for door in puzzle.movers().filter_map(|family| puzzle.former(family)) {
        office.set_family(door, None)?;
    }
    move_in(office, draft, puzzle.street.houses())?;
    office.retry()?;
    Ok(())
}

/// Settles the movers whose new house is one of these.
fn move_in(office: &mut PostOffice, draft: &Draft, houses: Places) -> Result<(), Refusal> {
    for family in draft.puzzle.movers() {
        if let Some(door) = draft.home(family)
            && houses.has(Some(door))
        {
            office.set_family(door, Some(draft.puzzle.name(family)))?;
        }
    }
    Ok(())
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
