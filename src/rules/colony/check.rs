//! What a stored colony must satisfy. No range or appetite is checked, since later rules may change those.

use super::{Cause, Colony, GROWN_AGE, MAX_GUESTS, Need, Pet, Picnic, State, birth::check_names};
use crate::rules::{
    Invalid,
    content::{MAX_ENTRIES, PetKind},
    require,
};

/// The Picnic has a few kinds of its own, beside those of the content.
const MAX_KINDS: usize = 2 * MAX_ENTRIES;

impl Colony {
    pub(super) fn validate(&self) -> Result<(), Invalid> {
        require!(self.kinds.len() <= MAX_KINDS);
        PetKind::validate_all(&self.kinds)?;
        require!(self.kinds.iter().all(|kind| kind.tastes.is_some() == self.picnic.is_some()));
        let names: Vec<_> = self.cast().map(|pet| pet.name.clone()).collect();
        require!(check_names(&names).is_ok());
        require!(self.pets.iter().any(|pet| pet.life.age == self.nights));
        for pet in &self.pets {
            require!(pet.kind < self.kinds.len());
            self.validate_age(pet)?;
            self.validate_levels(pet)?;
            require!(pet.nights_away < GROWN_AGE && pet.nights_away <= pet.life.age);
        }
        require!(self.cast().is_sorted_by_key(|pet| pet.nights_away));
        require!(self.pets[0].nights_away == 0);
        for egg in &self.eggs {
            require!(self.picnic.is_some() && egg.kind < self.kinds.len());
            require!(egg.nights_away < GROWN_AGE && *egg == egg.found_after(egg.nights_away));
            require!(egg.nights_away > self.nights || self.is_over());
            self.validate_levels(egg)?;
        }
        self.validate_days()?;
        self.validate_guesses()?;
        self.picnic().map_or(Ok(()), |picnic| self.validate_picnic(picnic))
    }

    fn validate_age(&self, pet: &Pet) -> Result<(), Invalid> {
        let life = &pet.life;
        match life.state {
            State::Alive => require!(life.age == self.nights && life.age < GROWN_AGE),
            State::Dead => require!((1..GROWN_AGE).contains(&life.age) && life.age <= self.nights),
            State::Grown => require!(life.age == self.nights && life.age == GROWN_AGE),
        }
        require!(life.dawns.len() == usize::from(life.age) + usize::from(pet.is_alive()));
        require!(life.ran_out.is_empty() == (life.state != State::Dead));
        Ok(())
    }

    fn validate_levels(&self, pet: &Pet) -> Result<(), Invalid> {
        let life = &pet.life;
        for need in Need::BOTH {
            let gauge = pet.gauges[need];
            require!(life.dawns.first().is_some_and(|first| first[need] == gauge.start));
            require!(life.dawns.iter().all(|dawn| gauge.holds(dawn[need])));
        }
        require!(life.changes.is_sorted_by_key(|change| change.day));
        for change in &life.changes {
            require!((1..=life.dawns.len()).contains(&change.day.into()));
            require!(pet.gauges[change.need].holds(change.level));
            if self.picnic.is_none() {
                require!(matches!(change.cause, Cause::Served { treat: None, bonus: 0, .. }));
                require!(change.level >= life.dawns[usize::from(change.day) - 1][change.need]);
            }
        }
        Ok(())
    }

    fn validate_days(&self) -> Result<(), Invalid> {
        for (day, dice) in (1..).zip(&self.days) {
            for need in Need::BOTH {
                require!(dice.rolls[need] > 0);
                require!(self.servings_on(day, need) <= self.servings_allowed(day, need).into());
            }
        }
        Ok(())
    }

    fn validate_picnic(&self, picnic: &Picnic) -> Result<(), Invalid> {
        require!((self.cast().count()..=MAX_GUESTS).contains(&picnic.terms.pets));
        let points = picnic.terms.wishes.map_or(0, |terms| usize::from(terms.points));
        require!(points * picnic.terms.pets <= 100);
        for (place, pet) in self.cast().enumerate() {
            require!(self.cast().take(place).all(|earlier| earlier.kind != pet.kind));
            if let Some(wish) = pet.life.wish {
                require!(picnic.terms.wishes.is_some() && self.is_named(place));
                require!(wish.done <= wish.asked);
            }
        }
        for outing in &picnic.outings {
            require!(outing.basket.is_sorted_by(|one, next| one < next));
            require!(Need::BOTH.iter().all(|need| outing.treats(*need).next().is_some()));
        }
        Ok(())
    }

    fn validate_guesses(&self) -> Result<(), Invalid> {
        for (index, guess) in self.guesses.iter().enumerate() {
            require!(guess.pet < self.pets.len() && guess.kind < self.kinds.len());
            require!(self.guesses[..index].iter().all(|earlier| earlier.pet != guess.pet));
        }
        Ok(())
    }
}
