//! What a game does in any mode: hints, restarts, and the separate games that it holds.

use crate::{
    games::Game,
    kit::{
        game::{
            Advice, AnyCommand, AnyRefusal, Applied, Attempt, Deal, Dealt, Earnings, Hinted, Lang,
            Practice, Restart, Scope, Tab, Unplayable,
        },
        text::tr,
    },
    rules::{Amount, Timestamp},
};

impl Game {
    /// The one way in which a game changes. A refusal changes nothing.
    pub fn play(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        let scope = self.scope_of(command);
        if let Some(Hinted(_)) = command.get() {
            self.require_running(scope)?;
            self.make_practice(scope, Practice::HELPED);
            return Ok(vec![]);
        }
        let tab = self.mode().tab_in(scope);
        if let Some(next) = self.attempt_after(command) {
            self.may_restart(command.own()?)?;
            let dealt = Dealt { scope, seed: next.seed };
            self.deal_as(tab, next)?;
            return Ok(vec![dealt.into()]);
        }
        let events = self.apply(command, now)?;
        if let Some(attempt) = self.attempt_mut(tab) {
            attempt.begun = true;
        }
        Ok(events)
    }

    /// Why a player's command would be refused, if it would.
    pub fn refusal(&self, command: &AnyCommand) -> Option<AnyRefusal> {
        if command.get::<Restart>().is_some() || command.get::<Hinted>().is_some() {
            return self.clone().play(command, Timestamp::default()).err();
        }
        self.check_turn(command).and_then(|()| self.check(command)).err()
    }

    /// While a rival thinks, the player may only make notes or start again.
    pub fn check_turn(&self, command: &AnyCommand) -> Result<(), AnyRefusal> {
        let is_a_move = !command.is_a_note() && command.get::<Restart>().is_none();
        if is_a_move && self.awaits_rival() { Err(Unplayable::RivalsTurn.into()) } else { Ok(()) }
    }

    /// Which of the mode's games a command belongs to.
    pub fn scope_of(&self, command: &AnyCommand) -> Scope {
        command.scope().tab().map_or(Scope::Town, |tab| self.mode().scope(tab))
    }

    /// The attempt that a command starts in place of the present one, if it starts one.
    pub fn attempt_after(&self, command: &AnyCommand) -> Option<Attempt> {
        Some(command.get::<Restart>()?.after(self.attempt_at(self.scope_of(command))?))
    }

    /// What a restart would cost, a sentence each. None where the game is over, or would refuse it.
    pub fn restart_warning(&self, restart: &Restart, lang: Lang) -> Option<Vec<String>> {
        let command = AnyCommand::from(restart.clone());
        let scope = self.scope_of(&command);
        let attempt = self.attempt_at(scope).filter(|_| !self.is_over(scope))?;
        let loss = tr!(lang, if attempt.begun { "screen-give-up" } else { "screen-start-over" });
        let again = matches!(restart, Restart::Again(_)).then(|| tr!(lang, "screen-again-costs"));
        self.refusal(&command).is_none().then(|| [loss].into_iter().chain(again).collect())
    }

    /// Whether the scored game at a scope has had a move.
    pub fn is_begun(&self, scope: Scope) -> bool {
        self.attempt_at(scope).is_some_and(|attempt| attempt.begun)
    }

    /// Whether a hint would now cost the game at a scope anything.
    pub fn is_hint_costly(&self, scope: Scope) -> bool {
        self.mode().is_scored() && !self.earnings(scope).practice.is_practice()
    }

    /// None for a scope that is not one of the mode's scored games.
    pub fn attempt_at(&self, scope: Scope) -> Option<&Attempt> {
        let tab = self.mode().tab_in(scope);
        self.attempt(tab).filter(|_| self.mode().scope(tab) == scope)
    }

    pub fn attempts(&self) -> impl Iterator<Item = &Attempt> {
        self.mode().scopes().into_iter().filter_map(|scope| self.attempt_at(scope))
    }

