//! What the Picnic adds to a colony: a basket for each day, and weather for each night.

use serde::{Deserialize, Serialize};

use super::{
    appetite::Weather,
    gauge::{ByNeed, Need},
    growth::{FormTerms, WishTerms},
    pet::GROWN_AGE,
};
use crate::rules::{Dice, content::Treat, keywords};

/// No Picnic has more, whatever its tuning.
pub const MAX_GUESTS: usize = 6;
/// The last night on which a pet can die.
const LAST_STORM: u8 = GROWN_AGE - 1;

keywords!(
    #[derive(Default)]
    pub enum Variant {
        #[default]
        Picnic = "picnic",
        Classic = "classic",
    }
);

/// The numbers of one Picnic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// The most pets that it takes.
    pub pets: usize,
    /// What a favourite adds.
    pub bonus: u8,
    /// How many dishes a basket holds, and how many toys.
    pub basket: usize,
    /// What each gauge starts with beyond the base rules.
    #[serde(default)]
    pub head_start: u8,
    pub easy_nights: u8,
    /// They fall on the last nights that can kill.
    pub storms: u8,
    pub forms: FormTerms,
    /// With none, a pet's form comes from its upbringing.
    pub wishes: Option<WishTerms>,
}

/// One day of the Picnic, and its night.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outing {
    pub basket: Vec<Treat>,
    /// How many meals and playtimes it has.
    pub servings: ByNeed<u8>,
    pub weather: Weather,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picnic {
    pub terms: Terms,
    pub outings: [Outing; GROWN_AGE as usize],
}

impl Outing {
    /// The basket's dishes, or its toys.
    pub fn treats(&self, need: Need) -> impl Iterator<Item = Treat> {
        self.basket.iter().copied().filter(move |treat| treat.need() == need)
    }
}

impl Picnic {
    pub(super) fn roll(terms: Terms, dice: &mut Dice) -> Self {
        let mut storms = [Weather::Cold, Weather::Wet];
        dice.shuffle(&mut storms);
        let stormy = GROWN_AGE.saturating_sub(terms.storms)..=LAST_STORM;
        let mut larder = [Treat::DISHES, Treat::TOYS];
        let outings = std::array::from_fn(|index| {
            let night = index as u8 + 1;
            let weather = if stormy.contains(&night) {
                storms[index % storms.len()]
            } else if night <= terms.easy_nights {
                Weather::Easy
            } else {
                Weather::Clear
            };
            // An even day has what the day before left, so that no favourite is ever long in coming.
            for treats in &mut larder {
                if night.is_multiple_of(2) { treats.reverse() } else { dice.shuffle(treats) }
            }
            let mut basket =
                Vec::from_iter(larder.iter().flat_map(|it| it.iter().take(terms.basket).copied()));
            basket.sort();
            Outing { basket, servings: ByNeed::from_fn(|_| 1), weather }
        });
        Self { terms, outings }
    }

    /// Days count from 1.
    pub fn outing(&self, day: u8) -> &Outing {
        &self.outings[usize::from(day) - 1]
    }
}
