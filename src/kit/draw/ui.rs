//! What a widget needs besides its area, and what it leaves behind for the mouse and the cursor.

use std::cell::RefCell;

use ratatui::layout::{Position, Rect};

use super::look::Look;
use crate::kit::{
    board::{Action, Key, Voice},
    text::Lang,
};

/// Where the terminal's own cursor rests, which is what a screen reader follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    pub at: Position,
    /// It is shown only in a text field.
    pub visible: bool,
}

/// What a click does. `T` is what can be clicked on one screen, such as a door or a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click<T> {
    Press(Key),
    On(T),
}

#[derive(Clone, Debug, PartialEq)]
struct Region<T> {
    area: Rect,
    /// None for a region that is only explained.
    click: Option<Click<T>>,
}

/// What the widgets registered while one frame was drawn. A later region lies over an earlier one.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks<T> {
    pub cursor: Cursor,
    /// Of whatever the pointer rests on.
    explanation: Option<String>,
    regions: Vec<Region<T>>,
}

impl<T> Default for Marks<T> {
    fn default() -> Self {
        Self { cursor: Cursor::default(), explanation: None, regions: vec![] }
    }
}

impl<T: Clone> Marks<T> {
    pub fn click_at(&self, position: Position) -> Option<Click<T>> {
        let mut under = self.regions.iter().rev().filter(|it| it.area.contains(position));
        under.find_map(|region| region.click.clone())
    }

    /// Whether moving the pointer between two places changes what is under it.
    pub fn differ(&self, one: Position, other: Position) -> bool {
        self.regions.iter().any(|it| it.area.contains(one) != it.area.contains(other))
    }
}

/// Widgets share one of these while a frame is drawn.
pub struct Ui<'a, T> {
    pub lang: Lang,
    pub voice: Voice<'a>,
    pub look: Look,
    /// Counts up a few times a second for idle motion, and stops ten seconds after the last key.
    pub beat: usize,
    pointer: Option<Position>,
    marks: RefCell<Marks<T>>,
}

impl<'a, T> Ui<'a, T> {
    pub fn new(voice: Voice<'a>, look: Look, beat: usize, pointer: Option<Position>) -> Self {
        Self { lang: voice.lang, voice, look, beat, pointer, marks: RefCell::default() }
    }

    /// A click in this area goes to the board, with this target.
    pub fn on_click(&self, area: Rect, target: T) {
        self.register(area, Some(Click::On(target)));
    }

    /// A click in this area is a press of the action's key.
    pub fn button(&self, area: Rect, action: impl Action) {
        if let Some(key) = self.voice.keymap.binding(action).keys.first() {
            self.key_button(area, *key);
        }
    }

    pub fn key_button(&self, area: Rect, key: Key) {
        self.register(area, Some(Click::Press(key)));
    }

    /// While the pointer rests in this area, the sentence is shown under the tab.
    pub fn explain(&self, area: Rect, sentence: impl FnOnce() -> String) {
        self.register(area, None);
        if self.is_hovered(area) {
            self.marks.borrow_mut().explanation = Some(sentence());
        }
    }

    pub fn is_hovered(&self, area: Rect) -> bool {
        self.pointer.is_some_and(|pointer| area.contains(pointer))
    }

    /// Rests the hidden cursor on the selection.
    pub fn rest_cursor(&self, at: Position) {
        self.marks.borrow_mut().cursor = Cursor { at, visible: false };
    }

    /// Shows the cursor in a text field.
    pub fn show_cursor(&self, at: Position) {
        self.marks.borrow_mut().cursor = Cursor { at, visible: true };
    }

    /// What has been explained so far in this frame.
    pub fn explanation(&self) -> Option<String> {
        self.marks.borrow().explanation.clone()
    }

    /// Makes what was drawn in an area deaf to the mouse, because something now lies over it.
    pub fn cover(&self, area: Rect) {
        self.marks.borrow_mut().regions.retain(|region| !region.area.intersects(area));
    }

    /// Draws a part of the screen that has targets of its own.
    pub fn nested<U>(&self, wrap: impl Fn(U) -> T, draw: impl FnOnce(&Ui<U>)) {
        let inner = Ui::new(self.voice, self.look, self.beat, self.pointer);
        inner.marks.borrow_mut().cursor = self.marks.borrow().cursor;
        draw(&inner);
        let Marks { cursor, explanation, regions } = inner.finish();
        for Region { area, click } in regions {
            let wrapped = click.map(|click| match click {
                Click::Press(key) => Click::Press(key),
                Click::On(target) => Click::On(wrap(target)),
            });
            self.register(area, wrapped);
        }
        let mut marks = self.marks.borrow_mut();
        marks.cursor = cursor;
        marks.explanation = explanation.or(marks.explanation.take());
    }

    pub fn finish(self) -> Marks<T> {
        self.marks.into_inner()
    }

    fn register(&self, area: Rect, click: Option<Click<T>>) {
        self.marks.borrow_mut().regions.push(Region { area, click });
    }
}
