//! What the player sees of a campaign besides its four tabs.

use super::{
    council::{Council, Helpers},
    ending::{Ending, Points},
    message::{Order, Refusal},
    state::Night,
    tuning::Link,
};
use crate::{
    games::arena::{Gate, Town},
    kit::game::{Progress, Rank},
    rules::{Amount, Seed},
};

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub progress: Progress,
    pub town: Town,
    pub council: Council,
    pub helpers: Helpers,
    pub nights: Vec<Night>,
    /// Each tab's own score.
    pub scores: [Amount; 4],
    /// The score, item by item.
    pub breakdown: Vec<Points>,
    pub seed: Seed,
    pub rank: Rank,
}

impl View {
    /// The town as an order would leave it.
    pub fn after(&self, order: Order) -> Result<Town, Refusal> {
        let mut town = self.town.clone();
        self.council.clone().obey(order, &mut town, &self.helpers)?;
        Ok(town)
    }

    /// Every order that would be accepted, with the town as it would leave it.
    pub fn options(&self) -> impl Iterator<Item = (Order, Town)> {
        let orders = self.council.orders(&self.town).into_iter();
        orders.filter_map(|order| Some((order, self.after(order).ok()?)))
    }

    /// The hit points that the hero would have left, after holding a gate tonight.
    pub fn hero_after_guarding(&self, gate: Gate) -> Option<Amount> {
        if self.council.guard == Some(gate) {
            return self.town.champion_at_dawn(gate);
        }
        self.after(Order::Guard(Some(gate))).ok()?.champion_at_dawn(gate)
    }

    pub fn is_open(&self, link: Link) -> bool {
        self.council.is_open(link, &self.town)
    }

    /// None until it is over.
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.town)
    }

    pub fn is_won(&self) -> bool {
        self.progress.over && !self.progress.lost
    }
}
