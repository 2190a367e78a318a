//! The tuning files of `assets/`, as `build.rs` has prepared them.

use serde::de::DeserializeOwned;

/// The JSON of `assets/NAME.toml`, or for `campaign.NAME` of that file as the campaign changes it.
macro_rules! tuning_file {
    ($name:literal) => {
        include_str!(concat!(env!("OUT_DIR"), "/", $name, ".json"))
    };
}
pub(crate) use tuning_file;

pub fn tuning<T: DeserializeOwned>(json: &str) -> T {
    serde_json::from_slice(json.as_bytes()).expect("built-in tuning is valid")
}
