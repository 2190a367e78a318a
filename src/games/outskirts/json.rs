//! `hero show` in the scored games.

use serde::Serialize;

use super::{
    game,
    game::{Aim, Bed, Ground, HEIGHT, Layer, Sort, Task, Thing, Trade, View, WIDTH},
    text::errands,
};
use crate::{
    kit::{game::Progress, json::Show, text::Lang},
    rules::{
        Amount, Name, arena,
        arena::RuneKind,
        hero::{Position, Status},
    },
};

#[derive(Serialize)]
struct Outskirts<'a> {
    #[serde(flatten)]
    progress: Progress,
    name: &'a Name,
    hp: u8,
    status: Status,
    #[serde(flatten)]
    at: Position,
    at_home: bool,
    latency_ms: u32,
    steps: u16,
    steps_tomorrow: u16,
    back: u16,
    cold: u8,
    gold: u32,
    carried: u32,
    capacity: u32,
    load: u32,
    weapon: Weapon<'a>,
    items: Vec<Find<'a>>,
    ground: Vec<Find<'a>>,
    gate: Position,
    map: Vec<String>,
    sites: Vec<Site<'a>>,
    spots: Vec<Spot>,
    errands: Vec<Errand<'a>>,
    townsfolk: Vec<Contact<'a>>,
    dusks: Vec<Dusk>,
    #[serde(rename = "terms")]
    tuning: Tuning,
}

#[derive(Serialize)]
struct Dusk {
    gold: u32,
    hp: u8,
    bed: Bed,
}

#[derive(Serialize)]
struct Tuning {
    goal: u16,
    steps: u16,
    rest: u8,
    salve: u8,
    cave_in: u8,
    dig_steps: u8,
    ask_steps: u8,
}

#[derive(Serialize)]
struct Weapon<'a> {
    kind: &'a Name,
    strength: Amount,
    protection: Amount,
    runes: Vec<Rune>,
}

#[derive(Serialize)]
struct Rune {
    kind: RuneKind,
    n: Option<Amount>,
}

#[derive(Serialize)]
struct Find<'a> {
    name: Sort,
    weight: u8,
    gold: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    weapon: Option<Weapon<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rune: Option<Rune>,
}

#[derive(Serialize)]
struct Site<'a> {
    #[serde(flatten)]
    at: Position,
    finds: Vec<Find<'a>>,
    foe: Option<Foe<'a>>,
    cache: Option<Vec<Dig>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tunnel: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spadework: Option<u8>,
}

#[derive(Serialize)]
struct Errand<'a> {
    id: &'a Name,
    task: Task,
    label: String,
    reward: Option<String>,
    last_day: u8,
    #[serde(flatten)]
    at: Position,
    carried: bool,
}

#[derive(Serialize)]
struct Dig {
    gold: u8,
    risk: u8,
}

#[derive(Serialize)]
struct Foe<'a> {
    race: &'a Name,
    vitality: u8,
    weapon: Weapon<'a>,
    forecast: Forecast,
}

#[derive(Serialize)]
struct Forecast {
    won: bool,
    hp: u8,
    steps: u16,
}

#[derive(Serialize)]
struct Spot {
    #[serde(flatten)]
    at: Position,
    kind: &'static str,
    steps: u16,
    back: u16,
    fog: usize,
}

#[derive(Serialize)]
struct Contact<'a> {
    trade: Trade,
    name: &'a Name,
    online: bool,
    can_ask: bool,
}

fn rune(rune: &arena::Rune) -> Rune {
    Rune { kind: rune.kind(), n: rune.n() }
}

fn weapon(weapon: &arena::Weapon, vitality: u8) -> Weapon<'_> {
    let arena::Power { strength, protection } = game::power(weapon, vitality);
    Weapon {
        kind: weapon.kind(),
        strength,
        protection,
        runes: weapon.runes().iter().map(rune).collect(),
    }
}

