//! From format 2 to format 3, in which every game is played by rules 3.
//!
//! A game of rules 1 is first given all that one of rules 2 has (`rules_1/`), so that the change to
//! rules 3 (`rules_2/`) has only one shape to deal with.

mod json;
mod past_games;
mod result;
mod rules_1;
mod rules_2;

use json::{each, remove, set};
use serde_json::{Value, json};

/// In the order of the Minigames' attempts.
const TABS: [&str; 4] = ["hero", "arena", "colony", "mail"];
/// What format 2 called each tab's game.
const OLD_NAMES: [&str; 4] = ["outskirts", "gates", "nursery", "round"];
const RULES: u64 = 3;

pub fn save(file: &mut Value) {
    each(file, "recording", |recording| remove(recording, &["opening"]));
    for place in ["game", "recording/start"] {
        each(file, place, migrate);
    }
    // The steps leave `format` as it is on disk.
    if file["format"] == 1 {
        past_games::take_out(file);
    }
    set(file, json!({ "rules_changed": is_carried_over(&file["game"]) }));
    for place in ["game", "recording/start"] {
        each(file, place, name_after_its_mode);
    }
}

/// The companion's own format goes from 1 to 2. Its visits were not counted, and no pet could be renamed.
pub fn companion(file: &mut Value) {
    set(file, json!({ "visits": [], "names": [] }));
}

/// Format 2 kept a daily under the campaign's name.
fn name_after_its_mode(game: &mut Value) {
    if game["campaign"]["daily"] == true {
        *game = json!({ "daily": game["campaign"].take() });
    }
}

fn migrate(game: &mut Value) {
    each(game, "minigames", migrate_minigames);
    each(game, "campaign", migrate_campaign);
    each(game, "puzzle", name_after_tabs);
    each(game, "puzzle/mail", rules_2::mail);
    for place in ["workshop", "puzzle/attempt"] {
        each(game, place, renew_rules);
    }
}

fn migrate_minigames(minigames: &mut Value) {
    each(minigames, "games", name_after_tabs);
    each(minigames, "attempts/*", rules_1::attempt);
    for (index, tab) in TABS.into_iter().enumerate() {
        let attempt = minigames["attempts"][index].clone();
        if is_of_rules_1(&attempt) {
            each(minigames, &format!("games/{tab}"), |game| rules_1::minigame(tab, game, &attempt));
        }
    }
    each(minigames, "games", rules_2::games);
    each(minigames, "games/colony", rules_2::picnic);
    let mason = json!({ "stones": 5, "price": 12 });
    each(minigames, "games/arena/town/terms", |terms| terms["mason"] = mason.clone());
    each(minigames, "games/hero/tuning", |it| set(it, json!({ "roar_odds": 3, "roar_pain": 30 })));
    if is_classic(&minigames["attempts"][2]) {
        each(minigames, "attempts/2", renew_rules);
    }
}

fn migrate_campaign(campaign: &mut Value) {
    each(campaign, "attempt", rules_1::attempt);
    let attempt = campaign["attempt"].clone();
    // The last dawn is there for a lost night to be tried again.
    for place in ["now", "dawn"] {
        each(campaign, place, |state| {
            each(state, "games", name_after_tabs);
            each(state, "games/hero/tuning", |it| {
                set(it, json!({ "roar_odds": 0, "roar_pain": 30 }))
            });
            state["result"] = json!(result::breakdown(state));
            if is_of_rules_1(&attempt) {
                rules_1::campaign(state, &attempt);
            }
            rules_2::campaign(state, attempt["seed"].as_u64().unwrap_or(0));
        });
    }
}

fn name_after_tabs(games: &mut Value) {
    let Value::Object(games) = games else { return };
    for (old_name, tab) in OLD_NAMES.into_iter().zip(TABS) {
        if let Some(game) = games.remove(old_name) {
            games.insert(tab.to_owned(), game);
        }
    }
}

/// Rules 2 dealt the Workshop, Classic and the puzzle as rules 3 do, so their replays can still be verified.
fn renew_rules(game: &mut Value) {
    if game["rules"] == 2 {
        game["rules"] = json!(RULES);
    }
}

fn is_of_rules_1(attempt: &Value) -> bool {
    attempt["rules"].as_u64().is_some_and(|rules| rules < 2)
}

fn is_classic(attempt: &Value) -> bool {
    attempt["variant"] == "classic"
}

/// Whether it holds an unfinished game whose rules have changed.
fn is_carried_over(game: &Value) -> bool {
    let minigames = &game["minigames"];
    let has_changed = |tab: &str| tab != "colony" || !is_classic(&minigames["attempts"][2]);
    let goes_on = |tab: &str| !result::is_over(tab, &minigames["games"][tab]);
    let has_minigame =
        minigames.is_object() && TABS.iter().any(|it| has_changed(it) && goes_on(it));
    has_minigame || game["campaign"]["now"]["games"]["arena"]["town"]["over"] == false
}
