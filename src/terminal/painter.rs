//! A ratatui backend that turns one frame into the next in few bytes.
//!
//! ratatui's own sends both colours whenever either changes. In a picture, that is at nearly every cell.

use std::{io, mem};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    queue,
    style::{Attribute, SetAttribute},
    terminal::{self, Clear},
};
use ratatui::{
    backend::{Backend, ClearType, WindowSize},
    buffer::{Cell, CellWidth},
    layout::{Position, Size},
    style::{Color, Modifier},
};

const ATTRIBUTES: [(Modifier, Attribute); 6] = [
    (Modifier::BOLD, Attribute::Bold),
    (Modifier::DIM, Attribute::Dim),
    (Modifier::ITALIC, Attribute::Italic),
    (Modifier::UNDERLINED, Attribute::Underlined),
    (Modifier::REVERSED, Attribute::Reverse),
    (Modifier::CROSSED_OUT, Attribute::CrossedOut),
];

/// The terminal's own palette, in the order of its numbers.
const PALETTE: [Color; 16] = [
    Color::Black,
    Color::Red,
    Color::Green,
    Color::Yellow,
    Color::Blue,
    Color::Magenta,
    Color::Cyan,
    Color::Gray,
    Color::DarkGray,
    Color::LightRed,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightBlue,
    Color::LightMagenta,
    Color::LightCyan,
    Color::White,
];
/// Where the codes of the text's colours start, and those of the background's.
const INK: u8 = 30;
const PAPER: u8 = 40;

/// Gathers the bytes of a frame, and leaves out whatever the terminal already shows.
pub struct Painter {
    size: Size,
    output: Vec<u8>,
    /// Each is None while it is not known for sure.
    cursor: Option<Position>,
    shows_cursor: Option<bool>,
}

impl Painter {
    pub fn new(size: Size) -> Self {
        Self { size, output: vec![], cursor: None, shows_cursor: None }
    }

    /// All that was painted since the last call, to be sent in one write.
    pub fn take_output(&mut self) -> Vec<u8> {
        mem::take(&mut self.output)
    }

    fn put(&mut self, at: Position, symbol: &str) -> io::Result<()> {
        self.set_cursor_position(at)?;
        self.output.extend(symbol.as_bytes());
        // Terminals disagree on the width of a wide or composed symbol, so the next place is sent.
        let is_simple = symbol.chars().count() == 1 && symbol.cell_width() == 1;
        self.cursor = is_simple.then_some(Position::new(at.x + 1, at.y));
        Ok(())
    }
}

impl Backend for Painter {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, cells: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut pen = Pen::default();
        let mut painted_up_to = (0, 0);
        for (x, y, cell) in cells {
            // ratatui also lists the second half of some emoji, and writing there would erase them.
            if (y, x) < painted_up_to {
                continue;
            }
            let width = cell.cell_width();
            painted_up_to = (y, x + width);
            pen.change_for(cell, &mut self.output)?;
            if width > 1 {
                // A terminal that takes the symbol for a narrow one must show nothing old beside it.
                self.put(Position::new(x, y), &" ".repeat(width.into()))?;
            }
            self.put(Position::new(x, y), cell.symbol())?;
        }
        if pen != Pen::default() {
            queue!(self.output, SetAttribute(Attribute::Reset))?;
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        if self.shows_cursor.replace(false) != Some(false) {
            queue!(self.output, Hide)?;
        }
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        if self.shows_cursor.replace(true) != Some(true) {
            queue!(self.output, Show)?;
        }
        Ok(())
    }

    /// The terminal is never asked, because it may not answer.
    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        let at = position.into();
        if self.cursor.replace(at) != Some(at) {
            queue!(self.output, MoveTo(at.x, at.y))?;
        }
        Ok(())
    }

    /// The colours are reset first, because terminals clear to the current background.
    fn clear(&mut self) -> io::Result<()> {
        queue!(self.output, SetAttribute(Attribute::Reset), Clear(terminal::ClearType::All))
    }

    /// ratatui clears a part of the screen only for a program that does not take all of it.
    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        if region == ClearType::All { self.clear() } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    /// The bytes wait for [`Painter::take_output`], so that a hidden cursor can be placed in the same frame.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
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
            write_colour(INK, cell.fg, output);
            self.fg = cell.fg;
        }
        if cell.bg != self.bg {
            write_colour(PAPER, cell.bg, output);
            self.bg = cell.bg;
        }
        Ok(())
    }
}

