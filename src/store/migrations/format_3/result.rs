//! Whether a game had ended, and a finished campaign's score as rules 1 and 2 counted it.
//!
//! Every figure is in hundredths.

use serde_json::{Value, json};

use super::{
    TABS,
    json::{amount, count, hundredths, items, share},
};

const DAYS: u64 = 10;
const FULL_SCORE: u64 = 10_000;

pub fn is_over(tab: &str, game: &Value) -> bool {
    match tab {
        "hero" => game["over"] == true,
        "arena" => game["town"]["over"] == true,
        "colony" => items(&game["pets"]).iter().all(|pet| pet["life"]["state"] != "alive"),
        _ => items(&game["days"]).len() as u64 >= DAYS,
    }
}

/// A line for each tab, then the honours. None until the campaign is over.
pub fn breakdown(state: &Value) -> Option<Vec<Value>> {
    let games = &state["games"];
    if !is_over("arena", &games["arena"]) {
        return None;
    }
    let honours = honours(state);
    let for_honours: u64 = honours.iter().map(|line| hundredths(&line["most"])).sum();
    let for_tabs = FULL_SCORE.saturating_sub(for_honours);
    let weights = items(&state["council"]["terms"]["weights"]).iter().map(count);
    let all_weights: u64 = weights.clone().sum();
    let in_points = |weighed| share(weighed, for_tabs, FULL_SCORE * all_weights);

    let mut lines = vec![];
    let mut weighed = 0;
    for ((tab, score), weight) in TABS.into_iter().zip(scores(games)).zip(weights) {
        // Rounding the running total kept the lines' sum exact.
        let before = in_points(weighed);
        weighed += score.min(FULL_SCORE) * weight;
        let most = share(for_tabs, weight, all_weights);
        lines.push(line(json!({ "tab": tab }), in_points(weighed) - before, most));
    }
    lines.extend(honours);
    Some(lines)
}

fn line(item: Value, points: u64, most: u64) -> Value {
    json!({ "item": item, "points": amount(points), "most": amount(most) })
}

/// Rules 1 had none.
fn honours(state: &Value) -> Vec<Value> {
    let worth = &state["council"]["terms"]["honours"];
    let honour = |item, is_won: bool, worth: &Value| {
        let most = hundredths(worth);
        (most > 0).then(|| line(item, if is_won { most } else { 0 }, most))
    };
    let town = &state["games"]["arena"]["town"];
    let is_victory = town["warlord_fell"] == true && hundredths(&town["wall"]) > 0;
    let mut lines = Vec::from_iter(honour(json!("warlord"), is_victory, &worth["warlord"]));
    for story in items(&state["council"]["stories"]) {
        let item = json!({ "story": story["family"] });
        lines.extend(honour(item, story["stage"] == "done", &worth["story"]));
    }
    lines
}

fn scores(games: &Value) -> [u64; 4] {
    let hero = &games["hero"];
    let town = &games["arena"]["town"];
    let pets = items(&games["colony"]["pets"]);
    let ages = pets.iter().map(|pet| count(&pet["life"]["age"])).sum();
    let mail = &games["mail"];
    let days: u64 = items(&mail["days"]).iter().map(hundredths).sum();
    [
        share(FULL_SCORE, count(&hero["gold"]), count(&hero["tuning"]["goal"])),
        share(FULL_SCORE, hundredths(&town["wall"]), hundredths(&town["terms"]["wall"])),
        share(FULL_SCORE, ages, DAYS * pets.len() as u64),
        days + if is_over("mail", mail) { 0 } else { last_sack(mail) },
    ]
}

/// The points of the day on which the wall fell, and which the post never ended.
fn last_sack(mail: &Value) -> u64 {
    let tuning = &mail["tuning"];
    let post_days = tuning["post_days"].as_array().map_or(DAYS, |days| days.len() as u64);
    let worth = share(FULL_SCORE, 1, post_days);
    let sack = items(&mail["puzzle"]["sack"]);
    let is_clean = |letter: &Value| letter["fate"]["outcome"] == "clean";
    if !sack.is_empty() && sack.iter().all(is_clean) && mail["puzzle"]["broadcast"] == false {
        return worth;
    }
    let percents: u64 = sack.iter().map(|letter| percent_kept(letter, tuning)).sum();
    let for_letters = 100_u64.saturating_sub(count(&tuning["perfect_bonus"]));
    share(worth, percents * for_letters, sack.len() as u64 * 100 * 100)
}

fn percent_kept(letter: &Value, tuning: &Value) -> u64 {
    let office = count(&tuning["office_share"]);
    let late = count(&tuning["late_share"]).min(100);
    match letter["fate"]["outcome"].as_str() {
        Some("clean") => 100,
        Some("office") => office,
        Some(_) if tuning["slips_add_up"] == true => {
            let unspoilt = if letter["fate"]["by_office"] == true { office } else { 100 };
            // Each bit is a place that refused it.
            let slips = count(&letter["refused"]).count_ones();
            (0..slips).fold(unspoilt, |kept, _| kept * late / 100)
        }
        Some(_) => late,
        None => 0,
    }
}
