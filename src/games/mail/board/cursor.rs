//! The cursor: one letter and one door, and perhaps a line of gossip that is being read.

use super::rumour::Rumour;
use crate::{
    games::mail::game::{FamilyId, Letter, Mark, Puzzle},
    kit::board::{Direction, cycled},
    rules::{Name, mail::DoorNumber},
};

#[derive(Clone, Default)]
pub struct Cursor {
    /// A position in the sack.
    letter: usize,
    /// None until the player has chosen a door for the letter.
    door: Option<DoorNumber>,
    /// A position in the gossip.
    pub line: Option<usize>,
}

impl Cursor {
    /// The undelivered letter at or after the cursor.
    pub fn letter<'a>(&self, puzzle: &'a Puzzle) -> Option<&'a Letter> {
        let mut onwards = puzzle.sack.iter().skip(self.letter).chain(&puzzle.sack);
        onwards.find(|letter| letter.fate.is_none())
    }

    /// No door is ever chosen for the player, unless no other is left. So a press too many knocks nowhere.
    pub fn door(&self, puzzle: &Puzzle) -> Option<DoorNumber> {
        self.door.or_else(|| only_door(puzzle, self.letter(puzzle)?))
    }

    /// Whether the player has chosen a door or a line of gossip.
    pub fn is_pointing(&self) -> bool {
        self.door.is_some() || self.line.is_some()
    }

    pub fn rumour(&self, puzzle: &Puzzle) -> Option<Rumour> {
        Rumour::all(puzzle).get(self.line?).copied()
    }

    pub fn choose_door(&mut self, door: DoorNumber) {
        self.door = Some(door);
    }

    /// The door is kept if this letter could go there, so that a column is quick to pencil.
    pub fn choose_letter(&mut self, puzzle: &Puzzle, family: FamilyId) {
        let is_chosen = |letter: &Letter| letter.family == family && letter.fate.is_none();
        let Some(index) = puzzle.sack.iter().position(is_chosen) else { return };
        let letter = &puzzle.sack[index];
        self.letter = index;
        self.line = None;
        let doors = puzzle.options(letter).doors();
        self.door = self.door.and_then(|from| doors.min_by_key(|door| door.0.abs_diff(from.0)));
    }

    pub fn choose_name(&mut self, puzzle: &Puzzle, name: &Name) {
        if let Some(family) = puzzle.movers().find(|family| puzzle.name(*family) == name) {
            self.choose_letter(puzzle, family);
        }
    }

    /// Reading a line of gossip also takes up a letter that it is about.
    pub fn choose_line(&mut self, puzzle: &Puzzle, line: usize) {
        let families = Rumour::all(puzzle).get(line).map(|it| it.families()).unwrap_or_default();
        if let Some(family) = families.into_iter().find(|it| puzzle.whereabouts(*it).is_none()) {
            self.choose_letter(puzzle, family);
        }
        self.line = Some(line);
    }

    /// Left and right go along the doors that the letter could go to, and stop at the street's ends.
    pub fn step_across(&mut self, puzzle: &Puzzle, direction: Direction) {
        let Some(letter) = self.letter(puzzle) else { return };
        let (doors, now) = (puzzle.options(letter).doors(), self.door(puzzle));
        let next = if direction == Direction::Left {
            doors.filter(|door| now.is_none_or(|now| *door < now)).max()
        } else {
            doors.filter(|door| now.is_none_or(|now| *door > now)).min()
        };
        self.door = next.or(now);
    }

    /// Leaves a door that has answered.
    pub fn leave_the_door(&mut self) {
        self.door = None;
    }

    /// Up and down go round the letters, and then the lines of gossip.
    pub fn step_down(&mut self, puzzle: &Puzzle, direction: Direction) {
        let Some(chosen) = self.letter(puzzle) else { return };
        let letters = puzzle.pending().count();
        let row = match self.line {
            Some(line) => letters + line,
            None => puzzle.pending().take_while(|letter| *letter != chosen).count(),
        };
        let next = cycled(row, direction.sign(), letters + Rumour::all(puzzle).len());
        match puzzle.pending().nth(next) {
            Some(letter) => self.choose_letter(puzzle, letter.family),
            None => self.choose_line(puzzle, next - letters),
        }
    }

    /// Goes to one end of the sack, or of the gossip if the cursor is in it.
    pub fn jump(&mut self, puzzle: &Puzzle, towards: Direction) {
        let end_of =
            |count: usize| if towards == Direction::Up { 0 } else { count.saturating_sub(1) };
        if self.line.is_some() {
            self.choose_line(puzzle, end_of(Rumour::all(puzzle).len()));
        } else if let Some(letter) = puzzle.pending().nth(end_of(puzzle.pending().count())) {
            self.choose_letter(puzzle, letter.family);
        }
    }
}

/// The door that the pencil has ticked, or else the one that it has left open.
fn only_door(puzzle: &Puzzle, letter: &Letter) -> Option<DoorNumber> {
    let marked = |mark| puzzle.options(letter).doors().filter(move |it| letter.mark(*it) == mark);
    let ticked = marked(Some(Mark::In)).next();
    ticked.or_else(|| marked(None).next().filter(|_| marked(None).count() == 1))
}
