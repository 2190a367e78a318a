//! The sack as a pencil grid: a row for each letter, and a column for each house that was free at dawn.

use ratatui::{
    buffer::Buffer,
    layout::{
        Constraint::{Fill, Length},
        Layout, Rect,
    },
    style::Modifier,
    text::{Line, Span},
    widgets::Widget,
};

use super::{
    day::{Day, emblem, indented, spaced_rows},
    street::Badge,
};
use crate::{
    games::mail::{
        board::Target,
        game::{Bounty, Fate, Letter, LetterOutcome, Places},
        text::{describe_door, describe_letter},
    },
    kit::{
        draw::{
            Label, POINTER, Panel,
            theme::{ACCENT, BAD, FAINT, GOLD, GOOD, PLAIN, SELECTED, STRONG, WATER},
        },
        text::{Lang, Say, tr},
    },
    rules::mail::DoorNumber,
};

/// The pointer, a space and a name.
const NAMES: u16 = 8;
const CELL: u16 = 3;
const WIDEST_COLUMN: u16 = 6;
/// The title, the roofs, the numbers and the key to the signs.
const OTHER_ROWS: u16 = 4;

pub struct Sack<'a> {
    pub day: &'a Day<'a>,
    /// The doors that the line of gossip in hand is about.
    pub meant: Places,
}

impl Widget for Sack<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, .. } = *self.day;
        let has_key = area.height >= puzzle.sack.len() as u16 + OTHER_ROWS;
        let top = Rect { height: 1, ..area };
        // A full sack leaves no footer, and the hard letter matters more than the title.
        let inside = if self.day.view.has_hard_letters() && !has_key {
            let inside = Panel::new(ui).title(String::new()).draw(area, buf);
            self.draw_prize(indented(top), buf);
            inside
        } else {
            ui.explain(top, || tr!(ui.lang, "mail-explain-worth"));
            let title = tr!(ui.lang, "mail-sack-title");
            Panel::new(ui).title(title).note(self.worth()).draw(area, buf)
        };
        // The pointer stands in the panel's margin.
        let inside = Rect { x: area.x, width: inside.width + 1, ..inside };
        let rows = [Length(1), Length(1), Fill(1), Length(has_key.into())];
        let [roofs, numbers, letters, key] = Layout::vertical(rows).areas(inside);

        self.draw_heading(roofs, numbers, buf);
        for (letter, row) in puzzle.sack.iter().zip(spaced_rows(letters, puzzle.sack.len())) {
            self.draw_letter(letter, row, buf);
        }
        self.draw_footer(indented(key), buf);
    }
}

