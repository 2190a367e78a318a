//! Fitting text to a number of terminal columns.

use textwrap::{Options, WordSplitter};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Breaks only at ordinary spaces, or inside a word that is wider than the line. There is always one line.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    // Breaking at a hyphen would split a name such as `Hunts-1`.
    let options = Options::new(width.max(2)).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Exactly `width` columns: padded with spaces, or cut short with an ellipsis.
pub fn fit(text: &str, width: usize) -> String {
    let mut fitted = text.to_owned();
    if text.width() > width {
        fitted.clear();
        for grapheme in text.graphemes(true) {
            if fitted.width() + grapheme.width() >= width {
                break;
            }
            fitted.push_str(grapheme);
        }
        fitted.extend((width > 0).then_some('…'));
    }
    let padding = " ".repeat(width.saturating_sub(fitted.width()));
    fitted + &padding
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn french_punctuation_stays_with_its_word() {
        assert_eq!(wrap("Il a faim\u{a0}! Vite", 9), ["Il a", "faim\u{a0}!", "Vite"]);
    }

    #[test]
    fn wide_and_decomposed_letters_are_measured_in_columns() {
        assert_eq!(fit("猫猫猫", 4), "猫… ");
        assert_eq!(fit("E\u{301}loi\u{308}se", 5), "E\u{301}loi\u{308}…");
    }
}
