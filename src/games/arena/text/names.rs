//! What each thing is called.

use super::scroll::figure;
use crate::{
    games::arena::game::{Company, Cost, Gate, Raid, Rank, Speech, Tag, Ware},
    kit::text::{Lang, Say, rune_words, said_by_keyword, tr},
    rules::{
        Amount, Name,
        arena::{Formation, Power, Rune, Troop},
        content::Sort,
    },
};

said_by_keyword! { Gate => "arena-gate-" }

impl Say for Tag {
    fn say(&self, _: Lang) -> String {
        self.to_string()
    }
}

/// The words for an id from the tuning, which a save may carry from another version.
fn entry(lang: Lang, family: &str, id: &Name) -> String {
    lang.try_message(&format!("{family}{id}")).unwrap_or_else(|| id.to_string())
}

/// `4 orcs`. What a pack added with no plural reads `4 × goblin`.
pub fn counted(lang: Lang, id: &Name, count: u32) -> String {
    let words = |part| {
        [Sort::Race, Sort::Raider]
            .into_iter()
            .find_map(|it| lang.packs_words(it, id.as_str(), part))
    };
    let (one, many) = (words(|guise| &guise.names), words(|guise| &guise.plural));
    let message = format!("arena-count-{id}");
    if one.is_none() && many.is_none() && lang.has(&message) {
        return tr!(lang, message, count);
    }
    let one = one.unwrap_or_else(|| id.to_string());
    match many {
        Some(many) => tr!(lang, "pack-counted", count, one, many),
        None => format!("{count} × {one}"),
    }
}

pub fn warlord_name(lang: Lang, warlord: &Name) -> String {
    entry(lang, "arena-warlord-", warlord)
}

/// It starts a sentence.
pub fn leader_name(lang: Lang, rank: Rank, warlord: &Name) -> String {
    match rank {
        Rank::Lieutenant => tr!(lang, "arena-the-lieutenant"),
        Rank::Warlord => warlord_name(lang, warlord),
    }
}

pub fn warlord_twist(lang: Lang, warlord: &Name) -> String {
    entry(lang, "arena-twist-", warlord)
}

/// Between quotation marks.
pub fn warlord_words(lang: Lang, warlord: &Name, speech: Speech) -> Option<String> {
    let line = lang.try_message(&format!("arena-speech-{warlord}-{speech}"))?;
    Some(tr!(lang, "arena-quoted", line))
}

/// The words, after the name of the warlord who says them.
pub fn warlord_line(lang: Lang, warlord: &Name, speech: Speech) -> String {
    let line = warlord_words(lang, warlord, speech);
    let name = warlord_name(lang, warlord);
    line.map(|line| tr!(lang, "arena-spoke", name, line)).unwrap_or_default()
}

pub fn kit_story(lang: Lang, kit: &Name) -> String {
    entry(lang, "arena-kit-", kit)
}

/// `West`.
pub fn gate_name(lang: Lang, gate: Gate) -> String {
    tr!(lang, format!("arena-lane-{gate}"))
}

/// `the west gate`.
pub fn the_gate(lang: Lang, gate: Gate) -> String {
    tr!(lang, format!("arena-the-{gate}"))
}

/// `4 orcs`, or `general`.
pub fn headcount(lang: Lang, company: &Company) -> String {
    if company.is_general() {
        tr!(lang, "arena-general")
    } else {
        counted(lang, &company.race, company.troop.standing())
    }
}

/// `your 4 orcs`, or `your general`.
pub fn yours(lang: Lang, company: &Company) -> String {
    if company.is_general() {
        return tr!(lang, "arena-your-general");
    }
    tr!(lang, "arena-yours", count = company.troop.standing(), members = headcount(lang, company))
}

/// `4 orcs`, or `amplified rune`.
pub fn ware_name(lang: Lang, ware: &Ware) -> String {
    match ware {
        Ware::Company(company) => headcount(lang, company),
        Ware::Rune(rune) => tr!(lang, "arena-name-rune", kind = rune.kind()),
    }
}

/// `holds`, or each loss: `wall −6`, `coins −8`, `hero KO`.
pub fn verdict(lang: Lang, cost: impl Into<Cost>) -> String {
    let Cost { wall: loss, coins: stolen, champion_falls } = cost.into();
    let wall = (!loss.is_zero()).then(|| tr!(lang, "arena-cost", loss));
    let coins = (!stolen.is_zero()).then(|| tr!(lang, "arena-cost-coins", stolen));
    let hero = champion_falls.then(|| tr!(lang, "arena-cost-hero"));
    let costs: Vec<_> = [wall, coins, hero].into_iter().flatten().collect();
    if costs.is_empty() { tr!(lang, "arena-holds") } else { costs.join(", ") }
}

/// The same beside a gate's name, where two losses have room only as `−6, KO`.
pub fn short_verdict(lang: Lang, cost: impl Into<Cost>) -> String {
    let cost = cost.into();
    let loss = cost.wall + cost.coins;
    if cost.champion_falls && !loss.is_zero() {
        tr!(lang, "arena-cost-both", loss)
    } else {
        verdict(lang, cost)
    }
}

/// What a rune does, in a full sentence.
pub fn rune_effect(lang: Lang, rune: Rune) -> String {
    rune_words("arena-rune-", rune, lang)
}

/// `a horde of 4 orcs`.
pub(super) fn formed(lang: Lang, race: &Name, formation: Formation, heads: u32) -> String {
    let members = counted(lang, race, heads);
    tr!(lang, format!("arena-formed-{formation}"), members)
}

pub(super) fn figures(lang: Lang, troop: &Troop) -> String {
    figures_with(lang, troop, troop.vitality())
}

fn figures_with(lang: Lang, troop: &Troop, vitality: Amount) -> String {
    let Power { strength, protection } = troop.power();
    let mut parts =
        vec![tr!(lang, "arena-figures", strength, protection, vitality = figure(lang, vitality))];
    parts.extend(troop.weapon.runes().iter().map(|rune| rune.say(lang)));
    parts.join(", ")
}

impl Say for Company {
    fn say(&self, lang: Lang) -> String {
        let Self { race, troop, .. } = self;
        let name = formed(lang, race, troop.formation, troop.standing());
        let line = format!("{name} ({})", figures(lang, troop));
        if self.held().is_zero() {
            line
        } else {
            tr!(lang, "arena-holding", line, held = self.held())
        }
    }
}

impl Say for Raid {
    fn say(&self, lang: Lang) -> String {
        counted(lang, &self.sort, self.troop.standing())
    }
}

pub fn raid_in_full(lang: Lang, raid: &Raid) -> String {
    let figures = figures_with(lang, &raid.troop, raid.vitality());
    let id = if raid.steals() { "arena-raid-theft" } else { "arena-raid" };
    tr!(lang, id, raiders = raid.say(lang), figures, damage = raid.damage)
}

impl Say for Ware {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Company(company) => tr!(lang, "arena-ware-company", company),
            Self::Rune(rune) => {
                tr!(lang, "arena-ware-rune", rune, effect = rune_effect(lang, *rune))
            }
        }
    }
}
