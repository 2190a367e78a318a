//! What format 2 changes in the Workshop.

use serde_json::Value;

/// Gets each Workshop of a file. It is an object, but any of its fields may be damaged.
pub fn migrate(_workshop: &mut Value) {}
