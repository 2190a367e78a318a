//! From rules 1 to rules 2. A game keeps the land, raids, pets and posts that it was dealt.
//!
//! Its fields may be missing, or hold what format 2 wrote to turn a rule off.

mod arena;
mod campaign;

use std::sync::LazyLock;

pub use campaign::campaign;
use serde_json::{Value, json};

use super::{
    json::{each, fill, set},
    result::is_over,
};

/// What rules 2 dealt a game, as a save held it.
static RULES_2: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("rules_2.json")).expect("the built-in file is JSON")
});

/// Only the colony's attempt had to say which variant it was.
pub fn attempt(attempt: &mut Value) {
    fill(attempt, json!({ "variant": "picnic" }));
}

/// Gets one tab's game in the Minigames.
pub fn minigame(tab: &str, game: &mut Value, attempt: &Value) {
    complete(tab, game, attempt);
    if tab == "mail" && !is_over(tab, game) {
        change_rates(game);
    }
}

/// Gives a tab's game what it lacks. A colony is Classic, which no rules change.
fn complete(tab: &str, game: &mut Value, attempt: &Value) {
    match tab {
        "hero" => hero(game),
        "arena" => arena::migrate(game, &attempt["seed"]),
        "mail" => mail(game),
        _ => {}
    }
}

/// Its land has no tunnels, so it keeps the longer days that it was dealt with.
fn hero(hero: &mut Value) {
    set(hero, json!({ "sentries": RULES_2["sentries"] }));
    fill(hero, json!({ "extra_steps": { "today": 0, "tomorrow": 0 }, "walked": false }));
    let added = json!({ "tunnels": [], "stars": RULES_2["stars"], "errands": RULES_2["errands"] });
    each(hero, "tuning", |tuning| set(tuning, added.clone()));
    each(hero, "tuning/weights", |weights| set(weights, json!({ "star": 5, "parcel": 6 })));
}

fn mail(mail: &mut Value) {
    fill(mail, json!({ "past": [] }));
    each(mail, "puzzle/sack/*/fate", |fate| fill(fate, json!({ "by_office": false })));
    // The post came every day, and two clues were enough to begin with.
    let openings = [2; 10];
    let as_dealt = json!({
        "always_housed": [],
        "post_days": Vec::from_iter(1..=10),
        "openings": { "easy": openings, "normal": openings, "hard": openings },
    });
    each(mail, "tuning", |tuning| fill(tuning, as_dealt.clone()));
}

/// The days that are past keep their points.
fn change_rates(mail: &mut Value) {
    let rates = json!({ "perfect_bonus": 15, "office_share": 50, "late_share": 50 });
    each(mail, "tuning", |tuning| set(tuning, rates.clone()));
}
