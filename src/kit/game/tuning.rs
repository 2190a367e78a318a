//! Reads the tuning files of `assets/`.

use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// `source` is built into the program, and each game's tests read it.
pub fn tuning<T: DeserializeOwned>(source: &str) -> T {
    toml::from_str(source).expect("built-in tuning is valid")
}

/// A tuning file with some of its keys replaced, at any depth.
pub fn changed_tuning<T: DeserializeOwned>(source: &str, changes: &Table) -> T {
    let mut table = tuning(source);
    change(&mut table, changes);
    table.try_into().expect("built-in tuning is valid")
}

fn change(table: &mut Table, changes: &Table) {
    for (key, new) in changes {
        match (table.get_mut(key), new) {
            (Some(Value::Table(inner)), Value::Table(changes)) => change(inner, changes),
            _ => _ = table.insert(key.clone(), new.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_replaces_single_keys_and_whole_lists() {
        let source = "terms = { wage = 1, wall = 2 }\ndays = [1, 2]";
        let changes = tuning("terms = { wage = 8 }\ndays = [7]");
        let expected: Table = tuning("terms = { wage = 8, wall = 2 }\ndays = [7]");
        assert_eq!(changed_tuning::<Table>(source, &changes), expected);
    }
}
