//! What the clock drives: one tab's days, or the whole town's.

use std::time::Duration;

use super::{
    GameScreen,
    clock::{Clock, ClockState, Patience},
};
use crate::{
    app::{
        layer::Shared,
        message::Effect,
        screens::table::{Move, Tone},
    },
    games::Game,
    kit::{
        board::{Global, Voice},
        game::{AnyCommand, Progress, Scope, Tab, is_restarted},
        text::tr,
    },
    store::{Pace, SavedClock},
};

/// A tab that lives by the clock's calendar.
pub(super) fn timed_tab(game: &Game) -> Option<Tab> {
    game.mode().spec().clock.map(|scope| game.mode().tab_in(scope))
}

fn calendar(game: &Game) -> Option<Progress> {
    game.progress(timed_tab(game)?)
}

fn day(game: &Game) -> Option<u8> {
    calendar(game).map(|progress| progress.day)
}

pub(super) fn drives_the_town(game: &Game) -> bool {
    game.mode().spec().clock == Some(Scope::Town)
}

pub(super) fn clock_for(game: &Game, pace: Pace, saved: Option<SavedClock>) -> Clock {
    let is_begun = match timed_tab(game).and_then(|tab| game.attempt(tab)) {
        Some(attempt) => attempt.begun || drives_the_town(game),
        None => day(game).is_some(),
    };
    Clock::new(pace, day(game).unwrap_or(1), saved, is_begun)
}

impl GameScreen {
    /// Whether the clock has days left to end.
    pub(super) fn is_timed(&self) -> bool {
        self.clock.pace() != Pace::Manual && calendar(self.play.game()).is_some_and(|it| !it.over)
    }

    /// Whether the clock may run. It stops for anything that takes the player's eyes off the game.
    pub(super) fn is_attended(&self, shared: &Shared) -> bool {
        let is_busy = self.next_screen.is_some() || self.table.pane().is_choosing();
        shared.is_watched() && self.clock_runs_here() && !is_busy && !self.is_held(shared)
    }

    pub(super) fn is_held(&self, shared: &Shared) -> bool {
        shared.settings.pause_when_idle && self.play.game().holds_the_clock()
    }

    /// Where each tab is a game of its own, the others have nothing to do with the clock.
    pub(super) fn clock_runs_here(&self) -> bool {
        self.is_on_the_clocks_tab() || !self.play.game().mode().holds_several_games()
    }

    /// Only there can the clock be started, so that no pet goes hungry unseen.
    pub(super) fn is_on_the_clocks_tab(&self) -> bool {
        self.play.game().mode().spec().clock.is_some_and(|scope| scope.includes(self.table.tab))
    }

    fn key_of_the_clocks_tab(&self, voice: Voice) -> String {
        voice.key(Global::opening(timed_tab(self.play.game()).unwrap_or(self.table.tab)))
    }

    /// A whole town's pace was chosen with it, and an example has no clock.
    pub(super) fn follow_the_setting(&mut self, pace: Pace) {
        if !self.is_scratch && !drives_the_town(self.play.game()) {
            self.clock.set_pace(pace);
        }
    }

    /// The pause key. Any tab can stop the clock.
    pub(super) fn toggle_pause(&mut self, voice: Voice) {
        if !self.is_timed() {
            self.table.tell(tr!(voice.lang, "screen-no-timer"), Tone::News);
        } else if self.clock.state() == ClockState::Running {
            self.clock.pause();
        } else if self.is_on_the_clocks_tab() {
            self.clock.start();
        } else {
            let key = self.key_of_the_clocks_tab(voice);
            self.table.tell(tr!(voice.lang, "screen-clock-elsewhere", key), Tone::Refusal);
        }
    }

    /// A first move starts the clock, which a player who did not press its key would not expect.
    pub(super) fn announce_clock(&mut self, shared: &Shared) {
        let voice = shared.voice();
        if self.is_timed() && self.clock.state() == ClockState::Running {
            let key = voice.key(Global::Pause);
            let seconds = self.clock.length().as_secs();
            let id = if self.is_held(shared) {
                "screen-clock-runs-later"
            } else if shared.settings.pause_when_idle {
                "screen-clock-runs-kindly"
            } else {
                "screen-clock-runs"
            };
            self.table.tell(tr!(voice.lang, id, key, seconds), Tone::Tip);
        }
    }

    /// Lets time pass. Once the day is over, returns the command that ends it.
    pub(super) fn run_clock(
        &mut self,
        elapsed: Duration,
        shared: &mut Shared,
    ) -> Option<AnyCommand> {
        if self.clock.state() != ClockState::Running
            || !self.is_timed()
            || !self.is_attended(shared)
        {
            return None;
        }
        let game = self.play.game();
        let shown = self.clock.seconds_left();
        // A patient clock stops for the player's sake.
        let is_patient = shared.settings.pause_when_idle;
        let needy = game.awaits_care().filter(|_| is_patient);
        if self
            .clock
            .advance(elapsed, Patience { when_idle: is_patient, for_care: needy.is_some() })
        {
            return game.end_day(timed_tab(game)?);
        }
        if let (ClockState::Holding, Some(name)) = (self.clock.state(), needy)
            && !self.is_on_the_clocks_tab()
        {
            let key = self.key_of_the_clocks_tab(shared.voice());
            self.table.tell(tr!(shared.lang, "screen-clock-holds", name, key), Tone::Tip);
        }
        if self.clock.seconds_left() != shown {
            shared.effects.push(Effect::NoteClock(self.clock.saved()));
        }
        None
    }

    /// Why the clock has stopped, where that is more use than the tab's own advice.
    pub(super) fn clock_advice(&self, voice: Voice) -> Option<String> {
        let lang = voice.lang;
        match self.clock.state() {
            _ if !self.is_timed() || !self.clock_runs_here() => None,
            ClockState::Waiting => Some(tr!(lang, "screen-waiting")),
            _ if !self.is_on_the_clocks_tab() => None,
            ClockState::Reopened => Some(tr!(lang, "screen-waiting")),
            ClockState::Holding => {
                let (name, key) = (self.play.game().awaits_care()?, voice.key(Global::Pause));
                Some(tr!(lang, "screen-clock-holds-here", name, key))
            }
            ClockState::Unstarted | ClockState::Running | ClockState::Paused => None,
        }
    }

    /// Has the clock follow a command that was just accepted.
    pub(super) fn follow_with_clock(&mut self, &Move { before, after, command, events }: &Move) {
        let Some(scope) = after.mode().spec().clock else { return };
        let tab = after.mode().tab_in(scope);
        let is_new_game = is_restarted(tab, events);
        let is_new_day = day(after) != day(before);
        if is_new_game || is_new_day || after.awaits_care().is_none() {
            self.clock.stop_holding();
        }
        if is_new_game || is_new_day {
            self.clock.begin_day(day(after).unwrap_or(1));
        }
        if is_new_game {
            self.clock.unstart();
        }
        let is_first_move = is_new_game || command.scope() == scope;
        if is_first_move
            && self.clock.state() == ClockState::Unstarted
            && self.is_on_the_clocks_tab()
        {
            self.clock.start();
        }
    }

    /// Undo may bring back a colony, which then waits to be started again.
    pub(super) fn keep_the_clocks_day(&mut self, was_timed: bool) {
        let day = day(self.play.game()).unwrap_or(1);
        if !was_timed {
            self.clock.begin_day(day);
            self.clock.unstart();
        }
    }
}
