//! What is on sale: offers, and the stock that they are drawn from.

use serde::{Deserialize, Serialize};

use super::{MAX_OFFERS, pieces::Company};
use crate::rules::{Amount, Dice, Seed, arena::Rune};

/// What an offer sells.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ware {
    Company(Company),
    Rune(Rune),
}

/// One stall of the market.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub ware: Ware,
    pub price: Amount,
    /// A gift or a trophy. A fresh market leaves it on sale.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub special: bool,
}

impl Offer {
    pub fn new(ware: Ware, price: Amount) -> Self {
        Self { ware, price, special: false }
    }

    /// None for a rune.
    pub fn company(&self) -> Option<&Company> {
        match &self.ware {
            Ware::Company(company) => Some(company),
            Ware::Rune(_) => None,
        }
    }

    /// None for a company.
    pub fn rune(&self) -> Option<Rune> {
        match self.ware {
            Ware::Rune(rune) => Some(rune),
            Ware::Company(_) => None,
        }
    }
}

/// One sort of offer, in each size that it comes in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Line {
    /// The first and the last day on which it is sold.
    pub days: [u8; 2],
    pub chance: u16,
    pub offers: Vec<Offer>,
}

/// Some lines, and how many of them a market shows.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Shelf {
    pub on_sale: usize,
    pub lines: Vec<Line>,
}

impl Shelf {
    fn is_bare(&self) -> bool {
        self.lines.is_empty()
    }

    /// Different lines, in the order of the shelf.
    fn draw(&self, day: u8, dice: &mut Dice) -> Vec<Offer> {
        let chance = |at: &usize| {
            let Line { days: [first, last], chance, .. } = self.lines[*at];
            if (first..=last).contains(&day) { chance.into() } else { 0 }
        };
        let mut left: Vec<_> = (0..self.lines.len()).collect();
        for _ in 0..self.on_sale.min(MAX_OFFERS) {
            let drawn = dice.pick_weighted(&left, chance).copied();
            left.retain(|at| Some(*at) != drawn);
        }
        let drawn = self.lines.iter().enumerate().filter(|(at, _)| !left.contains(at));
        drawn.filter_map(|(_, line)| dice.pick(&line.offers).cloned()).collect()
    }
}

/// All that the market can sell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stock {
    pub seed: Seed,
    pub units: Shelf,
    pub runes: Shelf,
    /// The runes of packs, which have a stall of their own.
    #[serde(default, skip_serializing_if = "Shelf::is_bare")]
    pub extras: Shelf,
}

impl Stock {
    /// A day's market, once it has been renewed this many times.
    /// Each has dice of its own, so that a fresh market changes no other.
    pub fn market(&self, day: u8, renewals: u8) -> Vec<Offer> {
        let mut dice = Dice::new(self.seed, &format!("market {day} {renewals}"));
        let mut offers = self.units.draw(day, &mut dice);
        offers.extend(self.runes.draw(day, &mut dice));
        offers.extend(self.extras.draw(day, &mut dice));
        offers.truncate(MAX_OFFERS);
        offers
    }
}
