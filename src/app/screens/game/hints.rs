//! What the screen suggests: the keys of the hint bar, and one line of advice.

use super::{GameScreen, clock::ClockState};
use crate::{
    app::layer::Task,
    games::command::parse,
    kit::{
        board::{Global, InExample, InMenu, Intent, KeyHint, Menu, Voice},
        command::ParseError,
        game::{AnyCommand, Say},
        text::tr,
    },
};

impl GameScreen {
    pub fn advice(&self, voice: Voice) -> String {
        if let Some(guide) = &self.guide {
            return guide.remark(voice.lang);
        }
        if self.table.playback.is_some() {
            return String::new();
        }
        if self.table.pane().is_inspecting() && !self.is_guided() {
            return self.table.pane().advice(voice);
        }
        let elsewhere =
            self.clock_advice(voice).or_else(|| self.play.game().advice(self.table.tab, voice));
        elsewhere.unwrap_or_else(|| self.table.pane().advice(voice))
    }

    /// Whether the advice comes before any tip or news: a step of an example, a waiting clock, or the tab's own alarm.
    pub(super) fn is_urgent(&self, voice: Voice) -> bool {
        self.guide.is_some() || self.clock_advice(voice).is_some() || self.table.pane().is_urgent()
    }

    /// How to give a command, once the cursor has been pointed at it: by a key if there is one.
    pub(super) fn way_to(&self, command: &AnyCommand, voice: Voice) -> String {
        let (game, lang) = (self.play.game(), voice.lang);
        if game.end_day(self.table.tab).as_ref() == Some(command) {
            return tr!(lang, "screen-way-key", key = voice.key(Global::EndDay));
        }
        let by_key = || {
            self.table.pane().keys(voice).into_iter().find_map(|own| {
                let key = own.key;
                match own.intent {
                    Intent::Do(given) if given == *command => {
                        Some(tr!(lang, "screen-way-key", key))
                    }
                    Intent::Menu(menu) => {
                        let entry = menu.label_of(&|given| given == command)?;
                        Some(tr!(lang, "screen-way-menu", key, entry))
                    }
                    _ => None,
                }
            })
        };
        game.way_to(command, voice).or_else(by_key).unwrap_or_else(|| {
            let key = voice.key(Global::Command);
            tr!(lang, "screen-way-command", key, command = command.print())
        })
    }

    /// A board serves several modes, and may offer a form that this one has no command for.
    pub(super) fn is_offered(&self, intent: &Intent<AnyCommand>) -> bool {
        match intent {
            Intent::Hidden => false,
            // A lesson would refuse whatever came of them.
            Intent::Form(_) | Intent::Menu(_) if self.is_guided() => false,
            Intent::Form(form) => !matches!(
                parse(&form.line(), self.play.game().mode()),
                Err(ParseError::NotInMode { .. })
            ),
            _ => true,
        }
    }

    /// The open tab's keys, then those of the game around it.
    pub(super) fn key_hints(&self, voice: Voice) -> Vec<KeyHint> {
        let mut hints = match &self.guide {
            Some(guide) => vec![
                voice.hint_as(InExample::Step, guide.next_label(voice.lang)),
                voice.hint(InExample::TakeOver),
                voice.hint_as(Global::Back, tr!(voice.lang, "screen-menu-hint")),
            ],
            None if self.table.playback.is_some() && self.table.pane().is_spectacle() => {
                return vec![KeyHint::new([], tr!(voice.lang, "screen-skip"))];
            }
            None if self.is_guided() && !self.has_ended() => self.lesson_hints(voice),
            None if self.has_ended() => {
                let onward = voice.hint_as(InMenu::Choose, tr!(voice.lang, "screen-onward-key"));
                let own = if self.is_guided() { vec![] } else { self.tab_hints(voice) };
                let share = self.ending().map(|_| voice.hint(Global::Share));
                [vec![onward], Vec::from_iter(share), own, self.game_hints(voice)].concat()
            }
            None if self.table.pane().is_choosing() => {
                let label = tr!(voice.lang, "lesson-choose");
                let arrows = voice.arrows(&[Global::Left, Global::Right], label);
                let enter = self.first_hint(voice);
                let rest = [voice.hint(Global::Back), voice.hint(Global::Hint)];
                [arrows].into_iter().chain(enter).chain(rest).collect()
            }
            None => [self.tab_hints(voice), self.game_hints(voice)].concat(),
        };
        hints.push(voice.hint(Global::Help));
        hints
    }

