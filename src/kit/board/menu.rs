//! A list of choices. `C` is what choosing one does, such as a game's command.

use super::{action::Global, form::Form};
use crate::kit::game::{AnyCommand, Tab};

#[derive(Clone, Debug)]
pub enum Choice<C> {
    Do(C),
    Press(Global),
    Visit(Tab),
    Open(Box<Menu<C>>),
    Ask(Form),
    /// A command of the mode around the game, such as starting over.
    Give(AnyCommand),
    /// Saves the game, and goes elsewhere.
    Leave(Destination),
    Close,
}

/// Where a player goes from a game, by way of the title screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Destination {
    #[default]
    Title,
    Minigames,
    Puzzle,
    EasyCampaign,
    Rivals,
    NextRank,
}

#[derive(Clone, Debug)]
pub struct MenuEntry<C> {
    pub label: String,
    pub choice: Choice<C>,
    /// Why it cannot be chosen now.
    pub refusal: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Menu<C> {
    pub title: String,
    pub intro: Vec<String>,
    pub entries: Vec<MenuEntry<C>>,
    pub selected: usize,
    /// Drawn under the header, to leave the lower part of the tab in sight.
    pub at_top: bool,
}

impl<C> Choice<C> {
    /// The same choice, in a wider type of command.
    pub fn wrapped<D: From<C>>(self) -> Choice<D> {
        match self {
            Choice::Do(command) => Choice::Do(command.into()),
            Choice::Press(action) => Choice::Press(action),
            Choice::Visit(tab) => Choice::Visit(tab),
            Choice::Open(menu) => Choice::Open(Box::new(menu.wrapped())),
            Choice::Ask(form) => Choice::Ask(form),
            Choice::Give(command) => Choice::Give(command),
            Choice::Leave(destination) => Choice::Leave(destination),
            Choice::Close => Choice::Close,
        }
    }
}

impl<C> Menu<C> {
    pub fn new(title: String) -> Self {
        Self { title, intro: vec![], entries: vec![], selected: 0, at_top: false }
    }

    pub fn intro(mut self, sentence: String) -> Self {
        self.intro.push(sentence);
        self
    }

    pub fn choice(mut self, label: String, choice: Choice<C>) -> Self {
        self.entries.push(MenuEntry { label, choice, refusal: None });
        self
    }

    /// A command that the rules would refuse is shown with the reason.
    pub fn command(self, label: String, command: impl Into<C>) -> Self {
        self.choice(label, Choice::Do(command.into()))
    }

    /// Says why the last entry cannot be chosen, if it cannot.
    pub fn refused(mut self, refusal: Option<String>) -> Self {
        if let Some(last) = self.entries.last_mut() {
            last.refusal = refusal;
        }
        self
    }

    pub fn selection(&self) -> Option<&MenuEntry<C>> {
        self.entries.get(self.selected)
    }

    /// The label of the entry that carries out a wanted command, here or in a menu that this one opens.
    pub fn label_of(&self, is_wanted: &impl Fn(&C) -> bool) -> Option<&str> {
        self.entries.iter().find_map(|entry| match &entry.choice {
            Choice::Do(command) => is_wanted(command).then_some(entry.label.as_str()),
            Choice::Open(menu) => menu.label_of(is_wanted),
            Choice::Press(_)
            | Choice::Visit(_)
            | Choice::Ask(_)
            | Choice::Give(_)
            | Choice::Leave(_)
            | Choice::Close => None,
        })
    }

    /// The same menu, in a wider type of command.
    pub fn wrapped<D: From<C>>(self) -> Menu<D> {
        let wrapped = |entry: MenuEntry<C>| MenuEntry {
            label: entry.label,
            refusal: entry.refusal,
            choice: entry.choice.wrapped(),
        };
        Menu {
            title: self.title,
            intro: self.intro,
            entries: self.entries.into_iter().map(wrapped).collect(),
            selected: self.selected,
            at_top: self.at_top,
        }
    }
}
