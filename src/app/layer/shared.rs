//! The little that every screen and overlay shares, and how one asks for more than it can do itself.

use std::{collections::VecDeque, sync::Arc};

use super::{Layer, task::Task};
use crate::{
    app::message::{Effect, Ticket},
    kit::{
        board::{Choice, Global, InMenu, Key, Keymap, Menu, Voice},
        draw::{Depth, Look},
        game::{Lang, Tab},
        text::tr,
    },
    profile::Profile,
    rules::{Seed, Timestamp, content::Content},
    store::{Error, Listing, Opening, Pace, packs::Shelf, settings::Settings},
};

/// Columns and rows.
pub const MIN_SIZE: (u16, u16) = (80, 24);

/// How the program was called.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub opening: Opening,
    /// Skip the title screen.
    pub straight_in: bool,
    /// A tip is given once in a profile's life.
    pub seen_tips: Vec<String>,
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

/// What a layer asks of the stack. It is done as soon as the layer returns.
pub enum Change {
    Open(Box<dyn Layer>),
    /// A command that would be refused shows why.
    OpenMenu(Menu<Task>),
    /// Closes the top overlay.
    Close,
    /// Closes every overlay first.
    Choose(Choice<Task>),
    /// Closes nothing.
    Do(Task),
}

pub struct Shared {
    pub launch: Launch,
    pub settings: Settings,
    pub keymap: Keymap,
    pub lang: Lang,
    pub size: (u16, u16),
    pub now: Timestamp,
    pub profile: Profile,
    pub shelf: Shelf,
    /// The latest first.
    pub saves: Vec<Listing>,
    /// Today's date in UTC.
    pub daily: Seed,
    /// Stays on screen for as long as saving fails.
    pub unsaved: Option<Error>,
    /// Why the last key did nothing. The next one clears it.
    pub remark: Option<String>,
    /// What is printed once the screen has been given back.
    pub parting: Vec<String>,
    /// Of the latest question to another thread.
    pub ticket: Ticket,
    /// The pace that was chosen for the game being opened.
    pub chosen_pace: Option<Pace>,
    pub is_focused: bool,
    /// Whether an overlay lies over the screen.
    pub is_covered: bool,
    pub effects: Vec<Effect>,
    pub changes: VecDeque<Change>,
}

impl Shared {
    pub fn new(launch: Launch, settings: Settings, keymap: Keymap, effects: Vec<Effect>) -> Self {
        Self {
            lang: launch.lang,
            launch,
            settings,
            keymap,
            size: MIN_SIZE,
            now: Timestamp::default(),
            profile: Profile::default(),
            shelf: Shelf::default(),
            saves: vec![],
            daily: Seed(0),
            unsaved: None,
            remark: None,
            parting: vec![],
            ticket: Ticket::default(),
            chosen_pace: None,
            is_focused: true,
            is_covered: false,
            effects,
            changes: VecDeque::new(),
        }
    }

    pub fn open(&mut self, layer: impl Layer) {
        self.changes.push_back(Change::Open(Box::new(layer)));
    }

    pub fn open_menu(&mut self, menu: Menu<Task>) {
        self.changes.push_back(Change::OpenMenu(menu));
    }

    pub fn close(&mut self) {
        self.changes.push_back(Change::Close);
    }

    pub fn choose(&mut self, choice: Choice<Task>) {
        self.changes.push_back(Change::Choose(choice));
    }

    pub fn ask(&mut self, task: Task) {
        self.changes.push_back(Change::Do(task));
    }

    /// What a new game would be dealt from.
    pub fn content(&self) -> &Arc<Content> {
        self.launch.opening.content.as_ref().unwrap_or(&self.shelf.content)
    }

    pub fn voice(&self) -> Voice<'_> {
        Voice { lang: self.lang, keymap: &self.keymap }
    }

    pub fn look(&self) -> Look {
        let ascii = self.settings.ascii || self.launch.needs_ascii;
        let theme = self.settings.theme.heeding(self.launch.prefers_no_colour);
        Look::new(theme, self.launch.depth, ascii)
    }

    /// What a key does on every screen.
    pub fn action(&self, key: Key) -> Option<Global> {
        if key == Keymap::INTERRUPT { Some(Global::Quit) } else { self.keymap.action(key) }
    }

    /// Whether a key is Enter, or has taken its place.
    pub fn confirms(&self, key: Key) -> bool {
        self.keymap.action(key) == Some(InMenu::Choose)
    }

    pub fn usual_help(&self, action: Global) -> String {
        self.keymap.binding(action).help(self.lang)
    }

    pub fn is_too_small(&self) -> bool {
        self.size.0 < MIN_SIZE.0 || self.size.1 < MIN_SIZE.1
    }

    /// Whether the player's eyes can be on the screen itself.
    pub fn is_watched(&self) -> bool {
        self.is_focused && !self.is_too_small() && !self.is_covered
    }

    pub fn unsaved_warning(&self) -> Option<String> {
        self.unsaved.as_ref().map(|error| tr!(self.lang, "file-not-saving", error = error.cause))
    }
}
