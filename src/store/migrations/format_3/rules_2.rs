//! From rules 2 to rules 3. The keys that go served only to keep rules 1 alive.

use serde_json::Value;

use super::json::{each, remove};

/// Gets the four games of the Minigames, or of a campaign.
pub fn games(games: &mut Value) {
    each(games, "arena/town/terms", |terms| remove(terms, &["champion_takes_place"]));
    each(games, "mail", mail);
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

/// Gets a campaign as it is now, and as it was at its last dawn.
pub fn campaign(state: &mut Value) {
    each(state, "games", games);
    remove(state, &["paid_guesses"]);
    each(state, "council/terms", |terms| remove(terms, &["right_guess", "boost"]));
    each(state, "council/terms/guard", |guard| remove(guard, &["stands"]));
}
