//! Format 1 packed some parts of a save: their JSON, as an LZ4 block after its size, in base64.

use base64::{Engine, prelude::BASE64_STANDARD};
use lz4_flex::block;
use serde_json::Value;

/// LZ4 never packs more than this many bytes into one.
const BEST_RATIO: usize = 255;
const MAX_UNPACKED: usize = 256 << 20;

pub fn unpack_recording(save: &mut Value) {
    unpack_at(save, "/recording/start");
    let frames = save.pointer_mut("/recording/frames").and_then(Value::as_array_mut);
    for saved in frames.into_iter().flatten() {
        if let Some(Value::Object(mut frame)) = unpacked(&saved["frame"]) {
            // An undo corrected only the count outside the packing.
            frame.insert("after".to_owned(), saved["after"].clone());
            *saved = Value::Object(frame);
        }
    }
}

/// A damaged part stays packed, and loading then reports it as lost.
pub fn unpack_at(outer: &mut Value, place: &str) {
    if let Some(part) = outer.pointer_mut(place)
        && let Some(plain) = unpacked(part)
    {
        *part = plain;
    }
}

fn unpacked(part: &Value) -> Option<Value> {
    let bytes = BASE64_STANDARD.decode(part.as_str()?).ok()?;
    let (size, packed) = block::uncompressed_size(&bytes).ok()?;
    // The size may be damaged too, so it must not decide alone how much memory is taken.
    let size = size.min(packed.len() * BEST_RATIO).min(MAX_UNPACKED);
    let json = block::decompress(packed, size).ok()?;
    serde_json::from_slice(&json).ok()
}
