//! What a mode adds to the screen around its tabs. It may add nothing.

use std::{any::Any, rc::Rc};

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use crate::{
    kit::{
        board::{Choice, Direction, Global, Intent, KeyHint, MenuEntry, TextField, Voice},
        draw::Ui,
        game::{AnyCommand, AnyEvent, Lang, Say, Tab},
    },
    rules::Name,
};

/// What can be clicked, besides what stands for a key.
#[derive(Clone, Debug)]
pub enum Target {
    /// One of the header's.
    Tab(Tab),
    /// The button in the corner.
    Menu,
    /// A row of whichever menu, form or list has the keys.
    Row(usize),
    /// A board's or a mode's own.
    Own(Rc<dyn Any>),
}

impl Target {
    pub fn own(target: impl Any) -> Self {
        Self::Own(Rc::new(target))
    }

    pub fn get<T: Any + Clone>(&self) -> Option<T> {
        let Self::Own(target) = self else { return None };
        target.downcast_ref().cloned()
    }
}

/// Something that the header says, and what hovering over it explains.
pub struct Fact {
    pub line: Line<'static>,
    pub explanation: String,
}

impl Fact {
    pub fn new(text: String, style: Style, explanation: String) -> Self {
        Self { line: Span::styled(text, style).into(), explanation }
    }
}

/// How the screen follows a command, besides what the boards do.
#[derive(Default)]
pub struct Aftermath {
    /// The tab to watch it from, if not the open one.
    pub tab: Option<Tab>,
    /// Pinned over the tab until the next key.
    pub headlines: Vec<String>,
    /// Opens once the command has been shown.
    pub screen: Option<Box<dyn ModeScreen>>,
}

pub trait OnScreen {
    /// Whether a tab gets a dot in the header.
    fn needs_attention(&self, _tab: Tab) -> bool {
        false
    }

    /// Whether a patient clock does not even count down yet.
    fn holds_the_clock(&self) -> bool {
        false
    }

    /// Someone whose care the clock waits for, by what the player can see.
    fn awaits_care(&self) -> Option<Name> {
        None
    }

    /// For the header, after the day and the clock.
    fn facts(&self, _tab: Tab, _lang: Lang) -> Vec<Fact> {
        vec![]
    }

    /// What is more use now than the tab's own advice.
    fn advice(&self, _tab: Tab, _voice: Voice) -> Option<String> {
        None
    }

    /// The command at whose place the tab's cursor is put, after each move.
    fn cursor(&self, _tab: Tab) -> Option<AnyCommand> {
        None
    }

    /// What a key of every screen is called here, where its usual label would mislead.
    fn label(&self, _action: Global, _lang: Lang) -> Option<String> {
        None
    }

    /// What the help says of such a key, where its usual sentence would mislead.
    fn help(&self, _action: Global, _lang: Lang) -> Option<String> {
        None
    }

    /// What the key for a new game does, where it does not simply deal one.
    fn new_game(&self, _tab: Tab, _lang: Lang) -> Option<Intent<AnyCommand>> {
        None
    }

    /// Its own entries in the game's menu.
    fn menu_entries(&self, _lang: Lang) -> Vec<MenuEntry<AnyCommand>> {
        vec![]
    }

    /// The tab to start on, and the screen that lies over it.
    fn opening(&self) -> Aftermath {
        Aftermath::default()
    }

    fn aftermath(&self, _command: &AnyCommand, _events: &[AnyEvent], _lang: Lang) -> Aftermath {
        Aftermath::default()
    }

    /// What an ending's banner says before the score.
    fn verdict(&self, _lang: Lang) -> Option<String> {
        None
    }

    /// What Enter opens on a tab whose game has ended, in place of the usual ways on.
    fn ending(&self, _tab: Tab) -> Option<Box<dyn ModeScreen>> {
        None
    }

    /// What the town's key opens, with the cursor where a hinted command is given.
    fn town(&self, _hinted: Option<&AnyCommand>, _lang: Lang) -> Option<Box<dyn ModeScreen>> {
        None
    }

    /// The choice that a replay shows before the command that makes it.
    fn choice_of(&self, _command: &AnyCommand, _lang: Lang) -> Option<Box<dyn ModeScreen>> {
        None
    }

    /// How to give a command that no key of a tab gives.
    fn way_to(&self, _command: &AnyCommand, _voice: Voice) -> Option<String> {
        None
    }

    /// What a form tells of its command beforehand. It must hide no secret.
    fn foretell(&self, _events: &[AnyEvent], _lang: Lang) -> String {
        String::new()
    }

    /// The title of the rule book's chapter on a tab.
    fn chapter(&self, tab: Tab, lang: Lang) -> String {
        tab.say(lang)
    }
}

/// A screen of a mode's own, which takes the place of the tab. The game cannot change while it is open.
///
/// A method that gives None leaves it open.
pub trait ModeScreen: Any {
    fn step(&mut self, direction: Direction, lang: Lang);

    /// Home is `Up`, and End is `Down`.
    fn jump(&mut self, towards: Direction, lang: Lang);

    /// Enter.
    fn confirm(&mut self, lang: Lang) -> Option<Choice<AnyCommand>>;

    fn click(&mut self, target: &Target, lang: Lang) -> Option<Choice<AnyCommand>>;

    /// The town's key.
    fn turn(&mut self) -> Option<Choice<AnyCommand>>;

    /// Esc. True if it took a step back within the screen, which then stays open.
    fn back(&mut self) -> bool {
        false
    }

    /// Whether Enter would now give a command.
    fn would_command(&self, lang: Lang) -> bool;

    /// The title of the rule book's chapter on it.
    fn chapter(&self, lang: Lang) -> String;

    /// Whether every key but Enter and Esc now goes to its [`Self::field`].
    fn is_typing(&self) -> bool {
        false
    }

    fn field(&mut self) -> Option<&mut TextField> {
        None
    }

    fn hints(&self, voice: Voice) -> Vec<KeyHint>;

    /// `tips` is the setting.
    fn draw(&self, tips: bool, ui: &Ui<Target>, area: Rect, buf: &mut Buffer);
}
