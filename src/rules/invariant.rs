//! Loading checks the same invariants that the rules keep.

/// A stored value that no play could have produced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("broken invariant `{0}`")]
pub struct Invalid(pub &'static str);

/// Returns [`Invalid`], quoting the condition, unless it holds.
macro_rules! require {
    ($condition:expr) => {
        if !$condition {
            return Err($crate::rules::Invalid(stringify!($condition)));
        }
    };
}
pub(crate) use require;

/// Runs `validate` on every value that is read. The type derives serde's traits with `#[serde(remote = "Self")]`.
macro_rules! checked_serde {
    ($type:ty) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$type>::serialize(self, serializer)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let value = <$type>::deserialize(deserializer)?;
                value.validate().map_err(serde::de::Error::custom)?;
                Ok(value)
            }
        }
    };
}
pub(crate) use checked_serde;
