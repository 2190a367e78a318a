//! What a stored colony must satisfy. No range or appetite is checked, since later rules may change those.

use super::{Colony, GROWN_AGE, Need, Pet, State, check_names};
use crate::rules::{Invalid, content::PetKind, require};

impl Colony {
    pub(super) fn validate(&self) -> Result<(), Invalid> {
        PetKind::validate_all(&self.kinds)?;
        let names: Vec<_> = self.pets.iter().map(|pet| pet.name.clone()).collect();
        require!(check_names(&names).is_ok());
        require!(self.pets.iter().any(|pet| pet.life.age == self.nights));
        for (place, pet) in self.pets.iter().enumerate() {
            require!(pet.kind < self.kinds.len());
            self.validate_age(pet)?;
            self.validate_levels(place, Need::Energy)?;
            self.validate_levels(place, Need::Fun)?;
        }
        self.validate_days()?;
        self.validate_guesses()
    }

    fn validate_age(&self, pet: &Pet) -> Result<(), Invalid> {
        let life = &pet.life;
        match life.state {
            State::Alive => require!(life.age == self.nights && life.age < GROWN_AGE),
            State::Dead => require!((1..GROWN_AGE).contains(&life.age) && life.age <= self.nights),
            State::Grown => require!(life.age == self.nights && life.age == GROWN_AGE),
        }
        require!(life.days.len() == usize::from(life.age) + usize::from(pet.is_alive()));
        require!(life.ran_out.is_empty() == (life.state != State::Dead));
        Ok(())
    }

    fn validate_levels(&self, place: usize, need: Need) -> Result<(), Invalid> {
        let pet = &self.pets[place];
        let gauge = pet.gauges[need];
        require!(pet.life.days.first().is_some_and(|first| first[need].dawn == gauge.start));
        for (lived, day) in pet.life.days.iter().zip(&self.days) {
            let levels = lived[need];
            require!(gauge.holds(levels.dawn) && gauge.holds(levels.latest()));
            require!(levels.latest() >= levels.dawn);
            require!(levels.tended.is_some() == (day.cared[need] == Some(place)));
        }
        Ok(())
    }

    fn validate_days(&self) -> Result<(), Invalid> {
        for (index, day) in self.days.iter().enumerate() {
            require!(day.rolls.energy > 0 && day.rolls.fun > 0);
            for place in [day.cared.energy, day.cared.fun].into_iter().flatten() {
                require!(self.pets.get(place).is_some_and(|pet| index < pet.life.days.len()));
            }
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
