//! The reply to `arena show` in a scored game.

use serde::Serialize;

use super::{
    game::{Company, Duty, Gate, Mason, Offer, Raid, Rule, Tactic, Tag, Town, View},
    text::warlord_name,
};
use crate::{
    kit::{game::Progress, json::Show, text::Lang},
    rules::{
        Amount, Keyword, Name,
        arena::{Formation, Rune, Troop},
    },
};

#[derive(Serialize)]
struct TownData<'a> {
    #[serde(flatten)]
    progress: Progress,
    wall: Amount,
    purse: Amount,
    wage: Amount,
    room: usize,
    aimed: bool,
    restock: Option<Amount>,
    mend: Option<Mason>,
    kit: &'a Name,
    warlord: WarlordData<'a>,
    gates: [GateData<'a>; 3],
    offers: Vec<OfferData<'a>>,
}

#[derive(Serialize)]
struct WarlordData<'a> {
    id: &'a Name,
    label: String,
    tactic: Option<Tactic>,
    gate: Gate,
    guard: RaidData<'a>,
    fell: bool,
}

#[derive(Serialize)]
struct GateData<'a> {
    name: Gate,
    tonight: Option<RaidData<'a>>,
    tomorrow: Option<RaidData<'a>>,
    units: Vec<UnitData<'a>>,
    boost: Amount,
    champion: Option<ChampionData<'a>>,
    perks: Vec<PerkData<'a>>,
    forecast: ForecastData,
}

#[derive(Serialize)]
struct PerkData<'a> {
    source: &'a Name,
    acts: bool,
}

#[derive(Serialize)]
struct ForecastData {
    loss: Amount,
    slain: u32,
    through: u32,
    held: Amount,
    wounds: Amount,
    bounty: Amount,
    fled: u32,
    stolen: Amount,
    felled: bool,
}

#[derive(Serialize)]
struct ChampionData<'a> {
    name: &'a Name,
    vitality: Amount,
    strength: Amount,
    protection: Amount,
}

#[derive(Serialize)]
struct TroopData<'a> {
    race: &'a Name,
    formation: Formation,
    standing: u32,
    vitality: Amount,
    strength: Amount,
    protection: Amount,
    weapon: &'a Name,
    runes: &'a [Rune],
}

#[derive(Serialize)]
struct RaidData<'a> {
    sort: &'a Name,
    damage: Amount,
    rule: Option<Rule>,
    escort: Vec<EscortData<'a>>,
    toughness: Amount,
    /// The place of the scroll that it strikes out, from 1.
    censor: Option<u8>,
    #[serde(flatten)]
    troop: TroopData<'a>,
}

/// A shaman has no figures, since no blow reaches it.
#[derive(Serialize)]
struct EscortData<'a> {
    role: &'static str,
    rules: &'a [Rule],
    vitality: Option<Amount>,
    strength: Option<Amount>,
    protection: Option<Amount>,
}

#[derive(Serialize)]
struct CompanyData<'a> {
    holds: Amount,
    #[serde(flatten)]
    troop: TroopData<'a>,
}

#[derive(Serialize)]
struct UnitData<'a> {
    id: Tag,
    ready: bool,
    resting: bool,
    resale: Amount,
    #[serde(flatten)]
    company: CompanyData<'a>,
}

#[derive(Serialize)]
struct OfferData<'a> {
    number: usize,
    price: Amount,
    unit: Option<CompanyData<'a>>,
    rune: Option<Rune>,
}

impl Show for View {
    fn data(&self, lang: Lang) -> impl Serialize {
        let town = &self.town;
        let warlord = town.warlord();
        TownData {
            progress: town.progress(),
            wall: town.wall(),
            purse: town.purse(),
            wage: town.tuning().wage,
            room: town.tuning().room,
            aimed: town.is_aimed(),
            restock: town.restock_price(),
            mend: town.repair().ok(),
            kit: town.kit(),
            warlord: WarlordData {
                id: &warlord.id,
                label: warlord_name(lang, &warlord.id),
                tactic: warlord.tactic,
                gate: warlord.gate,
                guard: raid(&warlord.guard),
                fell: town.warlord_fell(),
            },
            gates: Gate::EACH.map(|name| gate(town, name)),
            offers: town.offers().map(|(number, on_sale)| offer(number, on_sale)).collect(),
        }
    }
}

fn gate(town: &Town, name: Gate) -> GateData<'_> {
    let support = town.support(name);
    let outcome = town.forecast(name);
    let units = town.garrison(name).map(|unit| UnitData {
        id: unit.tag,
        ready: town.duty(unit) == Duty::Fights,
        resting: unit.resting,
        resale: town.resale(unit),
        company: company(&unit.company),
    });
    let acting = town.acting(name);
    let perks = support.perks.iter();
    let perks = perks.map(|perk| PerkData { source: &perk.source, acts: acting.contains(&perk) });
    GateData {
        name,
        tonight: town.tonight(name).map(raid),
        tomorrow: town.tomorrow(name).map(raid),
        units: units.collect(),
        boost: town.reading(name).boost(),
        champion: support.champion.as_ref().map(|champion| {
            let power = champion.company().troop.power();
            ChampionData {
                name: &champion.name,
                vitality: champion.vitality,
                strength: power.strength,
                protection: power.protection,
            }
        }),
        perks: perks.collect(),
        forecast: ForecastData {
            loss: outcome.loss,
            slain: outcome.slain,
            through: outcome.through,
            held: outcome.held,
            wounds: outcome.wounds,
            bounty: outcome.bounty,
            fled: outcome.fled,
            stolen: outcome.stolen,
            felled: outcome.felled,
        },
    }
}

fn offer(number: usize, offer: &Offer) -> OfferData<'_> {
    OfferData { number, price: offer.price, unit: offer.company().map(company), rune: offer.rune() }
}

fn raid(raid: &Raid) -> RaidData<'_> {
    let shaman = raid.shaman.then_some(EscortData {
        role: "shaman",
        rules: &[Rule::Rally],
        vitality: None,
        strength: None,
        protection: None,
    });
    let leader = raid.leader.as_ref().map(|leader| EscortData {
        role: leader.rank.keyword(),
        rules: &leader.rules,
        vitality: Some(leader.vitality),
        strength: Some(leader.power.strength),
        protection: Some(leader.power.protection),
    });
    RaidData {
        sort: &raid.sort,
        damage: raid.damage,
        rule: raid.rule,
        escort: shaman.into_iter().chain(leader).collect(),
        toughness: raid.toughness,
        censor: raid.censor.map(|place| place.saturating_add(1)),
        troop: TroopData { vitality: raid.vitality(), ..troop(&raid.race, &raid.troop) },
    }
}

fn company(company: &Company) -> CompanyData<'_> {
    CompanyData { holds: company.held(), troop: troop(&company.race, &company.troop) }
}

fn troop<'a>(race: &'a Name, troop: &'a Troop) -> TroopData<'a> {
    let power = troop.power();
    TroopData {
        race,
        formation: troop.formation,
        standing: troop.standing(),
        vitality: troop.vitality(),
        strength: power.strength,
        protection: power.protection,
        weapon: troop.weapon.kind(),
        runes: troop.weapon.runes(),
    }
}
