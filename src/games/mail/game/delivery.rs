//! What the player does during a day: knocks, pencil marks and questions.

use super::{
    Clue, Event, Fact, Fate, Letter, LetterOutcome, MailGame, Place, Places, Question, Refusal,
    Solver,
};
use crate::rules::{
    Name, Text,
    mail::{BROADCAST, Delivery, DoorNumber},
};

impl MailGame {
    pub(super) fn knock(&mut self, to: &Name, door: DoorNumber) -> Result<Vec<Event>, Refusal> {
        let index = self.puzzle.undelivered(to)?;
        let family = self.addressee(index);
        let clean = self.puzzle.sack[index].refused.is_empty();
        if !self.office.knock(door, &family) {
            let turn = self.letters_so_far().map(|letter| letter.refused.len() as usize).sum();
            self.refuse(index, Some(door));
            return Ok(vec![Event::WrongDoor { family, door, turn }]);
        }
        self.post(&family);
        let addressee = self.puzzle.sack[index].family;
        let delivered = || self.letters_so_far().filter(|letter| letter.fate.is_some());
        let visit = delivered().filter(|letter| letter.family == addressee).count();
        let turn = delivered().count();
        let event = Event::Delivered { family, door, clean, visit, turn };
        Ok(self.close(index, LetterOutcome::Clean, Some(door), event))
    }

    pub(super) fn return_to_sender(&mut self, to: &Name) -> Result<Vec<Event>, Refusal> {
        let index = self.puzzle.undelivered(to)?;
        let family = self.addressee(index);
        if self.home_of(self.puzzle.sack[index].family).is_some() {
            self.refuse(index, None);
            return Ok(vec![Event::StillInTown { family }]);
        }
        Ok(self.close(index, LetterOutcome::Clean, None, Event::Returned { family }))
    }

    pub(super) fn hand_to_office(&mut self, to: &Name) -> Result<Vec<Event>, Refusal> {
        let index = self.puzzle.undelivered(to)?;
        let family = self.addressee(index);
        let delivery = self.post(&family);
        let home = self.home_of(self.puzzle.sack[index].family);
        Ok(self.close(index, LetterOutcome::Office, home, Event::Office { family, delivery }))
    }

    pub(super) fn mark(&mut self, to: &Name, door: DoorNumber) -> Result<Vec<Event>, Refusal> {
        let index = self.puzzle.undelivered(to)?;
        let family = self.addressee(index);
        let letter = &mut self.puzzle.sack[index];
        letter.cycle_mark(door);
        Ok(vec![Event::Marked { family, door, mark: letter.mark(door) }])
    }

    pub(super) fn ask(&mut self, door: DoorNumber) -> Result<Vec<Event>, Refusal> {
        let building = self.puzzle.street.building(door).cloned();
        let building = building.ok_or(Refusal::NoQuestionAt { door })?;
        let delivery = self.order(&building);
        let mut events = vec![Event::Asked { building, delivery }];
        events.extend(self.hear(&[door]));
        Ok(events)
    }

    pub(super) fn broadcast(&mut self) -> Vec<Event> {
        self.puzzle.broadcast = true;
        let delivery = self.order(&Name::literal(BROADCAST));
        let answers = self.hear(&delivery.delivered);
        let mut events = vec![Event::Broadcast { delivery }];
        events.extend(answers);
        events
    }

    /// The name as the street spells it, which may not be how it was typed.
    fn addressee(&self, index: usize) -> Name {
        self.puzzle.name(self.puzzle.sack[index].family).clone()
    }

    fn letters_so_far(&self) -> impl Iterator<Item = &Letter> {
        self.past.iter().flat_map(|puzzle| &puzzle.sack).chain(&self.puzzle.sack)
    }

    fn post(&mut self, family: &Name) -> Delivery {
        self.office.send(family, &Text::number(self.day().into())).unwrap_or_default()
    }

    fn refuse(&mut self, index: usize, place: Place) {
        let letter = &mut self.puzzle.sack[index];
        letter.refused = letter.refused | Places::of(place);
    }

    /// Takes a letter out of the sack. After a mistake it is late, however it leaves.
    fn close(
        &mut self,
        index: usize,
        outcome: LetterOutcome,
        place: Place,
        event: Event,
    ) -> Vec<Event> {
        let letter = &mut self.puzzle.sack[index];
        let by_office = outcome == LetterOutcome::Office;
        let outcome = if letter.refused.is_empty() { outcome } else { LetterOutcome::Late };
        letter.fate = Some(Fate { place, outcome, by_office });
        let mut events = vec![event];
        if self.puzzle.is_done() {
            events.push(Event::SackEmpty { perfect: self.puzzle.is_flawless() });
        }
        events
    }

    /// Every building that took the order gives its answer.
    fn hear(&mut self, buildings: &[DoorNumber]) -> Vec<Event> {
        let mut events = vec![];
        for index in 0..self.puzzle.questions.len() {
            let question = self.puzzle.questions[index];
            if question.answer.is_none()
                && buildings.contains(&question.building)
                && let Some(fact) = self.true_answer(&question)
            {
                self.puzzle.questions[index].answer = Some(fact);
                events.push(Event::Heard(self.puzzle.gossip(Clue::About(question.family, fact))));
            }
        }
        events
    }

    fn true_answer(&self, question: &Question) -> Option<Fact> {
        let solver = Solver::new(&self.puzzle);
        let home = self.home_of(question.family);
        let is_true = |fact: &Fact| {
            home.is_none_or(|door| solver.allows(Clue::About(question.family, *fact), door))
        };
        question.topic.answers().into_iter().find(is_true)
    }
}
