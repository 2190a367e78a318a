//! From rules 2 to rules 3, whose campaign is built on the scroll.

mod campaign;

pub use campaign::campaign;
use serde_json::{Value, json};

use super::json::{each, remove, set};

/// Gets the four games of the Minigames, or of a campaign.
pub fn games(games: &mut Value) {
    each(games, "arena", arena);
    each(games, "mail", mail);
    let additions = json!({ "thieves": { "easy": 0, "normal": 2, "hard": 2 }, "spoils": [] });
    each(games, "hero/tuning", |tuning| set(tuning, additions.clone()));
    each(games, "hero/tuning/errands", errand_terms);
    each(games, "hero/tuning/stars/*", |star| star["night"] = json!(9));
}

/// Whoever posts an errand now says how far off it is.
fn errand_terms(terms: &mut Value) {
    let (sentry_vitality, spadework) = (&terms["camp"]["vitality"], &terms["captive"]["spadework"]);
    let kept = json!({ "sentry_vitality": sentry_vitality, "spadework": spadework });
    set(terms, kept);
    remove(terms, &["camp", "captive", "fetch", "banner"]);
}

/// Its raiders keep the vitality that they were dealt.
fn arena(arena: &mut Value) {
    each(arena, "town", |town| remove(town, &["levies"]));
    each(arena, "town/terms", |terms| remove(terms, &["champion_takes_place"]));
    // A campaign gives its gates their perks again as it is read.
    each(arena, "town/supports/*", |support| {
        remove(support, &["boost"]);
        support["perks"] = json!([]);
    });
    for raids in ["town/tonight/*", "town/tomorrow/*", "town/warlord/guard", "raids/*/*"] {
        each(arena, raids, |raid| raid["toughness"] = json!(1));
    }
}

/// Gets the colony of the Minigames. A Picnic that is past day 5 keeps the forms that its pets have been raised towards.
pub fn picnic(colony: &mut Value) {
    let is_running = !super::result::is_over("colony", colony);
    if is_running && colony["nights"].as_u64().is_some_and(|nights| nights < 5) {
        let wishes = serde_json::json!({
            "from_day": 5, "gift": 1, "radiant": 2, "pampered": 2, "friendly": 3, "hardy": 3,
        });
        each(colony, "picnic/terms", |terms| terms["wishes"] = wishes.clone());
    }
}

pub fn mail(mail: &mut Value) {
    each(mail, "tuning", |tuning| remove(tuning, &["slips_add_up"]));
}
