//! The daily puzzle as a mode: one street, with no other tab.

use serde::{Deserialize, Serialize};

use super::message::{Command, Event, Refusal};
use crate::{
    games::{
        mail::{self, MailGame},
        minigames,
    },
    kit::game::{Attempt, Deal, Minigame, Scope, Tab, wrap},
    rules::{Date, Timestamp},
};

pub const STREET: Scope = Scope::Tab(Tab::Mail);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PuzzleMode {
    pub(super) deal: Deal,
    pub(super) round: MailGame,
    pub(super) attempt: Attempt,
}

impl PuzzleMode {
    /// The deal's seed is the date.
    pub fn new(deal: Deal) -> Self {
        Self { round: MailGame::of_date(date_of(&deal)), attempt: Attempt::on(deal.seed), deal }
    }

    pub fn date(&self) -> Date {
        date_of(&self.deal)
    }

    pub fn make_practice(&mut self) {
        self.attempt.helped = true;
    }

    pub(super) fn view(&self) -> mail::View {
        mail::View { is_practice: self.attempt.helped, ..self.round.view() }
    }

    pub(super) fn apply(
        &mut self,
        command: &Command,
        now: Timestamp,
    ) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Again(STREET) => {
                self.deal_as(self.attempt.again());
                Ok(vec![Event::Dealt { scope: STREET, seed: self.deal.seed }])
            }
            Command::Hinted(_) if self.round.progress().over => Err(Refusal::Over),
            Command::Hinted(_) => {
                self.make_practice();
                Ok(vec![])
            }
            Command::Minigame(minigames::Command::Mail(command)) => {
                let events = wrap::<_, Refusal>(self.round.apply(command, now))?;
                self.attempt.begun = true;
                Ok(events)
            }
            _ => Err(Refusal::NotInThisMode),
        }
    }

    /// Puts an attempt, before its first move, in the place of this one.
    pub(super) fn deal_as(&mut self, attempt: Attempt) {
        self.round = MailGame::of_date(self.date());
        self.attempt = Attempt { begun: false, ..attempt };
    }
}

/// Only a damaged file has a seed that is no date, and its replay then differs.
fn date_of(deal: &Deal) -> Date {
    Date::of_seed(deal.seed).unwrap_or_default()
}
