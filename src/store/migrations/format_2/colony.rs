//! What format 2 changes in a colony: each pet holds its own past and its look.
//!
//! Format 1 kept only the births, the dice and the choices. This step plays them again by the rules of
//! release 0.1.0, which are written out here so that no later rule can reach them.

use serde::Deserialize;
use serde_json::{Value, json};

const GROWN_AGE: u8 = 10;
const NEEDS: [&str; 2] = ["energy", "fun"];

#[derive(Deserialize)]
struct Colony {
    kinds: Vec<Kind>,
    pets: Vec<Pet>,
    days: Vec<Day>,
    nights: u8,
}

#[derive(Deserialize)]
struct Kind {
    energy: u8,
    fun: u8,
    fills: bool,
}

#[derive(Deserialize)]
struct Pet {
    name: String,
    kind: usize,
    gauges: Pair<Gauge>,
}

#[derive(Clone, Copy, Deserialize)]
struct Gauge {
    start: u8,
    max: u8,
}

#[derive(Deserialize)]
struct Day {
    rolls: Pair<u8>,
    cared: Pair<Option<usize>>,
}

#[derive(Deserialize)]
struct Pair<T> {
    energy: T,
    fun: T,
}

impl<T: Copy> Pair<T> {
    /// In the order of [`NEEDS`].
    fn both(&self) -> [T; 2] {
        [self.energy, self.fun]
    }
}

/// Gets each colony of a file, in any mode. A damaged one is left as it is, for the loader to refuse.
pub fn migrate(colony: &mut Value) {
    let Ok(old) = Colony::deserialize(&*colony) else { return };
    let Some(eldest) = old.pets.first() else { return };
    // The eldest's name picked a look, and the others followed on.
    let first_look: usize = eldest.name.bytes().map(usize::from).sum();
    for place in 0..old.pets.len() {
        let stored = colony.pointer_mut(&format!("/pets/{place}")).and_then(Value::as_object_mut);
        if let (Some(pet), Some(life)) = (stored, life(&old, place)) {
            pet.insert("look".to_owned(), json!(first_look + place));
            pet.insert("life".to_owned(), life);
        }
    }
}

fn life(colony: &Colony, place: usize) -> Option<Value> {
    let pet = &colony.pets[place];
    let kind = colony.kinds.get(pet.kind)?;
    let losses = [kind.energy, kind.fun];
    let fills = [kind.fills, false];
    let gauges = pet.gauges.both();
    let mut levels = gauges.map(|gauge| gauge.start);
    let mut life = json!({ "age": GROWN_AGE, "state": "grown", "ran_out": [] });
    let mut dawns = vec![];
    let mut changes = vec![];
    for (age, day) in (0..GROWN_AGE).zip(&colony.days) {
        dawns.push(json!({ "energy": levels[0], "fun": levels[1] }));
        let mut ran_out = vec![];
        for (index, need) in NEEDS.into_iter().enumerate() {
            let mut level = levels[index];
            if day.cared.both()[index] == Some(place) {
                let roll = day.rolls.both()[index];
                let gain = if fills[index] { u8::MAX } else { roll };
                level = level.saturating_add(gain).min(gauges[index].max);
                let cause = json!({ "served": { "roll": roll, "treat": null, "bonus": 0 } });
                changes
                    .push(json!({ "day": age + 1, "need": need, "cause": cause, "level": level }));
            }
            levels[index] = level.saturating_sub(losses[index]);
            if levels[index] == 0 {
                ran_out.push(need);
            }
        }
        if age == colony.nights {
            life = json!({ "age": age, "state": "alive", "ran_out": [] });
            break;
        }
        if age + 1 < GROWN_AGE && !ran_out.is_empty() {
            life = json!({ "age": age + 1, "state": "dead", "ran_out": ran_out });
            break;
        }
    }
    life["dawns"] = dawns.into();
    life["changes"] = changes.into();
    Some(life)
}

/// Gets the attempt at the Minigames' colony, which could only be Classic.
pub fn mark_as_classic(attempt: &mut Value) {
    attempt["variant"] = json!("classic");
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A glutton that starts with 3 energy and 5 fun, and gets a meal of 2 on the first day.
    fn colony(nights: u8) -> Value {
        let day = |fed: Option<usize>| json!({ "rolls": { "energy": 2, "fun": 1 }, "cared": { "energy": fed, "fun": null } });
        let mut days = vec![day(None); 10];
        days[0] = day(Some(0));
        let gauges = json!({ "energy": { "start": 3, "max": 7 }, "fun": { "start": 5, "max": 7 } });
        json!({
            "kinds": [{ "energy": 2, "fun": 1, "fills": false }],
            "pets": [{ "name": "A", "kind": 0, "gauges": gauges }],
            "days": days,
            "nights": nights,
        })
    }

    #[test]
    fn a_pets_past_is_written_out_by_the_first_releases_rules() {
        let mut colony = colony(3);
        migrate(&mut colony);
        let dawns = [(3, 5), (3, 4), (1, 3)].map(|it| json!({ "energy": it.0, "fun": it.1 }));
        let cause = json!({ "served": { "roll": 2, "treat": null, "bonus": 0 } });
        let meal = json!({ "day": 1, "need": "energy", "cause": cause, "level": 5 });
        let life = json!({
            "age": 3, "state": "dead", "dawns": dawns, "changes": [meal], "ran_out": ["energy"],
        });
        assert_eq!(colony["pets"][0]["life"], life);
        assert_eq!(colony["pets"][0]["look"], b'A');
    }

    #[test]
    fn a_damaged_colony_is_left_as_it_is() {
        for (path, damage) in
            [("/pets/0/kind", json!(7)), ("/pets/0", json!(1)), ("/days", json!(0))]
        {
            let mut colony = colony(1);
            *colony.pointer_mut(path).unwrap() = damage;
            let before = colony.clone();
            migrate(&mut colony);
            assert_eq!(colony, before, "{path}");
        }
    }
}
