//! Changes to JSON that may be damaged. Each passes over what it cannot read, for the loader to report.

use serde_json::{Value, json};

/// Calls `step` on each object at a path such as `town/units/*`, where `*` is every item of a list.
pub fn each(outer: &mut Value, path: &str, mut step: impl FnMut(&mut Value)) {
    visit(outer, &Vec::from_iter(path.split('/')), &mut step);
}

fn visit(value: &mut Value, path: &[&str], step: &mut dyn FnMut(&mut Value)) {
    match path {
        [] if value.is_object() => step(value),
        [] => {}
        ["*", rest @ ..] => {
            for item in value.as_array_mut().into_iter().flatten() {
                visit(item, rest, step);
            }
        }
        [key, rest @ ..] => {
            if let Some(inner) = value.pointer_mut(&format!("/{key}")) {
                visit(inner, rest, step);
            }
        }
    }
}

/// Gives an object these fields, in place of any that it has.
pub fn set(object: &mut Value, fields: Value) {
    if let (Value::Object(object), Value::Object(fields)) = (object, fields) {
        object.extend(fields);
    }
}

/// Gives an object those of these fields that it lacks.
pub fn fill(object: &mut Value, mut fields: Value) {
    if let Value::Object(fields) = &mut fields {
        fields.retain(|key, _| object[key].is_null());
    }
    set(object, fields);
}

pub fn remove(object: &mut Value, keys: &[&str]) {
    if let Value::Object(object) = object {
        object.retain(|key, _| !keys.contains(&key.as_str()));
    }
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A count, such as a day or a number of heads.
pub fn count(number: &Value) -> u64 {
    number.as_u64().unwrap_or(0).min(u16::MAX.into())
}

/// An amount, in hundredths. No sum or product of a few of them overflows.
pub fn hundredths(amount: &Value) -> u64 {
    (amount.as_f64().unwrap_or(0.0).min(100_000.0) * 100.0).round() as u64
}

pub fn amount(hundredths: u64) -> Value {
    json!(hundredths as f64 / 100.0)
}

/// `part` over `whole` of an amount, to the nearest hundredth.
pub fn share(hundredths: u64, part: u64, whole: u64) -> u64 {
    hundredths.saturating_mul(part).saturating_add(whole / 2).checked_div(whole).unwrap_or(0)
}
