//! Reads what players write the same way, whichever system or editor saved it.

use std::{
    fs::File,
    io::{self, BufRead, Read},
    path::Path,
};

use super::{Cause, Error};
use crate::rules::is_space;

pub const MAX_LINE: usize = 4 << 20;
/// How far to look for the end of an overlong line before calling it endless.
const MAX_SKIPPED: usize = 32 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

/// The lines of a stream, as they come: UTF-8 or UTF-16, with or without a byte-order mark, with any line ending.
pub struct Lines<R> {
    source: R,
    encoding: Option<Encoding>,
    after_return: bool,
    ended: bool,
    limit: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: None, after_return: false, ended: false, limit: MAX_LINE }
    }

    fn detect(&mut self) -> io::Result<Encoding> {
        Ok(match self.source.fill_buf()? {
            [0xff, 0xfe, ..] | [0xff] | [(1..=0x7f), 0, ..] => {
                Encoding::Utf16 { big_endian: false }
            }
            [0xfe, 0xff, ..] | [0xfe] | [0, (1..=0x7f), 0, ..] => {
                Encoding::Utf16 { big_endian: true }
            }
            _ => Encoding::Utf8,
        })
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        (&mut self.source).bytes().next().transpose()
    }

    fn unit(&mut self, encoding: Encoding) -> io::Result<Option<u16>> {
        let Some(first) = self.byte()? else { return Ok(None) };
        let Encoding::Utf16 { big_endian } = encoding else { return Ok(Some(first.into())) };
        // Half a unit becomes a lone surrogate, which fails to decode.
        let Some(second) = self.byte()? else { return Ok(Some(0xd800)) };
        Ok(Some(u16::from_be_bytes(if big_endian { [first, second] } else { [second, first] })))
    }

    fn line(&mut self) -> io::Result<Option<Result<String, Cause>>> {
        let encoding = self.encoding.map_or_else(|| self.detect(), Ok)?;
        self.encoding = Some(encoding);
        let mut units = vec![];
        let mut length = 0;
        loop {
            let unit = self.unit(encoding)?;
            let after_return = std::mem::replace(&mut self.after_return, unit == Some(0x0d));
            self.ended = unit.is_none() || length > self.limit + MAX_SKIPPED;
            match unit {
                None if length == 0 => return Ok(None),
                Some(0x0a) if after_return => {}
                None | Some(0x0a | 0x0d) => break,
                Some(_) if self.ended => break,
                Some(unit) => {
                    length += 1;
                    units.extend((length <= self.limit).then_some(unit));
                }
            }
        }
        if length > self.limit {
            return Ok(Some(Err(Cause::LineTooLong { limit: self.limit })));
        }
        let line = match encoding {
            Encoding::Utf8 => {
                String::from_utf8(units.into_iter().map(|unit| unit as u8).collect()).ok()
            }
            // UTF-32 looks like UTF-16 with a NUL after each character.
            Encoding::Utf16 { .. } => {
                String::from_utf16(&units).ok().filter(|line| !line.contains('\0'))
            }
        };
        // Ctrl-Z is how DOS programs end a file.
        let bare = |line: String| {
            line.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').to_owned()
        };
        Ok(Some(line.map(bare).ok_or(Cause::Encoding)))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String, Cause>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        self.line().unwrap_or_else(|error| {
            self.ended = true;
            Some(Err(Cause::Read(error)))
        })
    }
}

/// Stops at the limit even when the file is a device or a pipe with no end.
pub(super) fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    let read = || {
        let file = File::open(path)?;
        let size = usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX);
        if size > limit {
            return Ok(None);
        }
        let mut bytes = Vec::with_capacity(size + 1);
        file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Some(bytes).filter(|bytes| bytes.len() <= limit))
    };
    read()
        .map_err(Cause::Read)
        .and_then(|bytes| bytes.ok_or(Cause::TooLarge { limit }))
        .map_err(|cause| cause.in_file(path))
}

/// A whole file, with plain line endings.
pub(super) fn read_text(path: &Path, limit: usize) -> Result<String, Error> {
    decode(&read_bytes(path, limit)?, path)
}

pub(super) fn decode(bytes: &[u8], path: &Path) -> Result<String, Error> {
    let mut text = String::new();
    for (number, line) in (1..).zip(Lines { limit: bytes.len(), ..Lines::new(bytes) }) {
        text.push_str(&line.map_err(|cause| cause.at(path, number))?);
        text.push('\n');
    }
    Ok(text)
}

/// Reads `source`, and failing that reads it again with a word processor's quotes and spaces made plain.
pub(super) fn leniently<T, E>(source: &str, read: impl Fn(&str) -> Result<T, E>) -> Result<T, E> {
    read(source).or_else(|error| {
        let plain = source
            .replace(['“', '”', '„', '«', '»'], "\"")
            .replace(is_space, " ")
            .replace('\u{200b}', "");
        if plain == source { Err(error) } else { read(&plain).map_err(|_| error) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<Option<String>> {
        Lines::new(bytes).map(Result::ok).collect()
    }

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_lines() {
        let expected = lines("é 猫\n\nb".as_bytes());
        assert_eq!(expected.len(), 3);
        for text in ["\u{feff}é 猫\r\n\r\nb\r\n", "\u{feff}é 猫\r\rb"] {
            assert_eq!(lines(text.as_bytes()), expected);
            assert_eq!(
                lines(&text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()),
                expected
            );
            assert_eq!(
                lines(&text.encode_utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()),
                expected
            );
        }
    }

    #[test]
    fn a_line_in_another_encoding_is_refused_and_the_next_is_read() {
        assert_eq!(lines(b"a\n\xc9lo\xefse\nb\n"), [Some("a".into()), None, Some("b".into())]);
    }
}
