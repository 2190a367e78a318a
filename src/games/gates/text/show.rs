//! The whole town in sentences, for `arena show`.

use super::names::{figures, kit_story, raid_in_full, the_gate, warlord_name, warlord_twist};
use crate::{
    games::gates::game::{Event, Gate, Offer, Outcome, Town, View},
    kit::text::{Describe, Lang, Say, tr},
    rules::Amount,
};

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        let town = &self.town;
        let warlord = town.warlord();
        let wall = town.wall();
        if town.progress().over {
            return vec![Event::Ended { night: town.day(), wall }.say(lang)];
        }
        let mut lines = vec![
            tr!(lang, "gates-show-day", day = town.day(), wall, purse = town.purse()),
            tr!(
                lang,
                "gates-show-warlord",
                name = warlord_name(lang, &warlord.id),
                gate = the_gate(lang, warlord.gate),
                guard = raid_in_full(lang, &warlord.guard),
            ),
            warlord_twist(lang, &warlord.id),
        ];
        if town.day() == 1 {
            lines.push(kit_story(lang, town.kit()));
        }
        for gate in Gate::EACH {
            let Outcome { loss, wounds, .. } = town.forecast(gate);
            lines.push(tr!(lang, "gates-show-gate", gate, loss, wounds));
            lines.extend(describe_gate(lang, town, gate).iter().map(|line| format!("  {line}")));
        }
        for (offer, Offer { ware, price }) in town.offers() {
            lines.push(tr!(lang, "gates-show-offer", offer, ware, price));
        }
        lines
    }
}

fn describe_gate(lang: Lang, town: &Town, gate: Gate) -> Vec<String> {
    let mut lines = vec![];
    if let Some(raid) = town.tonight(gate) {
        lines.push(tr!(lang, "gates-show-tonight", raid = raid_in_full(lang, raid)));
    }
    if let Some(raid) = town.tomorrow(gate) {
        lines.push(tr!(lang, "gates-show-tomorrow", raid = raid_in_full(lang, raid)));
    }
    for unit in town.garrison(gate) {
        let id = if unit.is_ready() { "gates-show-unit" } else { "gates-show-forming" };
        lines.push(tr!(lang, id, unit = unit.tag, company = unit.company));
    }
    let support = town.support(gate);
    if support.boost != Amount::ONE {
        lines.push(tr!(lang, "gates-show-boost", boost = support.boost));
    }
    if let Some(champion) = &support.champion {
        let figures = figures(lang, &champion.company().troop);
        lines.push(tr!(lang, "gates-show-champion", name = champion.name, figures));
    }
    lines
}
