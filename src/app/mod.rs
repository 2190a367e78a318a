//! The Elm model: all that the screen shows, the messages that change it, and the effects that it asks for.

mod book;
mod clock;
mod menus;
mod mouse;
mod moves;
mod open_game;
mod overlay;
mod pages;
mod palette;
mod press;
mod update;
mod viewer;

use std::{path::PathBuf, time::Duration};

pub use book::Book;
pub use clock::{Clock, ClockState};
use crossterm::event::{KeyEvent, MouseEvent};
pub use mouse::Target;
pub use open_game::{Ending, Note, OpenGame, Tone};
pub use overlay::{Overlay, Task};
pub use palette::Palette;
use ratatui::layout::Position;
pub use update::update;
pub use viewer::Viewer;

use crate::{
    games::{Command, Game, modes::board::usual_keymap},
    kit::{
        board::{Keymap, Menu, Page, Voice},
        draw::{Depth, Look, Marks},
        game::{Level, Tab},
        text::{Lang, Say, tr},
    },
    play::{Play, Replay, Score},
    rules::{Amount, Seed, Timestamp},
    store::{
        Error, Listing, Opening, Pace, Save, SavedClock,
        settings::{Setting, Settings},
    },
};

/// Columns and rows.
pub const MIN_SIZE: (u16, u16) = (80, 24);

pub enum Msg {
    Key(KeyEvent),
    Mouse(MouseEvent),
    Paste(String),
    Resize(u16, u16),
    Focus(bool),
    /// Time on a monotonic clock since the last such message.
    Elapsed(Duration),
    /// The process was suspended.
    Resumed,
    /// The daily has changed, and this is its new seed.
    NewDaily(Seed),
    /// A signal came, or the terminal was closed.
    Terminate,
    Saves {
        saves: Vec<Listing>,
        daily: Seed,
    },
    Opened {
        play: Box<Play>,
        clock: Option<SavedClock>,
        notice: Option<Error>,
    },
    Scores(Vec<Score>),
    Par {
        of: Score,
        par: Option<Amount>,
    },
    Imported(Command),
    /// An effect's outcome, in a sentence.
    Outcome(Result<String, String>),
    /// Saving has begun to fail, or with `None` works again.
    Saving(Option<Error>),
}

#[derive(Debug)]
pub enum Effect {
    ListSaves,
    Open(Opening),
    Save(Box<Save>, Vec<Score>),
    NoteClock(SavedClock),
    CloseGame,
    ReadScores,
    FindPar(Game, Score),
    Export(Game, PathBuf),
    Import(PathBuf),
    WriteSetting(Setting),
    /// Paints the whole screen again.
    Repaint,
    Suspend,
    Quit,
}

/// How the program was called.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub opening: Opening,
    /// Skip the title screen.
    pub straight_in: bool,
    pub tab: Option<Tab>,
    pub pace: Option<Pace>,
    pub lang: Lang,
    pub locale: Lang,
    pub depth: Depth,
    /// Whether the terminal or the locale cannot show Unicode.
    pub needs_ascii: bool,
}

pub struct Title {
    pub menu: Menu<Task>,
    pub level: Level,
}

pub enum Screen {
    Title(Title),
    Game(Box<OpenGame>),
    Replay(Box<Viewer>),
}

pub struct App {
    pub screen: Screen,
    pub overlays: Vec<Overlay>,
    pub settings: Settings,
    pub lang: Lang,
    pub size: (u16, u16),
    pub scores: Vec<Score>,
    /// Stays on screen for as long as saving fails.
    pub unsaved: Option<Error>,
    /// What the last frame left for the mouse and the cursor.
    pub marks: Marks<Target>,
    /// Where the mouse is, until a key is pressed.
    pub pointer: Option<Position>,
    keymap: Keymap,
    launch: Launch,
    saves: Vec<Listing>,
    daily: Seed,
    history: palette::History,
    seen_tips: Vec<&'static str>,
    focused: bool,
    /// Opens when the animation in progress ends.
    after_playback: Option<Overlay>,
    wants_scores: bool,
    /// The pace picked in the menu for the game being opened.
    chosen_pace: Option<Pace>,
    pub now: Timestamp,
    effects: Vec<Effect>,
}

impl App {
    pub fn new(launch: Launch, settings: Settings, errors: &[Error]) -> Self {
        let lang = launch.lang;
        let (keymap, faults) = usual_keymap().rebound(&settings.keys, lang);
        let located = |(line, cause): (usize, String)| {
            tr!(lang, "file-trouble", place = format!("{}:{line}", settings.path.display()), cause)
        };
        let mistakes: Vec<_> = errors
            .iter()
            .map(|error| error.say(lang))
            .chain(faults.into_iter().map(located))
            .collect();
        let page = (!mistakes.is_empty())
            .then(|| Page::of_sentences(tr!(lang, "screen-settings-mistakes"), mistakes));
        Self {
            screen: Screen::Title(Title {
                menu: Menu::new(String::new()),
                level: launch.opening.level.unwrap_or(Level::Normal),
            }),
            overlays: page.map(Overlay::Page).into_iter().collect(),
            effects: vec![if launch.straight_in {
                Effect::Open(launch.opening.clone())
            } else {
                Effect::ListSaves
            }],
            settings,
            lang,
            size: MIN_SIZE,
            scores: vec![],
            unsaved: None,
            marks: Marks::default(),
            pointer: None,
            keymap,
            launch,
            saves: vec![],
            daily: Seed(0),
            history: palette::History::default(),
            seen_tips: vec![],
            focused: true,
            after_playback: None,
            wants_scores: false,
            chosen_pace: None,
            now: Timestamp::default(),
        }
    }

    pub fn watching(self, replay: Replay) -> Self {
        Self {
            screen: Screen::Replay(Box::new(Viewer::new(replay, self.lang))),
            effects: vec![],
            ..self
        }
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
        Look::new(self.settings.theme, self.launch.depth, ascii)
    }

    pub fn beat(&self) -> usize {
        0
    }

    pub fn is_too_small(&self) -> bool {
        self.size.0 < MIN_SIZE.0 || self.size.1 < MIN_SIZE.1
    }

    pub fn open_game(&self) -> Option<&OpenGame> {
        match &self.screen {
            Screen::Game(open_game) => Some(open_game),
            _ => None,
        }
    }

    /// Whether the timer may run. It stops for anything that takes the player's eyes off the game.
    pub fn is_attended(&self) -> bool {
        self.focused
            && !self.is_too_small()
            && self.overlays.is_empty()
            && self.after_playback.is_none()
    }

    /// How long until the screen changes by itself. None while it is at rest.
    pub fn next_change(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Title(_) => None,
            Screen::Replay(viewer) => viewer.next_change().filter(|_| self.overlays.is_empty()),
            Screen::Game(open_game) => {
                let tick = open_game
                    .clock
                    .next_tick()
                    .filter(|_| self.is_attended() && open_game.timed().is_some());
                tick.into_iter()
                    .chain(open_game.playback.map(open_game::Playback::next_frame))
                    .min()
            }
        }
    }
}
