//! Moving a cursor.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// −1 for left and up, 1 for right and down.
    pub fn sign(self) -> isize {
        if matches!(self, Self::Left | Self::Up) { -1 } else { 1 }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }
}

/// An index moved around a list of `count`.
pub fn cycled(index: usize, by: isize, count: usize) -> usize {
    (index as isize + by).rem_euclid(count.max(1) as isize) as usize
}
