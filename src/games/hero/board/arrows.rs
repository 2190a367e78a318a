//! Which spot an arrow key goes to.
//!
//! Each arrow looks at its own quarter of the map, and takes the nearest spot in it, counting rows plus columns.
//! The four quarters never overlap, because each has only one of its two diagonals. With those two rules,
//! pressing the arrow that points towards a spot always gets nearer to it, so every spot can be reached.

use crate::{kit::board::Direction, rules::hero::Position};

/// Where a spot lies, seen from the cursor by someone who faces the way of the arrow.
#[derive(Clone, Copy)]
struct Offset {
    ahead: i32,
    to_the_right: i32,
}

impl Offset {
    fn new(from: Position, to: Position, facing: Direction) -> Self {
        let east = to.x - from.x;
        let south = to.y - from.y;
        match facing {
            Direction::Right => Self { ahead: east, to_the_right: south },
            Direction::Down => Self { ahead: south, to_the_right: -east },
            Direction::Left => Self { ahead: -east, to_the_right: -south },
            Direction::Up => Self { ahead: -south, to_the_right: east },
        }
    }

    fn is_in_front(self) -> bool {
        self.ahead > 0 && self.to_the_right.abs() <= self.ahead
    }

    /// The left diagonal belongs to another arrow, and is taken only when there is nothing else.
    fn is_borrowed(self) -> bool {
        self.to_the_right == -self.ahead
    }

    fn distance(self) -> i32 {
        self.ahead + self.to_the_right.abs()
    }
}

pub fn next_stop(
    from: Position,
    direction: Direction,
    stops: impl Iterator<Item = Position>,
) -> Option<Position> {
    let offset = |at: &Position| Offset::new(from, *at, direction);
    stops
        .filter(|at| offset(at).is_in_front())
        .min_by_key(|at| (offset(at).is_borrowed(), offset(at).distance(), offset(at).ahead))
}
