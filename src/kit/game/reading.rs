//! Reads the JSON of a save or a replay, and names the field that is wrong.

use serde::de::DeserializeOwned;

#[derive(Debug)]
pub struct Misread {
    /// The path of the field that is wrong. None when the text is not JSON, or is wrong as a whole.
    pub field: Option<String>,
    pub error: serde_json::Error,
}

pub fn read_json<T: DeserializeOwned>(text: &str) -> Result<T, Misread> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(Misread::from)?;
    reader.end().map_err(|error| Misread { field: None, error })?;
    Ok(value)
}

impl From<serde_path_to_error::Error<serde_json::Error>> for Misread {
    fn from(error: serde_path_to_error::Error<serde_json::Error>) -> Self {
        let is_in_a_field = error.inner().is_data() && error.path().iter().len() > 0;
        Self { field: is_in_a_field.then(|| error.path().to_string()), error: error.into_inner() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_may_follow_the_value() {
        assert_eq!(read_json::<Vec<u8>>("[1]\n").unwrap(), [1]);
        assert_eq!(read_json::<Vec<u8>>("[1]]").unwrap_err().field, None);
    }
}
