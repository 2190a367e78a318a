//! The reply to `arena show` in a scored game.

use serde::Serialize;

use super::{
    game::{Company, Gate, Offer, Raid, Tactic, Tag, Town, View},
    text::warlord_name,
};
use crate::{
    kit::{game::Progress, json::Show, text::Lang},
    rules::{
        Amount, Name,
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
}

#[derive(Serialize)]
struct GateData<'a> {
    name: Gate,
    tonight: Option<RaidData<'a>>,
    tomorrow: Option<RaidData<'a>>,
    units: Vec<UnitData<'a>>,
    boost: Amount,
    champion: Option<ChampionData<'a>>,
    forecast: ForecastData,
}

#[derive(Serialize)]
struct ForecastData {
    loss: Amount,
    slain: u32,
    through: u32,
    held: Amount,
    wounds: Amount,
    bounty: Amount,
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
    #[serde(flatten)]
    troop: TroopData<'a>,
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
            kit: town.kit(),
            warlord: WarlordData {
                id: &warlord.id,
                label: warlord_name(lang, &warlord.id),
                tactic: warlord.tactic,
                gate: warlord.gate,
                guard: raid(&warlord.guard),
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
        ready: unit.is_ready(),
        company: company(&unit.company),
    });
    GateData {
        name,
        tonight: town.tonight(name).map(raid),
        tomorrow: town.tomorrow(name).map(raid),
        units: units.collect(),
        boost: support.boost,
        champion: support.champion.as_ref().map(|champion| {
            let power = champion.company().troop.power();
            ChampionData {
                name: &champion.name,
                vitality: champion.vitality,
                strength: power.strength,
                protection: power.protection,
            }
        }),
        forecast: ForecastData {
            loss: outcome.loss,
            slain: outcome.slain,
            through: outcome.through,
            held: outcome.held,
            wounds: outcome.wounds,
            bounty: outcome.bounty,
        },
    }
}

fn offer(number: usize, offer: &Offer) -> OfferData<'_> {
    OfferData { number, price: offer.price, unit: offer.company().map(company), rune: offer.rune() }
}

fn raid(raid: &Raid) -> RaidData<'_> {
    RaidData { sort: &raid.sort, damage: raid.damage, troop: troop(&raid.race, &raid.troop) }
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
