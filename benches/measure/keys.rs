//! What a terminal sends for each key.

pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

const NAMED: [(&str, &str); 9] = [
    ("<enter>", "\r"),
    ("<esc>", "\x1b"),
    ("<tab>", "\t"),
    ("<space>", " "),
    ("<up>", UP),
    ("<down>", DOWN),
    ("<right>", RIGHT),
    ("<left>", LEFT),
    ("<lt>", "<"),
];

/// Splits `3f<enter>` into its keys.
pub fn strokes(mut written: &str) -> Vec<String> {
    let mut strokes = vec![];
    while let Some(letter) = written.chars().next() {
        let plain = &written[..letter.len_utf8()];
        let (name, sent) =
            NAMED.into_iter().find(|(name, _)| written.starts_with(name)).unwrap_or((plain, plain));
        strokes.push(sent.to_owned());
        written = &written[name.len()..];
    }
    strokes
}

pub fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}
