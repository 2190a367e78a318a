//! Items, and the bag that limits their weight.

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::rules::{Amount, Invalid, Name, checked_serde, require};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    name: Name,
    weight: Amount,
}

impl Item {
    pub fn new(name: Name, weight: Amount) -> Self {
        Self { name, weight }
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn weight(&self) -> Amount {
        self.weight
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Bag {
    capacity: Amount,
    items: imbl::Vector<Item>,
}
checked_serde!(Bag);

impl Bag {
    pub const USUAL_CAPACITY: Amount = Amount::whole(20);
    pub const MAX_ITEMS: usize = 1_000;

    pub fn new(capacity: Amount) -> Self {
        Self { capacity, items: imbl::Vector::new() }
    }

    pub fn capacity(&self) -> Amount {
        self.capacity
    }

    pub fn load(&self) -> Amount {
        self.items.iter().map(Item::weight).sum()
    }

    pub fn items(&self) -> &imbl::Vector<Item> {
        &self.items
    }

    pub(super) fn add(&mut self, item: Item) -> Result<(), Refusal> {
        let load = self.load() + item.weight;
        if load > self.capacity {
            return Err(Refusal::TooHeavy { item: item.name, load, capacity: self.capacity });
        }
        if self.items.len() >= Self::MAX_ITEMS {
            return Err(Refusal::TooManyItems { limit: Self::MAX_ITEMS });
        }
        self.items.push_back(item);
        Ok(())
    }

    pub(super) fn remove(&mut self, name: &Name) -> Result<Item, Refusal> {
        match self.items.iter().position(|item| item.name == *name) {
            Some(first) => Ok(self.items.remove(first)),
            None => Err(Refusal::NoSuchItem { item: name.clone() }),
        }
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.items.len() <= Self::MAX_ITEMS && self.load() <= self.capacity);
        Ok(())
    }
}
