//! The last pass for terminals without Unicode: every cell gets its nearest ASCII.

use ratatui::buffer::Buffer;
use unicode_normalization::UnicodeNormalization;

/// Each character of the first string is drawn as the second.
const NEAREST: &[(&str, char)] = &[
    ("─┄┈╌╴╶−–—‑▔◦", '-'),
    ("═━≡▒", '='),
    ("│┃║┆┊╎╵╷▌▐▏▕", '|'),
    ("█▓■▣▇▆▉▊▋", '#'),
    ("░", ':'),
    ("▀“”«»", '"'),
    ("▄▁▂▃▅", '_'),
    ("’‘", '\''),
    ("·…∙˙", '.'),
    ("•●◆★✦♦♥", '*'),
    ("✶", '%'),
    ("‼", 'X'),
    ("○◇°□☆", 'o'),
    ("→›▶▸►", '>'),
    ("←‹◀◂◄", '<'),
    ("↑▲△▴∧⌂", '^'),
    ("∩", 'n'),
    ("↓▼▽▾✓√", 'v'),
    ("×✗╳", 'x'),
    ("╱◢◤", '/'),
    ("╲◣◥", '\\'),
    ("≈∼", '~'),
    ("♣♠", '&'),
    ("†", '+'),
    ("¤", '$'),
    ("œ", 'e'),
    ("Œ", 'E'),
    ("\u{a0}\u{202f}", ' '),
];

fn nearest(symbol: &str) -> char {
    let listed =
        NEAREST.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|(_, ascii)| *ascii);
    listed.unwrap_or_else(|| match symbol.nfd().next() {
        Some(letter) if letter.is_ascii() => letter,
        Some('\u{2500}'..='\u{257f}') => '+',
        Some('\u{2580}'..='\u{259f}') => '#',
        _ => '?',
    })
}

pub fn simplify(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(nearest(cell.symbol()));
    }
}