    /// For the mouse, since the hint bar may have no room for them all.
    pub(super) fn all_keys(&self, voice: Voice) -> Menu<Task> {
        let add = |menu: Menu<Task>, hint: KeyHint| match hint.keys[..] {
            [key] => {
                menu.command(format!("{} {}", key.say(voice.lang), hint.label), Task::Press(key))
            }
            _ => menu,
        };
        self.key_hints(voice).into_iter().fold(Menu::new(tr!(voice.lang, "screen-all-keys")), add)
    }

    /// Only what the step needs. A slip keeps its key, or the bar would give the answer away.
    fn lesson_hints(&self, voice: Voice) -> Vec<KeyHint> {
        if self.is_lessons_day_done() {
            return vec![voice.hint(Global::EndDay)];
        }
        let arrows = [Global::Left, Global::Right, Global::Up, Global::Down];
        let arrows = voice.arrows(&arrows, tr!(voice.lang, "lesson-choose"));
        let enter = self.first_hint(voice);
        [arrows].into_iter().chain(enter).chain([voice.hint(Global::Hint)]).collect()
    }

    /// Of the tab's first key, which is Enter.
    fn first_hint(&self, voice: Voice) -> Option<KeyHint> {
        self.table.pane().keys(voice).into_iter().next()?.hint
    }

    /// Those that would do something now. All but the first are minor.
    fn tab_hints(&self, voice: Voice) -> Vec<KeyHint> {
        // The day's end has a hint of its own.
        let keys = self.table.pane().keys(voice).into_iter();
        let keys = keys.filter(|key| !matches!(key.intent, Intent::EndDay));
        let usable =
            keys.filter(|key| self.is_offered(&key.intent) && self.is_available(&key.intent));
        let ranked = usable.filter_map(|key| key.hint).enumerate();
        ranked.map(|(rank, hint)| if rank == 0 { hint } else { hint.minor() }).collect()
    }

    fn is_available(&self, intent: &Intent<AnyCommand>) -> bool {
        match intent {
            Intent::Do(command) => self.accepts(command),
            Intent::Unavailable(_) | Intent::Hidden => false,
            Intent::EndDay
            | Intent::Give(_)
            | Intent::Form(_)
            | Intent::Menu(_)
            | Intent::Share
            | Intent::Moved => true,
        }
    }

    fn accepts(&self, command: &AnyCommand) -> bool {
        self.play.game().refusal(command).is_none()
    }

    fn game_hints(&self, voice: Voice) -> Vec<KeyHint> {
        let (game, tab) = (self.play.game(), self.table.tab);
        let has_own_undo = self.own_undo().is_some_and(|undo| self.accepts(&undo));
        // The last night is still a surprise while it is being shown.
        let is_still = self.table.playback.is_none();
        let actions = [
            (Global::Undo, self.play.can_undo(tab) || has_own_undo),
            (Global::Town, game.label(Global::Town, voice.lang).is_some()),
            (Global::EndDay, game.end_day(tab).is_some_and(|dusk| self.accepts(&dusk))),
            (Global::Hint, game.attempt(tab).is_some() && !game.is_over(self.scope())),
            (Global::Examples, self.has_examples()),
        ];
        let hint = |(action, _): (Global, bool)| {
            let usual = voice.hint(action);
            let own = game.label(action, voice.lang).filter(|_| is_still || action != Global::Town);
            let is_minor = matches!(action, Global::Hint | Global::Examples);
            KeyHint { label: own.unwrap_or(usual.label), is_minor, ..usual }
        };
        let mut hints: Vec<_> =
            actions.into_iter().filter(|(_, is_shown)| *is_shown).map(hint).collect();
        hints.extend(self.pause_hint(voice));
        // A mode's own entries have no key.
        if !game.menu_entries(voice.lang).is_empty() {
            hints.push(voice.hint_as(Global::Back, tr!(voice.lang, "screen-menu-hint")).minor());
        }
        hints
    }

    fn pause_hint(&self, voice: Voice) -> Option<KeyHint> {
        let label = match self.clock.state() {
            _ if !self.is_timed() || !self.is_on_the_clocks_tab() => return None,
            ClockState::Running => "global-key-pause",
            // A first move starts it, as the header says.
            ClockState::Unstarted => return None,
            ClockState::Reopened
            | ClockState::Paused
            | ClockState::Waiting
            | ClockState::Holding => "screen-clock-resume",
        };
        Some(voice.hint_as(Global::Pause, tr!(voice.lang, label)))
    }
}
