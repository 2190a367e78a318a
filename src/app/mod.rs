//! The Elm model: all that the screen shows, the messages that change it, and the effects that it asks for.

mod book;
mod dusk;
mod example;
mod first_games;
mod hall;
mod hint;
mod history;
mod idle;
mod input;
mod keepsakes;
mod leaving;
mod menus;
mod message;
mod moves;
mod open_game;
mod overlay;
mod pages;
mod palette;
mod puzzle;
mod question;
mod ranks;
mod storage;
mod title;
mod typed;
mod update;
mod viewer;

use std::time::Duration;

pub use book::Book;
use idle::IdleMotion;
use input::RepeatGuard;
pub use input::Target;
pub use keepsakes::{COLUMNS, Keepsakes, Shelf, album};
pub use message::{Effect, Exit, Msg};
pub use open_game::{ClockState, Ending, Note, OpenGame, Tone};
pub use overlay::{Overlay, Task};
pub use pages::table_name;
pub use palette::Palette;
use ratatui::layout::Position;
pub use title::Title;
pub use update::update;
pub use viewer::Viewer;

use crate::{
    games::modes::board::usual_keymap,
    kit::{
        board::{Keymap, Page, Voice},
        draw::{Depth, Look, Marks},
        game::{Level, Tab},
        text::{Lang, Say, tr},
    },
    play::{Replay, Score},
    profile::{Collection, Companion, PuzzleRecord},
    rules::{Seed, Timestamp},
    store::{Error, Listing, Opening, Pace, settings::Settings},
};

/// Columns and rows.
pub const MIN_SIZE: (u16, u16) = (80, 24);

/// How the program was called.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub opening: Opening,
    /// Skip the title screen.
    pub straight_in: bool,
    /// Whether the player has never opened a game, and has called for none in particular.
    pub is_newcomer: bool,
    pub tab: Option<Tab>,
    pub pace: Option<Pace>,
    pub lang: Lang,
    pub locale: Lang,
    pub depth: Depth,
    /// Whether `NO_COLOR` is set.
    pub prefers_no_colour: bool,
    /// Whether the terminal or the locale cannot show Unicode.
    pub needs_ascii: bool,
}

pub enum Screen {
    Title(Title),
    Game(Box<OpenGame>),
    Replay(Box<Viewer>),
    Keepsakes(Keepsakes),
}

pub struct App {
    pub screen: Screen,
    pub overlays: Vec<Overlay>,
    pub settings: Settings,
    pub lang: Lang,
    pub size: (u16, u16),
    pub scores: Vec<Score>,
    pub collection: Collection,
    pub companion: Option<Companion>,
    /// None while it is being read.
    pub puzzles: Option<PuzzleRecord>,
    /// What is printed once the screen has been given back.
    pub parting: Vec<String>,
    /// Stays on screen for as long as saving fails.
    pub unsaved: Option<Error>,
    /// Why the last key did nothing. The next one clears it.
    pub ignored: Option<String>,
    /// What the last frame left for the mouse and the cursor.
    pub marks: Marks<Target>,
    /// Where the mouse is, until a key is pressed.
    pub pointer: Option<Position>,
    pub now: Timestamp,
    pub guard: RepeatGuard,
    keymap: Keymap,
    launch: Launch,
    saves: Vec<Listing>,
    daily: Seed,
    history: palette::History,
    seen_tips: Vec<&'static str>,
    focused: bool,
    idle: IdleMotion,
    /// The screen to come back to, while an example has taken its place.
    parked: Option<Screen>,
    /// Opens when the animation in progress ends.
    after_playback: Option<Overlay>,
    wants_scores: bool,
    hint_ticket: question::Ticket,
    /// The pace picked in the menu for the game being opened.
    chosen_pace: Option<Pace>,
    effects: Vec<Effect>,
}

