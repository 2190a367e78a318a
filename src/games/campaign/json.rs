//! The `data` of the campaign's `show`.

use serde::Serialize;

use super::game::{Link, Prize, View};
use crate::{
    games::gates::Gate,
    kit::{game::Progress, json::Show, text::Lang},
    rules::{
        Amount, Keyword, Name,
        arena::{FULL_VITALITY, RuneKind},
    },
};

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    progress: Progress,
    won: bool,
    purse: Amount,
    wall: Amount,
    stamps: u8,
    links: Vec<Link>,
    guard: Option<Gate>,
    prizes: Vec<ShownPrize<'a>>,
    mascots: Vec<ShownMascot<'a>>,
    nights: Vec<ShownNight>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ShownPrize<'a> {
    Rune { rune: RuneKind, n: Option<Amount> },
    Weapon { weapon: &'a Name, strength: Amount, protection: Amount },
}

#[derive(Serialize)]
struct ShownMascot<'a> {
    name: &'a Name,
    gate: Gate,
    boost: Amount,
}

#[derive(Serialize)]
struct ShownNight {
    wall: Amount,
    purse: Amount,
}

impl<'a> From<&'a Prize> for ShownPrize<'a> {
    fn from(prize: &'a Prize) -> Self {
        match prize {
            Prize::Rune(rune) => Self::Rune { rune: rune.kind(), n: rune.n() },
            Prize::Weapon(weapon) => {
                let power = weapon.power(FULL_VITALITY, false);
                Self::Weapon {
                    weapon: weapon.kind(),
                    strength: power.strength,
                    protection: power.protection,
                }
            }
        }
    }
}

impl Show for View {
    fn data(&self, _: Lang) -> impl Serialize {
        let boost = |gate| self.town.support(gate).boost;
        Shown {
            progress: self.progress,
            won: self.is_won(),
            purse: self.town.purse(),
            wall: self.town.wall(),
            stamps: self.council.stamps,
            links: Link::ALL.iter().copied().filter(|link| self.is_open(*link)).collect(),
            guard: self.council.guard,
            prizes: self.council.prizes.iter().map(Into::into).collect(),
            mascots: self
                .mascots
                .iter()
                .map(|it| ShownMascot { name: &it.name, gate: it.gate, boost: boost(it.gate) })
                .collect(),
            nights: self
                .nights
                .iter()
                .map(|night| ShownNight { wall: night.wall, purse: night.purse })
                .collect(),
        }
    }
}
