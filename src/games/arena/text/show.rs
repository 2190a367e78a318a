//! The whole town in sentences, for `arena show`.

use super::{
    leaders::about_leader,
    lessons::outcome,
    names::{
        figures, kit_story, leader_name, raid_in_full, the_gate, verdict, ware_name, warlord_name,
        warlord_twist,
    },
    rules::{about_escort, about_perks, about_rehearsal, censored, rule_and_answer},
    scroll::{short, sum_in_words},
};
use crate::{
    games::arena::game::{BattleResult, Duty, Gate, Mason, Offer, Raid, Town, View},
    kit::text::{Describe, Lang, tr},
    rules::{Keyword, Name, keywords},
};

keywords!(
    /// What `arena show` takes besides a gate.
    enum Topic {
        Market = "market" | "marché",
    }
);

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let town = &self.town;
        let warlord = town.warlord();
        let wall = town.wall();
        if town.progress().over {
            return vec![outcome(lang, town)];
        }
        let mut lines = vec![
            tr!(lang, "arena-show-day", day = town.day(), wall, purse = town.purse()),
            tr!(
                lang,
                "arena-show-warlord",
                name = warlord_name(lang, &warlord.id),
                gate = the_gate(lang, warlord.gate),
                guard = raid_in_full(lang, &warlord.guard),
            ),
            warlord_twist(lang, &warlord.id),
        ];
        let rules = warlord.rules().iter();
        lines.extend(rules.map(|rule| tr!(lang, "arena-show-rule", rule)));
        lines.extend(about_rehearsal(lang, warlord, town.day()));
        if town.day() == 1 {
            lines.push(kit_story(lang, town.kit()));
        }
        lines.extend(Gate::EACH.into_iter().flat_map(|gate| gate_in_full(lang, town, gate)));
        lines.extend(market(lang, town));
        lines
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        let town = &self.town;
        if town.progress().over {
            return self.describe(lang);
        }
        let (day, wall, purse) = (town.day(), town.wall(), town.purse());
        let mut lines = vec![tr!(lang, "arena-show-day", day, wall, purse)];
        lines.extend(Gate::EACH.map(|gate| sum_up_gate(lang, town, gate)));
        for (offer, Offer { ware, price, .. }) in town.offers() {
            lines.push(tr!(lang, "arena-brief-offer", offer, ware = ware_name(lang, ware), price));
        }
        lines
    }

    fn topics(&self) -> Vec<String> {
        Gate::EACH.iter().map(Gate::to_string).chain([Topic::Market.to_string()]).collect()
    }

    fn topic(&self, name: &Name, lang: Lang) -> Option<Vec<String>> {
        let town = &self.town;
        let lines = match Gate::find(name.as_str()) {
            Some(gate) => gate_in_full(lang, town, gate),
            None => Topic::find(name.as_str()).map(|Topic::Market| market(lang, town))?,
        };
        Some(if town.progress().over { self.describe(lang) } else { lines })
    }
}

/// Who comes tonight and tomorrow, who meets them, and how it would end.
fn sum_up_gate(lang: Lang, town: &Town, gate: Gate) -> String {
    let tags: Vec<_> = town.garrison(gate).map(|unit| unit.tag.to_string()).collect();
    let mut sentences =
        vec![tr!(lang, "arena-brief-gate", gate, count = tags.len(), units = tags.join(", "))];
    let reading = town.reading(gate);
    if reading.total() != reading.strength {
        let figure = [short(lang, reading.total())].into_iter().chain(censored(lang, town, gate));
        let strength = figure.collect::<Vec<_>>().join(", ");
        sentences.push(tr!(lang, "arena-brief-strength", strength));
    }
    if let Some(raid) = town.tonight(gate) {
        let cost = verdict(lang, town.forecast(gate));
        sentences.push(tr!(lang, "arena-brief-tonight", raid, cost));
        sentences.extend(raid.rank().and_then(|_| describe_stakes(lang, town, gate)));
    }
    if let Some((raid, outcome)) = town.tomorrow(gate).zip(town.next_forecast(gate)) {
        sentences.push(tr!(lang, "arena-brief-tomorrow", raid, cost = verdict(lang, outcome)));
    }
    sentences.join(" ")
}

