//! The title screen's menus: the ways to play, and the saved games.

use super::{App, Effect, Overlay, Screen, Task};
use crate::{
    kit::{
        board::{Choice, Global, Menu},
        game::{Level, Mode, Rank},
        text::{Lang, Say, difficulty, fit, tr},
    },
    profile,
    rules::Keyword,
    store::{Listing, Opening, Pace, SlotName},
};

/// The length of a day in Rush.
const RUSH_SECONDS: u32 = 120;
const SLOT_WIDTH: usize = 26;

pub struct Title {
    pub menu: Menu<Task>,
    pub level: Level,
    /// Whether the player has moved the cursor, which then stays where it is put.
    pub has_moved: bool,
}

impl Title {
    /// Its menu is built once the saves have been listed.
    pub fn new(level: Level) -> Self {
        Self { menu: Menu::new(String::new()), level, has_moved: false }
    }

    /// What must be read from the disk to show it.
    pub(super) fn effects() -> Vec<Effect> {
        vec![Effect::ListSaves, Effect::ReadPuzzles, Effect::ReadCompanion, Effect::ReadScores]
    }
}

fn describe(listing: &Listing, lang: Lang) -> String {
    let Some(summary) = &listing.summary else { return tr!(lang, "screen-save-unreadable") };
    let mode = match (summary.mode, summary.tab) {
        (Mode::Minigames, Some(tab)) if !summary.finished && summary.day.is_some() => tab.say(lang),
        (mode, _) => mode.say(lang),
    };
    let level = difficulty(summary.level, summary.rank, lang);
    match summary.day {
        _ if summary.mode == Mode::Workshop => mode,
        _ if summary.mode == Mode::Puzzle => format!("{mode}, {}", summary.seed.as_date()),
        Some(day) if !summary.finished => {
            tr!(lang, "screen-save-running", mode, level, day, seed = summary.seed)
        }
        None if !summary.finished => tr!(lang, "screen-save-between", mode, level),
        _ => tr!(lang, "screen-save-finished", mode, level, score = summary.score),
    }
}

/// A save that cannot be read counts, since its backup may.
fn is_unfinished(listing: &Listing) -> bool {
    listing.summary.as_ref().is_none_or(|summary| !summary.finished)
}

impl App {
    fn resuming(&self, listing: &Listing) -> Task {
        let slot = Some(listing.slot.clone());
        Task::Open(Opening { slot, ..self.launch.opening.for_a_save() }, None)
    }

    pub(super) fn rebuild_title(&mut self) {
        let menu = self.title_menu();
        if let Screen::Title(title) = &mut self.screen {
            title.menu = menu;
        }
    }

    /// They come a moment after the title is shown, so the cursor stays where it is.
    pub(super) fn receive_all_saves(&mut self, saves: Vec<Listing>) {
        self.saves = saves;
        let mut menu = self.title_menu();
        if let Screen::Title(title) = &mut self.screen {
            let label = title.menu.entries.get(title.menu.selected).map(|entry| &entry.label);
            let place = menu.entries.iter().position(|entry| Some(&entry.label) == label);
            menu.selected = place.unwrap_or(menu.selected);
            title.menu = menu;
        }
    }

    fn title_menu(&self) -> Menu<Task> {
        let lang = self.lang;
        let mut menu = Menu::new(String::new());
        if self.launch.is_newcomer {
            menu = menu.command(tr!(lang, "title-start-here"), Task::EasyPicnic);
        }
        for &mode in Mode::ALL {
            menu = menu.command(mode.say(lang), Task::Start(mode));
        }
        if let Some(latest) = self.saves.iter().find(|listing| is_unfinished(listing)) {
            // A returning player wants to go on, unless they called for a particular game.
            if self.launch.opening == self.launch.opening.for_a_save() {
                menu.selected = menu.entries.len();
            }
            menu = menu.intro(describe(latest, lang));
            menu = menu.command(tr!(lang, "screen-continue"), self.resuming(latest));
        }
        if !self.saves.is_empty() {
            menu = menu.command(tr!(lang, "screen-saves"), Task::ShowSaves);
        }
        menu.command(tr!(lang, "keepsakes-title"), Task::ShowKeepsakes)
            .choice(tr!(lang, "screen-settings"), Choice::Press(Global::Settings))
            .choice(tr!(lang, "screen-quit"), Choice::Press(Global::Quit))
    }