impl App {
    /// `errors` are the mistakes found in the settings.
    pub fn new(launch: Launch, settings: Settings, errors: &[Error]) -> Self {
        let lang = launch.lang;
        let (keymap, faults) = usual_keymap().rebound(&settings.keys, lang);
        let mut mistakes: Vec<_> = errors.iter().map(|error| error.say(lang)).collect();
        for (line, cause) in faults {
            let place = format!("{}:{line}", settings.path.display());
            mistakes.push(tr!(lang, "file-trouble", place, cause));
        }
        let mut overlays = vec![];
        if !mistakes.is_empty() {
            let title = tr!(lang, "screen-settings-mistakes");
            overlays.push(Overlay::Page(Page::of_sentences(title, mistakes)));
        }
        let effects = if launch.straight_in {
            vec![Effect::Open(launch.opening.clone())]
        } else {
            Title::effects()
        };
        Self {
            screen: Screen::Title(Title::new(launch.opening.level.unwrap_or(Level::Normal))),
            overlays,
            settings,
            lang,
            size: MIN_SIZE,
            scores: vec![],
            collection: Collection::default(),
            companion: None,
            puzzles: None,
            parting: vec![],
            unsaved: None,
            ignored: None,
            marks: Marks::default(),
            pointer: None,
            now: Timestamp::default(),
            guard: RepeatGuard::default(),
            keymap,
            launch,
            saves: vec![],
            daily: Seed(0),
            history: palette::History::default(),
            seen_tips: vec![],
            focused: true,
            idle: IdleMotion::default(),
            parked: None,
            after_playback: None,
            wants_scores: false,
            hint_ticket: question::Ticket::default(),
            chosen_pace: None,
            effects,
        }
    }

    pub fn watching(self, replay: Replay) -> Self {
        let viewer = Viewer::new(replay, self.lang);
        Self { screen: Screen::Replay(Box::new(viewer)), effects: vec![], ..self }
    }

    /// What is still to be done before the first frame.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice { lang: self.lang, keymap: &self.keymap }
    }

    pub fn look(&self) -> Look {
        let ascii = self.settings.ascii || self.launch.needs_ascii;
        let theme = self.settings.theme.heeding(self.launch.prefers_no_colour);
        Look::new(theme, self.launch.depth, ascii)
    }

    pub fn beat(&self) -> usize {
        self.idle.beat()
    }

    pub fn is_in_example(&self) -> bool {
        self.parked.is_some()
    }

    pub fn is_too_small(&self) -> bool {
        self.size.0 < MIN_SIZE.0 || self.size.1 < MIN_SIZE.1
    }

    pub fn open_game(&self) -> Option<&OpenGame> {
        match &self.screen {
            Screen::Game(open_game) => Some(open_game),
            Screen::Title(_) | Screen::Replay(_) | Screen::Keepsakes(_) => None,
        }
    }

    fn open_game_mut(&mut self) -> Option<&mut OpenGame> {
        match &mut self.screen {
            Screen::Game(open_game) => Some(open_game),
            Screen::Title(_) | Screen::Replay(_) | Screen::Keepsakes(_) => None,
        }
    }

    /// Whether the clock may run. It stops for anything that takes the player's eyes off the game.
    pub fn is_attended(&self) -> bool {
        self.is_watched() && !self.open_game().is_some_and(|it| it.boards.is_choosing(&it.view))
    }

    fn is_watched(&self) -> bool {
        self.focused
            && !self.is_too_small()
            && self.overlays.is_empty()
            && self.after_playback.is_none()
    }

    fn has_idle_motion(&self) -> bool {
        self.settings.animations && self.is_watched()
    }

    /// How long until the screen changes by itself. None while it is at rest.
    pub fn next_change(&self) -> Option<Duration> {
        let on_screen = match &self.screen {
            Screen::Title(_) | Screen::Keepsakes(_) => None,
            Screen::Replay(viewer) => viewer.next_change().filter(|_| self.overlays.is_empty()),
            Screen::Game(open_game) => open_game.next_change(self.is_attended()),
        };
        let idle = self.idle.next_beat().filter(|_| self.has_idle_motion());
        [on_screen, idle, self.guard.next_change()].into_iter().flatten().min()
    }
}
