//! Gives a campaign of rules 1 its charters, favours, stories and errands, and knacks for its mascots' boosts.

use serde_json::{Value, json};

use super::{RULES_2, change_rates, complete};
use crate::store::migrations::format_3::{
    TABS,
    json::{count, each, fill, items, set},
    result::is_over,
};

const STORIES: usize = 3;
const DRAFT: usize = 3;

/// Gets a campaign as it is now, and as it was at its last dawn.
pub fn campaign(state: &mut Value, attempt: &Value) {
    for tab in TABS {
        each(state, &format!("games/{tab}"), |game| complete(tab, game, attempt));
    }
    // In a campaign no stars fall, and the market sells no runes.
    let land = json!({ "stars": [], "errands": RULES_2["campaign_errands"] });
    each(state, "games/hero/tuning", |tuning| set(tuning, land.clone()));
    each(state, "games/arena/stock/runes", |shelf| shelf["on_sale"] = json!(0));
    for nights in ["nights/*", "today"] {
        each(state, nights, |night| fill(night, json!({ "walked": false })));
    }
    set(state, json!({ "deck": deck(attempt), "agenda": RULES_2["agenda"] }));
    each(state, "council", migrate_council);
    if !is_over("arena", &state["games"]["arena"]) {
        each(state, "games/mail", change_rates);
        offer_charters(state);
        deal_stories(state);
        post_perks(state);
    }
}

fn migrate_council(council: &mut Value) {
    let today = json!({ "offer": [], "favours": [], "thanked": [], "boons": [] });
    fill(
        council,
        json!({ "repairs": 0, "charters": [], "stories": [], "errands": [], "today": today }),
    );
    each(council, "terms", |terms| set(terms, RULES_2["links"].clone()));
    // The links that it had keep their days, so that none closes again.
    each(council, "terms/opens", |days| fill(days, json!({ "charters": 1, "errands": 3 })));
}

/// Its colony is Classic, so no charter needs a basket. They are already shuffled, and the seed cuts them.
fn deck(attempt: &Value) -> Vec<Value> {
    let mut deck = items(&RULES_2["charters"]).to_vec();
    let cut = attempt["seed"].as_u64().unwrap_or(0) % deck.len() as u64;
    deck.rotate_left(cut as usize);
    deck
}

/// One draft, whatever the day, for those that it has missed.
fn offer_charters(state: &mut Value) {
    // No charter is offered on the last day.
    let day = count(&state["games"]["arena"]["town"]["day"]).min(9);
    let mut offer: Vec<Value> = vec![];
    let mut deck = vec![];
    for charter in items(&state["deck"]).iter().cloned() {
        let is_in_season = (count(&charter["days"][0])..=count(&charter["days"][1])).contains(&day);
        let is_of_another_school = offer.iter().all(|other| other["school"] != charter["school"]);
        if offer.len() < DRAFT && is_in_season && is_of_another_school {
            offer.push(charter);
        } else {
            deck.push(charter);
        }
    }
    offer.sort_by_key(|charter| TABS.iter().position(|tab| charter["school"] == *tab));
    state["deck"] = deck.into();
    each(state, "council/today", |today| today["offer"] = json!(offer));
}

/// Its street may also house people who are none of the town's twelve families, and have no story.
fn deal_stories(state: &mut Value) {
    let surnames = items(&state["games"]["mail"]["puzzle"]["street"]["families"]);
    let families = surnames.iter().filter_map(Value::as_str).map(str::to_lowercase);
    let known = families.filter(|family| RULES_2["links"]["families"].get(family).is_some());
    let untold = known.take(STORIES).map(|family| json!({ "family": family, "stage": "untold" }));
    let stories: Value = untold.collect();
    each(state, "council", |council| council["stories"] = stories.clone());
}

/// The next move would post these too, but tonight's forecast must be right before it.
fn post_perks(state: &mut Value) {
    let day = count(&state["games"]["arena"]["town"]["day"]);
    let has_mascots = day >= count(&state["council"]["terms"]["opens"]["mascots"]);
    let edge = &RULES_2["links"]["guard"]["edge"];
    let guard = json!({ "source": "guard", "edge": edge, "when": "with_champion" });
    for gate in 0..3 {
        let knack = knack(&state["games"]["colony"], gate).filter(|_| has_mascots);
        each(state, &format!("games/arena/town/supports/{gate}"), |support| {
            let guard = support["champion"].is_object().then_some(&guard);
            let perks: Vec<_> = knack.iter().chain(guard).collect();
            set(support, json!({ "boost": 1, "perks": perks }));
        });
    }
}

/// What the pet at a place gives its gate, if it is alive and was named rightly.
fn knack(colony: &Value, place: usize) -> Option<Value> {
    let pet = &colony["pets"][place];
    let is_right = |guess: &Value| guess["pet"] == place && guess["kind"] == pet["kind"];
    if pet["life"]["state"] == "dead" || !items(&colony["guesses"]).iter().any(is_right) {
        return None;
    }
    let kind = &colony["kinds"][count(&pet["kind"]) as usize]["name"];
    // The last row has no kind, and is for those of packs.
    let is_its_own = |knack: &&Value| knack["kind"] == *kind || knack["kind"].is_null();
    let knack = items(&RULES_2["links"]["knacks"]).iter().find(is_its_own)?;
    Some(json!({ "source": knack["id"], "edge": knack["edge"], "when": "always" }))
}
