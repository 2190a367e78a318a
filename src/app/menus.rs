//! The title screen and the other menus, and what their entries do.

use super::{App, Effect, Overlay, Screen, Task, Title};
use crate::{
    kit::{
        board::{Choice, Global, Menu},
        game::{Level, Mode},
        text::{Lang, Say, fit, tr},
    },
    rules::Keyword,
    store::{Listing, Opening, Pace, SlotName},
};

/// The length of a day in Rush.
const RUSH_SECONDS: u32 = 120;

fn describe(listing: &Listing, lang: Lang) -> String {
    let Some(summary) = &listing.summary else { return tr!(lang, "screen-save-unreadable") };
    let mode = summary.mode;
    let level = summary.level;
    let seed = summary.seed;
    match summary.day {
        _ if mode == Mode::Workshop => mode.say(lang),
        Some(day) if !summary.finished => tr!(lang, "screen-save-running", mode, level, day, seed),
        _ => tr!(lang, "screen-save-finished", mode, level, score = summary.score),
    }
}

impl App {
    fn resuming(&self, listing: &Listing) -> Choice<Task> {
        Choice::Do(Task::Open(
            Opening { slot: Some(listing.slot.clone()), ..self.launch.opening.for_a_save() },
            None,
        ))
    }

    pub(super) fn rebuild_title(&mut self) {
        let lang = self.lang;
        let mut menu = Mode::ALL.iter().fold(Menu::new(String::new()), |menu, mode| {
            menu.choice(mode.say(lang), Choice::Do(Task::Start(*mode)))
        });
        let latest = self
            .saves
            .iter()
            .find(|listing| listing.summary.as_ref().is_none_or(|summary| !summary.finished));
        if let Some(listing) = latest {
            // A returning player wants to go on, unless they called for a particular game.
            menu.selected = if self.launch.opening == self.launch.opening.for_a_save() {
                menu.entries.len()
            } else {
                0
            };
            menu = menu
                .choice(tr!(lang, "screen-continue"), self.resuming(listing))
                .intro(describe(listing, lang));
        }
        if !self.saves.is_empty() {
            menu = menu.choice(tr!(lang, "screen-saves"), Choice::Do(Task::ShowSaves));
        }
        menu = menu.choice(tr!(lang, "screen-scores"), Choice::Do(Task::ShowScores));
        menu = menu.choice(tr!(lang, "screen-settings"), Choice::Press(Global::Settings));
        menu = menu.choice(tr!(lang, "screen-quit"), Choice::Press(Global::Quit));
        if let Screen::Title(title) = &mut self.screen {
            title.menu = menu;
        }
    }

    pub(super) fn game_menu(&self) -> Menu<Task> {
        let lang = self.lang;
        Menu::new(tr!(lang, "screen-menu"))
            .choice(tr!(lang, "screen-keep-playing"), Choice::Close)
            .choice(tr!(lang, "screen-to-title"), Choice::Do(Task::ToTitle))
            .choice(tr!(lang, "book-title"), Choice::Press(Global::Book))
            .choice(tr!(lang, "screen-scores"), Choice::Do(Task::ShowScores))
            .choice(tr!(lang, "screen-settings"), Choice::Press(Global::Settings))
            .choice(tr!(lang, "screen-save-and-quit"), Choice::Press(Global::Quit))
    }

    /// The ways to begin a mode: its unfinished save, then a new game.
    fn start_menu(&self, mode: Mode, level: Level) -> Menu<Task> {
        let lang = self.lang;
        let asked = &self.launch.opening;
        let seed = if mode == Mode::Daily { Some(self.daily) } else { asked.seed };
        let slot = asked.slot.clone().unwrap_or_else(|| SlotName::of_mode(mode, self.daily));
        let opening =
            Opening { mode: Some(mode), seed, level: Some(level), afresh: true, ..asked.clone() };
        let mut menu = Menu::new(mode.say(lang));
        let unfinished = |listing: &&Listing| match &listing.summary {
            Some(summary) if mode == Mode::Daily => {
                summary.mode == mode && (!summary.finished || listing.slot == slot)
            }
            summary => {
                listing.slot == slot && summary.as_ref().is_none_or(|summary| !summary.finished)
            }
        };
        for listing in self.saves.iter().filter(unfinished) {
            let save = listing
                .summary
                .as_ref()
                .filter(|_| mode == Mode::Daily)
                .map_or(describe(listing, lang), |it| it.seed.as_date());
            menu = menu.choice(tr!(lang, "screen-continue-save", save), self.resuming(listing));
        }
        // There is one go at each daily.
        if mode == Mode::Daily
            && self.saves.iter().any(|listing| listing.slot == slot && listing.summary.is_some())
        {
            return menu;
        }
        let is_campaign = matches!(mode, Mode::Campaign | Mode::Daily);
        if !is_campaign || self.launch.pace.is_some() {
            return menu
                .choice(tr!(lang, "screen-new-game"), Choice::Do(Task::Open(opening, None)));
        }
        menu.choice(tr!(lang, "screen-new-untimed"), Choice::Do(Task::Open(opening.clone(), None)))
            .choice(
                tr!(lang, "screen-new-rush", seconds = RUSH_SECONDS),
                Choice::Do(Task::Open(opening, Some(Pace::seconds(RUSH_SECONDS)))),
            )
    }

    fn saves_menu(&self) -> Menu<Task> {
        self.saves.iter().fold(Menu::new(tr!(self.lang, "screen-saves")), |menu, listing| {
            menu.choice(
                format!("{} {}", fit(&listing.slot.to_string(), 26), describe(listing, self.lang)),
                self.resuming(listing),
            )
        })
    }

    pub(super) fn choose(&mut self, choice: Choice<Task>) {
        self.overlays.clear();
        match (choice, &mut self.screen) {
            (Choice::Do(Task::Play(command)), _) => self.perform(&command),
            (Choice::Press(action), _) => self.global(action),
            (Choice::Visit(tab), Screen::Replay(viewer)) => viewer.visit(tab),
            (Choice::Visit(tab), _) => {
                self.with_open_game(|open_game| open_game.visit(tab));
                self.take_stock();
            }
            (Choice::Do(Task::Start(mode)), &mut Screen::Title(Title { level, .. })) => {
                let menu = self.start_menu(mode, level);
                match &menu.entries[..] {
                    [only] => self.choose(only.choice.clone()),
                    _ => self.overlays.push(Overlay::Menu(menu)),
                }
            }
            (Choice::Do(Task::Open(opening, pace)), _) => {
                self.chosen_pace = pace;
                self.effects.push(Effect::Open(opening));
            }
            (Choice::Ask(form), _) => {
                self.overlays.push(Overlay::Form(form));
                self.preview_form();
            }
            (Choice::Open(menu), _) => self.open_menu(*menu),
            (Choice::Do(Task::ShowSaves), _) => {
                self.overlays.push(Overlay::Menu(self.saves_menu()))
            }
            (Choice::Do(Task::ShowScores), _) => {
                self.wants_scores = true;
                self.effects.push(Effect::ReadScores);
            }
            (Choice::Do(Task::ToTitle), Screen::Game(open_game)) => {
                let level = open_game.game().deal().level;
                self.save();
                self.effects.push(Effect::CloseGame);
                self.screen = Screen::Title(Title { menu: Menu::new(String::new()), level });
            }
            (Choice::Do(Task::Seek(position)), Screen::Replay(viewer)) => {
                viewer.seek(position, self.lang)
            }
            _ => {}
        }
    }
}
