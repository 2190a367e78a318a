//! Weapons, finds and sites, as `hero show` gives them.

use serde::Serialize;

use crate::{
    games::hero::game::{self, Layer, Sort, Thing, View},
    rules::{Amount, Name, arena, arena::RuneKind, hero::Position},
};

#[derive(Serialize)]
pub struct Weapon<'a> {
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
pub struct Find<'a> {
    name: Sort,
    weight: u8,
    gold: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    weapon: Option<Weapon<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rune: Option<Rune>,
}

#[derive(Serialize)]
pub struct Site<'a> {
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

fn rune(rune: &arena::Rune) -> Rune {
    Rune { kind: rune.kind(), n: rune.n() }
}

pub fn weapon(weapon: &arena::Weapon, vitality: u8) -> Weapon<'_> {
    let arena::Power { strength, protection } = game::power(weapon, vitality);
    Weapon {
        kind: weapon.kind(),
        strength,
        protection,
        runes: weapon.runes().iter().map(rune).collect(),
    }
}

pub fn finds(finds: &[game::Find], hp: u8) -> Vec<Find<'_>> {
    let shown = finds.iter().map(|find| Find {
        name: find.thing.sort(),
        weight: find.weight,
        gold: find.gold(),
        weapon: if let Thing::Weapon(it) = &find.thing { Some(weapon(it, hp)) } else { None },
        rune: if let Thing::Rune(it) = &find.thing { Some(rune(it)) } else { None },
    });
    shown.collect()
}

pub fn site<'a>(view: &View, site: &'a game::Site) -> Site<'a> {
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
