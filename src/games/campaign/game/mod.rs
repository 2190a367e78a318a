//! The campaign's state. It holds the links between the minigames, and none of their rules.

mod charter;
mod council;
mod crest;
mod dealing;
mod ending;
mod errand;
mod giving;
mod hardship;
mod law;
mod mascot;
mod message;
mod orders;
mod prize;
mod state;
mod story;
#[cfg(test)]
mod tests;
mod tuning;
mod view;

use std::sync::Arc;

pub use charter::{Build, Charter};
pub use council::Council;
pub use ending::{Ending, Item, Points};
pub use errand::{Errand, Mission, Purpose};
pub use hardship::Hardship;
pub use law::{Effect, Gift, Law, Privilege, Trigger};
pub use mascot::Mascot;
pub use message::{Command, Event, Happening, Order, Reason, Refusal};
pub use prize::Prize;
use serde::{Deserialize, Serialize};
pub use state::Night;
use state::State;
pub use story::{Stage, Story};
pub use tuning::{Link, Service, Tuning};
pub use view::View;

use crate::{
    games::minigames::Minigames,
    kit::game::{Attempt, Deal, Level, Progress, RULES, Scope, Tab},
    rules::{Invalid, Keyword, Seed, Timestamp, checked_serde, require},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Campaign {
    deal: Deal,
    daily: bool,
    attempt: Attempt,
    now: State,
    /// This morning, for a lost night to be tried again. The deal gives the first one.
    dawn: Option<Arc<State>>,
}
checked_serde!(Campaign);

impl Campaign {
    pub fn new(deal: Deal, daily: bool) -> Self {
        // The daily is the same game for everyone, so only its normal level is scored.
        let helped = daily && deal.level != Level::Normal;
        let attempt = Attempt { helped, ..Attempt::on(deal.seed) };
        Self { now: State::new(&deal), attempt, daily, dawn: None, deal }
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn is_daily(&self) -> bool {
        self.daily
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn games(&self) -> &Minigames {
        &self.now.games
    }

    pub fn progress(&self) -> Progress {
        self.now.progress()
    }

    pub fn needs_attention(&self, tab: Tab) -> bool {
        let looked_after = tab == Tab::Colony && Mascot::lone(&self.now.mascots()).is_some();
        let has_favours = tab == Tab::Mail && !self.now.council.today.favours.is_empty();
        let is_undone = has_favours || !looked_after && self.games().needs_attention(tab);
        is_undone && !self.progress().over
    }

    pub fn view(&self) -> View {
        View {
            progress: self.progress(),
            town: self.now.town().clone(),
            council: self.now.council.clone(),
            helpers: self.now.helpers(),
            nights: self.now.nights.clone(),
            scores: self.now.scores(),
            breakdown: self.now.breakdown(),
            seed: self.attempt.seed,
            rank: self.deal.rank,
        }
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        let Progress { over, lost, .. } = self.progress();
        match command {
            Command::Retry if lost && self.last_dawn().is_some() => Ok(()),
            Command::Retry => Err(Refusal::NothingToRetry),
            _ if over => Err(Refusal::Over),
            Command::Next => Ok(()),
            Command::Order(order) => self.view().after(*order).map(drop),
            Command::OnTab(command) if command.ends_the_day() => Err(Refusal::OneCalendar),
            Command::OnTab(command) => Ok(self.games().check(command)?),
        }
    }

    /// A refusal changes nothing.
    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Happening>, Refusal> {
        self.check(command)?;
        let happenings = match command {
            Command::OnTab(command) => self.now.play(command, now)?,
            Command::Order(order) => self.now.obey(*order, now)?,
            Command::Next => self.end_day(now)?,
            Command::Retry => self.retry()?,
        };
        self.attempt.begun = true;
        Ok(happenings)
    }

    fn end_day(&mut self, now: Timestamp) -> Result<Vec<Happening>, Refusal> {
        let happenings = self.now.end_day(now)?;
        let Progress { over, lost, .. } = self.progress();
        if !lost {
            self.dawn = (!over).then(|| Arc::new(self.now.clone()));
        }
        Ok(happenings)
    }

    fn retry(&mut self) -> Result<Vec<Happening>, Refusal> {
        self.now = self.last_dawn().ok_or(Refusal::NothingToRetry)?;
        self.make_practice();
        Ok(vec![Happening::InTown(Event::Retried { day: self.progress().day })])
    }

    /// None when the save has lost it, and today's rules cannot deal it.
    fn last_dawn(&self) -> Option<State> {
        let can_be_dealt = self.progress().day == 1 && self.attempt.rules == RULES;
        match self.dawn.as_deref() {
            Some(dawn) => Some(dawn.clone()),
            None => can_be_dealt.then(|| self.first_dawn()),
        }
    }

    fn first_dawn(&self) -> State {
        State::new(&Deal { seed: self.attempt.seed, ..self.deal.clone() })
    }

    /// Notes that a hint was given, so that the game sets no best score.
    pub fn note_hint(&mut self) -> Result<(), Refusal> {
        if self.progress().over {
            return Err(Refusal::Over);
        }
        self.make_practice();
        Ok(())
    }

    pub fn make_practice(&mut self) {
        self.attempt.helped = true;
    }

    /// Follows a finished campaign with one on a new seed, which it returns.
    pub fn deal_next(&mut self) -> Result<Seed, Refusal> {
        if self.daily {
            return Err(Refusal::OneDailyADay);
        }
        self.follow_with(self.attempt.following())
    }

    /// Starts a finished campaign again, as practice, on the same seed, which it returns.
    pub fn deal_again(&mut self) -> Result<Seed, Refusal> {
        self.follow_with(self.attempt.again())
    }

    fn follow_with(&mut self, attempt: Attempt) -> Result<Seed, Refusal> {
        if !self.progress().over {
            return Err(Refusal::NotOver);
        }
        self.deal_as(attempt);
        Ok(self.attempt.seed)
    }

    /// Goes to the first dawn of an attempt.
    pub fn deal_as(&mut self, attempt: Attempt) {
        self.attempt = Attempt { begun: false, ..attempt };
        self.now = self.first_dawn();
        self.dawn = None;
    }

    /// For the whole town, the day's end is among them. Starting over is never a move.
    pub fn moves(&self, scope: Scope) -> Vec<Command> {
        if self.progress().over {
            return vec![];
        }
        let tabs = Tab::ALL.iter().filter(|tab| scope.includes(**tab));
        let on_tabs = tabs.flat_map(|tab| self.games().moves(*tab));
        let mut moves: Vec<_> =
            on_tabs.filter(|command| !command.ends_the_day()).map(Command::OnTab).collect();
        let view = self.view();
        let is_in_scope = |order: &Order| scope == Scope::Town || order.scope() == scope;
        let orders = view.options().map(|(order, _)| order);
        moves.extend(orders.filter(is_in_scope).map(Command::Order));
        moves.extend((scope == Scope::Town).then_some(Command::Next));
        moves
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.now.is_sound());
        require!(self.dawn.as_deref().is_none_or(State::is_sound));
        Ok(())
    }
}