    /// Asks how to begin a mode, if there is more than one way.
    pub(super) fn start(&mut self, mode: Mode) {
        let Screen::Title(title) = &self.screen else { return };
        if mode == Mode::Puzzle {
            return self.open_puzzle();
        }
        if mode == Mode::Campaign && title.level == Level::Normal {
            return self.start_at(profile::highest_open(&self.scores));
        }
        let menu = self.start_menu(mode, title.level, None);
        match &menu.entries[..] {
            [only] => self.choose(only.choice.clone()),
            _ => self.overlays.push(Overlay::Menu(menu)),
        }
    }

    /// Asks how to begin the campaign on normal.
    pub(super) fn start_at(&mut self, rank: Rank) {
        let menu = self.start_menu(Mode::Campaign, Level::Normal, Some(rank));
        self.overlays.push(Overlay::Menu(self.with_ranks(menu, rank)));
    }

    /// The mode's unfinished saves, then a new game.
    fn start_menu(&self, mode: Mode, level: Level, rank: Option<Rank>) -> Menu<Task> {
        let lang = self.lang;
        let asked = &self.launch.opening;
        let slot = asked.slot.clone().unwrap_or_else(|| SlotName::of_mode(mode, self.daily));
        let mut menu = Menu::new(mode.say(lang));
        for (save, listing) in self.resumable(mode, &slot) {
            menu = menu.command(tr!(lang, "screen-continue-save", save), self.resuming(listing));
        }
        let mut opening =
            Opening { mode: Some(mode), level: Some(level), rank, afresh: true, ..asked.clone() };
        if mode == Mode::Daily {
            // There is one go at each daily, and it is the same for everyone.
            if self.saves.iter().any(|listing| listing.slot == slot && listing.summary.is_some()) {
                return menu;
            }
            opening.seed = Some(self.daily);
            opening.level = asked.level.or(Some(Level::Normal));
        }
        let may_rush = matches!(mode, Mode::Campaign | Mode::Daily) && self.launch.pace.is_none();
        if !may_rush {
            return menu.command(tr!(lang, "screen-new-game"), Task::Open(opening, None));
        }
        let rush = Task::Open(opening.clone(), Some(Pace::seconds(RUSH_SECONDS)));
        menu.command(tr!(lang, "screen-new-untimed"), Task::Open(opening, None))
            .command(tr!(lang, "screen-new-rush", seconds = RUSH_SECONDS), rush)
    }

    /// Each save that a mode could go on with, after its description. Every unfinished daily waits.
    fn resumable(&self, mode: Mode, slot: &SlotName) -> Vec<(String, &Listing)> {
        let mut found = vec![];
        for listing in &self.saves {
            let is_own = listing.slot == *slot;
            match &listing.summary {
                Some(summary) if mode == Mode::Daily => {
                    let is_waiting = summary.mode == mode && (is_own || !summary.finished);
                    found.extend(is_waiting.then(|| (summary.seed.as_date(), listing)));
                }
                _ if is_own && is_unfinished(listing) => {
                    found.push((describe(listing, self.lang), listing))
                }
                _ => {}
            }
        }
        found
    }

    pub(super) fn saves_menu(&self) -> Menu<Task> {
        let mut menu = Menu::new(tr!(self.lang, "screen-saves"));
        for listing in &self.saves {
            let slot = fit(&listing.slot.to_string(), SLOT_WIDTH);
            let label = format!("{slot} {}", describe(listing, self.lang));
            menu = menu.command(label, self.resuming(listing));
        }
        menu.command(tr!(self.lang, "screen-storage"), Task::ShowStorage)
    }
}