fn gate_in_full(lang: Lang, town: &Town, gate: Gate) -> Vec<String> {
    let BattleResult { loss, wounds, .. } = town.forecast(gate);
    let mut lines = vec![tr!(lang, "arena-show-gate", gate, loss, wounds)];
    lines.extend(describe_gate(lang, town, gate).iter().map(|line| format!("  {line}")));
    lines
}

fn market(lang: Lang, town: &Town) -> Vec<String> {
    let mut lines = vec![];
    for (offer, Offer { ware, price, .. }) in town.offers() {
        lines.push(tr!(lang, "arena-show-offer", offer, ware, price));
    }
    if let Ok(Mason { stones, price }) = town.repair() {
        lines.push(tr!(lang, "arena-rules-mason", stones, price));
    }
    lines.extend(town.restock_price().map(|price| tr!(lang, "arena-show-restock", price)));
    lines
}

/// `night` is a message.
fn describe_raid(lang: Lang, town: &Town, night: &str, raid: &Raid) -> Vec<String> {
    let rule = raid.rule.map(|rule| rule_and_answer(lang, rule));
    let leader = raid.leader.as_ref().map(|leader| about_leader(lang, leader, town.warlord()));
    let notes = rule.into_iter().chain(leader).chain(about_escort(lang, raid));
    let mut lines = vec![tr!(lang, night, raid = raid_in_full(lang, raid))];
    lines.extend(notes.map(|note| format!("  {note}")));
    lines
}

/// What tonight brings besides the wall's loss and the wounds.
fn describe_stakes(lang: Lang, town: &Town, gate: Gate) -> Option<String> {
    let BattleResult { stolen, felled, .. } = town.forecast(gate);
    let Some(rank) = town.tonight(gate)?.rank() else {
        return (!stolen.is_zero()).then(|| tr!(lang, "arena-show-stolen", stolen));
    };
    let name = leader_name(lang, rank, &town.warlord().id);
    let fate = tr!(lang, if felled { "arena-show-falls" } else { "arena-show-survives" }, name);
    Some(if town.is_aimed() { format!("{} {fate}", tr!(lang, "arena-show-aimed")) } else { fate })
}

fn describe_gate(lang: Lang, town: &Town, gate: Gate) -> Vec<String> {
    let mut lines = vec![];
    if let Some(raid) = town.tonight(gate) {
        lines.extend(describe_raid(lang, town, "arena-show-tonight", raid));
        lines.extend(describe_stakes(lang, town, gate));
    }
    if let Some((raid, outcome)) = town.tomorrow(gate).zip(town.next_forecast(gate)) {
        lines.extend(describe_raid(lang, town, "arena-show-tomorrow", raid));
        lines.push(tr!(lang, "arena-show-outlook", cost = verdict(lang, outcome)));
    }
    for unit in town.garrison(gate) {
        let id = match town.duty(unit) {
            Duty::Fights => "arena-show-unit",
            Duty::Forms => "arena-show-forming",
            Duty::Rests => "arena-show-resting",
        };
        lines.push(tr!(lang, id, unit = unit.tag, company = unit.company));
    }
    let support = town.support(gate);
    lines.extend(sum_in_words(lang, &town.reading(gate)));
    lines.extend(about_perks(lang, town, gate, |_| true));
    if let Some(champion) = &support.champion {
        let figures = figures(lang, &champion.company().troop);
        lines.push(tr!(lang, "arena-show-champion", name = champion.name, figures));
        if town.forecast(gate).champion_falls {
            lines.push(tr!(lang, "arena-show-champion-falls", name = champion.name));
        }
    }
    lines
}
