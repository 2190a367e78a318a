//! Reads the tuning files of `assets/`.

use serde::de::DeserializeOwned;
pub use toml::Table;
use toml::Value;

/// `source` is built into the program, and each game's tests read it.
pub fn tuning<T: DeserializeOwned>(source: &str) -> T {
    changed_tuning(source, &Table::new())
}

/// A tuning file with some of its keys replaced.
pub fn changed_tuning<T: DeserializeOwned>(source: &str, changes: &Table) -> T {
    let mut table = toml::from_str(source).expect("built-in tuning is TOML");
    change(&mut table, changes);
    table.try_into().expect("built-in tuning is valid")
}

/// Replaces single keys, at any depth. In a list of tables, a row is changed by its `id`.
pub fn change(table: &mut Table, changes: &Table) {
    for (key, new) in changes {
        match (table.get_mut(key), new) {
            (Some(Value::Table(inner)), Value::Table(changes)) => change(inner, changes),
            (Some(Value::Array(rows)), Value::Table(by_id)) => change_rows(rows, by_id),
            _ => _ = table.insert(key.clone(), new.clone()),
        }
    }
}

fn change_rows(rows: &mut [Value], by_id: &Table) {
    for row in rows.iter_mut().filter_map(Value::as_table_mut) {
        let changes = row.get("id").and_then(|id| by_id.get(id.as_str()?)?.as_table());
        if let Some(changes) = changes {
            change(row, changes);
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

    #[test]
    fn a_row_is_changed_by_its_id() {
        let source = "rows = [{ id = 'a', n = 1 }, { id = 'b', n = 2, m = 3 }]";
        let expected: Table = tuning("rows = [{ id = 'a', n = 1 }, { id = 'b', n = 9, m = 3 }]");
        assert_eq!(changed_tuning::<Table>(source, &tuning("rows.b.n = 9")), expected);
    }
}
