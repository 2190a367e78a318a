//! The stack of screens and overlays: what its layers ask of it, and the keys that none of them takes.

use super::{
    App,
    layer::{Change, Heard, Kind, Layer, Shared, Task},
    message::{Effect, Exit},
    overlays::{Book, FormBox, MenuBox, SettingsBox, help_page},
    screens::{GameScreen, Title},
};
use crate::kit::{
    board::{Choice, Global, Menu},
    text::{Say, tr},
};

impl App {
    fn screens_place(&self) -> usize {
        self.stack.iter().rposition(|layer| layer.kind() == Kind::Screen).unwrap_or(0)
    }

    /// The one in sight.
    pub(super) fn screen(&self) -> &dyn Layer {
        &*self.stack[self.screens_place()]
    }

    /// Whatever has the keyboard.
    pub(super) fn top(&self) -> &dyn Layer {
        &*self.stack[self.stack.len() - 1]
    }

    pub(super) fn overlay(&self) -> Option<&dyn Layer> {
        Some(self.top()).filter(|top| top.kind() != Kind::Screen)
    }

    pub(super) fn take_overlays(&mut self) -> Vec<Box<dyn Layer>> {
        self.stack.split_off(self.screens_place() + 1)
    }

    pub(super) fn on_screen<T>(&mut self, act: impl FnOnce(&mut dyn Layer, &mut Shared) -> T) -> T {
        self.on_layer(self.screens_place(), act)
    }

    pub(super) fn on_top<T>(&mut self, act: impl FnOnce(&mut dyn Layer, &mut Shared) -> T) -> T {
        self.on_layer(self.stack.len() - 1, act)
    }

    fn on_layer<T>(
        &mut self,
        place: usize,
        act: impl FnOnce(&mut dyn Layer, &mut Shared) -> T,
    ) -> T {
        let answer = act(&mut *self.stack[place], &mut self.shared);
        self.settle();
        answer
    }

    /// Does all that the layers have asked for.
    pub(super) fn settle(&mut self) {
        while let Some(change) = self.shared.changes.pop_front() {
            self.changes_made += 1;
            match change {
                Change::Open(layer) => self.stack.push(layer),
                Change::OpenMenu(menu) => self.open_menu(menu),
                Change::Close => _ = self.stack.pop_if(|top| top.kind() != Kind::Screen),
                Change::Choose(choice) => self.choose(choice),
                Change::Do(task) => self.carry_out(task),
            }
        }
        self.shared.is_covered = self.overlay().is_some();
        let in_sight = self.screen().game_in_sight().map(|game| &game.deal().content);
        self.shared.lang.guises = in_sight.unwrap_or(self.shared.content()).guises();
    }

    /// A command that would be refused shows why, and the menu opens on an entry that can be chosen.
    fn open_menu(&mut self, mut menu: Menu<Task>) {
        for entry in &mut menu.entries {
            if let (Choice::Do(Task::Play(command)), Some(game)) =
                (&entry.choice, self.screen().game())
            {
                entry.refusal = game.refusal(command).map(|refusal| refusal.say(self.shared.lang));
            }
        }
        let first_open = menu.entries.iter().position(|entry| entry.refusal.is_none());
        menu.selected = menu.selected.max(first_open.unwrap_or(0));
        self.stack.push(Box::new(MenuBox(menu)));
    }

    pub(super) fn open_under_notices(&mut self, menu: Menu<Task>) {
        let notices = self.take_overlays();
        self.open_menu(menu);
        self.stack.extend(notices);
    }

    fn choose(&mut self, choice: Choice<Task>) {
        self.take_overlays();
        match choice {
            Choice::Do(task) => self.carry_out(task),
            Choice::Give(command) => self.carry_out(Task::Play(command)),
            Choice::Press(action) => _ = self.global(action),
            Choice::Visit(tab) => _ = self.global(Global::opening(tab)),
            Choice::Open(menu) => self.open_menu(*menu),
            Choice::Ask(form) => {
                if let Some(game) = self.screen().game() {
                    self.stack.push(Box::new(FormBox::new(form, game.clone(), &self.shared)));
                }
            }
            Choice::Leave(destination) => self.try_to_leave(Exit::To(destination)),
            Choice::Close => {}
        }
    }

