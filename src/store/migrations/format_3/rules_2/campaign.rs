//! Writes a campaign's charters on a scroll. Each keeps its name, and takes the terms of rules 3.

use std::sync::LazyLock;

use serde_json::{Value, json};

use crate::store::migrations::format_3::{
    json::{count, each, hundredths, items, remove, set},
    result::is_over,
};

/// What rules 3 deal a campaign, as a save holds it. The charters are already shuffled, and no censor ever comes.
static RULES_3: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("rules_3.json")).expect("the built-in file is JSON")
});

const GATES: [&str; 3] = ["west", "north", "east"];
const DRAFT: usize = 3;
const MOST_PLACES: usize = 6;
/// The wage before any charter had cut it, in hundredths.
const WAGE: u64 = 800;

/// Gets a campaign as it is now, and as it was at its last dawn.
pub fn campaign(state: &mut Value, seed: u64) {
    each(state, "games", super::games);
    remove(state, &["paid_guesses", "agenda"]);
    let goes_on = !is_over("arena", &state["games"]["arena"]);
    let day = count(&state["games"]["arena"]["town"]["day"]);
    let posts = posts(state, day);
    let stories = stories(state, day);

    let mut deck = items(&RULES_3["charters"]).to_vec();
    let cut = (seed % deck.len() as u64) as usize;
    deck.rotate_left(cut);
    deck.retain(|charter| stories.iter().all(|story| story["reward"]["id"] != charter["id"]));
    each(state, "council", |council| {
        set(council, json!({ "posts": posts, "stories": stories, "deeds": {}, "redrafts": 0 }));
        write_the_scroll(council, day, goes_on);
        renew_terms(council);
        renew_today(council, &deck, day, goes_on);
        remove(council, &["charters", "errands", "repairs"]);
    });
    state["deck"] = deck.into();
    if goes_on {
        each(state, "games/arena/town/terms", |terms| {
            let wage = hundredths(&terms["wage"]).max(WAGE) / 100;
            set(terms, json!({ "wage": wage }));
        });
    }
}

fn charter(id: &Value) -> Option<Value> {
    items(&RULES_3["charters"]).iter().find(|charter| charter["id"] == *id).cloned()
}

/// A story's reward is now a charter too. With no room on the scroll, it is offered.
fn write_the_scroll(council: &mut Value, day: u64, goes_on: bool) {
    let held = items(&council["charters"]).iter().filter_map(|old| charter(&old["id"]));
    let done = items(&council["stories"]).iter().filter(|it| goes_on && it["stage"] == "done");
    let mut charters: Vec<_> = held.chain(done.map(|story| story["reward"].clone())).collect();
    for charter in &mut charters {
        // Nobody counted its deeds, so it has grown once a day. One that fades starts afresh.
        let fades = charter["effects"][0]["times"]["trend"] == "fades";
        charter["count"] = json!(if fades { 0 } else { day.saturating_sub(1) });
    }
    let won = charters.split_off(charters.len().min(MOST_PLACES));
    let mut scroll = RULES_3["scroll"].clone();
    let places = charters.len().max(count(&scroll["places"]) as usize);
    set(&mut scroll, json!({ "charters": charters, "places": places }));
    set(council, json!({ "scroll": scroll, "won": won }));
}

/// The links that it had keep their days, so that none closes again. Its rank has already shaped the deal.
fn renew_terms(council: &mut Value) {
    each(council, "terms", |terms| {
        let days = terms["opens"].take();
        *terms = RULES_3["links"].clone();
        each(terms, "opens", |opens| set(opens, days.clone()));
    });
}

