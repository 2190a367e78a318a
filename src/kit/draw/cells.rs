//! Puts text straight into a row of cells. It is most of a frame's cost, so plain letters take a short way.

use ratatui::{buffer::Cell, style::Style};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::rules::is_control;

/// The length in bytes of a first letter that is one column wide and never joins another: Latin, punctuation,
/// arrows, and the shapes that art is drawn with. Matching on the UTF-8 spares decoding it.
#[inline(always)]
fn plain_letter(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [0x20..=0x7e, ..] => Some(1),
        [0xc2, 0xa0..=0xac | 0xae.., ..] | [0xc3..=0xc9, ..] => Some(2),
        [0xe2, 0x86..=0x8b | 0x94..=0x96, ..]
        | [0xe2, 0x97, ..=0xbc, ..]
        | [0xe2, 0x80, 0x90..=0xa7 | 0xb0..=0xba, ..] => Some(3),
        _ => None,
    }
}

/// None unless every letter is plain.
#[inline(always)]
fn plain_width(text: &str) -> Option<usize> {
    let mut bytes = text.as_bytes();
    let mut width = 0;
    while !bytes.is_empty() {
        bytes = &bytes[plain_letter(bytes)?..];
        width = width + 1;
    }
    Some(width)
}

pub fn width(text: &str) -> usize {
    plain_width(text).unwrap_or_else(|| text.width())
}

/// Writes as much as fits, and returns the cells that are left. The text takes nothing from the style that it covers.
pub fn write<'a>(mut cells: &'a mut [Cell], text: &str, style: Style) -> &'a mut [Cell] {
    let fg = style.fg.unwrap_or_default();
    let bg = style.bg.unwrap_or_default();
    let put = |cell: &mut Cell, symbol: &str| {
        cell.set_symbol(symbol);
        cell.fg = fg;
        cell.bg = bg;
        cell.modifier = style.add_modifier;
    };
    if let Some(width) = plain_width(text) {
        let (written, rest) = cells.split_at_mut(width.min(cells.len()));
        let mut text = text;
        for cell in written {
            let (letter, after) = text.split_at(plain_letter(text.as_bytes()).unwrap_or(0));
            put(cell, letter);
            text = after;
        }
        return rest;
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
        for letter in ('\0'..'\u{3000}').filter(|letter| plain_width(&letter.to_string()).is_some())
        {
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