    fn carry_out(&mut self, task: Task) {
        let effects = &mut self.shared.effects;
        match task {
            Task::Open(opening, pace) => {
                effects.push(Effect::Open(opening));
                self.shared.chosen_pace = pace;
            }
            Task::OpenAt(opening, tab) => {
                effects.push(Effect::Open(opening));
                self.shared.chosen_pace = None;
                self.shared.launch.tab = Some(tab);
            }
            Task::Press(key) => self.obey(key),
            Task::ShowScores => effects.push(Effect::ShowScores),
            Task::ShowStorage => effects.push(Effect::ListStorage),
            Task::Delete(files) => {
                effects.extend([Effect::Delete(files), Effect::ListSaves, Effect::ListStorage]);
            }
            Task::StartExample(mode, index) => {
                // One example takes the place of another, but the player's own game waits below.
                if self.screen().game().is_some() && !self.on_screen(|it, shared| it.save(shared)) {
                    self.stack.pop();
                }
                self.stack.push(Box::new(GameScreen::example(mode, index, &self.shared)));
            }
            Task::CloseScreen if self.screens_place() == 0 => self.leave(Exit::Quit),
            Task::CloseScreen => self.stack.truncate(self.screens_place()),
            Task::TryToLeave(exit) => self.try_to_leave(exit),
            Task::LeaveUnsaved(exit) => self.leave(exit),
            Task::Play(_)
            | Task::Line { .. }
            | Task::OfferHint(_)
            | Task::Hint(_)
            | Task::SetPace
            | Task::StartAt(..)
            | Task::Seek(_) => self.on_screen(|screen, shared| screen.carry_out(task, shared)),
        }
    }

    /// Returns whether there was a game to save.
    pub(super) fn save(&mut self) -> bool {
        self.stack.iter_mut().any(|layer| layer.save(&mut self.shared))
    }

    /// Every way out of a game saves first, and asks if that fails.
    fn try_to_leave(&mut self, exit: Exit) {
        if self.save() {
            self.shared.effects.push(Effect::SaveBefore(exit));
        } else {
            self.leave(exit);
        }
    }

    pub(super) fn leave(&mut self, exit: Exit) {
        let Exit::To(destination) = exit else { return self.shared.effects.push(Effect::Quit) };
        self.stack.truncate(1);
        self.stack[0].uncover(destination);
        self.shared.unsaved = None;
        self.shared.effects.push(Effect::CloseGame);
        self.shared.effects.extend(Title::effects());
    }

    /// A key of every screen goes to the top overlay, then to the screen, then to the stack itself.
    pub(super) fn global(&mut self, action: Global) -> Heard {
        if self.overlay().is_some() {
            match (self.on_top(|top, shared| top.global(action, shared)), action) {
                (Heard::Passed, Global::Back) => {
                    self.shared.close();
                    return Heard::Yes;
                }
                // It never closes a question.
                (Heard::Passed, Global::Pause) => return Heard::No,
                (Heard::Passed, _) => {}
                (heard, _) => return heard,
            }
        }
        let place = self.screens_place();
        let heard = self.stack[place].global(action, &mut self.shared);
        // The lines to share lie over an ending, which is still there when they are closed.
        if heard == Heard::Yes && !(action == Global::Share && self.top().kind() == Kind::Cover) {
            self.take_overlays();
        }
        self.settle();
        if heard == Heard::Passed { self.anywhere(action) } else { heard }
    }

    fn anywhere(&mut self, action: Global) -> Heard {
        match action {
            Global::Help => self.show(help_page(self.screen(), &self.shared)),
            Global::Settings => self.show(SettingsBox::default()),
            Global::Book => {
                let lang = self.shared.lang;
                let chapter = self.top().chapter(lang).or_else(|| self.screen().chapter(lang));
                self.show(Book::new(self.screen().game(), chapter, &self.shared));
            }
            Global::Repaint => self.shared.effects.push(Effect::Repaint),
            Global::Quit => self.try_to_leave(Exit::Quit),
            Global::Suspend => {
                self.save();
                self.shared.effects.push(Effect::Suspend);
            }
            Global::Back if self.screen().game().is_some() => self.open_menu(self.corner_menu()),
            _ => return Heard::No,
        }
        Heard::Yes
    }

    /// In the place of any other overlay.
    fn show(&mut self, overlay: impl Layer) {
        self.take_overlays();
        self.stack.push(Box::new(overlay));
    }

    /// It reaches whatever has a key but no place in the hint bar, for the mouse's sake.
    pub(super) fn corner_menu(&self) -> Menu<Task> {
        let lang = self.shared.lang;
        let has_a_game = self.screen().game().is_some();
        let press = |menu: Menu<Task>, label: &str, action| {
            menu.choice(tr!(lang, label), Choice::Press(action))
        };
        let mut menu = Menu::new(tr!(lang, "screen-menu"));
        menu = menu.choice(tr!(lang, "screen-keep-playing"), Choice::Close);
        menu = press(self.screen().add_to_menu(menu, &self.shared), "book-title", Global::Book);
        if has_a_game {
            menu = press(menu, "screen-messages", Global::Messages);
            menu = press(menu, "global-key-command-help", Global::Command);
        }
        menu = menu.command(tr!(lang, "screen-scores"), Task::ShowScores);
        menu = press(menu, "screen-settings", Global::Settings);
        let quit = if has_a_game { "screen-save-and-quit" } else { "screen-quit" };
        press(menu, quit, Global::Quit)
    }
}
