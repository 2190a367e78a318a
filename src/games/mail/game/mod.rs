//! The Mail game: each night some families move house, and gossip is enough to work out where.

mod aid;
mod check;
mod clue;
mod day;
mod delivery;
mod message;
mod places;
mod puzzle;
mod score;
mod setter;
mod solver;
mod staging;
mod street;
#[cfg(test)]
mod tests;
mod town;
mod tuning;
mod view;
mod week;
mod wrapping;

use std::sync::Arc;

pub use aid::{Bounty, Commission, HardLetters};
pub use clue::{Clue, Fact, Gossip, Question, Relation, Side, Topic};
pub use message::{Command, Event, Reason, Refusal};
pub use places::{Place, Places};
pub use puzzle::{Fate, Letter, LetterOutcome, MAX_CLUES, MAX_SACK, Mark, Puzzle};
pub use score::{Fault, Loss, Postage, Rates};
use serde::{Deserialize, Serialize};
pub use solver::{Depth, Solver, Step};
pub use staging::Staging;
pub use street::{FamilyId, Lot, Roof, Street};
pub use tuning::{TUNING, Tuning};
pub use view::{Answer, View};

use crate::{
    kit::{
        self,
        game::{DAYS, Deal, Level, Minigame, Progress},
    },
    rules::{
        Amount, Date, Dice, Invalid, Name, Timestamp, checked_serde,
        mail::{Delivery, Order, PostOffice},
        require,
    },
};

/// The puzzle that the player sees, and the post office that knows where everyone lives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct MailGame {
    tuning: Arc<Tuning>,
    level: Level,
    dice: Dice,
    office: PostOffice,
    puzzle: Puzzle,
    /// The points of each day that has ended.
    days: Vec<Amount>,
    yesterday: Vec<Answer>,
    /// The puzzles of the post days that have ended.
    past: Vec<Arc<Puzzle>>,
    /// Only the daily puzzle has one, and lasts a single day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    date: Option<Date>,
    /// Only a lesson has any, and its game is never written to a file.
    #[serde(skip)]
    staged: Vec<staging::StagedDay>,
}
checked_serde!(MailGame);

impl MailGame {
    pub fn with_tuning(deal: &Deal, tuning: Tuning) -> Self {
        let mut game = Self::before_dawn(tuning, deal.level, deal.dice("round"));
        game.dawn();
        game
    }

    /// The street before anyone has moved.
    fn before_dawn(tuning: Tuning, level: Level, mut dice: Dice) -> Self {
        let street = tuning.lay_out_street(&mut dice);
        let mut book: Vec<_> = street.houses().doors().map(Some).collect();
        dice.shuffle(&mut book);
        book.truncate(street.families().len());
        Self::on_street(street, book, tuning, level, dice)
    }

    /// `book` says where each family lives.
    fn on_street(
        street: Street,
        book: Vec<Place>,
        tuning: Tuning,
        level: Level,
        dice: Dice,
    ) -> Self {
        let puzzle = Puzzle::quiet(Arc::new(street), book);
        let office = town::found(&puzzle).expect("tuning holds no reserved name");
        let tuning = Arc::new(tuning);
        Self {
            tuning,
            level,
            dice,
            office,
            puzzle,
            days: vec![],
            yesterday: vec![],
            past: vec![],
            date: None,
            staged: vec![],
        }
    }

    pub fn postage(&self) -> Postage {
        self.puzzle.postage()
    }

    /// Sends an order to a building. The walk depends only on where the buildings stand.
    pub fn order(&mut self, building: &Name) -> Delivery {
        let (delivery, _greetings) = self.office.order(building, Order::Greet);
        delivery
    }

    fn last_day(&self) -> u8 {
        if self.date.is_some() { 1 } else { DAYS }
    }

    fn is_over(&self) -> bool {
        self.days.len() >= self.last_day().into()
    }

    fn day(&self) -> u8 {
        (self.days.len() as u8 + 1).min(self.last_day())
    }

    fn rates(&self) -> Rates {
        let Tuning { perfect_bonus, office_share, late_share, .. } = *self.tuning;
        Rates { perfect: perfect_bonus, office: office_share, late: late_share }
    }

    fn today(&self) -> Amount {
        if self.is_over() || !self.is_post_day() {
            return Amount::ZERO;
        }
        self.puzzle.points(self.tuning.day_worth(), self.rates())
    }

    fn home_of(&self, family: FamilyId) -> Place {
        town::home_of(&self.office, self.puzzle.name(family))
    }

    fn validate(&self) -> Result<(), Invalid> {
        self.puzzle.validate()?;
        town::validate(&self.office, &self.puzzle)?;
        require!(self.days.len() <= self.last_day().into());
        require!(self.days.iter().all(|points| *points <= self.tuning.day_worth()));
        require!(self.past.len() <= self.days.len());
        self.past.iter().try_for_each(|puzzle| puzzle.validate())?;
        let street = &self.puzzle.street;
        require!(self.yesterday.len() <= MAX_SACK);
        for answer in &self.yesterday {
            require!(street.has(answer.family));
            require!((street.houses() | Places::AWAY).has(answer.place));
        }
        Ok(())
    }
}

impl Minigame for MailGame {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    const END_DAY: Command = Command::Next;

    fn deal(deal: &Deal) -> Self {
        Self::with_tuning(deal, kit::game::tuning(TUNING))
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::Over) } else { self.puzzle.check(command) }
    }

    fn apply(&mut self, command: &Command, _: Timestamp) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        match command {
            Command::Knock { family, door } => self.knock(family, *door),
            Command::Return { family } => self.return_to_sender(family),
            Command::Office { family } => self.hand_to_office(family),
            Command::Mark { family, door } => self.mark(family, *door),
            Command::Ask { building } => self.ask(*building),
            Command::Broadcast => Ok(self.broadcast()),
            Command::Next => Ok(self.dusk()),
        }
    }

    fn moves(&self) -> Vec<Command> {
        if self.is_over() { vec![] } else { self.puzzle.moves() }
    }

    fn view(&self) -> View {
        View {
            progress: self.progress(),
            puzzle: self.puzzle.clone(),
            rates: self.rates(),
            post_days: self.tuning.post_days.clone(),
            day_worth: self.tuning.day_worth(),
            today: self.today(),
            days: self.days.clone(),
            yesterday: self.yesterday.clone(),
            past: self.past.clone(),
            commission: None,
            date: self.date,
            is_practice: false,
            is_lesson: !self.staged.is_empty(),
        }
    }

    fn progress(&self) -> Progress {
        let points = self.days.iter().copied().sum::<Amount>() + self.today();
        // Three posts are worth 33.33 each, and must still make 100.
        let most = self.tuning.day_worth() * self.tuning.post_days.len() as u32;
        let score = Amount::percent(points.hundredths(), most.hundredths());
        let is_given_up = self.date.is_some() && self.is_over() && !self.puzzle.is_done();
        Progress { day: self.day(), over: self.is_over(), lost: is_given_up, score }
    }

    fn needs_attention(&self) -> bool {
        !self.is_over() && !self.puzzle.is_done()
    }
}
