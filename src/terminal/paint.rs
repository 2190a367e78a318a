//! Turns changed cells into escape sequences.
//!
//! crossterm writes even the basic colours as 256-colour codes, which plain consoles lack and which triple the bytes.

use std::io::{self, Write};

use ratatui::{
    buffer::Buffer,
    style::{Color, Modifier},
};

use crate::kit::draw::cells;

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

/// Writes what differs between two screens of one size. Expects the terminal to have no style on, and leaves it so.
pub fn changes(out: &mut Vec<u8>, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let columns = usize::from(next.area.width.max(1));
    let mut style = UNSTYLED;
    let mut cursor = None;
    // Up to these indexes, cells lie under a wide character that is new, or that is gone.
    let mut covered = 0;
    let mut uncovered = 0;
    for (index, (old, cell)) in shown.content.iter().zip(&next.content).enumerate() {
        let look = (cell.fg, cell.bg, cell.modifier);
        let symbol = cell.symbol();
        let former = old.symbol();
        if index >= uncovered && look == (old.fg, old.bg, old.modifier) && symbol == former {
            continue;
        }
        uncovered = uncovered.max(index + cells::width(former));
        if index < covered {
            continue;
        }
        covered = index + cells::width(symbol);
        if cursor != Some(index) || index % columns == 0 {
            write!(out, "\x1b[{};{}H", index / columns + 1, index % columns + 1)?;
        }
        if std::mem::replace(&mut style, look) != look {
            out.extend_from_slice(b"\x1b[0");
            for (_, code) in
                MODIFIERS.iter().filter(|(modifier, _)| cell.modifier.contains(*modifier))
            {
                out.extend_from_slice(code.as_bytes());
            }
            colour(out, b'3', cell.fg)?;
            colour(out, b'4', cell.bg)?;
            out.push(b'm');
        }
        out.extend_from_slice(symbol.as_bytes());
        // Terminals disagree on the width of joined characters, so the cursor is placed again after one.
        cursor = (symbol.len() <= 3).then_some(covered);
    }
    if style != UNSTYLED {
        out.extend(b"\x1b[0m");
    }
    Ok(())
}

/// `layer` is the digit 3 for the foreground and 4 for the background.
fn colour(out: &mut Vec<u8>, layer: u8, colour: Color) -> io::Result<()> {
    match (colour, BASIC.iter().position(|basic| *basic == colour)) {
        (Color::Indexed(index), _) => write!(out, ";{}8;5;{index}", char::from(layer)),
        (_, Some(index)) => out.write_all(&[b';', layer, b'1' + index as u8]),
        _ => Ok(()),
    }
}
