//! A Picnic whose pets and baskets are written down, for a lesson.

use serde::Deserialize;

use super::{ByNeed, Colony, Gauge, Refusal, Terms};
use crate::rules::{
    Dice, Name,
    content::{PetKind, Treat},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staging {
    /// The few that a pet may be, in this order.
    kinds: Vec<Name>,
    pets: Vec<StagedPet>,
    /// Those of later days are empty. With no dish there is no meal, and with no toy no playtime.
    baskets: Vec<Vec<Treat>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StagedPet {
    name: Name,
    kind: Name,
    energy: Gauge,
    fun: Gauge,
}

impl Colony {
    pub fn staged(
        staging: &Staging,
        kinds: &[PetKind],
        terms: Terms,
        dice: &mut Dice,
    ) -> Result<Self, Refusal> {
        let names: Vec<_> = staging.pets.iter().map(|pet| pet.name.clone()).collect();
        let called = |name: &Name| kinds.iter().find(|kind| kind.name == *name).cloned();
        let cast: Vec<_> = staging.kinds.iter().filter_map(called).collect();
        let mut colony = Self::start_picnic(&names, &cast, terms, dice)?;
        for (place, staged) in staging.pets.iter().enumerate() {
            colony.pets[place].kind = colony.kind_called(&staged.kind)?;
            colony.pets[place].gauges = ByNeed { energy: staged.energy, fun: staged.fun };
        }
        let outings = colony.picnic.iter_mut().flat_map(|picnic| &mut picnic.outings);
        for (index, outing) in outings.enumerate() {
            outing.basket = staging.baskets.get(index).cloned().unwrap_or_default();
            outing.servings = ByNeed::from_fn(|need| outing.treats(need).next().is_some().into());
        }
        Ok(colony.reborn())
    }
}
