//! The `data` of the Workshop's arena.

use serde::Serialize;

use crate::{
    games::workshop::game::arena::View,
    kit::{
        json::{Data, Show, data},
        text::Lang,
    },
    rules::{
        Amount, Keyword, Name, Text,
        arena::{Arena, Body, Event, Forged, Power, Thing, Unit},
    },
};

#[derive(Serialize)]
struct ArenaData<'a> {
    /// The selected player's purse.
    purse: Amount,
    fatigue: bool,
    units: Vec<&'a Name>,
    weapons: Vec<&'a Name>,
    /// The vitality of all the units together, by which a replay's frames notice a changed blow.
    vitality: Amount,
    player: &'a Name,
    players: Vec<PlayerData<'a>>,
}

#[derive(Serialize)]
struct PlayerData<'a> {
    name: &'a Name,
    purse: Amount,
    units: Vec<&'a Name>,
}

#[derive(Serialize)]
struct WeaponData<'a> {
    name: &'a Name,
    kind: &'a Name,
    #[serde(flatten)]
    power: Power,
}

#[derive(Serialize)]
struct UnitData<'a> {
    name: &'a Name,
    kind: &'a str,
    #[serde(flatten)]
    power: Power,
    vitality: Amount,
    #[serde(flatten)]
    body: BodyData<'a>,
    owner: &'a Name,
}

#[derive(Serialize)]
#[serde(untagged)]
enum BodyData<'a> {
    Fighter {
        #[serde(rename = "trait")]
        feature: &'a Text,
        weapon: &'a Name,
    },
    Group {
        members: Vec<&'a Name>,
    },
}

#[derive(Serialize)]
struct BlowData {
    damage: Amount,
}

impl Show for View {
    fn data(&self, _: Lang) -> impl Serialize {
        let roster = self.arena.roster();
        let players = self.arena.players();
        let units: Vec<_> = roster.free_units().map(|(_, unit)| unit).collect();
        let each_player = players.all().map(|(id, player)| {
            let units = self.units_of(id).iter().map(|unit| &roster.unit(*unit).name).collect();
            PlayerData { name: &player.name, purse: player.purse, units }
        });
        ArenaData {
            purse: players.selected().purse,
            fatigue: self.arena.fatigue(),
            units: units.iter().map(|unit| &unit.name).collect(),
            weapons: roster.weapons().map(|(_, forged)| &forged.name).collect(),
            vitality: units.iter().map(|unit| roster.figures(unit, false).vitality).sum(),
            player: &players.selected().name,
            players: each_player.collect(),
        }
    }
}

/// The `data` of `arena show NAME`.
pub fn thing(view: &View, thing: Thing) -> Data {
    let arena = &view.arena;
    match thing {
        Thing::Unit(id) => data(&unit_data(arena, arena.roster().unit(id))),
        Thing::Weapon(id) => data(&weapon_data(arena, arena.roster().forged(id))),
    }
}

fn weapon_data<'a>(arena: &Arena, forged: &'a Forged) -> WeaponData<'a> {
    let power = arena.roster().forged_power(forged);
    WeaponData { name: &forged.name, kind: forged.weapon.kind(), power }
}

fn unit_data<'a>(arena: &'a Arena, unit: &'a Unit) -> UnitData<'a> {
    let roster = arena.roster();
    let (kind, body) = match &unit.body {
        Body::Fighter(fighter) => {
            let weapon = fighter.forged.map_or(fighter.own.kind(), |id| &roster.forged(id).name);
            (fighter.race.as_str(), BodyData::Fighter { feature: &fighter.feature, weapon })
        }
        Body::Group(group) => {
            let members = roster.members(group).map(|(_, member)| &member.name).collect();
            (group.formation.keyword(), BodyData::Group { members })
        }
    };
    let figures = roster.figures(unit, arena.fatigue());
    UnitData {
        name: &unit.name,
        kind,
        power: figures.power,
        vitality: figures.vitality,
        body,
        owner: &arena.owner(unit).name,
    }
}

pub fn arena_reply(event: &Event) -> Option<Data> {
    let Event::Struck { blow, .. } = event else { return None };
    Some(data(&BlowData { damage: blow.damage() }))
}
