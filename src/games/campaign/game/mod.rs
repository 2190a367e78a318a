//! The campaign's state. It holds the links between the minigames, and none of their rules.

mod bend;
mod charter;
mod council;
mod dealing;
mod ending;
mod giving;
mod glory;
mod knob;
mod law;
mod mascot;
mod message;
mod orders;
mod prize;
mod reading;
mod regret;
mod scroll;
mod state;
mod story;
mod sum;
#[cfg(test)]
mod tests;
mod trigger;
mod tuning;
mod view;
mod writing;

use std::sync::Arc;

pub use bend::Bend;
pub use charter::{Build, Charter, DRAFT};
pub use council::Council;
pub use ending::{Ending, Item, Points};
pub use glory::Glory;
pub use law::{Effect, Gift, Law};
pub use mascot::{Pet, Post};
pub use message::{Command, Event, Order, Reason, Refusal};
pub use prize::Prize;
use regret::Regret;
pub use scroll::{Facts, MOST_PLACES, Scroll};
use serde::{Deserialize, Serialize};
pub use state::Night;
use state::State;
pub use story::{Story, StoryStage};
pub use sum::{Condition, Per, Standing, Sum, Trend};
pub use trigger::{Deeds, Trigger};
pub use tuning::{Link, Service, Tuning};
pub use view::View;

use crate::{
    games::minigames::Minigames,
    kit::game::{
        AnyCommand, AnyRefusal, Applied, Attempt, DAYS, Deal, GameCommand, Level, Practice,
        Progress, RULES, Scope, Tab,
    },
    rules::{Invalid, Timestamp, checked_serde, require},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Campaign {
    pub(super) deal: Deal,
    pub(super) daily: bool,
    pub(super) attempt: Attempt,
    now: State,
    /// This morning, for a lost night to be tried again. The deal gives the first one.
    dawn: Option<Arc<State>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    regret: Option<Regret>,
}
checked_serde!(Campaign);

impl Campaign {
    pub fn new(deal: Deal) -> Self {
        Self {
            now: State::new(&deal),
            attempt: Attempt::on(deal.seed),
            daily: false,
            dawn: None,
            regret: None,
            deal,
        }
    }

    /// The daily is the same game for everyone, so only its normal level is scored.
    pub fn daily(deal: Deal) -> Self {
        let mut campaign = Self { daily: true, ..Self::new(deal) };
        if campaign.deal.level != Level::Normal {
            campaign.attempt.make_practice(Practice::SEEN);
        }
        campaign
    }

    pub fn date_journal(&mut self, now: Timestamp) {
        self.now.games.hero.date_journal(now);
    }

    pub fn games(&self) -> &Minigames {
        &self.now.games
    }

    pub fn council(&self) -> &Council {
        &self.now.council
    }

    pub fn progress(&self) -> Progress {
        self.now.progress()
    }

    pub fn needs_attention(&self, tab: Tab) -> bool {
        let has_favours = tab == Tab::Mail && !self.now.council.today.favours.is_empty();
        // The list before dusk counts every serving, even one that no pet asks for.
        let can_serve = tab == Tab::Colony && self.games().colony.can_serve();
        let is_undone = has_favours || can_serve || self.games().needs_attention(tab);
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
            post_days: self.games().mail.posts_to_come(),
            demands: view::demands(&self.games().arena, self.council().tuning.demand),
            seed: self.attempt.seed,
            rank: self.deal.rank,
            content: self.deal.content.clone(),
        }
    }

    pub fn check(&self, command: &AnyCommand) -> Result<(), AnyRefusal> {
        let Progress { over, lost, .. } = self.progress();
        let refusal = match (command.get(), command.get()) {
            (Some(Command::Retry), _) if lost && self.last_dawn().is_some() => return Ok(()),
            (Some(Command::Retry), _) => Refusal::NothingToRetry,
            _ if over => Refusal::Over,
            (Some(Command::Next), _) => return Ok(()),
            (Some(Command::Undo), _) if self.regret.is_some() => return Ok(()),
            (Some(Command::Undo), _) => Refusal::NothingToUndo,
            (None, Some(order)) => return Ok(self.view().after(order).map(drop)?),
            (None, None) if command.ends_the_day() => Refusal::OneCalendar,
            (None, None) => return self.games().check(command),
        };
        Err(refusal.into())
    }

    /// A refusal changes nothing.
    pub fn apply(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        self.check(command)?;
        let next = command.get().and_then(|order| Regret::before(order, &self.now));
        let regret = std::mem::replace(&mut self.regret, next);
        match (command.get(), command.get()) {
            (Some(Command::Next), _) => self.end_day(now),
            (Some(Command::Retry), _) => self.retry(),
            (Some(Command::Undo), _) => {
                regret.ok_or(Refusal::NothingToUndo)?.restore(&mut self.now);
                self.now.post_help();
                Ok(vec![Event::Undone.into()])
            }
            (None, Some(order)) => self.now.obey(order, now),
            (None, None) => self.now.play(command, now),
        }
    }

    fn end_day(&mut self, now: Timestamp) -> Applied {
        let events = self.now.end_day(now)?;
        let Progress { over, lost, .. } = self.progress();
        if !lost {
            self.dawn = (!over).then(|| Arc::new(self.now.clone()));
        }
        Ok(events)
    }

    fn retry(&mut self) -> Applied {
        self.now = self.last_dawn().ok_or(Refusal::NothingToRetry)?;
        let day = self.progress().day;
        // After the last night the pets have grown up, and must not do so twice.
        self.attempt.make_practice(if day == DAYS { Practice::SEEN } else { Practice::HELPED });
        Ok(vec![Event::Retried { day }.into()])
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

    /// Goes to the first dawn of an attempt.
    pub fn start(&mut self, attempt: Attempt) {
        self.attempt = attempt;
        self.now = self.first_dawn();
        (self.dawn, self.regret) = (None, None);
    }

    /// For the whole town, the day's end is among them. Starting over is never a move.
    pub fn moves(&self, scope: Scope) -> Vec<AnyCommand> {
        if self.progress().over {
            return vec![];
        }
        let on_tabs = scope.tabs().flat_map(|tab| self.games().moves(tab));
        let mut moves: Vec<_> = on_tabs.filter(|command| !command.ends_the_day()).collect();
        let view = self.view();
        let is_in_scope = |order: &Order| scope == Scope::Town || order.scope() == scope;
        moves.extend(view.options(is_in_scope).into_iter().map(|(order, _)| order.into()));
        moves.extend(self.undo().filter(|_| scope == Scope::Town));
        moves.extend((scope == Scope::Town).then(|| Command::Next.into()));
        moves
    }

    pub fn undo(&self) -> Option<AnyCommand> {
        self.regret.is_some().then(|| Command::Undo.into())
    }

    /// To show the screen a case that no seed deals.
    #[cfg(test)]
    pub fn council_mut(&mut self) -> &mut Council {
        &mut self.now.council
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.now.is_sound());
        require!(self.dawn.as_deref().is_none_or(State::is_sound));
        if let Some(regret) = self.regret.clone() {
            let mut undone = self.now.clone();
            regret.restore(&mut undone);
            require!(undone.is_sound());
        }
        Ok(())
    }
}
