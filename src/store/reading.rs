//! Reads a whole file as text, whichever system or editor saved it.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use encoding_rs::UTF_8;

use super::error::{Cause, Error};
use crate::rules::is_space;

/// Stops at the limit even when the file is a device or a pipe with no end.
pub(super) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    match read_within(path, limit as u64) {
        Ok(Some(bytes)) => Ok(bytes),
        Ok(None) => Err(Cause::TooLarge { limit }.in_file(path)),
        Err(error) => Err(Cause::Read(error).in_file(path)),
    }
}

fn read_within(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Ok(None);
    }
    let mut bytes = vec![];
    let length = file.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((length as u64 <= limit).then_some(bytes))
}

/// A whole file, with plain line endings.
pub(super) fn read_text(path: &Path, limit: usize) -> Result<String, Error> {
    decode(&read_bytes(path, limit)?, path).map(plain_lines)
}

/// A byte-order mark chooses the encoding. Without one, it is UTF-8.
pub(super) fn decode(bytes: &[u8], path: &Path) -> Result<String, Error> {
    let (text, _, is_malformed) = UTF_8.decode(bytes);
    // UTF-16 with no mark passes for UTF-8 with a NUL beside each letter.
    if !is_malformed && !text.contains('\0') {
        return Ok(text.into_owned());
    }
    let text = plain_lines(text.into_owned());
    let first_bad = text.lines().position(has_undecoded_bytes);
    Err(Cause::Encoding.at(path, first_bad.map(|index| index + 1)))
}

/// Whether a line shows the traces of another encoding than the one it was read in.
pub(super) fn has_undecoded_bytes(line: &str) -> bool {
    line.contains(['\0', char::REPLACEMENT_CHARACTER])
}

pub(super) fn plain_lines(mut text: String) -> String {
    // Ctrl-Z is how DOS programs end a file.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    // Files that were joined end to end keep their byte-order marks.
    if text.contains('\u{feff}') {
        text = text.trim_start_matches('\u{feff}').replace("\n\u{feff}", "\n");
    }
    text
}

/// Reads `source`, and failing that reads it again with a word processor's quotes and spaces made plain.
///
/// Only an error of syntax leads to the second reading.
pub(super) fn leniently<T, E>(
    source: &str,
    read: impl Fn(&str) -> Result<T, E>,
    is_syntax: impl Fn(&E) -> bool,
) -> Result<T, E> {
    let error = match read(source) {
        Err(error) if is_syntax(&error) => error,
        outcome => return outcome,
    };
    let plain = source
        .replace(['“', '”', '„', '«', '»'], "\"")
        .replace(is_space, " ")
        .replace('\u{200b}', "");
    match read(&plain) {
        Err(other) if is_syntax(&other) => Err(error),
        outcome => outcome,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bytes: &[u8]) -> Result<String, Option<usize>> {
        decode(bytes, Path::new("")).map(plain_lines).map_err(|error| error.line)
    }

    fn utf_16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn a_byte_order_mark_chooses_the_encoding() {
        for bytes in [utf_16("\u{feff}é\r\n猫"), "\u{feff}é\r猫".into(), "é\n猫".into()] {
            assert_eq!(text(&bytes).as_deref(), Ok("é\n猫"));
        }
    }

    #[test]
    fn any_other_encoding_is_refused_with_its_line() {
        assert_eq!(text(b"a\r\nb\r\n\xc9lo\xefse"), Err(Some(3)));
        assert_eq!(text(&utf_16("a\nb")), Err(Some(1)));
        assert_eq!(text(&utf_16("\u{feff}a\nb")[..7]), Err(Some(2)));
    }
}
