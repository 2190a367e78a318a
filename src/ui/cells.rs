//! Puts text straight into a row of cells. It is most of a frame's cost, so plain letters take a short way.

use ratatui::{buffer::Cell, style::Style};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::rules::is_control;

/// Letters that are one column wide and never join another: Latin, arrows, and the shapes that art is drawn with.
fn is_plain(letter: char) -> bool {
    matches!(letter as u32, 0x20..=0x7e | 0xa0..=0xac | 0xae..=0x2af | 0x2010..=0x2027 | 0x2030..=0x203a | 0x2190..=0x22ff | 0x2500..=0x25fc)
}

pub fn width(text: &str) -> usize {
    if text.chars().all(is_plain) { text.chars().count() } else { text.width() }
}

/// Writes as much as fits, and returns the cells that are left. The text takes nothing from the style that it covers.
pub fn write<'a>(mut cells: &'a mut [Cell], text: &str, style: Style) -> &'a mut [Cell] {
    let (fg, bg) = (style.fg.unwrap_or_default(), style.bg.unwrap_or_default());
    let put = |cell: &mut Cell, symbol: &str| {
        cell.set_symbol(symbol);
        (cell.fg, cell.bg, cell.modifier) = (fg, bg, style.add_modifier);
    };
    if text.chars().all(is_plain) {
        let mut written = 0;
        for (cell, letter) in cells.iter_mut().zip(text.chars()) {
            put(cell, letter.encode_utf8(&mut [0; 4]));
            written += 1;
        }
        return &mut cells[written..];
    }
    for grapheme in text.graphemes(true).filter(|grapheme| !grapheme.contains(is_control)) {
        if grapheme.width() > cells.len() {
            return &mut [];
        }
        let (covered, rest) = cells.split_at_mut(grapheme.width());
        covered.fill(Cell::EMPTY);
        covered.iter_mut().take(1).for_each(|cell| put(cell, grapheme));
        cells = rest;
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_plain_letter_is_one_column_wide() {
        for letter in ('\0'..'\u{3000}').filter(|letter| is_plain(*letter)) {
            assert_eq!(format!("a{letter}").width(), 2, "{letter:?}");
        }
    }

    #[test]
    fn a_control_character_never_reaches_a_cell() {
        let mut cells = [Cell::EMPTY; 5];
        write(&mut cells, "a\u{1b}\u{202e}猫b", Style::new());
        assert_eq!(cells.each_ref().map(Cell::symbol), ["a", "猫", " ", "b", " "]);
    }
}
