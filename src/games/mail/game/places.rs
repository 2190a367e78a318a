//! Sets of doors, small enough for the solver to copy freely.

use std::ops;

use serde::{Deserialize, Serialize};

use crate::rules::mail::DoorNumber;

/// Where a family lives: behind a door, or out of town.
pub type Place = Option<DoorNumber>;

const DOOR_BITS: ops::Range<usize> = 1..16;

/// Bit N is door N, and bit 0 is out of town. Odd doors face even ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Places(u16);

impl Places {
    pub const NONE: Self = Self(0);
    pub const AWAY: Self = Self(1);
    pub const ODD: Self = Self(0xaaaa);
    pub const EVEN: Self = Self(0x5554);

    pub fn door(door: DoorNumber) -> Self {
        if DOOR_BITS.contains(&door.0) { Self(1 << door.0) } else { Self::NONE }
    }

    pub fn of(place: Place) -> Self {
        place.map_or(Self::AWAY, Self::door)
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn has(self, place: Place) -> bool {
        self.meets(Self::of(place))
    }

    /// The place, if there is exactly one.
    pub fn single(self) -> Option<Place> {
        self.0.is_power_of_two().then(|| self.doors().next())
    }

    pub fn doors(self) -> impl Iterator<Item = DoorNumber> {
        DOOR_BITS.filter(move |bit| self.0 & (1 << bit) != 0).map(DoorNumber)
    }

    /// Every door but these.
    pub fn others(self) -> Self {
        (Self::ODD | Self::EVEN) - self
    }

    /// The doors that share a group with one of these. A door is not its own match.
    pub fn alike(self, groups: &[Self]) -> Self {
        let mut found = Self::NONE;
        for group in groups.iter().copied() {
            let members = (self & group).len();
            if members == 1 {
                found = found | (group - self);
            } else if members > 1 {
                found = found | group;
            }
        }
        found
    }

    pub fn opposite(self) -> Self {
        let facing_odd = (self & Self::ODD).0 << 1;
        let facing_even = (self & Self::EVEN).0 >> 1;
        Self(facing_odd | facing_even)
    }

    /// Neighbours are on the same side, so their numbers differ by two.
    pub fn next_door(self) -> Self {
        let doors = (self - Self::AWAY).0;
        Self((doors << 2) | (doors >> 2)) - Self::AWAY
    }
}

impl ops::BitAnd for Places {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl ops::BitOr for Places {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::Sub for Places {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<DoorNumber> for Places {
    fn from_iter<I: IntoIterator<Item = DoorNumber>>(doors: I) -> Self {
        doors.into_iter().fold(Self::NONE, |places, door| places | Self::door(door))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn set(doors: &[usize]) -> Places {
        doors.iter().copied().map(DoorNumber).collect()
    }

    #[test]
    fn one_faces_two_and_stands_next_to_three() {
        assert_eq!(set(&[1, 6]).opposite(), set(&[2, 5]));
        assert_eq!(set(&[1]).next_door(), set(&[3]));
        assert_eq!(set(&[2, 7]).next_door(), set(&[4, 5, 9]));
    }

    #[test]
    fn out_of_town_has_no_neighbours() {
        assert_eq!(Places::AWAY.opposite() | Places::AWAY.next_door(), Places::NONE);
        assert_eq!(Places::AWAY.single(), Some(None));
    }
}
