//! One tab of any game: its view, and the board that has the keys.

use std::any::Any;

use ratatui::{buffer::Buffer, layout::Rect};

use super::on_screen::Target;
use crate::{
    kit::{
        board::{Action, Board, Direction, Intent, Key, KeyHint, Voice},
        draw::{Draw, Ui},
        game::{AnyCommand, AnyEvent, GameCommand, GameEvent, Lang, select},
        json::{Answer, Show, data},
        text::{Describe, Length, sentences},
    },
    rules::{Keyword, Name},
};

/// One of a tab's own keys, and what pressing it now would ask for.
pub struct OwnKey {
    /// As it is written on a keyboard.
    pub key: String,
    /// None where the tab shows the key beside what it acts on.
    pub hint: Option<KeyHint>,
    pub intent: Intent<AnyCommand>,
}

/// Where [`Board`] has a method of the same name, it says what it does.
pub trait Pane: Any {
    fn show(&self, length: Length, lang: Lang) -> Answer;
    /// The full `show`, as a replay keeps it.
    fn recorded(&self, lang: Lang) -> Answer;
    fn topics(&self) -> Vec<String>;
    fn topic(&self, name: &Name, lang: Lang) -> Option<Vec<String>>;
    /// The name of its part of the key table.
    fn context(&self) -> &'static str;
    /// Takes the view of a later pane of the same tab, and keeps its own cursor.
    fn refresh(&mut self, later: Box<dyn Pane>);
    /// The same after a command. Returns how many frames it takes to show.
    fn follow(&mut self, later: Box<dyn Pane>, events: &[AnyEvent]) -> usize;
    fn follow_up(&mut self) -> Option<AnyCommand>;
    fn news(&self, events: &[AnyEvent], lang: Lang) -> Vec<String>;
    fn step(&mut self, direction: Direction);
    fn jump(&mut self, towards: Direction);
    fn back(&mut self) -> bool;
    /// None for a key that is not one of this tab's own.
    fn press(&mut self, key: Key, voice: Voice) -> Option<Intent<AnyCommand>>;
    /// What [`Self::press`] would answer.
    fn would(&self, key: Key, voice: Voice) -> Option<Intent<AnyCommand>>;
    fn click(&mut self, target: &Target, voice: Voice) -> Option<Intent<AnyCommand>>;
    fn point_at(&mut self, command: &AnyCommand);
    fn keys(&self, voice: Voice) -> Vec<OwnKey>;
    fn undo(&self) -> Option<AnyCommand>;
    fn is_choosing(&self) -> bool;
    fn is_spectacle(&self) -> bool;
    fn is_inspecting(&self) -> bool;
    fn advice(&self, voice: Voice) -> String;
    fn is_urgent(&self) -> bool;
    fn tips(&self) -> Vec<&'static str>;
    fn undone(&self, lang: Lang) -> Vec<String>;
    fn at_stake(&self, lang: Lang) -> Vec<String>;
    fn remedy(&self, lang: Lang) -> Option<(String, AnyCommand)>;
    fn rules(&self, lang: Lang) -> Vec<String>;
    fn names(&self, typed: &[&str], placeholder: &str) -> Option<Vec<Name>>;
    fn draw(&self, frame: Option<usize>, ui: &Ui<Target>, area: Rect, buf: &mut Buffer);
}

pub struct BoardPane<B: Board> {
    pub board: B,
    pub view: B::View,
}

/// A view, under a new board of type `B`.
pub fn pane<B: Board>(view: B::View) -> Box<dyn Pane>
where
    BoardPane<B>: Pane,
{
    Box::new(BoardPane { board: B::default(), view })
}

/// For tests that look into a tab.
#[cfg(test)]
impl dyn Pane {
    pub fn of<B: Board + 'static>(&self) -> &BoardPane<B> {
        (self as &dyn Any).downcast_ref().expect("another tab")
    }

    pub fn of_mut<B: Board + 'static>(&mut self) -> &mut BoardPane<B> {
        (self as &mut dyn Any).downcast_mut().expect("another tab")
    }

    pub fn into_view<B: Board + 'static>(self: Box<Self>) -> B::View {
        view_of::<B>(self)
    }
}

fn view_of<B: Board + 'static>(pane: Box<dyn Any>) -> B::View {
    pane.downcast::<BoardPane<B>>().expect("a tab keeps its kind of board").view
}

