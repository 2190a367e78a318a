//! The two ends of a day: the night's moves, and the reckoning at dusk.

use super::{Answer, Event, Letter, MailGame, Puzzle, setter, town, tuning::Recipe};
use crate::kit::game::Minigame;

impl MailGame {
    pub(super) fn dawn(&mut self) -> Vec<Event> {
        let day = self.day();
        let street = self.puzzle.street.clone();
        let book = street.families().map(|family| self.home_of(family)).collect();
        self.puzzle = Puzzle::quiet(street, book);
        if !self.is_post_day() {
            return vec![Event::Quiet { next_post: self.tuning.post_after(day) }];
        }
        match self.staged.get(usize::from(day) - 1) {
            Some(staged) => self.move_as(staged.draft(&self.puzzle)),
            None => self.move_by(self.tuning.recipe(self.level, day)),
        }
        self.morning_news()
    }

    /// Turns a quiet street into the day's puzzle.
    pub(super) fn move_by(&mut self, recipe: Recipe) {
        let draft = setter::set(self.puzzle.clone(), recipe, &mut self.dice);
        self.move_as(draft);
    }

    fn move_as(&mut self, draft: setter::Draft) {
        let mut office = self.office.clone();
        // Only an office that is full of letters could refuse the moves.
        if town::move_house(&mut office, &draft, self.day()).is_ok() {
            self.office = office;
            self.puzzle = draft.puzzle;
        }
    }

    fn morning_news(&self) -> Vec<Event> {
        let puzzle = &self.puzzle;
        let movers = puzzle.movers().map(|family| puzzle.name(family).clone()).collect();
        let mut events = vec![Event::Dawn { day: self.day(), movers }];
        for family in puzzle.movers().filter(|family| puzzle.former(*family).is_none()) {
            events.push(Event::Back { family: puzzle.name(family).clone() });
        }
        if puzzle.leaver {
            events.push(Event::SomeoneLeft);
        }
        if puzzle.lacks_a_clue() {
            events.push(Event::QuestionsOpen);
        }
        events
    }

    pub(super) fn dusk(&mut self) -> Vec<Event> {
        self.yesterday = self.puzzle.sack.iter().map(|letter| self.answer(letter)).collect();
        let mut events = vec![];
        for missed in self.yesterday.iter().filter(|answer| answer.outcome.is_none()) {
            let family = self.puzzle.name(missed.family).clone();
            events.push(Event::Undelivered { family, place: missed.place });
        }
        let points = self.today();
        if self.is_post_day() {
            self.past.push(self.puzzle.clone().into());
        }
        // The daily puzzle's one day is its whole score, and a lesson has none.
        if self.is_post_day() && self.date.is_none() && self.staged.is_empty() {
            events.push(Event::Dusk { day: self.day(), points, worth: self.tuning.day_worth() });
        }
        self.days.push(points);
        if self.is_over() {
            events.push(Event::Over { score: self.progress().score });
        } else {
            events.extend(self.dawn());
        }
        events
    }

    fn answer(&self, letter: &Letter) -> Answer {
        let family = letter.family;
        Answer { family, place: self.home_of(family), outcome: letter.outcome() }
    }
}
