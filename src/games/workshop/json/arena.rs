//! The `data` of the Workshop's arena.

use serde::Serialize;

use crate::{
    games::workshop::game::arena::View,
    kit::{
        json::{Data, Show, data},
        text::Lang,
    },
    rules::{
        Amount, Name, Text,
        arena::{self, Body, Power, Thing},
    },
};

impl Show for View {
    fn data(&self, _: Lang) -> impl Serialize {
        #[derive(Serialize)]
        struct Arena<'a> {
            purse: Amount,
            fatigue: bool,
            units: Vec<&'a Name>,
            weapons: Vec<&'a Name>,
            /// Of all the units together, so that a replay's frames notice a changed blow.
            vitality: Amount,
        }
        let roster = self.arena.roster();
        Arena {
            purse: self.arena.purse(),
            fatigue: self.arena.fatigue(),
            units: roster.free_units().map(|(_, unit)| &unit.name).collect(),
            weapons: roster.armoury().iter().map(|forged| &forged.name).collect(),
            vitality: roster.free_units().map(|(id, _)| roster.figures(id, false).vitality).sum(),
        }
    }
}

pub fn thing(view: &View, thing: Thing) -> Data {
    #[derive(Default, Serialize)]
    struct Shown<'a> {
        name: &'a str,
        kind: String,
        strength: Amount,
        protection: Amount,
        #[serde(skip_serializing_if = "Option::is_none")]
        vitality: Option<Amount>,
        #[serde(rename = "trait", skip_serializing_if = "Option::is_none")]
        feature: Option<&'a Text>,
        #[serde(skip_serializing_if = "Option::is_none")]
        weapon: Option<&'a Name>,
        #[serde(skip_serializing_if = "Option::is_none")]
        members: Option<Vec<&'a Name>>,
    }
    let roster = view.arena.roster();
    let (Power { strength, protection }, shown) = match thing {
        Thing::Weapon(id) => {
            let forged = roster.forged(id);
            let shown = Shown {
                name: forged.name.as_str(),
                kind: forged.weapon.kind().to_string(),
                ..Shown::default()
            };
            (forged.weapon.power(roster.wielder_vitality(forged), false), shown)
        }
        Thing::Unit(id) => {
            let unit = roster.unit(id);
            let figures = roster.figures(id, view.arena.fatigue());
            let shown = Shown {
                name: unit.name.as_str(),
                vitality: Some(figures.vitality),
                ..Shown::default()
            };
            let shown = match &unit.body {
                Body::Fighter(fighter) => {
                    let weapon = Some(
                        fighter.forged.map_or(fighter.own.kind(), |id| &roster.forged(id).name),
                    );
                    Shown {
                        kind: fighter.race.to_string(),
                        feature: Some(&fighter.feature),
                        weapon,
                        ..shown
                    }
                }
                Body::Group(group) => {
                    let members = Some(
                        group.members.iter().map(|member| &roster.unit(*member).name).collect(),
                    );
                    Shown { kind: group.formation.to_string(), members, ..shown }
                }
            };
            (figures.power, shown)
        }
    };
    data(&Shown { strength, protection, ..shown })
}

pub fn arena_reply(event: &arena::Event) -> Option<Data> {
    #[derive(Serialize)]
    struct Struck {
        damage: Amount,
    }
    let arena::Event::Struck { blow, .. } = event else { return None };
    Some(data(&Struck { damage: blow.damage() }))
}
