//! Turns changed cells into escape sequences.
//!
//! crossterm writes even the basic colours as 256-colour codes, which plain consoles lack and which triple the bytes.

use std::io::{self, Write};

use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

const MODIFIERS: [(Modifier, &str); 5] = [
    (Modifier::BOLD, ";1"),
    (Modifier::DIM, ";2"),
    (Modifier::ITALIC, ";3"),
    (Modifier::UNDERLINED, ";4"),
    (Modifier::REVERSED, ";7"),
];
const BASIC: [Color; 6] =
    [Color::Red, Color::Green, Color::Yellow, Color::Blue, Color::Magenta, Color::Cyan];
const UNSTYLED: (Color, Color, Modifier) = (Color::Reset, Color::Reset, Modifier::empty());

/// Expects the terminal to have no style on, and leaves it so.
pub fn cells(out: &mut Vec<u8>, changes: &[(u16, u16, &Cell)]) -> io::Result<()> {
    let (mut style, mut cursor) = (UNSTYLED, None);
    for &(x, y, cell) in changes {
        if cursor != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        if style != (cell.fg, cell.bg, cell.modifier) {
            style = (cell.fg, cell.bg, cell.modifier);
            out.extend(b"\x1b[0");
            out.extend(
                MODIFIERS
                    .iter()
                    .filter(|(modifier, _)| cell.modifier.contains(*modifier))
                    .flat_map(|(_, code)| code.bytes()),
            );
            colour(out, 3, cell.fg)?;
            colour(out, 4, cell.bg)?;
            out.push(b'm');
        }
        out.extend(cell.symbol().as_bytes());
        // Terminals disagree on the width of joined characters, so the cursor is placed again after one.
        cursor = (cell.symbol().len() <= 3).then_some((x + 1, y));
    }
    if style != UNSTYLED {
        out.extend(b"\x1b[0m");
    }
    Ok(())
}

/// `layer` is 3 for the foreground and 4 for the background.
fn colour(out: &mut Vec<u8>, layer: u8, colour: Color) -> io::Result<()> {
    match (colour, BASIC.iter().position(|basic| *basic == colour)) {
        (Color::Indexed(index), _) => write!(out, ";{layer}8;5;{index}"),
        (_, Some(index)) => write!(out, ";{layer}{}", index + 1),
        _ => Ok(()),
    }
}
