//! Which commands a day accepts. It reads only what the player knows, so a refusal gives nothing away.

use super::{Command, Letter, Puzzle, Refusal};
use crate::rules::{Name, mail::DoorNumber};

impl Puzzle {
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Knock { family, door } | Command::Mark { family, door } => {
                self.check_door(&self.sack[self.undelivered(family)?], *door)
            }
            Command::Return { family } => {
                let letter = &self.sack[self.undelivered(family)?];
                if !self.leaver {
                    Err(Refusal::NobodyLeft)
                } else if !self.options(letter).has(None) {
                    Err(Refusal::KnownInTown { family: self.name(letter.family).clone() })
                } else {
                    Ok(())
                }
            }
            Command::Office { family } => self.undelivered(family).map(drop),
            Command::Ask { building } => {
                self.check_questions()?;
                if !self.questions.iter().any(|question| question.building == *building) {
                    Err(Refusal::NoQuestionAt { door: *building })
                } else if self.has_asked() {
                    Err(Refusal::OrderSpent)
                } else {
                    Ok(())
                }
            }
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
            moves.extend([
                Command::Return { family: family() },
                Command::Office { family: family() },
            ]);
        }
        moves.extend(self.questions.iter().map(|it| Command::Ask { building: it.building }));
        moves.extend([Command::Broadcast, Command::Next]);
        moves.retain(|command| self.check(command).is_ok());
        moves.append(&mut marks);
        moves
    }

    /// The position in the sack of a letter that is still to be delivered.
    pub(super) fn undelivered(&self, family: &Name) -> Result<usize, Refusal> {
        let names = || self.sack.iter().map(|letter| self.name(letter.family));
        match names().enumerate().find(|(_, name)| *name == family) {
            Some((index, _)) if self.sack[index].fate.is_none() => Ok(index),
            Some((_, name)) => Err(Refusal::AlreadyDelivered { family: name.clone() }),
            None => {
                Err(Refusal::NoLetter { family: family.clone(), sack: names().cloned().collect() })
            }
        }
    }

    fn check_door(&self, letter: &Letter, door: DoorNumber) -> Result<(), Refusal> {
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

    fn check_questions(&self) -> Result<(), Refusal> {
        if self.questions.is_empty() {
            Err(Refusal::NoQuestions)
        } else if self.is_done() {
            Err(Refusal::SackEmpty)
        } else if self.questions.iter().all(|question| question.answer.is_some()) {
            Err(Refusal::AllAnswered)
        } else {
            Ok(())
        }
    }
}
