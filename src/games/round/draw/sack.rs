//! The sack as a pencil grid: a row for each letter, a column for each house that was free at dawn.

use ratatui::{layout::Rect, text::Span};

use super::{outcome, street::emblem};
use crate::{
    games::round::{
        board::columns,
        game::{Family, Letter, Lot, Mark, Puzzle},
    },
    kit::{
        draw::{
            pen::{POINTER, Pen, row, split_left},
            theme::{ACCENT, BAD, FAINT, GOOD, PLAIN, SELECTED, STRONG},
        },
        text::tr,
    },
    rules::mail::DoorNumber,
};

/// The border, the pointer and a name.
const NAMES: u16 = 8;
const CELL: u16 = 3;
const MIN_WIDTH: u16 = 26;
pub const MAX_WIDTH: u16 = 40;

/// What it needs, or more if there is that much to spare.
pub fn width(puzzle: &Puzzle, spare: u16) -> u16 {
    (NAMES + CELL * columns(puzzle).len() as u16 + 1).max(spare.clamp(MIN_WIDTH, MAX_WIDTH))
}

pub fn draw(
    pen: &mut Pen,
    area: Rect,
    puzzle: &Puzzle,
    cursor: Option<(Family, Option<DoorNumber>)>,
) {
    let lang = pen.lang;
    let inside = pen.panel(area, &tr!(lang, "round-sack-title"));
    if puzzle.is_flawless() {
        let (id, style) = match puzzle.is_done() {
            true => ("round-sack-perfect", GOOD),
            false => ("round-sack-flawless", FAINT),
        };
        pen.corner(area, &tr!(lang, id), style);
    }
    let inside = Rect { x: area.x, width: area.width.saturating_sub(1), ..inside };
    let doors = columns(puzzle);
    let count = doors.len().max(1) as u16;
    let margin = u16::from(inside.width >= NAMES + 2 + CELL * count);
    let grid = split_left(inside, NAMES + 2 * margin).1;
    let pitch = (grid.width / count).clamp(CELL, 5);
    let cell =
        |column: u16, line| Rect { width: CELL, ..row(split_left(grid, column * pitch).1, line) };
    for (column, door) in (0..).zip(&doors) {
        let taken = puzzle.resident(*door).is_some();
        if let Some(Lot::House(roof)) = puzzle.street.lot(*door) {
            let (emblem, tone) = emblem(*roof);
            pen.centred(cell(column, 0), Span::styled(emblem, if taken { FAINT } else { tone }));
        }
        let number = Span::styled(format!("{door:>2}"), if taken { FAINT } else { STRONG });
        pen.line(cell(column, 1), number);
    }
    let spacing = if usize::from(inside.height) >= 2 * puzzle.sack.len() + 2 { 2 } else { 1 };
    for (line, letter) in (1 + spacing..).step_by(spacing.into()).zip(&puzzle.sack) {
        let chosen = cursor.filter(|(family, _)| *family == letter.family);
        let (mark, style) = match letter.fate {
            Some(fate) => outcome(Some(fate.outcome)),
            None if chosen.is_some() => (POINTER, ACCENT),
            None => (" ", PLAIN),
        };
        let name = format!("{mark}{}{}", " ".repeat(margin.into()), puzzle.name(letter.family));
        pen.at(
            Rect { width: NAMES + 2 * margin, ..inside },
            1 + margin,
            line,
            Span::styled(name, style),
        );
        if letter.fate.is_some_and(|fate| fate.place.is_none()) {
            pen.at(grid, 1, line, Span::styled(tr!(lang, "round-sack-left"), FAINT));
            continue;
        }
        for (column, door) in (0..).zip(&doors) {
            let mut mark = cell_mark(puzzle, letter, *door);
            if chosen.is_some_and(|(_, at)| at == Some(*door)) {
                mark = Span::styled(format!("[{:1}]", mark.content), SELECTED);
            }
            pen.centred(cell(column, line), mark);
        }
    }
}

fn cell_mark(puzzle: &Puzzle, letter: &Letter, door: DoorNumber) -> Span<'static> {
    let (mark, style) = match letter.mark(door) {
        _ if letter.refused.has(Some(door)) => ("!", BAD),
        _ if !puzzle.options(letter).has(Some(door)) => ("", PLAIN),
        _ if letter.fate.is_some() => outcome(letter.outcome()),
        Some(Mark::Out) => ("×", BAD),
        Some(Mark::In) => ("●", ACCENT),
        None => ("·", PLAIN),
    };
    Span::styled(mark, style)
}
