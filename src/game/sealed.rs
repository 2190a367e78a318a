//! Parts of a save that are seldom needed.

use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// A value's JSON in base64, which loading passes over ten times faster than the JSON itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sealed(Arc<str>);

impl Sealed {
    pub fn of(value: &impl Serialize) -> Self {
        Self(BASE64_STANDARD.encode(serde_json::to_vec(value).unwrap_or_default()).into())
    }

    /// The error says what is damaged.
    pub fn open<T: DeserializeOwned>(&self) -> Result<T, String> {
        let json = BASE64_STANDARD.decode(&*self.0).map_err(|error| error.to_string())?;
        serde_json::from_slice(&json).map_err(|error| error.to_string())
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }
}
