//! What every widget of the tab is drawn from.

use ratatui::{layout::Rect, text::Span};

use super::street::Badge;
use crate::{
    games::mail::{
        board::{Cursor, MailBoard, Scene, Target, walk::WalkPhase},
        game::{Letter, Mark, Puzzle, Roof, View},
    },
    kit::draw::{
        Ui,
        theme::{BAD, MAGIC, WATER},
    },
    rules::mail::DoorNumber,
};

pub struct Day<'a> {
    pub ui: &'a Ui<'a, Target>,
    pub board: &'a MailBoard,
    pub view: &'a View,
    /// Until a door has answered, the puzzle and the cursor are as they stood before the knock.
    pub puzzle: &'a Puzzle,
    pub cursor: &'a Cursor,
    pub frame: Option<usize>,
}

impl<'a> Day<'a> {
    pub fn new(
        ui: &'a Ui<'a, Target>,
        board: &'a MailBoard,
        view: &'a View,
        frame: Option<usize>,
    ) -> Self {
        let mut day = Self { ui, board, view, puzzle: &view.puzzle, cursor: &board.cursor, frame };
        if let Some(Scene::Delivery { walk, before, aim }) = &board.scene
            && walk.stage(frame) != WalkPhase::Answered
        {
            day.puzzle = before;
            day.cursor = aim;
        }
        day
    }

    /// The letter in hand.
    pub fn letter(&self) -> Option<&'a Letter> {
        self.cursor.letter(self.puzzle).filter(|_| !self.view.progress.over)
    }

    /// The door that the letter in hand is aimed at.
    pub fn door(&self) -> Option<DoorNumber> {
        let letter = self.letter()?;
        self.cursor.door(self.puzzle).filter(|door| self.badge(letter, *door).is_some())
    }

    /// What the pencil and the wrong knocks say of a door. None if the letter could never go there.
    pub fn badge(&self, letter: &Letter, door: DoorNumber) -> Option<Badge> {
        if letter.refused.has(Some(door)) {
            return Some(Badge::No);
        }
        let badge = match letter.mark(door) {
            Some(Mark::Out) => Badge::No,
            Some(Mark::In) => Badge::Yes,
            None => Badge::Maybe,
        };
        self.puzzle.options(letter).has(Some(door)).then_some(badge)
    }
}

/// A roof's outline as one character, in the colour of its tiles.
pub fn emblem(roof: Roof) -> Span<'static> {
    match roof {
        Roof::Pointed => Span::styled("▲", BAD),
        Roof::Flat => Span::styled("═", MAGIC),
        Roof::Domed => Span::styled("∩", WATER),
    }
}

/// The rows of a list, with a blank one before each where there is room.
pub fn spaced_rows(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let gap = usize::from(usize::from(area.height) >= 2 * count);
    area.rows().skip(gap).step_by(1 + gap).take(count)
}

/// A row without the two columns that are kept for the pointer.
pub fn indented(row: Rect) -> Rect {
    Rect { x: row.x + 2, width: row.width.saturating_sub(2), ..row }
}
