//! The turn of the day: its key, and the question before dusk.

use super::{App, Overlay, Task, input::Heard};
use crate::{
    games::{Command, Refusal, View, campaign, colony::board::last_chance},
    kit::{
        board::{Choice, Menu},
        game::Mode,
        text::tr,
    },
};

impl App {
    pub(super) fn end_day(&mut self) -> Heard {
        let Some(open_game) = self.open_game() else { return Heard::No };
        let dusk = open_game.game().end_day(open_game.tab);
        if open_game.game().check(&dusk) == Err(Refusal::NotInThisMode) {
            return Heard::No;
        }
        // The key that asked before dusk also answers.
        if self.has_selected(&dusk) {
            return self.confirm();
        }
        // In a question about something else, this key may well be meant as "no".
        if self.is_asking_about_other_than(&dusk) {
            return Heard::No;
        }
        self.overlays.clear();
        match self.question_before(&dusk) {
            Some(question) => self.open_menu(question.wrapped()),
            None => self.perform(&dusk),
        }
        Heard::Yes
    }

    fn has_selected(&self, command: &Command) -> bool {
        let Some(Overlay::Menu(menu)) = self.overlays.last() else { return false };
        let choice = menu.selection().map(|entry| &entry.choice);
        matches!(choice, Some(Choice::Do(Task::Play(selected))) if selected == command)
    }

    fn is_asking_about_other_than(&self, dusk: &Command) -> bool {
        let Some(Overlay::Menu(menu)) = self.overlays.last() else { return false };
        menu.label_of(&|task| matches!(task, Task::Play(command) if command == dusk)).is_none()
    }

    /// None when there is nothing to regret, or when the day cannot end anyway.
    fn question_before(&self, dusk: &Command) -> Option<Menu<Command>> {
        let lang = self.lang;
        let open_game = self.open_game()?;
        open_game.game().check(dusk).ok()?;
        if let Some(view) = &open_game.campaign {
            let checklist =
                campaign::board::checklist(view, |tab| open_game.undone(tab, lang), lang);
            return checklist.map(Menu::wrapped);
        }
        let undone = match &open_game.view {
            // Leaving a tamagoshi unfed is often the right move, so the colony asks only before a death.
            View::Colony(colony) => colony.iter().filter_map(|it| last_chance(it, lang)).collect(),
            _ => open_game.undone(open_game.tab, lang),
        };
        if undone.is_empty() {
            return None;
        }
        if open_game.game().mode() == Mode::Puzzle {
            let menu = Menu { intro: undone, ..Menu::new(tr!(lang, "puzzle-give-up-title")) };
            let menu = menu.intro(tr!(lang, "puzzle-give-up-cost"));
            let menu = menu.choice(tr!(lang, "screen-keep-playing"), Choice::Close);
            return Some(menu.command(tr!(lang, "puzzle-give-up-confirm"), dusk.clone()));
        }
        let menu = Menu { intro: undone, ..Menu::new(tr!(lang, "screen-before-dusk")) };
        let menu = menu.command(tr!(lang, "screen-end-day"), dusk.clone());
        Some(menu.choice(tr!(lang, "screen-not-yet"), Choice::Close))
    }
}
