//! What format 2 changes in a colony.

use serde_json::Value;

/// Gets each colony of a file, in any mode. It is an object, but any of its fields may be damaged.
pub fn migrate(_colony: &mut Value) {}
