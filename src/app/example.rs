//! The guided examples. Each runs in a scratch Workshop, while the player's own screen waits untouched.

use super::{App, OpenGame, Overlay, Screen, Task, Tone, input::Heard};
use crate::{
    games::{
        Game, View,
        workshop::board::examples::{Guide, examples},
    },
    kit::{
        board::{InExample, Menu, Page},
        game::{Deal, Level, Mode, Tab},
        text::{Say, fit, tr},
    },
    play::{Play, Recording},
    rules::content::Content,
    store::Pace,
};

const TAB_WIDTH: usize = 9;

impl App {
    /// From the title screen or a Workshop.
    pub(super) fn offer_examples(&mut self) -> Heard {
        let is_at_hand = match &self.screen {
            Screen::Title(_) => true,
            Screen::Game(open_game) => open_game.game().mode() == Mode::Workshop,
            Screen::Replay(_) | Screen::Keepsakes(_) => false,
        };
        if !is_at_hand {
            return Heard::No;
        }
        self.overlays = vec![Overlay::Menu(self.examples_menu())];
        Heard::Yes
    }

    /// It opens on the example after the one being followed, or else on the first for the open tab.
    fn examples_menu(&self) -> Menu<Task> {
        let lang = self.lang;
        let mut menu = Menu::new(tr!(lang, "example-title")).intro(tr!(lang, "example-intro"));
        for (index, example) in examples().iter().enumerate() {
            let label =
                format!("{} {}", fit(&example.tab.say(lang), TAB_WIDTH), example.title(lang));
            menu = menu.command(label, Task::StartExample(index));
        }
        if self.parked.is_some() {
            menu = menu.command(tr!(lang, "example-leave"), Task::LeaveExample);
        }
        if let Some(OpenGame { guide, tab, .. }) = self.open_game() {
            let first = examples().iter().position(|example| example.tab == *tab);
            menu.selected = guide.as_ref().map(|guide| guide.index + 1).or(first).unwrap_or(0);
        }
        menu
    }

    pub(super) fn start_example(&mut self, index: usize) {
        let guide = Guide::new(index);
        let example = guide.example();
        let deal = Deal::new(example.seed, Level::Normal, Content::builtin());
        let play = Play::new(Game::new(Mode::Workshop, deal), Recording::new(self.now));
        let mut scratch = OpenGame::new(play, example.tab, Pace::Manual, None);
        scratch.tell(example.title(self.lang), Tone::Tip);
        scratch.guide = Some(guide);
        self.save();
        let former = std::mem::replace(&mut self.screen, Screen::Game(Box::new(scratch)));
        // After one example comes another, and the player's own screen is already waiting.
        self.parked.get_or_insert(former);
    }

    pub(super) fn leave_example(&mut self) {
        if let Some(own) = self.parked.take() {
            self.screen = own;
            self.rebuild_title();
        }
    }

    pub(super) fn in_example(&mut self, action: InExample) {
        let Some(guide) = self.open_game_mut().and_then(|it| it.guide.take()) else { return };
        match action {
            InExample::Step => self.take_step(guide),
            InExample::TakeOver => self.tell(tr!(self.lang, "example-taken-over"), Tone::Tip),
        }
    }

    fn take_step(&mut self, mut guide: Guide) {
        let step = guide.advance();
        for line in step.map(|step| guide.lines(step)).unwrap_or_default() {
            if let Err(refusal) = self.run_line(&line) {
                self.tell(refusal, Tone::Refusal);
            }
        }
        if step.is_some_and(|step| step.export) {
            self.show_export(&mut guide);
        }
        if let Some(open_game) = self.open_game_mut() {
            open_game.guide = Some(guide);
        }
        if step.is_none() {
            self.overlays = vec![Overlay::Menu(self.examples_menu())];
        }
    }

    /// Shows what `hero export` would write, and keeps it for a later step. An example touches no file.
    fn show_export(&mut self, guide: &mut Guide) {
        let Some(View::WorkshopHero(heroes)) = self.open_game().map(|it| it.game().view(Tab::Hero))
        else {
            return;
        };
        let Ok(hero) = heroes.selected() else { return };
        let json = guide.keep_sheet(hero);
        let page =
            Page::of_sentences(tr!(self.lang, "example-export"), json.lines().map(str::to_owned));
        self.overlays.push(Overlay::Page(page));
    }
}
