//! Today's market: what is left on it, and how it is filled.

use std::sync::Arc;

use super::{MAX_OFFERS, market::Offer, message::Refusal, pieces::Unit, town::Town};
use crate::rules::{Amount, arena::FULL_VITALITY};

/// How many fresh markets one day can see.
const MAX_RESTOCKS: u8 = 20;

impl Town {
    /// How many offers the market was filled with.
    pub fn stalls(&self) -> usize {
        self.market.len()
    }

    /// What is still on sale, each with its number.
    pub fn offers(&self) -> impl Iterator<Item = (usize, &Offer)> {
        (1..).zip(self.market.iter()).filter(|(number, _)| !self.sold[number - 1])
    }

    pub fn offer(&self, number: usize) -> Result<&Offer, Refusal> {
        let found = self.offers().find(|(other, _)| *other == number);
        found.map(|(_, offer)| offer).ok_or(Refusal::NoOffer { offer: number })
    }

    /// What is on sale at a price that the purse can pay.
    pub fn affordable(&self) -> impl Iterator<Item = (usize, &Offer)> {
        self.offers().filter(|(_, offer)| offer.price <= self.purse)
    }

    /// Whether the purse is short for a company, and the sale of the unit that it replaces could pay the rest.
    pub fn needs_a_sale(&self, offer: &Offer) -> bool {
        let is_enough = |unit| offer.price <= self.purse + self.resale(unit);
        offer.company().is_some() && offer.price > self.purse && self.units.iter().any(is_enough)
    }

    /// What the next fresh market costs, if there can be one.
    pub fn restock_price(&self) -> Option<Amount> {
        let restock = self.tuning.restock;
        let price = restock.price + restock.rise * u32::from(self.restocks);
        (self.restocks < MAX_RESTOCKS).then_some(price)
    }

    /// The whole coins that a unit fetches: a share of what it cost, less for its wounds.
    pub fn resale(&self, unit: &Unit) -> Amount {
        let troop = &unit.company.troop;
        let full = FULL_VITALITY * troop.heads();
        let unhurt = unit.paid * self.tuning.resale;
        let worn = unhurt.share(troop.vitality().hundredths(), full.hundredths());
        Amount::whole(worn.min(Amount::LIMIT).floor())
    }

    pub(super) fn open_market(&mut self, offers: Vec<Offer>) {
        self.market = offers.into();
        self.sold = Default::default();
    }

    /// Fills the market again, around the gifts and trophies that are still on sale.
    pub(super) fn renew_market(&mut self, offers: Vec<Offer>) {
        let unsold = self.offers().map(|(_, offer)| offer);
        let kept: Vec<_> = unsold.filter(|offer| offer.special).cloned().collect();
        self.open_market(offers);
        for offer in kept {
            self.shelve(offer);
        }
    }

    /// Puts an offer on an empty stall, or else in the place of the dearest.
    pub(super) fn shelve(&mut self, offer: Offer) {
        let mut offers = self.market.to_vec();
        let ousted = |at: &usize| (self.sold[*at], !offers[*at].special, offers[*at].price);
        let at = match (0..offers.len()).max_by_key(ousted) {
            Some(at) if offers.len() == MAX_OFFERS => {
                offers[at] = offer;
                at
            }
            _ => {
                offers.push(offer);
                offers.len() - 1
            }
        };
        self.market = Arc::from(offers);
        self.sold[at] = false;
    }
}
