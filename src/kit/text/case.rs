//! Capital letters.

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// With a capital and a full stop.
pub fn sentence(clause: &str) -> String {
    capitalised(clause) + "."
}
