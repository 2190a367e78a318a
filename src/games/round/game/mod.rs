//! The Round: each night some families move house, and gossip is enough to work out where.

mod check;
mod clue;
mod message;
mod places;
mod puzzle;
mod setter;
mod solver;
mod street;
#[cfg(test)]
mod tests;
mod town;
mod tuning;
mod view;

use std::sync::Arc;

pub use clue::{Clue, Fact, Gossip, Question, Relation, Side, Topic};
pub use message::{Command, Event, Reason, Refusal};
pub use places::{Place, Places};
pub use puzzle::{Fate, Letter, MAX_CLUES, MAX_SACK, Mark, Outcome, Puzzle};
use serde::{Deserialize, Serialize};
pub use solver::{Depth, Solver, Step};
pub use street::{Family, Lot, Roof, Street};
pub use tuning::{TUNING, Tuning};
pub use view::{Answer, DAY_POINTS, Postage, Rates, View};

use crate::{
    kit::game::{DAYS, Deal, Level, Minigame, Progress},
    rules::{
        Amount, Dice, Invalid, Name, Text, Timestamp, checked_serde,
        mail::{BROADCAST, Delivery, DoorNumber, Order, PostOffice},
        require,
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Round {
    tuning: Arc<Tuning>,
    level: Level,
    dice: Dice,
    office: PostOffice,
    puzzle: Puzzle,
    /// The points of each day that has ended.
    days: Vec<Amount>,
    yesterday: Vec<Answer>,
}
checked_serde!(Round);

impl Round {
    pub fn with_tuning(deal: &Deal, tuning: Tuning) -> Self {
        let mut dice = deal.dice("round");
        let street = Street::lay_out(&tuning, &mut dice);
        let mut book: Vec<_> = street.houses().doors().map(Some).collect();
        dice.shuffle(&mut book);
        book.truncate(street.families().len());
        let puzzle = Puzzle::quiet(Arc::new(street), book);
        let office = town::found(&puzzle).expect("tuning holds no reserved name");
        let tuning = Arc::new(tuning);
        let level = deal.level;
        let mut round =
            Self { tuning, level, dice, office, puzzle, days: vec![], yesterday: vec![] };
        round.dawn();
        round
    }

    pub fn postage(&self) -> Postage {
        self.puzzle.postage()
    }

    /// Sends an order to a building. The walk depends only on where the buildings stand.
    pub fn order(&mut self, building: &Name) -> Delivery {
        self.office.order(building, Order::Greet).0
    }

    fn is_over(&self) -> bool {
        self.days.len() >= DAYS.into()
    }

    fn day(&self) -> u8 {
        (self.days.len() as u8 + 1).min(DAYS)
    }

    fn rates(&self) -> Rates {
        let Tuning { perfect_bonus, office_share, late_share, .. } = *self.tuning;
        Rates { perfect: perfect_bonus, office: office_share, late: late_share }
    }

    fn today(&self) -> Amount {
        if self.is_over() { Amount::ZERO } else { self.puzzle.points(self.rates()) }
    }

    fn home_of(&self, family: Family) -> Place {
        town::home_of(&self.office, self.puzzle.name(family))
    }

    fn dawn(&mut self) -> Vec<Event> {
        let day = self.day();
        let street = self.puzzle.street.clone();
        let book = street.families().map(|family| self.home_of(family)).collect();
        let quiet = Puzzle::quiet(street, book);
        let draft = setter::set(quiet.clone(), self.tuning.recipe(self.level, day), &mut self.dice);
        let mut office = self.office.clone();
        // Only an office that is full of letters could refuse the moves.
        if town::move_house(&mut office, &draft, day).is_ok() {
            self.office = office;
            self.puzzle = draft.puzzle;
        } else {
            self.puzzle = quiet;
        }
        let puzzle = &self.puzzle;
        let movers = || puzzle.sack.iter().map(|letter| letter.family);
        let name = |family| puzzle.name(family).clone();
        let mut events = vec![Event::Dawn { day, movers: movers().map(name).collect() }];
        let back = movers().filter(|family| puzzle.former(*family).is_none());
        events.extend(back.map(|family| Event::Back { family: name(family) }));
        events.extend(puzzle.leaver.then_some(Event::SomeoneLeft));
        events.extend((!puzzle.questions.is_empty()).then_some(Event::QuestionsOpen));
        events
    }

    fn dusk(&mut self) -> Vec<Event> {
        let answer = |letter: &Letter| Answer {
            family: letter.family,
            place: self.home_of(letter.family),
            outcome: letter.outcome(),
        };
        self.yesterday = self.puzzle.sack.iter().map(answer).collect();
        let missed = self.yesterday.iter().filter(|answer| answer.outcome.is_none());
        let mut events: Vec<_> = missed
            .map(|it| Event::Undelivered {
                family: self.puzzle.name(it.family).clone(),
                place: it.place,
            })
            .collect();
        let points = self.today();
        events.push(Event::Dusk { day: self.day(), points });
        self.days.push(points);
        if self.is_over() {
            events.push(Event::Over { score: self.progress().score });
        } else {
            events.extend(self.dawn());
        }
        events
    }

    /// A knock, or with no door a return to sender.
    fn try_place(&mut self, index: usize, place: Place) -> Event {
        let letter = self.puzzle.sack[index];
        let family = self.puzzle.name(letter.family).clone();
        let turn = self.days.len() * 3 + index + letter.refused.len() as usize;
        let right = match place {
            Some(door) => self.office.knock(door, &family),
            None => self.home_of(letter.family).is_none(),
        };
        if right {
            self.close(index, place, Outcome::Clean);
        } else {
            self.puzzle.sack[index].refused = letter.refused | Places::of(place);
        }
        match (place, right) {
            (Some(door), true) => {
                self.post(&family);
                Event::Delivered { family, door, clean: letter.refused.is_empty(), turn }
            }
            (Some(door), false) => Event::WrongDoor { family, door, turn },
            (None, true) => Event::Returned { family },
            (None, false) => Event::StillInTown { family },
        }
    }

    fn hand_to_office(&mut self, index: usize) -> Event {
        let addressee = self.puzzle.sack[index].family;
        let family = self.puzzle.name(addressee).clone();
        let delivery = self.post(&family);
        self.close(index, self.home_of(addressee), Outcome::Office);
        Event::Office { family, delivery }
    }

    fn post(&mut self, family: &Name) -> Delivery {
        self.office.send(family, &Text::number(self.day().into())).unwrap_or_default()
    }

    fn close(&mut self, index: usize, place: Place, outcome: Outcome) {
        let letter = &mut self.puzzle.sack[index];
        let outcome = if letter.refused.is_empty() { outcome } else { Outcome::Late };
        letter.fate = Some(Fate { place, outcome });
    }

    /// Every building that took the order gives its answer.
    fn hear(&mut self, buildings: &[DoorNumber]) -> Vec<Event> {
        let solver = Solver::new(&self.puzzle);
        let mut questions = self.puzzle.questions.clone();
        let mut events = vec![];
        for question in &mut questions {
            if question.answer.is_none() && buildings.contains(&question.building) {
                let family = question.family;
                let home = self.home_of(question.family);
                let is_true = |fact: &Fact| {
                    home.is_none_or(|door| solver.allows(Clue::About(family, *fact), door))
                };
                question.answer = question.topic.answers().into_iter().find(is_true);
                events.extend(question.clue().map(|clue| Event::Heard(self.puzzle.gossip(clue))));
            }
        }
        self.puzzle.questions = questions;
        events
    }

    fn ask(&mut self, door: DoorNumber) -> Result<Vec<Event>, Refusal> {
        let building =
            self.puzzle.street.building(door).ok_or(Refusal::NoQuestionAt { door })?.clone();
        let asked = Event::Asked { delivery: self.order(&building), building };
        Ok([vec![asked], self.hear(&[door])].concat())
    }

    fn broadcast(&mut self) -> Vec<Event> {
        self.puzzle.broadcast = true;
        let delivery = self.order(&Name::literal(BROADCAST));
        let heard = self.hear(&delivery.delivered);
        [vec![Event::Broadcast { delivery }], heard].concat()
    }

    fn validate(&self) -> Result<(), Invalid> {
        self.puzzle.validate()?;
        town::validate(&self.office, &self.puzzle)?;
        require!(self.days.len() <= DAYS.into() && self.days.iter().all(|it| *it <= DAY_POINTS));
        let street = &self.puzzle.street;
        require!(self.yesterday.len() <= MAX_SACK);
        for answer in &self.yesterday {
            require!(street.has(answer.family));
            require!((street.houses() | Places::AWAY).has(answer.place));
        }
        Ok(())
    }
}

impl Minigame for Round {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View = View;

    const END_DAY: Command = Command::Next;

    fn deal(deal: &Deal) -> Self {
        Self::with_tuning(deal, crate::kit::game::tuning(TUNING))
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        if self.is_over() { Err(Refusal::Over) } else { self.puzzle.check(command) }
    }

    fn apply(&mut self, command: &Command, _: Timestamp) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let event = match command {
            Command::Knock { family, door } => {
                self.try_place(self.puzzle.undelivered(family)?, Some(*door))
            }
            Command::Return { family } => self.try_place(self.puzzle.undelivered(family)?, None),
            Command::Office { family } => self.hand_to_office(self.puzzle.undelivered(family)?),
            Command::Mark { family, door } => {
                let index = self.puzzle.undelivered(family)?;
                self.puzzle.sack[index].cycle_mark(*door);
                let letter = self.puzzle.sack[index];
                let family = self.puzzle.name(letter.family).clone();
                Event::Marked { family, door: *door, mark: letter.mark(*door) }
            }
            Command::Ask { building } => return self.ask(*building),
            Command::Broadcast => return Ok(self.broadcast()),
            Command::Next => return Ok(self.dusk()),
        };
        let emptied = Event::SackEmpty { perfect: self.puzzle.is_flawless() };
        Ok([event].into_iter().chain(self.puzzle.is_done().then_some(emptied)).collect())
    }

    fn moves(&self) -> Vec<Command> {
        if self.is_over() { vec![] } else { self.puzzle.moves() }
    }

    fn view(&self) -> View {
        View {
            progress: self.progress(),
            puzzle: self.puzzle.clone(),
            postage: self.postage(),
            rates: self.rates(),
            today: self.today(),
            days: self.days.clone(),
            yesterday: self.yesterday.clone(),
        }
    }

    fn progress(&self) -> Progress {
        let score = self.days.iter().copied().sum::<Amount>() + self.today();
        Progress { day: self.day(), over: self.is_over(), lost: false, score }
    }

    fn needs_attention(&self) -> bool {
        !self.is_over() && !self.puzzle.is_done()
    }
}
