//! `hero show` in the scored games.

mod things;

use serde::Serialize;
use uuid::Uuid;

use self::things::{Find, Site, Weapon, finds, site, weapon};
use super::{
    game,
    game::{Aim, Bed, Ground, HEIGHT, Task, Trade, View, WIDTH},
    text::{errands, journal},
};
use crate::{
    kit::{game::Progress, json::Show, text::Lang},
    rules::{
        Name,
        hero::{Position, Status},
    },
};

#[derive(Serialize)]
struct HeroGame<'a> {
    #[serde(flatten)]
    progress: Progress,
    id: Uuid,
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
    journal: Vec<String>,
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
struct Errand<'a> {
    id: &'a Name,
    task: Task,
    label: String,
    /// Its reward, in words.
    text: Option<String>,
    last_day: u8,
    #[serde(flatten)]
    at: Position,
    carried: bool,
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

fn errand(standing: game::OpenErrand<'_>, lang: Lang) -> Errand<'_> {
    let game::OpenErrand { errand, at, is_carried } = standing;
    Errand {
        id: &errand.id,
        task: errand.task,
        label: errands::title(errand, lang),
        text: errands::reward(errand, lang),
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
        HeroGame {
            progress: self.progress,
            id: self.character.id(),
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
            journal: journal::entries(self, lang),
            tuning: tuning(self),
        }
    }
}