    pub fn make_practice(&mut self, scope: Scope, why: Practice) {
        let tab = self.mode().tab_in(scope);
        if let Some(attempt) = self.attempt_mut(tab) {
            attempt.make_practice(why);
        }
    }

    /// What the games in a scope earn. For several, it is what all of them do.
    pub fn earnings(&self, scope: Scope) -> Earnings {
        let attempts = scope.tabs().filter_map(|tab| self.attempt(tab));
        let practice = attempts.fold(Practice::NO, |all, attempt| all.and(attempt.practice));
        Earnings::of(practice, self.deal().content.is_extended())
    }

    /// The `rules` version of each game.
    pub fn versions(&self) -> Vec<u32> {
        let scored: Vec<_> = self.attempts().map(|attempt| attempt.rules).collect();
        if scored.is_empty() { vec![self.rules()] } else { scored }
    }

    /// Whether the scored game at a scope has ended.
    pub fn is_over(&self, scope: Scope) -> bool {
        self.attempt_at(scope).is_some() && self.has_ended(self.mode().tab_in(scope))
    }

    pub fn is_finished(&self) -> bool {
        self.mode().tabs().iter().all(|tab| self.has_ended(*tab))
    }

    pub fn has_ended(&self, tab: Tab) -> bool {
        self.progress(tab).is_some_and(|progress| progress.over)
    }

    /// The tabs in a scope that have hints, of which there must be one.
    pub fn hinted_tabs(&self, scope: Scope) -> Result<Vec<Tab>, Unplayable> {
        let has_hints = |tab: &Tab| self.mode().has_hints() && self.mode().tabs().contains(tab);
        let tabs: Vec<_> = scope.tabs().filter(has_hints).collect();
        if tabs.is_empty() { Err(Unplayable::NotInThisMode) } else { Ok(tabs) }
    }

    fn require_running(&self, scope: Scope) -> Result<(), Unplayable> {
        let is_over = self.hinted_tabs(scope)?.into_iter().all(|tab| self.has_ended(tab));
        if is_over { Err(Unplayable::Over) } else { Ok(()) }
    }

    /// The planner's next move on a tab, or for the whole town on the first tab that has one.
    pub fn hint(&self, scope: Scope) -> Result<Advice, Unplayable> {
        self.require_running(scope)?;
        self.advise(scope).ok_or(Unplayable::Over)
    }

    /// The mean score of the games that the player has begun.
    pub fn score(&self) -> Amount {
        let is_begun = |tab: &Tab| self.attempt(*tab).is_none_or(|attempt| attempt.begun);
        let begun = Scope::Town.tabs().filter(is_begun).filter_map(|tab| self.progress(tab));
        let scores: Vec<_> = begun.map(|progress| progress.score).collect();
        scores.iter().copied().sum::<Amount>().share(1, scores.len() as u64)
    }

    /// Puts an attempt, before its first move, in the place of the game at a scope.
    pub fn redeal(&mut self, scope: Scope, attempt: Attempt) {
        let tab = self.mode().tab_in(scope);
        // Only a damaged file holds names that a colony refuses, and its replay then differs.
        let _ = self.deal_as(tab, Attempt { begun: false, ..attempt });
    }

    /// Each of its games as it was before its first move.
    pub fn as_dealt(&self) -> Self {
        let mut dealt = Self::new(self.mode(), self.deal().clone());
        for scope in self.mode().scopes() {
            if let Some(attempt) = self.attempt_at(scope) {
                dealt.redeal(scope, attempt.clone());
            }
        }
        dealt
    }

    /// A new game of this mode, level and content, whose own seed is that of an attempt.
    pub fn dealt_for(&self, scope: Scope, attempt: &Attempt) -> Self {
        let deal = Deal { seed: attempt.seed, ..self.deal().clone() };
        let mut dealt = Self::new(self.mode(), deal);
        dealt.redeal(scope, attempt.clone());
        dealt
    }
}
