//! Parts of a save that are seldom needed.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use lz4_flex::block;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Nothing that a save can hold is larger.
const MAX_OPENED: usize = 256 << 20;

/// A value's JSON, compressed with LZ4 and written in base64, which loading passes over in a fraction of the time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sealed(Arc<str>);

impl Sealed {
    pub fn of(value: &impl Serialize) -> Self {
        let json = serde_json::to_vec(value).unwrap_or_default();
        Self(BASE64_STANDARD.encode(block::compress_prepend_size(&json)).into())
    }

    /// The error says what is damaged.
    pub fn open<T: DeserializeOwned>(&self) -> Result<T, String> {
        let packed = BASE64_STANDARD.decode(&*self.0).map_err(|error| error.to_string())?;
        let (size, packed) =
            block::uncompressed_size(&packed).map_err(|error| error.to_string())?;
        // A damaged size must not be trusted with memory. LZ4 never packs more than 255 to 1.
        let json = block::decompress(packed, size.min(packed.len() * 255).min(MAX_OPENED))
            .map_err(|error| error.to_string())?;
        serde_json::from_slice(&json).map_err(|error| error.to_string())
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}
