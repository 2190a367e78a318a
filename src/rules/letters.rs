//! Kinds of character, and the forms under which words are compared.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Control characters, line breaks, and the marks that reverse the direction of what follows.
pub fn is_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A tab or any width of space, such as those that word processors put around French punctuation.
pub fn is_space(letter: char) -> bool {
    letter == '\t' || letter.is_whitespace() && !is_control(letter)
}

/// Characters that draw nothing.
pub fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{fffb}' | '\u{e0000}'..='\u{e0fff}')
}

/// The plain form of the quotes and hyphens that word processors put in.
fn plain(letter: char) -> char {
    match letter {
        '’' | '‘' | 'ʼ' | '´' | '`' | '′' | '＇' | '‛' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‐' | '‑' => '-',
        other => other,
    }
}

/// The form under which two spellings of a name are equal.
pub(super) fn fold(name: &str) -> String {
    // Most names are ASCII, and an army has 100,000 of them.
    let folded: String = if name.is_ascii() {
        name.chars().map(|letter| plain(letter.to_ascii_lowercase())).collect()
    } else {
        let visible = name.nfd().filter(|letter| !is_invisible(*letter));
        let lower = visible.map(plain).flat_map(char::to_lowercase);
        // Passing through upper case also joins ß with ss, and the two sigmas.
        lower.flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect()
    };
    if folded.contains(' ') {
        folded.split_whitespace().collect::<Vec<_>>().join(" ")
    } else {
        folded
    }
}

/// A word without its case or accents, for keywords and searches.
pub fn loosely(word: &str) -> String {
    let folded = fold(word);
    if folded.is_ascii() {
        folded
    } else {
        folded.nfd().filter(|letter| !is_combining_mark(*letter)).collect()
    }
}