impl<B> Pane for BoardPane<B>
where
    B: Draw + 'static,
    B::View: Describe + Show,
    B::Command: GameCommand,
    B::Event: GameEvent + Clone,
    B::Target: Clone,
{
    fn show(&self, length: Length, lang: Lang) -> Answer {
        Answer::of(&self.view, length, lang)
    }

    fn recorded(&self, lang: Lang) -> Answer {
        Answer { text: self.view.describe(lang), data: data(&self.view.recorded(lang)) }
    }

    fn topics(&self) -> Vec<String> {
        self.view.topics()
    }

    fn topic(&self, name: &Name, lang: Lang) -> Option<Vec<String>> {
        self.view.topic(name, lang)
    }

    fn context(&self) -> &'static str {
        B::Act::CONTEXT
    }

    fn refresh(&mut self, later: Box<dyn Pane>) {
        self.view = view_of::<B>(later);
    }

    fn follow(&mut self, later: Box<dyn Pane>, events: &[AnyEvent]) -> usize {
        let before = std::mem::replace(&mut self.view, view_of::<B>(later));
        self.board.observe(&before, &self.view, &select(events))
    }

    fn follow_up(&mut self) -> Option<AnyCommand> {
        self.board.follow_up().map(AnyCommand::from)
    }

    fn news(&self, events: &[AnyEvent], lang: Lang) -> Vec<String> {
        let Some(own) = self.board.news(&self.view, &select(events), lang) else {
            return sentences(events, lang);
        };
        let mut others = events.to_vec();
        others.retain(|event| event.get::<B::Event>().is_none());
        [own, sentences(&others, lang)].concat()
    }

    fn step(&mut self, direction: Direction) {
        self.board.step(&self.view, direction);
    }

    fn jump(&mut self, towards: Direction) {
        self.board.jump(&self.view, towards);
    }

    fn back(&mut self) -> bool {
        self.board.back()
    }

    fn press(&mut self, key: Key, voice: Voice) -> Option<Intent<AnyCommand>> {
        Some(self.board.act(&self.view, voice.keymap.action(key)?, voice).wrapped())
    }

    fn would(&self, key: Key, voice: Voice) -> Option<Intent<AnyCommand>> {
        Some(self.board.clone().act(&self.view, voice.keymap.action(key)?, voice).wrapped())
    }

    fn click(&mut self, target: &Target, voice: Voice) -> Option<Intent<AnyCommand>> {
        Some(self.board.click(&self.view, target.get()?, voice).wrapped())
    }

    fn point_at(&mut self, command: &AnyCommand) {
        if let Some(own) = command.get() {
            self.board.point_at(&self.view, own);
        }
    }

    fn keys(&self, voice: Voice) -> Vec<OwnKey> {
        let hint = |act| {
            let usual = voice.hint(act);
            let label = self.board.label(&self.view, act, voice.lang).unwrap_or(usual.label);
            KeyHint { label, ..usual }
        };
        let tried = |&act| OwnKey {
            key: voice.key(act),
            hint: (!self.board.draws_key(act)).then(|| hint(act)),
            intent: self.board.clone().act(&self.view, act, voice).wrapped(),
        };
        B::Act::ALL.iter().map(tried).collect()
    }

    fn undo(&self) -> Option<AnyCommand> {
        self.board.undo().map(AnyCommand::from)
    }

    fn is_choosing(&self) -> bool {
        self.board.is_choosing()
    }

    fn is_inspecting(&self) -> bool {
        self.board.is_inspecting()
    }

    fn is_spectacle(&self) -> bool {
        self.board.is_spectacle()
    }

    fn advice(&self, voice: Voice) -> String {
        self.board.advice(&self.view, voice)
    }

    fn is_urgent(&self) -> bool {
        self.board.is_urgent(&self.view)
    }

    fn tips(&self) -> Vec<&'static str> {
        self.board.tips(&self.view)
    }

    fn undone(&self, lang: Lang) -> Vec<String> {
        self.board.undone(&self.view, lang)
    }

    fn at_stake(&self, lang: Lang) -> Vec<String> {
        self.board.at_stake(&self.view, lang)
    }

    fn remedy(&self, lang: Lang) -> Option<(String, AnyCommand)> {
        self.board.remedy(&self.view, lang).map(|(label, command)| (label, command.into()))
    }

    fn rules(&self, lang: Lang) -> Vec<String> {
        self.board.rules(&self.view, lang)
    }

    fn names(&self, typed: &[&str], placeholder: &str) -> Option<Vec<Name>> {
        self.board.names(&self.view, typed, placeholder)
    }

    fn draw(&self, frame: Option<usize>, ui: &Ui<Target>, area: Rect, buf: &mut Buffer) {
        ui.nested(Target::own, |ui| self.board.draw(&self.view, frame, ui, area, buf));
    }
}
