//! Turns one frame into the next in few bytes.
//!
//! ratatui's own backend sends both colours whenever either changes. In a picture, that is at nearly every cell.

use std::{io, mem};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    queue,
    style::{Attribute, SetAttribute, SetBackgroundColor, SetForegroundColor},
};
use ratatui::{
    backend::IntoCrossterm,
    buffer::{Buffer, Cell},
    layout::{Rect, Size},
    style::{Color, Modifier},
};

use crate::kit::draw::Cursor;

const ATTRIBUTES: [(Modifier, Attribute); 6] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::DIM, Attribute::Dim),
    (Modifier::ITALIC, Attribute::Italic),
    (Modifier::UNDERLINED, Attribute::Underlined),
    (Modifier::REVERSED, Attribute::Reverse),
    (Modifier::CROSSED_OUT, Attribute::CrossedOut),
];

/// It starts from a screen that has just been cleared.
pub struct Painter {
    shown: Buffer,
    next: Buffer,
    cursor: Option<Cursor>,
}

impl Painter {
    pub fn new(size: Size) -> Self {
        let blank = Buffer::empty(Rect::from(size));
        Self { shown: blank.clone(), next: blank, cursor: None }
    }

    /// Where the next frame is to be drawn.
    pub fn blank_frame(&mut self) -> &mut Buffer {
        self.next.reset();
        &mut self.next
    }

    /// It sends nothing if the frame and its cursor are the same as the last.
    pub fn send_changes(&mut self, cursor: Cursor, output: &mut Vec<u8>) -> io::Result<()> {
        let has_changed = self.send_cells(output)?;
        mem::swap(&mut self.shown, &mut self.next);
        let last = self.cursor.replace(cursor);
        if has_changed || last != Some(cursor) {
            // Even a hidden cursor is placed, because a screen reader follows it.
            queue!(output, MoveTo(cursor.at.x, cursor.at.y))?;
        }
        match (last.map(|last| last.visible), cursor.visible) {
            (None | Some(false), true) => queue!(output, Show),
            (None | Some(true), false) => queue!(output, Hide),
            _ => Ok(()),
        }
    }

    /// Returns whether there were any to send.
    fn send_cells(&self, output: &mut Vec<u8>) -> io::Result<bool> {
        let mut pen = Pen::default();
        let mut following = None;
        for (x, y, cell) in self.shown.diff_iter(&self.next) {
            if following != Some((x, y)) {
                queue!(output, MoveTo(x, y))?;
            }
            // After a wide sign the next cell is further on, so its place is sent.
            following = Some((x + 1, y));
            pen.change_for(cell, output)?;
            output.extend(cell.symbol().as_bytes());
        }
        if pen != Pen::default() {
            queue!(output, SetAttribute(Attribute::Reset))?;
        }
        Ok(following.is_some())
    }
}

/// The style in which the terminal is writing. Each frame starts and ends with the plain one.
#[derive(Default, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl Pen {
    fn change_for(&mut self, cell: &Cell, output: &mut Vec<u8>) -> io::Result<()> {
        if !cell.modifier.contains(self.modifier) {
            queue!(output, SetAttribute(Attribute::Reset))?;
            *self = Self::default();
        }
        let added = cell.modifier - self.modifier;
        for (_, attribute) in ATTRIBUTES.iter().filter(|(modifier, _)| added.contains(*modifier)) {
            queue!(output, SetAttribute(*attribute))?;
        }
        self.modifier = cell.modifier;

        let shows_no_ink = cell.symbol() == " " && cell.modifier.is_empty();
        if cell.fg != self.fg && !shows_no_ink {
            queue!(output, SetForegroundColor(cell.fg.into_crossterm()))?;
            self.fg = cell.fg;
        }
        if cell.bg != self.bg {
            queue!(output, SetBackgroundColor(cell.bg.into_crossterm()))?;
            self.bg = cell.bg;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    fn sent(painter: &mut Painter, words: &[(u16, &str, Style)]) -> Vec<u8> {
        crossterm::style::force_color_output(true);
        let frame = painter.blank_frame();
        for (x, word, style) in words {
            frame.set_string(*x, 0, word, *style);
        }
        let mut output = vec![];
        painter.send_changes(Cursor::default(), &mut output).unwrap();
        output
    }

    #[test]
    fn a_terminal_ends_up_with_each_frame_and_an_unchanged_one_sends_nothing() {
        let red = Style::new().fg(Color::Rgb(200, 0, 0)).bg(Color::Indexed(20));
        let mut painter = Painter::new(Size::new(8, 1));
        let mut terminal = vt100::Parser::new(1, 8, 0);
        terminal.process(&sent(&mut painter, &[(0, "猫猫猫", red.underlined())]));
        let second = [(0, "a", red.bold()), (1, " b", red), (3, "猫c", Style::new())];
        terminal.process(&sent(&mut painter, &second));

        let screen = terminal.screen();
        assert_eq!(screen.contents().trim_end(), "a b猫c");
        let look = |x| screen.cell(0, x).map(|it| (it.fgcolor(), it.bgcolor(), it.bold())).unwrap();
        let (ink, paper) = (vt100::Color::Rgb(200, 0, 0), vt100::Color::Idx(20));
        assert_eq!([look(0), look(2)], [(ink, paper, true), (ink, paper, false)]);
        assert_eq!(look(5), (vt100::Color::Default, vt100::Color::Default, false));
        assert_eq!(sent(&mut painter, &second), b"");
    }
}
