//! Dealing a colony: its pets, its dice and, for the Picnic, its baskets and weather.

use std::sync::Arc;

use super::{
    ByNeed, Colony, Day, Gauge, MAX_PETS, Pet, Picnic, ROLLS, Reaction, Refusal, Terms, roll,
};
use crate::rules::{Dice, Name, content::PetKind};

pub(super) fn check_names(names: &[Name]) -> Result<(), Refusal> {
    if names.is_empty() {
        return Err(Refusal::NoPets);
    }
    if names.len() > MAX_PETS {
        return Err(Refusal::TooManyPets);
    }
    for (index, name) in names.iter().enumerate() {
        if names[..index].contains(name) {
            return Err(Refusal::NameTaken { name: name.clone() });
        }
    }
    Ok(())
}

impl Colony {
    /// A colony of the base rules. A refusal takes no dice.
    pub fn start(names: &[Name], kinds: &[PetKind], dice: &mut Dice) -> Result<Self, Refusal> {
        check_names(names)?;
        let places: Vec<usize> = (0..kinds.len()).collect();
        let tasteless = kinds.iter().map(|kind| PetKind { tastes: None, ..kind.clone() });
        Ok(Self::born(names, tasteless.collect(), dice, |dice| {
            *dice.pick_weighted(&places, |place| kinds[*place].chance).unwrap_or(&0)
        }))
    }

    /// Every pet is of a different kind, and each kind is as likely as another.
    pub fn start_picnic(
        names: &[Name],
        kinds: &[PetKind],
        terms: Terms,
        dice: &mut Dice,
    ) -> Result<Self, Refusal> {
        let most = terms.pets.min(kinds.len());
        if names.len() > most {
            return Err(Refusal::TooManyGuests { most });
        }
        check_names(names)?;
        let picnic = Some(Box::new(Picnic::roll(terms, dice)));
        let mut unused: Vec<usize> = (0..kinds.len()).collect();
        let pick = |dice: &mut Dice| unused.remove(dice.below(unused.len() as u32) as usize);
        let days = [Day { rolls: ByNeed::from_fn(|_| Reaction::Shrug.portion()) }; _];
        let mut colony = Self { picnic, days, ..Self::born(names, kinds.into(), dice, pick) };
        for pet in &mut colony.pets {
            pet.gauges = ByNeed::from_fn(|need| pet.gauges[need].ahead_by(terms.head_start));
        }
        Ok(colony.reborn())
    }

    fn born(
        names: &[Name],
        kinds: Arc<[PetKind]>,
        dice: &mut Dice,
        mut pick_kind: impl FnMut(&mut Dice) -> usize,
    ) -> Self {
        let days = std::array::from_fn(|_| Day { rolls: ByNeed::from_fn(|_| roll(ROLLS, dice)) });
        // The eldest's name picks a look and the others follow on, so that neighbours differ.
        let first_look: usize = names[0].as_str().bytes().map(usize::from).sum();
        let mut pets = vec![];
        for (look, name) in (first_look..).zip(names) {
            let kind = pick_kind(dice);
            let gauges = ByNeed::from_fn(|_| Gauge::roll(dice));
            pets.push(Pet::newborn(name.clone(), kind, look, gauges));
        }
        Self { kinds, pets, days, nights: 0, guesses: vec![], picnic: None, eggs: vec![] }
    }

    /// Keeps the last pets of a new Picnic away until the mornings of these days, in order. The first never is.
    pub fn with_eggs_on(mut self, days: &[u8]) -> Self {
        let late = self.pets.split_off(self.pets.len().saturating_sub(days.len()).max(1));
        self.eggs = late.iter().zip(days).map(|(pet, day)| pet.found_after(day - 1)).collect();
        self
    }

    /// The same pets and dice, before the first move.
    pub fn reborn(&self) -> Self {
        let reborn = |pet: &Pet| Pet::newborn(pet.name.clone(), pet.kind, pet.look, pet.gauges);
        let pets = self.cast().map(reborn).collect();
        Self { pets, eggs: vec![], nights: 0, guesses: vec![], ..self.clone() }
            .with_eggs_on(&self.egg_days())
    }
}
