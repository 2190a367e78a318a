//! The Duel's numbers, and the market that a seed deals from them.

use std::{cmp::Reverse, collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use super::{
    Ground, Talent,
    pieces::{Offer, Unit, Ware},
};
use crate::{
    kit::game::{ByLevel, Deal, Level, tuning},
    rules::{
        Amount, Dice, Name,
        arena::{Formation, Rune, Troop, Weapon},
        content::Race,
    },
};

pub static TUNING: LazyLock<Tuning> =
    LazyLock::new(|| tuning(include_str!("../../../../assets/duel/tuning.toml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub purse: Amount,
    pub terms: Terms,
    units: usize,
    units_of_a_race: usize,
    pub grounds: Vec<Ground>,
    pub talents: BTreeMap<Name, Talent>,
    sizes: Sizes,
    races: BTreeMap<Name, Sizes>,
    strongest_weapon: Amount,
    runes_on_sale: usize,
    runes: Vec<PricedRune>,
    pub glances: usize,
    pub planner: u32,
    pub rivals: ByLevel<u32>,
}

/// The numbers that a game still needs once it has been dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terms {
    pub rounds: u8,
    pub runes_a_unit: usize,
    /// What strength is multiplied by in the last round, when few are left to strike.
    pub finale: Amount,
}

/// The heads that each formation may come with.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sizes {
    horde: Vec<u32>,
    battalion: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PricedRune {
    rune: Rune,
    price: Amount,
}

impl Tuning {
    /// The easy level teaches the plain rules.
    pub fn ground(&self, deal: &Deal) -> Ground {
        let dealt = deal.dice("duel ground").pick(&self.grounds).copied();
        dealt.filter(|_| deal.level != Level::Easy).unwrap_or_default()
    }

    /// The battalions, the hordes, and then the runes.
    pub fn market(&self, deal: &Deal) -> Vec<Offer> {
        let mut dice = deal.dice("duel");
        let mut offers = self.units(deal, &mut dice);
        let mut drawn = Vec::from_iter(0..self.runes.len());
        dice.shuffle(&mut drawn);
        let mut from_packs = Vec::from_iter(Rune::of_packs(&deal.content));
        dice.shuffle(&mut from_packs);
        from_packs.truncate(self.runes_on_sale / 2);
        drawn.truncate(self.runes_on_sale - from_packs.len());
        drawn.sort_unstable();
        let runes =
            drawn.into_iter().map(|index| (self.runes[index].rune, self.runes[index].price));
        offers.extend(
            runes.chain(from_packs).map(|(rune, price)| Offer { ware: Ware::Rune(rune), price }),
        );
        offers
    }

    fn units(&self, deal: &Deal, dice: &mut Dice) -> Vec<Offer> {
        let races = deal.content.races().iter().map(|race| self.possible_units(race, deal));
        let mut races: Vec<_> = races.filter(|units| !units.is_empty()).enumerate().collect();
        dice.shuffle(&mut races);
        let mut dealt: Vec<(usize, Offer)> = vec![];
        // Each race comes once, and then luck decides. A race may have run out, so there are turns to spare.
        for turn in 0..8 * self.units {
            if dealt.len() == self.units || races.is_empty() {
                break;
            }
            let race =
                if turn < races.len() { turn } else { dice.below(races.len() as u32) as usize };
            let (rank, units) = &mut races[race];
            dice.shuffle(units);
            // Two offers that both read "8 trolls" could not be told apart.
            let is_new = |offer: &Offer| {
                dealt.iter().all(|(race, other)| race != rank || other.heads() != offer.heads())
            };
            let has_room =
                dealt.iter().filter(|(race, _)| race == rank).count() < self.units_of_a_race;
            let place = units.iter().rposition(is_new).filter(|_| has_room);
            dealt.extend(place.map(|place| (*rank, units.remove(place))));
        }
        dealt.sort_by_key(|(rank, offer)| (offer.is_a_horde(), *rank, Reverse(offer.price)));
        dealt.into_iter().map(|(_, offer)| offer).collect()
    }

    /// Only those that cost whole coins, so that a purse is easy to count.
    fn possible_units(&self, race: &Race, deal: &Deal) -> Vec<Offer> {
        let weapon = deal.content.weapon_of(race);
        if weapon.strength.max(weapon.protection) > self.strongest_weapon {
            return vec![];
        }
        let mut offers = vec![];
        let talent = self.talents.get(&race.name).copied();
        let Sizes { horde, battalion } = self.races.get(&race.name).unwrap_or(&self.sizes);
        for (formation, sizes) in [(Formation::Horde, horde), (Formation::Battalion, battalion)] {
            for &heads in sizes {
                let troop = Troop::new(formation, heads, Weapon::new(weapon));
                let ware = Ware::Unit(Unit::new(race.name.clone(), troop, talent));
                offers.push(Offer { ware, price: formation.cost(race.cost * heads) });
            }
        }
        offers.retain(|offer| offer.price.is_whole() && offer.price <= self.purse);
        offers
    }
}
