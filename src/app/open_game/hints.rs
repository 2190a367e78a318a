//! What the screen suggests: the keys of the hint bar, and one line of advice.

use super::{ClockState, OpenGame};
use crate::{
    games::{Command, campaign, modes::command::parse},
    kit::{
        board::{Global, InExample, Intent, KeyHint, Voice},
        command::{ParseError, Print},
        game::{Mode, Tab},
        text::tr,
    },
    rules::Keyword,
};

impl OpenGame {
    pub fn advice(&self, voice: Voice) -> String {
        if let Some(guide) = &self.guide {
            return guide.remark(voice.lang);
        }
        if self.playback.is_some() {
            return String::new();
        }
        let elsewhere = self
            .clock_advice(voice)
            .or_else(|| self.town_advice(voice))
            .or_else(|| self.next_tab_advice(voice));
        elsewhere.unwrap_or_else(|| self.boards.advice(&self.view, voice))
    }

    /// A charter or a favour waits until the open tab has nothing more to ask, or is the one that brought it.
    fn town_advice(&self, voice: Voice) -> Option<String> {
        let view = self.campaign.as_ref()?;
        let brought_it = self.tab == Tab::Mail && !view.council.today.favours.is_empty();
        let is_free = brought_it || !self.calls[self.tab as usize];
        campaign::board::waiting_advice(view, voice).filter(|_| is_free)
    }

    /// A finished tab would advise ending the day, which in a campaign is too soon while another calls.
    fn next_tab_advice(&self, voice: Voice) -> Option<String> {
        let can_be_finished = matches!(self.tab, Tab::Colony | Tab::Mail);
        if !self.game().is_campaign() || !can_be_finished || self.calls[self.tab as usize] {
            return None;
        }
        let tab = *Tab::ALL.iter().find(|tab| self.calls[**tab as usize])?;
        Some(tr!(voice.lang, "screen-next-tab", tab, key = voice.key(Global::opening(tab))))
    }

    /// How to give a command, once the cursor has been pointed at it: by a key if there is one.
    pub fn way_to(&self, command: &Command, voice: Voice) -> String {
        let lang = voice.lang;
        if let (Command::Order(order), Some(view)) = (command, &self.campaign)
            && let Some(way) = campaign::board::way_to(view, *order, voice)
        {
            return way;
        }
        let mut keys = self.boards.keys(&self.view, voice);
        keys.insert(0, (voice.key(Global::EndDay), Intent::Do(self.game().end_day(self.tab))));
        let by_key = keys.into_iter().find_map(|(key, intent)| match intent {
            Intent::Do(given) if given == *command => Some(tr!(lang, "screen-way-key", key)),
            Intent::Menu(menu) => {
                let entry = menu.label_of(&|given| given == command)?;
                Some(tr!(lang, "screen-way-menu", key, entry))
            }
            _ => None,
        });
        by_key.unwrap_or_else(|| {
            let key = voice.key(Global::Command);
            tr!(lang, "screen-way-command", key, command = command.print())
        })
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
                voice.hint_as(Global::Back, tr!(voice.lang, "screen-menu-hint")),
            ],
            None if self.playback.is_some() && self.boards.is_spectacle(&self.view) => {
                return vec![KeyHint::new([], tr!(voice.lang, "screen-skip"))];
            }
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
            Intent::EndDay
            | Intent::Line(_)
            | Intent::Form(_)
            | Intent::Menu(_)
            | Intent::Copy(_)
            | Intent::Moved => true,
        }
    }

    fn game_hints(&self, voice: Voice) -> Vec<KeyHint> {
        let game = self.game();
        let own_undo = self.boards.undo(&self.view).filter(|undo| game.check(undo).is_ok());
        let is_running = game.progress(self.tab).is_some_and(|progress| !progress.over);
        // The last night is still a surprise while it is being shown.
        let has_ended = self.ending().is_some() && self.playback.is_none();
        let actions = [
            (Global::Undo, self.play.can_undo(self.tab) || own_undo.is_some()),
            (Global::Town, game.is_campaign()),
            (Global::EndDay, game.check(&game.end_day(self.tab)).is_ok()),
            (Global::Hint, is_running && game.attempt(self.tab).is_some()),
            (Global::Again, has_ended),
            (Global::New, has_ended && !game.mode().is_dated()),
            (Global::Examples, game.mode() == Mode::Workshop),
        ];
        let shown = actions.into_iter().filter(|(_, is_shown)| *is_shown);
        let mut hints: Vec<_> = shown.map(|(action, _)| self.global_hint(action, voice)).collect();
        hints.extend(self.pause_hint(voice));
        // The Workshop's menu has entries that no key has, and a finished game has nowhere else to go.
        if game.mode() == Mode::Workshop || has_ended {
            hints.push(voice.hint_as(Global::Back, tr!(voice.lang, "screen-menu-hint")));
        }
        hints
    }

    fn global_hint(&self, action: Global, voice: Voice) -> KeyHint {
        let usual = match (self.game().mode(), action) {
            (Mode::Puzzle, Global::EndDay) => {
                voice.hint_as(action, tr!(voice.lang, "puzzle-give-up"))
            }
            (Mode::Puzzle, Global::Again) => voice.hint_as(action, tr!(voice.lang, "puzzle-again")),
            _ => voice.hint(action),
        };
        // The last night is still a surprise while it is being shown.
        match self.campaign.as_ref().filter(|_| action == Global::Town && self.playback.is_none()) {
            Some(view) => KeyHint { label: campaign::board::town_label(view, voice.lang), ..usual },
            None => usual,
        }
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
