//! Meals and playtimes, and who else gains by them.

use super::{Appetite, Cause, Colony, Mood, Need, Reaction, Refusal};
use crate::rules::{Keyword, Name, content::Treat};

/// What a meal or a playtime did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cared {
    pub place: usize,
    pub roll: u8,
    pub mood: Mood,
    pub treat: Option<Treat>,
    pub bonus: u8,
    /// The other pets that took the bonus.
    pub shared: Vec<usize>,
    /// The named neighbours that gained by it. Others may have too, but that is a secret.
    pub perked: Vec<usize>,
    /// The pets whose wishes it granted.
    pub granted: Vec<usize>,
}

impl Colony {
    /// How many meals, or playtimes, can still be given today.
    pub fn servings_left(&self, need: Need) -> u8 {
        if self.is_over() { 0 } else { self.servings_left_on(self.day(), need) as u8 }
    }

    pub(super) fn servings_left_on(&self, day: u8, need: Need) -> usize {
        usize::from(self.servings_allowed(day, need)).saturating_sub(self.servings_on(day, need))
    }

    pub fn servings_allowed(&self, day: u8, need: Need) -> u8 {
        self.picnic().map_or(1, |picnic| picnic.outing(day).servings[need])
    }

    pub(super) fn servings_on(&self, day: u8, need: Need) -> usize {
        self.pets.iter().map(|pet| pet.life.servings_on(day, need)).sum()
    }

    /// The place of the pet that would get the care, and what it would be served.
    pub fn check_care(
        &self,
        need: Need,
        name: &Name,
        word: Option<&Name>,
    ) -> Result<(usize, Option<Treat>), Refusal> {
        let place = self.living(name)?;
        if self.servings_left(need) == 0 {
            return Err(Refusal::CareUsed { need });
        }
        Ok((place, self.treat_for(place, need, word)?))
    }

    /// Feeds a pet, or plays with it. Only Classic has a die for it.
    pub fn care(&mut self, need: Need, name: &Name, word: Option<&Name>) -> Result<Cared, Refusal> {
        let (place, treat) = self.check_care(need, name, word)?;
        let die = self.days[usize::from(self.nights)].rolls[need];
        let roll = treat.map_or(die, |treat| self.kind_of(place).reaction(treat).portion());
        let bonus = self.bonus(place, treat);
        let wishers = treat.map(|treat| self.wishers(place, treat)).unwrap_or_default();
        let mood = self.befall(place, need, Cause::Served { roll, treat, bonus });
        let shared = self.share(place, need, treat);
        let perked = self.tell_neighbours(place, need);
        let granted = self.step_towards_wishes(wishers);
        Ok(Cared { place, roll, mood, treat, bonus, shared, perked, granted })
    }

    pub(super) fn befall(&mut self, place: usize, need: Need, cause: Cause) -> Mood {
        let pet = &mut self.pets[place];
        pet.undergo(&self.kinds[pet.kind], need, cause)
    }

    /// With no word, it is the pet's known favourite if the basket has it, or else the first.
    fn treat_for(
        &self,
        place: usize,
        need: Need,
        word: Option<&Name>,
    ) -> Result<Option<Treat>, Refusal> {
        let Some(picnic) = &self.picnic else {
            return if word.is_some() { Err(Refusal::NoBasket) } else { Ok(None) };
        };
        let basket: Vec<Treat> = picnic.outing(self.day()).treats(need).collect();
        let Some(word) = word else {
            let favourite = self.known_favourite(place, need).filter(|it| basket.contains(it));
            return Ok(favourite.or(basket.first().copied()));
        };
        match Treat::find(word.as_str()).filter(|treat| basket.contains(treat)) {
            Some(treat) => Ok(Some(treat)),
            None => Err(Refusal::NotInBasket { word: word.clone(), need, basket }),
        }
    }

    pub(super) fn bonus(&self, place: usize, treat: Option<Treat>) -> u8 {
        let is_loved = treat.is_some_and(|it| self.kind_of(place).reaction(it) == Reaction::Heart);
        self.picnic.as_ref().filter(|_| is_loved).map_or(0, |picnic| picnic.terms.bonus)
    }

    fn share(&mut self, served: usize, need: Need, treat: Option<Treat>) -> Vec<usize> {
        let mut shared = self.living_places();
        shared.retain(|&it| it != served && self.is_named(it) && self.bonus(it, treat) > 0);
        for &place in &shared {
            self.befall(place, need, Cause::Shared { bonus: self.bonus(place, treat) });
        }
        shared
    }

    /// A neighbour is the nearest living pet on either side. Classic has none.
    pub(super) fn neighbours(&self, served: usize) -> Vec<usize> {
        if self.picnic.is_none() {
            return vec![];
        }
        let living = self.living_places();
        let before = living.iter().rfind(|place| **place < served);
        let after = living.iter().find(|place| **place > served);
        before.into_iter().chain(after).copied().collect()
    }

    fn tell_neighbours(&mut self, served: usize, need: Need) -> Vec<usize> {
        let mut neighbours = self.neighbours(served);
        for &place in &neighbours {
            self.befall(place, need, Cause::Neighbour);
        }
        neighbours.retain(|&it| self.is_named(it) && Appetite::of(self.kind_of(it), need).perks);
        neighbours
    }
}