/// A draft that was open keeps its charters. Otherwise there is one now, for those that it has missed.
fn renew_today(council: &mut Value, deck: &[Value], day: u64, goes_on: bool) {
    let was_open = items(&council["today"]["offer"]).iter().filter_map(|old| charter(&old["id"]));
    let held = items(&council["scroll"]["charters"]);
    let is_common =
        |it: &&Value| it["rare"].is_null() && held.iter().all(|own| own["id"] != it["id"]);
    let is_in_season = |it: &&Value| {
        it["days"].is_null() || (count(&it["days"][0])..=count(&it["days"][1])).contains(&day)
    };
    let fresh = deck.iter().filter(is_common).filter(is_in_season).cloned();
    let mut offer: Vec<_> = was_open.collect();
    if offer.is_empty() && goes_on {
        offer.extend(fresh.take(DRAFT));
    }
    let stake = deck.iter().rfind(|charter| goes_on && charter["rare"] == true);
    set(council, json!({ "stake": stake }));
    each(council, "today", |today| {
        let boons: Vec<_> = items(&today["boons"]).iter().map(boon).collect();
        set(today, json!({ "offer": offer, "boons": boons }));
    });
}

/// A rule for tonight now serves every gate. Two sorts are gone, and become their nearest heirs.
fn boon(old: &Value) -> Value {
    let perk = &old["perk"];
    let edge = match perk["edge"].as_str() {
        Some("hordes_strike_twice") => json!("strike_twice"),
        Some("foils") => json!("first_blow_misses"),
        _ => perk["edge"].clone(),
    };
    json!({ "source": perk["source"], "edge": edge, "when": "tonight" })
}

/// A pet that was named rightly keeps the knack of its kind.
fn posts(state: &Value, day: u64) -> Vec<Value> {
    let colony = &state["games"]["colony"];
    let has_mascots = day >= count(&state["council"]["terms"]["opens"]["mascots"]);
    let knack = |place: usize| {
        let kind = &colony["pets"][place]["kind"];
        let is_right = |guess: &Value| guess["pet"] == place && guess["kind"] == *kind;
        items(&colony["guesses"]).iter().find(|guess| has_mascots && is_right(guess))?;
        let links = &RULES_3["links"];
        let own = links["kinds"].get(colony["kinds"][count(kind) as usize]["name"].as_str()?);
        let id = &own.unwrap_or(&links["other_kinds"])[0];
        Some(json!({ "id": id, "edge": links["knacks"][id.as_str()?] }))
    };
    (0..).zip(GATES).map(|(place, gate)| json!({ "gate": gate, "knack": knack(place) })).collect()
}

/// Every errand is now a family's. One that the town had posted goes to a story that was still untold.
fn stories(state: &mut Value, day: u64) -> Vec<Value> {
    let mut stories = items(&state["council"]["stories"]).to_vec();
    stories.retain(Value::is_object);
    let standing = items(&state["council"]["errands"]).to_vec();
    for (story, slot) in stories.iter_mut().zip(items(&RULES_3["errands"]).iter().cycle()) {
        let reward = json!(format!("story-{}", story["family"].as_str().unwrap_or_default()));
        set(story, json!({ "reward": charter(&reward), "errand": slot }));
        if let Some(old) = standing.iter().find(|old| old["purpose"] == story["family"]) {
            story["errand"]["last_day"] = old["last_day"].clone();
        } else if story["stage"] == "begun" || story["stage"] == "untold" {
            story["stage"] = json!("untold");
            let days = json!({ "last_day": count(&slot["last_day"]).max(day + 2).min(9) });
            set(&mut story["errand"], days);
        }
    }
    each(state, "games/hero/sites/*", |site| adopt(site, &mut stories));
    stories
}

fn adopt(site: &mut Value, stories: &mut [Value]) {
    if !site["errand"].is_object() {
        return;
    }
    let Some(story) = stories.iter_mut().find(|story| story["stage"] == "untold") else {
        // Its place holds some treasure instead.
        let ring = json!({ "thing": { "treasure": { "sort": "ring", "gold": 12 } }, "weight": 1 });
        remove(site, &["errand", "spadework"]);
        let finds = [items(&site["finds"]), &[ring]].concat();
        return set(site, json!({ "finds": finds }));
    };
    let errand = &mut site["errand"];
    errand["id"] = story["family"].clone();
    if errand["task"] == "banner" {
        errand["task"] = json!("camp");
    }
    story["stage"] = json!("on-errand");
    story["errand"]["last_day"] = errand["last_day"].clone();
}
