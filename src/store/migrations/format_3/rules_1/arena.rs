//! Gives a siege of rules 1 its raiders' rules, its two leaders, rest, resale and a stock.

use serde_json::{Value, json};

use super::RULES_2;
use crate::store::migrations::format_3::json::{amount, count, each, fill, hundredths, items, set};

const LIEUTENANTS_NIGHT: u64 = 5;
const WARLORDS_NIGHT: u64 = 10;
const GATES: [&str; 3] = ["west", "north", "east"];
const RAIDERS_RULES: [(&str, &str); 5] = [
    ("marauders", "rout"),
    ("brutes", "hide"),
    ("rams", "trample"),
    ("deserters", "charge"),
    ("stalkers", "flank"),
];

pub fn migrate(arena: &mut Value, seed: &Value) {
    let units = json!({ "on_sale": 5, "lines": RULES_2["units"] });
    let runes = json!({ "on_sale": 1, "lines": RULES_2["runes"] });
    set(arena, json!({ "stock": { "seed": seed, "units": units, "runes": runes } }));
    each(arena, "town", migrate_town);
    for raids in ["town/tonight/*", "town/tomorrow/*", "raids/*/*"] {
        each(arena, raids, give_rule);
    }
    lead(arena, LIEUTENANTS_NIGHT, &lieutenant());
    lead(arena, WARLORDS_NIGHT, &warlord());
}

fn migrate_town(town: &mut Value) {
    fill(town, json!({ "aimed": false, "warlord_fell": false, "restocks": 0, "levies": [] }));
    let restock = json!({ "price": 4, "rise": 3 });
    let terms = json!({ "rest": 0.5, "resale": 0.5, "restock": restock, "prize": 15 });
    each(town, "terms", |own| set(own, terms.clone()));
    each(town, "supports/*", |support| fill(support, json!({ "perks": [] })));
    each(town, "steps/*", |step| fill(step, json!({ "refund": 0, "aimed": false })));
    for units in ["units/*", "steps/*/before/*/1"] {
        each(town, units, note_price);
    }
    each(town, "warlord", |own| own["rehearsal"] = json!(LIEUTENANTS_NIGHT));
    each(town, "warlord/guard", |guard| guard["leader"] = warlord());
}

/// Rules 1 forgot what a unit had cost. It is what the stock asks for as many of its sort, if it sells them.
fn note_price(unit: &mut Value) {
    let company = &unit["company"];
    let is_alike = |offer: &&Value| {
        let sold = &offer["ware"]["company"];
        sold["race"] == company["race"]
            && sold["troop"]["formation"] == company["troop"]["formation"]
    };
    let mut offers = items(&RULES_2["units"]).iter().flat_map(|line| items(&line["offers"]));
    let price = offers.find(is_alike).map_or(0, |offer| {
        let heads_sold = count(&offer["ware"]["company"]["troop"]["heads"]);
        hundredths(&offer["price"]) * count(&company["troop"]["heads"]) / heads_sold
    });
    if hundredths(&unit["paid"]) == 0 {
        unit["paid"] = amount(price);
    }
}

fn give_rule(raid: &mut Value) {
    if let Some((_, rule)) = RAIDERS_RULES.iter().find(|(sort, _)| raid["sort"] == *sort) {
        raid["rule"] = json!(rule);
    }
}

/// Puts a leader at the head of a night's raid on the warlord's gate, unless that night is past.
fn lead(arena: &mut Value, night: u64, leader: &Value) {
    let town = &arena["town"];
    let Some(gate) = GATES.iter().position(|gate| town["warlord"]["gate"] == *gate) else { return };
    let raids = match night.checked_sub(count(&town["day"])) {
        None => return,
        Some(0) => "town/tonight".to_owned(),
        Some(1) => "town/tomorrow".to_owned(),
        Some(ahead) => format!("raids/{}", ahead - 2),
    };
    each(arena, &format!("{raids}/{gate}"), |raid| raid["leader"] = leader.clone());
}

/// The raids were sized for no leader, so these two bring no rules.
fn lieutenant() -> Value {
    let power = json!({ "strength": 20, "protection": 10 });
    json!({ "rank": "lieutenant", "vitality": 160, "power": power, "rules": [], "ransom": 20 })
}

fn warlord() -> Value {
    let power = json!({ "strength": 40, "protection": 30 });
    json!({ "rank": "warlord", "vitality": 400, "power": power, "rules": [], "ransom": 0 })
}
