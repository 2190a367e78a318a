//! What the player sees of a campaign besides its four tabs.

use std::sync::Arc;

use super::{
    council::{Council, Helpers},
    ending::{Ending, Points},
    mascot::{Pet, Post},
    message::{Order, Refusal},
    state::Night,
    trigger::Trigger,
    tuning::{Demand, Link},
};
use crate::{
    games::{
        arena::{ArenaGame, Gate, Town},
        colony::{self, PetView},
    },
    kit::game::{DAYS, Progress, Rank},
    rules::{
        Amount, Seed,
        content::{Content, Treat},
    },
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
    /// The days from today on which the post comes.
    pub post_days: Vec<u8>,
    /// About the strength that holds a gate, on each night from tonight on.
    pub demands: Vec<Amount>,
    pub seed: Seed,
    pub rank: Rank,
    pub content: Arc<Content>,
}

pub(super) fn demands(arena: &ArenaGame, Demand { each, warlord }: Demand) -> Vec<Amount> {
    let demand = |(night, toughness): (u8, Amount)| {
        let usual = toughness * each * u32::from(night + 1);
        if night == DAYS { usual * warlord } else { usual }
    };
    (arena.town().day()..).zip(arena.toughness()).map(demand).collect()
}

impl View {
    /// The first night after tonight, which has its own exact forecast, that would ask for more than a gate's strength.
    pub fn outgrown_on(&self, strength: Amount) -> Option<u8> {
        let mut nights = (self.progress.day..).zip(&self.demands).skip(1);
        nights.find(|(_, demand)| **demand > strength).map(|(night, _)| night)
    }

    /// All that an order would leave, but for what comes from the deck, the hero or the pets.
    pub fn once_given(&self, order: &Order) -> Result<(Council, Town), Refusal> {
        let (mut council, mut town) = (self.council.clone(), self.town.clone());
        council.obey(order, &mut town, &self.helpers)?;
        Ok((council, town))
    }

    /// The town as an order would leave it.
    pub fn after(&self, order: &Order) -> Result<Town, Refusal> {
        self.once_given(order).map(|(_, town)| town)
    }

    /// The town once a treat has gone to one pet, delighted those known to love it, and granted any wish.
    pub fn after_serving(&self, colony: &colony::View, served: usize, treat: Treat) -> Town {
        let lovers = colony.sharers(treat);
        let is_last_step =
            |pet: &&PetView| pet.open_wish().is_some_and(|it| it.done + 1 == it.asked);
        let granted = Vec::from_iter(colony.wishers(served, treat).filter(is_last_step));
        let (mut council, mut town) = (self.council.clone(), self.town.clone());
        let mut helpers = self.helpers.clone();
        for (place, pet) in helpers.pets.iter_mut().enumerate() {
            pet.cheer += u8::from(place == served || lovers.contains(&place));
            pet.cheer += u8::from(granted.iter().any(|it| it.name == pet.name));
        }
        for (happened, times) in Trigger::of_a_serving(treat, lovers.len() as u32) {
            council.stir(happened, times, &mut town);
        }
        council.post(&mut town, &helpers);
        town
    }

    /// Every order of some sort that would be accepted, with the town as it would leave it.
    pub fn options(&self, is_wanted: impl Fn(&Order) -> bool) -> Vec<(Order, Town)> {
        let orders = self.council.orders(&self.town, &self.helpers).into_iter().filter(is_wanted);
        orders.filter_map(|order| self.after(&order).ok().map(|town| (order, town))).collect()
    }

    /// The hit points that the hero would have left, after holding a gate tonight.
    pub fn hero_after_guarding(&self, gate: Gate) -> Option<Amount> {
        if self.council.guard == Some(gate) {
            return self.town.champion_at_dawn(gate);
        }
        self.after(&Order::Guard(Some(gate))).ok()?.champion_at_dawn(gate)
    }

    pub fn mascots(&self) -> impl Iterator<Item = (&Pet, &Post)> {
        self.helpers.pets.iter().zip(&self.council.posts)
    }

    /// A pet that could take its knack now.
    pub fn pupil(&self) -> Option<&Pet> {
        let mut untaught = self.mascots().filter(|(_, post)| post.knack.is_none());
        let pupil = untaught.find(|(pet, _)| pet.living_kind().is_some());
        pupil.map(|(pet, _)| pet).filter(|_| self.is_open(Link::Mascots))
    }

    pub fn is_open(&self, link: Link) -> bool {
        self.council.is_open(link, &self.town)
    }

    /// What a town would earn tonight. None before the last day, and in a game with no glory.
    pub fn glory_of(&self, town: &Town) -> Option<Amount> {
        let is_due = self.progress.day == DAYS && self.is_open(Link::Glory) && !self.progress.over;
        is_due.then(|| self.council.tuning.honours.glory.earned_by(town))
    }

    /// The place of an offer that the scroll holds already, from 0.
    pub fn reprint(&self, offer: usize) -> Option<usize> {
        self.council.scroll.place_of(&self.council.today.offer.get(offer)?.law.id)
    }

    /// None until it is over.
    pub fn ending(&self) -> Option<Ending> {
        Ending::of(&self.town)
    }

    pub fn is_won(&self) -> bool {
        self.progress.over && !self.progress.lost
    }
}
