//! Changes one setting in the text of `config.toml`, and leaves the rest as the player wrote it.

use encoding_rs::{Encoding, UTF_8, UTF_16LE};
use toml::de::DeTable;

use super::Setting;
use crate::rules::{
    Keyword,
    content::{LineIndex, Mistake},
};

/// `source` has plain line endings. A file that is not TOML is not touched.
pub fn with_setting(source: &str, setting: Setting, word: &str) -> Result<String, Mistake> {
    let table = DeTable::parse(source).map_err(|it| LineIndex::of(source).mistake(source, &it))?;
    let table = table.get_ref();
    let is_bare = word.parse::<bool>().is_ok() || word.parse::<u32>().is_ok();
    let value = if is_bare { word.to_owned() } else { format!("\"{word}\"") };

    let mut text = source.to_owned();
    // Of two spellings of one setting, reading keeps the last.
    let mut present = table.iter().filter(|(key, _)| Setting::find(key.get_ref()) == Some(setting));
    if let Some((_, old)) = present.next_back().filter(|(_, old)| !old.get_ref().is_table()) {
        text.replace_range(old.span(), &value);
        return Ok(text);
    }
    let offset = place_for_a_setting(source, table);
    let is_at_line_start = offset == 0 || source[..offset].ends_with('\n');
    let line_break = if is_at_line_start { "" } else { "\n" };
    text.insert_str(offset, &format!("{line_break}{setting} = {value}\n"));
    Ok(text)
}

/// After the other settings, and always before the first table's heading.
fn place_for_a_setting(source: &str, table: &DeTable) -> usize {
    let is_setting = |value: &&toml::Spanned<toml::de::DeValue>| {
        !value.get_ref().is_table() && !value.get_ref().is_array()
    };
    if let Some(end) = table.values().filter(is_setting).map(|value| value.span().end).max() {
        return source[end..].find('\n').map_or(source.len(), |rest| end + rest + 1);
    }
    let Some(first_key) = table.keys().map(|key| key.span().start).min() else {
        return source.len();
    };
    let line_start = source[..first_key].rfind('\n').map_or(0, |at| at + 1);
    // The comments just above a heading are about it, and stay with it.
    let lines_above = source[..line_start].split_inclusive('\n').rev();
    let comments = lines_above.take_while(|line| line.trim_start().starts_with('#'));
    line_start - comments.map(str::len).sum::<usize>()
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
