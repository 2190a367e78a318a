//! Changes one setting in the text of `config.toml`, and leaves the rest as the player wrote it.

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use toml_edit::{DocumentMut, Item, Value};

use super::Setting;
use crate::rules::Keyword;

/// `source` has plain line endings. None if it is not TOML, or has a table in the setting's place.
pub fn with_setting(source: &str, setting: Setting, word: &str) -> Option<String> {
    let (opening, rest) = source.split_at(length_of_opening(source));
    let mut document: DocumentMut = rest.parse().ok()?;
    // A number or a switch is written bare.
    let new: Value = word.parse().unwrap_or_else(|_| word.into());

    let mut is_written = false;
    for (_, old) in document.iter_mut().filter(|(key, _)| Setting::find(key) == Some(setting)) {
        let old = old.as_value_mut()?;
        let comments = old.decor().clone();
        *old = new.clone();
        *old.decor_mut() = comments;
        is_written = true;
    }
    if !is_written {
        document.insert(setting.keyword(), Item::Value(new));
    }
    let line_break = if opening.is_empty() || opening.ends_with('\n') { "" } else { "\n" };
    Some(format!("{opening}{line_break}{document}"))
}

/// The comments that open a file, above which `toml_edit` would put a first setting.
fn length_of_opening(source: &str) -> usize {
    let is_remark = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let length = source.split_inclusive('\n').take_while(is_remark).map(str::len).sum();
    if length == source.len() {
        return length;
    }
    // Those just above a heading are about it, and stay with it.
    source[..length].rfind("\n\n").map_or(0, |blank_line| blank_line + 2)
}

/// `text` in the encoding and with the line endings of the file that it replaces.
pub fn in_the_manner_of(original: &[u8], text: &str) -> Vec<u8> {
    let (original_text, ..) = UTF_8.decode(original);
    let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| original_text.contains(ending));
    let text = text.replace('\n', ending.unwrap_or("\n"));
    let Some((encoding, _)) = Encoding::for_bom(original) else { return text.into_bytes() };
    let marked = format!("\u{feff}{text}");
    if encoding == UTF_8 {
        return marked.into_bytes();
    }
    // `encoding_rs` reads UTF-16, but does not write it.
    let bytes_of = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
    marked.encode_utf16().flat_map(bytes_of).collect()
}