fn finds(finds: &[game::Find], hp: u8) -> Vec<Find<'_>> {
    let shown = finds.iter().map(|find| Find {
        name: find.thing.sort(),
        weight: find.weight,
        gold: find.gold(),
        weapon: if let Thing::Weapon(it) = &find.thing { Some(weapon(it, hp)) } else { None },
        rune: if let Thing::Rune(it) = &find.thing { Some(rune(it)) } else { None },
    });
    shown.collect()
}

fn site<'a>(view: &View, site: &'a game::Site) -> Site<'a> {
    let foe = site.foe.as_ref().map(|foe| {
        let game::Forecast { won, hp, steps, .. } = view.forecast(foe);
        Foe {
            race: &foe.race,
            vitality: foe.vitality,
            weapon: weapon(&foe.weapon, foe.vitality),
            forecast: Forecast { won, hp, steps },
        }
    });
    let dig = |Layer { gold, risk }| Dig { gold, risk };
    let cache = site.cache.as_ref().map(|cache| cache.odds().map(dig).collect());
    let game::Site { at, tunnel, spadework, .. } = *site;
    Site { at, finds: finds(&site.finds, view.hp), foe, cache, tunnel, spadework }
}

fn errand(standing: game::Standing<'_>, lang: Lang) -> Errand<'_> {
    let game::Standing { errand, at, is_carried } = standing;
    Errand {
        id: &errand.id,
        task: errand.task,
        label: errands::title(errand, lang),
        reward: errands::reward(errand, lang),
        last_day: errand.last_day,
        at,
        carried: is_carried,
    }
}

fn spot(spot: &game::Spot) -> Spot {
    let kind = match spot.aim {
        Aim::Gate => "gate",
        Aim::Site => "site",
        Aim::Lookout { .. } => "lookout",
    };
    Spot { at: spot.at, kind, steps: spot.steps, back: spot.back, fog: spot.fog() }
}

fn contact(contact: &game::Contact) -> Contact<'_> {
    let game::Contact { trade, name, online, askable } = contact;
    Contact { trade: *trade, name, online: *online, can_ask: *askable }
}

fn dusk(dusk: &game::Dusk) -> Dusk {
    Dusk { gold: dusk.gold, hp: dusk.hp, bed: dusk.bed }
}

fn tuning(view: &View) -> Tuning {
    let known = view.tuning;
    Tuning {
        goal: known.goal,
        steps: known.steps,
        rest: known.rest,
        salve: known.salve,
        cave_in: known.cave_in,
        dig_steps: known.dig_steps,
        ask_steps: known.ask_steps,
    }
}

fn letter(ground: Option<Ground>) -> char {
    match ground {
        None => '?',
        Some(Ground::Grass) => '.',
        Some(Ground::Wood) => 'T',
        Some(Ground::Bridge) => '=',
        Some(Ground::Water) => '~',
        Some(Ground::Rock) => '^',
        Some(Ground::Wall) => '#',
        Some(Ground::Gate) => 'G',
    }
}

impl Show for View {
    fn data(&self, lang: Lang) -> impl Serialize {
        let row = |y| (0..WIDTH).map(|x| letter(self.chart.get(Position { x, y }))).collect();
        Outskirts {
            progress: self.progress,
            name: &self.name,
            hp: self.hp,
            status: self.status,
            at: self.at,
            at_home: self.at_home,
            latency_ms: self.latency,
            steps: self.steps,
            steps_tomorrow: self.steps_tomorrow(),
            back: self.back,
            cold: self.cold(),
            gold: self.gold,
            carried: self.carried(),
            capacity: self.capacity,
            load: self.load(),
            weapon: weapon(&self.weapon, self.hp),
            items: finds(&self.bag, self.hp),
            ground: finds(self.ground(), self.hp),
            gate: self.gate,
            map: (0..HEIGHT).map(row).collect(),
            sites: self.sites.iter().map(|it| site(self, it)).collect(),
            spots: self.spots.iter().map(spot).collect(),
            errands: self.errands().into_iter().map(|it| errand(it, lang)).collect(),
            townsfolk: self.townsfolk.iter().map(contact).collect(),
            dusks: self.dusks.iter().map(dusk).collect(),
            tuning: tuning(self),
        }
    }
}