impl Sack<'_> {
    /// It falls with each slip.
    fn worth(&self) -> Span<'static> {
        let Day { ui, view, puzzle, frame, .. } = *self.day;
        // Until the door has answered, the figure would give the answer away.
        if view.is_lesson || frame.is_some() {
            return Span::default();
        }
        if let Some(commission) = view.commission {
            return Span::styled(tr!(ui.lang, "mail-sack-coins", coins = commission.coins), GOOD);
        }
        let points = view.within_reach().rounded();
        let tone = if puzzle.is_flawless() { GOOD } else { GOLD };
        Span::styled(tr!(ui.lang, "mail-sack-worth", points), tone)
    }

    fn draw_prize(&self, row: Rect, buf: &mut Buffer) {
        let ui = self.day.ui;
        Label::styled(tr!(ui.lang, "mail-sack-prize"), GOLD).render(row, buf);
        ui.explain(row, || tr!(ui.lang, "mail-tip-prize"));
    }

    /// The hard letter's prize, or else the key to the signs. It has the pencil's once they are in use.
    fn draw_footer(&self, row: Rect, buf: &mut Buffer) {
        let is_marked = |it: &Letter| !(it.pencilled_in | it.pencilled_out).is_empty();
        let has_marks = self.day.puzzle.pending().any(is_marked);
        let key = if has_marks { "mail-sack-key" } else { "mail-sack-possible" };
        match self.day.view.has_hard_letters() {
            true => self.draw_prize(row, buf),
            false => Label::styled(tr!(self.day.ui.lang, key), FAINT).render(row, buf),
        }
    }

    /// Each door of the grid, with its cell in a row.
    fn cells(&self, row: Rect) -> impl Iterator<Item = (DoorNumber, Rect)> {
        let doors = self.day.puzzle.free_at_dawn();
        let [_, grid] = split_names(row);
        let pitch = (grid.width / doors.len().max(1) as u16).clamp(CELL, WIDEST_COLUMN);
        doors.doors().zip(0..).map(move |(door, column)| {
            let x = grid.x + column * pitch + (pitch - CELL).div_ceil(2);
            (door, Rect { x, width: CELL, ..grid }.intersection(grid))
        })
    }

    fn draw_heading(&self, roofs: Rect, numbers: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, .. } = self.day;
        Label::styled(tr!(ui.lang, "mail-sack-roof"), FAINT).render(indented(roofs), buf);
        Label::styled(tr!(ui.lang, "mail-sack-door"), FAINT).render(indented(numbers), buf);
        for (door, cell) in self.cells(numbers) {
            let style = if self.meant.has(Some(door)) {
                WATER.add_modifier(Modifier::REVERSED)
            } else if puzzle.resident(door).is_some() {
                FAINT
            } else {
                STRONG
            };
            Label::styled(format!("{door:>2} "), style).render(cell, buf);
            let above = Rect { y: roofs.y, ..cell };
            if let Some(roof) = puzzle.street.roof(door) {
                Label::new(emblem(roof)).centred().render(above, buf);
            }
            if let Some(lot) = puzzle.street.lot(door) {
                ui.explain(cell.union(above), || describe_door(puzzle, door, lot, ui.lang));
            }
        }
    }

    fn draw_letter(&self, letter: &Letter, row: Rect, buf: &mut Buffer) {
        let Day { ui, puzzle, cursor, .. } = self.day;
        let [name, rest] = split_names(row);
        let family = puzzle.name(letter.family).to_string();
        ui.explain(row, || describe_letter(puzzle, letter, ui.lang));
        if let Some(fate) = letter.fate {
            Label::styled(family, FAINT).render(indented(name), buf);
            let its_cell = self.cells(row).find(|(door, _)| fate.place == Some(*door));
            return match its_cell.filter(|_| fate.outcome == LetterOutcome::Clean) {
                Some((_, cell)) => Label::styled(" ✓ ", GOOD).render(cell, buf),
                None => Label::new(Line::from_iter([" ".into(), fate_of(fate, ui.lang)]))
                    .render(rest, buf),
            };
        }
        let is_chosen = self.day.letter() == Some(letter);
        if is_chosen && cursor.line.is_none() {
            Label::styled(POINTER, ACCENT).render(name, buf);
            ui.rest_cursor(name.as_position());
        }
        Label::styled(family, if is_chosen { ACCENT } else { PLAIN }).render(indented(name), buf);
        if let Some(bounty) = self.day.view.bounty(letter.family) {
            Label::styled(if bounty == Bounty::Rare { "★" } else { "◇" }, GOLD)
                .render(Rect { x: name.x + 1, width: 1, ..name }, buf);
        }
        ui.on_click(row, Target::Letter(letter.family));
        for (door, cell) in self.cells(row) {
            let mut sign = self.sign(letter, door);
            if is_chosen && cursor.door(puzzle) == Some(door) {
                sign.style = SELECTED;
            }
            Label::new(sign).render(cell, buf);
            ui.explain(cell, || self.explanation(letter, door));
            if puzzle.options(letter).has(Some(door)) {
                ui.on_click(cell, Target::Cell(letter.family, door));
            }
        }
    }

    fn sign(&self, letter: &Letter, door: DoorNumber) -> Span<'static> {
        // A wrong knock is a word, so that it is never mistaken for a pencil mark.
        if letter.refused.has(Some(door)) {
            return Span::styled(format!("{:>3}", tr!(self.day.ui.lang, "mail-sack-refused")), BAD);
        }
        let Some(badge) = self.day.badge(letter, door) else { return Span::raw("   ") };
        let tone = match badge {
            Badge::Maybe => PLAIN,
            Badge::No => BAD,
            Badge::Yes => GOOD.patch(STRONG),
        };
        Span::styled(format!(" {} ", badge.sign()), tone)
    }

    fn explanation(&self, letter: &Letter, door: DoorNumber) -> String {
        let Day { ui, puzzle, .. } = self.day;
        if let Err(refusal) = puzzle.check_door(letter, door) {
            return refusal.say(ui.lang);
        }
        let family = puzzle.name(letter.family);
        match letter.mark(door) {
            Some(mark) => tr!(ui.lang, format!("mail-explain-mark-{mark}"), family, door),
            None => tr!(ui.lang, "mail-explain-maybe", family, door),
        }
    }
}

pub fn fate_of(fate: Fate, lang: Lang) -> Span<'static> {
    let words = match fate.place {
        Some(door) => tr!(lang, format!("mail-fate-{}", fate.outcome), door),
        None => tr!(lang, "mail-sack-left"),
    };
    Span::styled(words, if fate.outcome == LetterOutcome::Clean { GOOD } else { GOLD })
}

fn split_names(row: Rect) -> [Rect; 2] {
    Layout::horizontal([Length(NAMES), Fill(1)]).areas(row)
}
