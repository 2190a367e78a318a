//! Reads a script line by line, as it comes.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;

use super::{error::Cause, reading::has_undecoded_bytes};

const MAX_LINE: usize = 4 << 20;
/// How far to look for the end of an overlong line before calling it endless.
const MAX_SKIPPED: usize = 32 << 20;

/// The lines of a stream, with any line ending. A byte-order mark chooses the encoding, or else it is UTF-8.
pub struct Lines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    /// Whether a line feed that comes next only completes the last line's ending.
    is_after_return: bool,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        let source = BufReader::new(DecodeReaderBytes::new(source));
        Self { source, is_after_return: false, has_ended: false }
    }

    /// The next line's bytes. Of an overlong line, it keeps one more than the limit.
    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        if self.is_after_return && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
        }
        let mut line = vec![];
        for byte in self.source.by_ref().bytes().take(MAX_LINE + MAX_SKIPPED) {
            let byte = byte?;
            if byte == b'\n' || byte == b'\r' {
                self.is_after_return = byte == b'\r';
                return Ok(Some(line));
            }
            if line.len() <= MAX_LINE {
                line.push(byte);
            }
        }
        self.has_ended = true;
        Ok((!line.is_empty()).then_some(line))
    }
}

fn as_text(line: &[u8]) -> Result<String, Cause> {
    if line.len() > MAX_LINE {
        return Err(Cause::LineTooLong { limit: MAX_LINE });
    }
    let line = String::from_utf8_lossy(line);
    if has_undecoded_bytes(&line) {
        return Err(Cause::Encoding);
    }
    // Joined files keep their byte-order marks, and DOS programs end a file with Ctrl-Z.
    Ok(line.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').to_owned())
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<String, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        match self.read_line() {
            Ok(line) => line.map(|line| as_text(&line)),
            Err(error) => {
                self.has_ended = true;
                Some(Err(Cause::Read(error)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<Option<String>> {
        Lines::new(bytes).map(Result::ok).collect()
    }

    fn utf_16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes_of).collect()
    }

    #[test]
    fn every_marked_encoding_and_every_line_ending_gives_the_same_lines() {
        let expected = ["é 猫", "", "b"].map(|line| Some(line.to_owned()));
        assert_eq!(lines("é 猫\n\nb".as_bytes()), expected);
        for text in ["\u{feff}é 猫\r\n\r\nb\r\n", "\u{feff}é 猫\r\rb"] {
            assert_eq!(lines(text.as_bytes()), expected);
            assert_eq!(lines(&utf_16(text, u16::to_le_bytes)), expected);
            assert_eq!(lines(&utf_16(text, u16::to_be_bytes)), expected);
        }
    }

    #[test]
    fn a_line_in_another_encoding_is_refused_and_the_next_is_read() {
        assert_eq!(lines(b"a\n\xc9lo\xefse\nb\n"), [Some("a".into()), None, Some("b".into())]);
    }

    #[test]
    fn utf_16_with_no_mark_is_refused() {
        assert_eq!(lines(&utf_16("a\nb", u16::to_le_bytes)), [None, None]);
    }
}
