//! Which commands a day accepts. It reads only what the player knows, so a refusal gives nothing away.

use super::{Command, Letter, Puzzle, Refusal};
use crate::rules::{Name, mail::DoorNumber};

impl Puzzle {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Knock { family, door } | Command::Mark { family, door } => {
                self.check_door(&self.sack[self.undelivered(family)?], *door)
            }
            Command::Return { family } => self.check_return(&self.sack[self.undelivered(family)?]),
            Command::Office { family } => self.undelivered(family).map(|_| ()),
            Command::Ask { building } => self.check_ask(*building),
            Command::Broadcast => self.check_questions(),
            Command::Next => Ok(()),
        }
    }

    pub(super) fn moves(&self) -> Vec<Command> {
        let mut moves = vec![];
        let mut marks = vec![];
        for letter in self.pending() {
            let family = || self.name(letter.family).clone();
            for door in self.options(letter).doors() {
                moves.push(Command::Knock { family: family(), door });
                marks.push(Command::Mark { family: family(), door });
            }
            moves.push(Command::Return { family: family() });
            moves.push(Command::Office { family: family() });
        }
        for question in &self.questions {
            moves.push(Command::Ask { building: question.building });
        }
        moves.extend([Command::Broadcast, Command::Next]);
        moves.retain(|command| self.check(command).is_ok());
        moves.append(&mut marks);
        moves
    }

    /// The position in the sack of a letter that is still to be delivered.
    pub(super) fn undelivered(&self, family: &Name) -> Result<usize, Refusal> {
        let names = || self.movers().map(|mover| self.name(mover));
        let Some(index) = names().position(|name| name == family) else {
            let sack = names().cloned().collect();
            return Err(Refusal::NoLetter { family: family.clone(), sack });
        };
        let letter = &self.sack[index];
        if letter.fate.is_some() {
            return Err(Refusal::AlreadyDelivered { family: self.name(letter.family).clone() });
        }
        Ok(index)
    }

    /// Why a letter cannot be taken to a door, if it cannot.
    pub fn check_door(&self, letter: &Letter, door: DoorNumber) -> Result<(), Refusal> {
        let family = || self.name(letter.family).clone();
        if self.street.lot(door).is_none() {
            Err(Refusal::NoSuchDoor { door, doors: self.street.lots().len() })
        } else if self.street.building(door).is_some() {
            Err(Refusal::NotAHouse { door })
        } else if let Some(resident) = self.resident(door) {
            Err(Refusal::Occupied { door, family: self.name(resident).clone() })
        } else if self.former(letter.family) == Some(door) {
            Err(Refusal::OldHouse { family: family(), door })
        } else if letter.refused.has(Some(door)) {
            Err(Refusal::AlreadyTried { family: family(), door })
        } else {
            Ok(())
        }
    }

    fn check_return(&self, letter: &Letter) -> Result<(), Refusal> {
        if !self.leaver {
            Err(Refusal::NobodyLeft)
        } else if !self.options(letter).has(None) {
            Err(Refusal::KnownInTown { family: self.name(letter.family).clone() })
        } else {
            Ok(())
        }
    }

    fn check_ask(&self, building: DoorNumber) -> Result<(), Refusal> {
        self.check_questions()?;
        if !self.questions.iter().any(|question| question.building == building) {
            Err(Refusal::NoQuestionAt { door: building })
        } else if self.has_asked() {
            Err(Refusal::OrderSpent)
        } else {
            Ok(())
        }
    }

    fn check_questions(&self) -> Result<(), Refusal> {
        if self.questions.is_empty() {
            Err(Refusal::NoQuestions)
        } else if self.is_done() {
            Err(Refusal::SackEmpty)
        } else if self.unanswered().next().is_none() {
            Err(Refusal::AllAnswered)
        } else {
            Ok(())
        }
    }
}
