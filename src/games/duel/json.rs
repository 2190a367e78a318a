//! The `data` of the Duel's replies.

use serde::Serialize;

use super::game::{
    Command, Event, Field, Ground, Move, Offer, Side, Talent, Unit, UnitId, View, Ware,
};
use crate::{
    kit::{
        game::{Lang, Print},
        json::{Data, Show, data},
    },
    rules::{
        Amount, Name,
        arena::{Formation, Power, Rune},
    },
};

#[derive(Serialize)]
struct DuelData<'a> {
    over: bool,
    phase: &'static str,
    round: u8,
    ground: Ground,
    turn: Option<&'a Name>,
    players: [PlayerData<'a>; 2],
    offers: Vec<OfferData<'a>>,
    winner: Option<&'a Name>,
    score: Amount,
    lost: bool,
}

#[derive(Serialize)]
struct PlayerData<'a> {
    name: &'a Name,
    purse: Amount,
    standing: u32,
    vitality: Amount,
    passed: bool,
    units: Vec<UnitData<'a>>,
}

#[derive(Serialize)]
struct TroopData<'a> {
    race: &'a Name,
    talent: Option<Talent>,
    formation: Formation,
    standing: u32,
    vitality: Amount,
    strength: Amount,
    protection: Amount,
    weapon: &'a Name,
    runes: &'a [Rune],
}

#[derive(Serialize)]
struct UnitData<'a> {
    id: Name,
    name: Option<&'a Name>,
    weapon_name: Option<&'a Name>,
    #[serde(flatten)]
    troop: TroopData<'a>,
    ready: bool,
    exposed: bool,
    felled: u32,
}

#[derive(Serialize)]
struct OfferData<'a> {
    number: usize,
    price: Amount,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<TroopData<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rune: Option<Rune>,
}

fn troop(Unit { race, troop, talent, .. }: &Unit, power: Power) -> TroopData<'_> {
    TroopData {
        race,
        talent: *talent,
        formation: troop.formation,
        standing: troop.standing(),
        vitality: troop.vitality(),
        strength: power.strength,
        protection: power.protection,
        weapon: troop.weapon.kind(),
        runes: troop.weapon.runes(),
    }
}

fn unit(field: &Field, id: UnitId) -> UnitData<'_> {
    let unit = field.unit(id);
    UnitData {
        id: id.letter(),
        name: unit.name.as_ref(),
        weapon_name: unit.weapon_name.as_ref(),
        troop: troop(unit, field.power(id)),
        ready: unit.is_ready(),
        exposed: unit.is_exposed,
        felled: unit.felled,
    }
}

fn offer((index, offer): (usize, &Offer)) -> OfferData<'_> {
    let (unit, rune) = match &offer.ware {
        Ware::Unit(unit) => (Some(troop(unit, unit.troop.power())), None),
        Ware::Rune(rune) => (None, Some(*rune)),
    };
    OfferData { number: index + 1, price: offer.price, unit, rune }
}

fn player(field: &Field, side: Side) -> PlayerData<'_> {
    let army = field.army(side);
    PlayerData {
        name: &army.player.name,
        purse: army.player.purse,
        standing: army.standing(),
        vitality: army.vitality(),
        passed: army.has_passed,
        units: field.units(side).map(|(id, _)| unit(field, id)).collect(),
    }
}

impl Show for View {
    fn data(&self, _: Lang) -> impl Serialize {
        let field = &self.field;
        let name = |side| &field.army(side).player.name;
        DuelData {
            over: field.is_over,
            phase: if field.is_muster() { "muster" } else { "battle" },
            round: field.round,
            ground: field.ground,
            turn: (!field.is_over).then(|| name(field.turn)),
            players: [Side::Blue, Side::Red].map(|side| player(field, side)),
            offers: field.offers().map(offer).collect(),
            winner: field.winner().map(name),
            score: field.progress().score,
            lost: field.progress().lost,
        }
    }
}

#[derive(Serialize)]
struct MoveData<'a> {
    player: &'a Name,
    command: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<Amount>,
}

#[derive(Serialize)]
struct Reply<'a> {
    /// Of the command's own blow.
    #[serde(skip_serializing_if = "Option::is_none")]
    damage: Option<Amount>,
    moves: Vec<MoveData<'a>>,
}

/// The moves that were made: the command's own, and then the rival's.
pub fn reply(events: &[Event]) -> Data {
    let moves = events.iter().filter_map(Event::as_move).map(|(turn, field)| MoveData {
        player: &field.army(field.turn).player.name,
        command: Command::from(turn).print(),
        damage: match turn {
            Move::Attack { attacker, target } => {
                Some(field.forecast(attacker, target).blow.damage())
            }
            Move::Buy { .. } | Move::Bind { .. } | Move::Pass => None,
        },
    });
    let moves: Vec<_> = moves.collect();
    data(&Reply { damage: moves.first().and_then(|own| own.damage), moves })
}
