//! The menu inside a game, and what choosing an entry of any menu does.

use super::{App, Effect, Exit, Overlay, Screen, Task};
use crate::{
    games::Command,
    kit::{
        board::{Choice, Global, Menu},
        game::Mode,
        text::{Say, tr},
    },
};

impl App {
    /// It reaches whatever has a key but no place in the hint bar, for the mouse's sake.
    pub(super) fn game_menu(&self) -> Menu<Task> {
        let lang = self.lang;
        let mode = self.open_game().map(|open_game| open_game.game().mode());
        let press = |menu: Menu<Task>, label: &str, action| {
            menu.choice(tr!(lang, label), Choice::Press(action))
        };
        let mut menu = Menu::new(tr!(lang, "screen-menu"));
        menu = menu.choice(tr!(lang, "screen-keep-playing"), Choice::Close);
        if self.parked.is_some() {
            menu = menu.command(tr!(lang, "example-leave"), Task::LeaveExample);
        } else if mode.is_some() || matches!(self.screen, Screen::Keepsakes(_)) {
            if self.open_game().is_some_and(|open_game| open_game.ending().is_some()) {
                menu.selected = menu.entries.len();
            }
            menu = menu.command(tr!(lang, "screen-to-title"), Task::TryToLeave(Exit::ToTitle));
        }
        match mode {
            Some(Mode::Workshop) => {
                menu = press(menu, "example-title", Global::Examples);
                menu =
                    menu.choice(tr!(lang, "screen-empty"), Choice::Open(Box::new(self.emptying())));
            }
            Some(Mode::Minigames) => {
                menu = press(menu, "global-key-again-help", Global::Again);
                menu = press(menu, "global-key-new-help", Global::New);
            }
            Some(Mode::Puzzle) => menu = press(menu, "global-key-again-help", Global::Again),
            Some(Mode::Campaign | Mode::Daily) | None => {}
        }
        menu = press(menu, "book-title", Global::Book);
        if mode.is_some() {
            menu = press(menu, "screen-messages", Global::Messages);
            menu = press(menu, "global-key-command-help", Global::Command);
        }
        menu = menu.command(tr!(lang, "screen-scores"), Task::ShowScores);
        menu = press(menu, "screen-settings", Global::Settings);
        press(
            menu,
            if mode.is_some() { "screen-save-and-quit" } else { "screen-quit" },
            Global::Quit,
        )
    }

    fn emptying(&self) -> Menu<Task> {
        let lang = self.lang;
        Menu::new(tr!(lang, "screen-empty"))
            .intro(tr!(lang, "screen-empty-warning"))
            .choice(tr!(lang, "screen-empty-keep"), Choice::Close)
            .command(tr!(lang, "screen-empty-confirm"), Command::Empty)
    }

    /// A command that would be refused shows why, and the menu opens on an entry that can be chosen.
    pub(super) fn open_menu(&mut self, mut menu: Menu<Task>) {
        for entry in &mut menu.entries {
            if let (Choice::Do(Task::Play(command)), Some(open_game)) =
                (&entry.choice, self.open_game())
            {
                entry.refusal = open_game.game().check(command).err().map(|it| it.say(self.lang));
            }
        }
        let first_open = menu.entries.iter().position(|entry| entry.refusal.is_none());
        menu.selected = menu.selected.max(first_open.unwrap_or(0));
        self.overlays.push(Overlay::Menu(menu));
    }

    pub(super) fn choose(&mut self, choice: Choice<Task>) {
        self.overlays.clear();
        match choice {
            Choice::Do(task) => self.carry_out(task),
            Choice::Press(action) => _ = self.global(action),
            Choice::Visit(tab) => _ = self.visit(|_| tab),
            Choice::Open(menu) => self.open_menu(*menu),
            Choice::Ask(form) => self.open_form(form),
            Choice::Line(line) => self.follow_line(&line),
            Choice::Close => {}
        }
    }

    fn carry_out(&mut self, task: Task) {
        match task {
            Task::Play(command) => self.perform(&command),
            Task::Start(mode) => self.start(mode),
            Task::StartAt(rank) => self.start_at(rank),
            Task::Open(opening, pace) => {
                self.chosen_pace = pace;
                self.effects.push(Effect::Open(opening));
            }
            Task::ShowSaves => self.open_menu(self.saves_menu()),
            Task::ShowScores => {
                self.wants_scores = true;
                self.effects.push(Effect::ReadScores);
            }
            Task::ShowKeepsakes => self.open_keepsakes(),
            Task::EasyPicnic => self.start_easy_picnic(),
            Task::ShowStorage => self.effects.push(Effect::ListStorage),
            Task::Delete(files) => {
                self.effects.extend([
                    Effect::Delete(files),
                    Effect::ListSaves,
                    Effect::ListStorage,
                ]);
            }
            Task::TryToLeave(exit) => self.try_to_leave(exit),
            Task::LeaveUnsaved(exit) => self.leave(exit),
            Task::StartExample(index) => self.start_example(index),
            Task::LeaveExample => self.leave_example(),
            Task::Seek(position) => {
                if let Screen::Replay(viewer) = &mut self.screen {
                    viewer.seek(position, self.lang);
                }
            }
        }
    }
}
