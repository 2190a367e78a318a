//! What the screen suggests: the keys of the hint bar, and one line of advice.

use super::{ClockState, OpenGame};
use crate::{
    games::{Command, modes::command::parse},
    kit::{
        board::{Global, InExample, Intent, KeyHint, Voice},
        command::ParseError,
        game::Mode,
        text::tr,
    },
};

impl OpenGame {
    pub fn advice(&self, voice: Voice) -> String {
        if let Some(guide) = &self.guide {
            return guide.remark(voice.lang);
        }
        if self.playback.is_some() {
            return String::new();
        }
        self.clock_advice(voice).unwrap_or_else(|| self.boards.advice(&self.view, voice))
    }

    /// A board serves several modes, and may offer a form that this one has no command for.
    pub fn is_offered(&self, intent: &Intent<Command>) -> bool {
        match intent {
            Intent::Hidden => false,
            Intent::Form(form) => !matches!(
                parse(&form.line(), self.game().mode()),
                Err(ParseError::NotInMode { .. })
            ),
            _ => true,
        }
    }

    /// The open tab's keys, then those of the game around it.
    pub fn hints(&self, voice: Voice) -> Vec<KeyHint> {
        let mut hints = match &self.guide {
            Some(guide) => vec![
                voice.hint_as(InExample::Step, guide.next_label(voice.lang)),
                voice.hint(InExample::TakeOver),
                voice.hint(Global::Back),
            ],
            None => [self.tab_hints(voice), self.game_hints(voice)].concat(),
        };
        hints.push(voice.hint(Global::Help));
        hints
    }

    fn tab_hints(&self, voice: Voice) -> Vec<KeyHint> {
        let intents = self.boards.intents(&self.view, voice).into_iter();
        let offered = intents.filter(|(_, intent)| self.is_offered(intent));
        offered
            .map(|(hint, intent)| KeyHint { available: self.is_available(&intent), ..hint })
            .collect()
    }

    fn is_available(&self, intent: &Intent<Command>) -> bool {
        match intent {
            Intent::Do(command) => self.game().check(command).is_ok(),
            Intent::Unavailable(_) | Intent::Hidden => false,
            Intent::EndDay | Intent::Form(_) | Intent::Menu(_) | Intent::Moved => true,
        }
    }

    fn game_hints(&self, voice: Voice) -> Vec<KeyHint> {
        let game = self.game();
        let own_undo = self.boards.undo(&self.view).filter(|undo| game.check(undo).is_ok());
        let is_running = game.progress(self.tab).is_some_and(|progress| !progress.over);
        let has_ended = self.ending().is_some();
        let actions = [
            (Global::Undo, self.play.can_undo(self.tab) || own_undo.is_some()),
            (Global::Town, game.is_campaign()),
            (Global::EndDay, game.check(&game.end_day(self.tab)).is_ok()),
            (Global::Hint, is_running && game.attempt(self.tab).is_some()),
            (Global::Again, has_ended),
            (Global::New, has_ended && game.mode() != Mode::Daily),
            (Global::Examples, game.mode() == Mode::Workshop),
        ];
        let shown = actions.into_iter().filter(|(_, is_shown)| *is_shown);
        shown.map(|(action, _)| voice.hint(action)).chain(self.pause_hint(voice)).collect()
    }

    fn pause_hint(&self, voice: Voice) -> Option<KeyHint> {
        self.timed().filter(|_| self.is_on_the_clocks_tab())?;
        let label = match self.clock.state() {
            ClockState::Running => "global-key-pause",
            ClockState::Unstarted => "screen-clock-start",
            ClockState::Reopened
            | ClockState::Paused
            | ClockState::Waiting
            | ClockState::Holding => "screen-clock-resume",
        };
        Some(voice.hint_as(Global::Pause, tr!(voice.lang, label)))
    }
}
