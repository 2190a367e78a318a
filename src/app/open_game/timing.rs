//! What the clock drives: the colony's days, or in a campaign the whole town's.

use std::time::Duration;

use super::{
    OpenGame, Tone,
    clock::{Clock, ClockState, Patience},
};
use crate::{
    games::{Command, Event, Game, View},
    kit::{
        board::{Global, Voice},
        game::{DAYS, Progress, Scope, Tab},
        text::tr,
    },
    rules::{
        Name,
        colony::{Mood, Need},
    },
    store::{Pace, SavedClock},
};

/// In a campaign every tab has the same calendar, so the colony's stands for the town's.
fn day(game: &Game) -> Option<u8> {
    game.progress(Tab::Colony).map(|progress| progress.day)
}

pub(super) fn clock_for(game: &Game, pace: Pace, saved: Option<SavedClock>) -> Clock {
    let is_begun = match game.attempt(Tab::Colony) {
        Some(attempt) => attempt.begun || game.is_campaign(),
        None => day(game).is_some(),
    };
    Clock::new(pace, day(game).unwrap_or(1), saved, is_begun)
}

impl OpenGame {
    /// The calendar that the clock drives, while it has days left.
    pub fn timed(&self) -> Option<Progress> {
        let progress = self.game().progress(Tab::Colony)?;
        (!progress.over && self.clock.pace() != Pace::Manual).then_some(progress)
    }

    /// Only there can the clock be started, so that no pet goes hungry unseen.
    pub fn is_on_the_clocks_tab(&self) -> bool {
        self.tab == Tab::Colony || self.game().is_campaign()
    }

    /// The pause key. Any tab can stop the clock.
    pub fn toggle_pause(&mut self, voice: Voice) {
        if self.timed().is_none() {
            self.tell(tr!(voice.lang, "screen-no-timer"), Tone::Refusal);
        } else if self.clock.state() == ClockState::Running {
            self.clock.pause();
        } else if self.is_on_the_clocks_tab() {
            self.clock.start();
        } else {
            let key = voice.key(Global::Colony);
            self.tell(tr!(voice.lang, "screen-clock-elsewhere", key), Tone::Refusal);
        }
    }

    /// A first move starts the clock, which a player who did not press its key would not expect.
    pub fn announce_clock(&mut self, voice: Voice) {
        if self.timed().is_some() && self.clock.state() == ClockState::Running {
            let key = voice.key(Global::Pause);
            self.tell(tr!(voice.lang, "screen-clock-runs", key), Tone::Tip);
        }
    }

    /// Lets time pass, and says whether the day is over. A patient clock stops for the player's sake.
    pub fn run_clock(&mut self, elapsed: Duration, is_patient: bool, voice: Voice) -> bool {
        if self.timed().is_none() || self.clock.state() != ClockState::Running {
            return false;
        }
        let needy = self.desperate_pet().filter(|_| is_patient);
        let patience = Patience { when_idle: is_patient, for_care: needy.is_some() };
        let day_is_over = self.clock.advance(elapsed, patience);
        if let (ClockState::Holding, Some(name)) = (self.clock.state(), needy)
            && self.tab != Tab::Colony
        {
            let key = voice.key(Global::Colony);
            self.tell(tr!(voice.lang, "screen-clock-holds", name, key), Tone::Tip);
        }
        day_is_over
    }

    /// Why the clock has stopped, where that is more use than the tab's own advice.
    pub(super) fn clock_advice(&self, voice: Voice) -> Option<String> {
        let lang = voice.lang;
        self.timed()?;
        match self.clock.state() {
            ClockState::Waiting => Some(tr!(lang, "screen-waiting")),
            _ if !self.is_on_the_clocks_tab() => None,
            ClockState::Reopened => Some(tr!(lang, "screen-waiting")),
            ClockState::Holding => {
                let key = voice.key(Global::Pause);
                Some(tr!(lang, "screen-clock-holds-here", name = self.desperate_pet()?, key))
            }
            ClockState::Unstarted | ClockState::Running | ClockState::Paused => None,
        }
    }

    /// A pet whose mood begs for care that can still be given today. It goes by what the player can see.
    fn desperate_pet(&self) -> Option<Name> {
        if self.game().is_campaign() {
            return None;
        }
        let View::Colony(Some(view)) = self.game().view(Tab::Colony) else { return None };
        // On the last day every pet grows up, whatever its gauges.
        let needs =
            Need::BOTH.into_iter().filter(|need| view.care_left[*need] && view.progress.day < DAYS);
        let mut begging = needs.flat_map(|need| {
            view.pets
                .iter()
                .filter(move |pet| pet.moods.is_some_and(|it| it[need] == Mood::Desperate))
        });
        begging.next().map(|pet| pet.name.clone())
    }

    /// Has the clock follow a command that was just accepted.
    pub(super) fn follow_with_clock(&mut self, before: &Game, command: &Command, events: &[Event]) {
        let is_new_game = events.iter().any(|event| event.restarts(Tab::Colony));
        let is_new_day = day(self.game()) != day(before);
        if is_new_game || is_new_day || self.desperate_pet().is_none() {
            self.clock.stop_holding();
        }
        if is_new_game || is_new_day {
            self.clock.begin_day(day(self.game()).unwrap_or(1));
        }
        if is_new_game {
            self.clock.unstart();
        }
        let is_first_move = is_new_game || command.scope() == Scope::Tab(Tab::Colony);
        if is_first_move
            && self.clock.state() == ClockState::Unstarted
            && self.is_on_the_clocks_tab()
        {
            self.clock.start();
        }
    }
}