/// crossterm writes even the first 16 as colours out of 256, which a terminal with 16 cannot read.
fn write_colour(layer: u8, colour: Color, output: &mut Vec<u8>) {
    let number = match colour {
        Color::Reset => return write_codes(&[layer + 9], output),
        Color::Rgb(red, green, blue) => {
            return write_codes(&[layer + 8, 2, red, green, blue], output);
        }
        Color::Indexed(number) => number,
        named => PALETTE.iter().take_while(|colour| **colour != named).count() as u8,
    };
    match number {
        0..8 => write_codes(&[layer + number], output),
        // A terminal with eight colours keeps the plain one, and ignores the bright one that follows.
        8..16 => write_codes(&[layer + number - 8, layer + 60 + number - 8], output),
        16.. => write_codes(&[layer + 8, 5, number], output),
    }
}

/// A frame holds thousands of these numbers, and `write!` is slow at them.
fn write_codes(codes: &[u8], output: &mut Vec<u8>) {
    output.extend(b"\x1b[");
    for (place, &code) in codes.iter().enumerate() {
        if place > 0 {
            output.push(b';');
        }
        if code >= 100 {
            output.push(b'0' + code / 100);
        }
        if code >= 10 {
            output.push(b'0' + code / 10 % 10);
        }
        output.push(b'0' + code % 10);
    }
    output.push(b'm');
}

#[cfg(test)]
mod tests {
    use ratatui::{Terminal, style::Style};

    use super::*;

    fn one_row() -> (Terminal<Painter>, vt100::Parser) {
        (Terminal::new(Painter::new(Size::new(8, 1))).unwrap(), vt100::Parser::new(1, 8, 0))
    }

    fn sent(terminal: &mut Terminal<Painter>, words: &[(u16, &str, Style)]) -> Vec<u8> {
        let drawn = terminal.draw(|frame| {
            for (x, word, style) in words {
                frame.buffer_mut().set_string(*x, 0, word, *style);
            }
        });
        drawn.unwrap();
        terminal.backend_mut().take_output()
    }

    #[test]
    fn a_terminal_ends_up_with_each_frame_and_an_unchanged_one_sends_nothing() {
        let red = Style::new().fg(Color::Rgb(200, 0, 0)).bg(Color::Indexed(20));
        let (mut terminal, mut emulator) = one_row();
        emulator.process(&sent(&mut terminal, &[(0, "猫猫猫", red.underlined())]));
        let second = [(0, "a", red.bold()), (1, " b", red), (3, "猫c", Style::new())];
        emulator.process(&sent(&mut terminal, &second));

        let screen = emulator.screen();
        assert_eq!(screen.contents().trim_end(), "a b猫c");
        let look = |x| screen.cell(0, x).map(|it| (it.fgcolor(), it.bgcolor(), it.bold())).unwrap();
        let (ink, paper) = (vt100::Color::Rgb(200, 0, 0), vt100::Color::Idx(20));
        assert_eq!([look(0), look(2)], [(ink, paper, true), (ink, paper, false)]);
        assert_eq!(look(5), (vt100::Color::Default, vt100::Color::Default, false));
        assert_eq!(sent(&mut terminal, &second), b"");
    }

    #[test]
    fn what_follows_a_wide_symbol_keeps_its_column_however_wide_the_terminal_draws_it() {
        for symbol in ["❤️", "猫", "👍🏽", "🇫🇷", "1️⃣"] {
            let (mut terminal, _) = one_row();
            let first = sent(&mut terminal, &[(0, "wxyz", Style::new())]);
            let second = sent(&mut terminal, &[(0, &format!("{symbol}ab"), Style::new())]);
            for (drawn_as, row) in [("*", "* ab"), ("犬", "犬ab")] {
                let (_, mut emulator) = one_row();
                emulator.process(&first);
                emulator
                    .process(String::from_utf8_lossy(&second).replace(symbol, drawn_as).as_bytes());
                assert_eq!(emulator.screen().contents().trim_end(), row, "{symbol}");
            }
        }
    }

    #[test]
    fn the_first_sixteen_colours_are_sent_in_the_codes_that_every_colour_terminal_has() {
        let cases = [
            (INK, Color::Red, "31"),
            (PAPER, Color::Indexed(4), "44"),
            (INK, Color::LightYellow, "33;93"),
            (PAPER, Color::Indexed(15), "47;107"),
            (INK, Color::Indexed(16), "38;5;16"),
            (PAPER, Color::Reset, "49"),
        ];
        for (layer, colour, code) in cases {
            let mut output = vec![];
            write_colour(layer, colour, &mut output);
            assert_eq!(output, format!("\x1b[{code}m").as_bytes());
        }
    }

    #[test]
    fn every_code_is_written_in_decimal() {
        for code in 0..=u8::MAX {
            let mut output = vec![];
            write_codes(&[38, code], &mut output);
            assert_eq!(output, format!("\x1b[38;{code}m").as_bytes());
        }
    }
}
