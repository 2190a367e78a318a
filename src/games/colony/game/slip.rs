//! What a player could have done better. Each slip is found from what was on the screen at the time.

use super::{
    chart::Note,
    view::{PetView, View},
};
use crate::{
    kit::game::DAYS,
    rules::{
        Name,
        colony::{Cause, Mood, Need, State},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// A desperate pet died, on a day when the care went to one that was in no such danger.
    PassedOver {
        name: Name,
        need: Need,
        day: u8,
        served: Name,
    },
    Unused {
        count: usize,
    },
    /// Its own clues left one kind from this day on, and it was never named.
    Unnamed {
        name: Name,
        day: u8,
    },
    /// A wrong name cost it all its shares.
    Misnamed {
        name: Name,
    },
}

impl View {
    /// The plainest slip of a Picnic in which a pet died.
    pub fn slip(&self) -> Option<Slip> {
        let mut dead = self.pets.iter().filter(|pet| pet.state == State::Dead).peekable();
        dead.peek()?;
        let count = self.unused_servings();
        dead.find_map(|pet| self.passed_over(pet))
            .or((count > 0).then_some(Slip::Unused { count }))
            .or_else(|| self.pets.iter().find_map(|pet| self.unnamed(pet)))
            .or_else(|| self.misnamed())
    }

    /// The last day's care saves nobody, so it is not counted.
    pub fn unused_servings(&self) -> usize {
        let last = self.progress.day.min(DAYS - 1);
        let allowed = match &self.picnic {
            Some(picnic) => {
                let days = picnic.servings.iter().take(last.into());
                days.map(|day| usize::from(day.energy) + usize::from(day.fun)).sum()
            }
            None => Need::BOTH.len() * usize::from(last),
        };
        let notes = self.pets.iter().flat_map(|pet| &pet.notes).filter(|note| note.day <= last);
        allowed - notes.filter(|note| matches!(note.cause, Cause::Served { .. })).count()
    }

    fn passed_over(&self, pet: &PetView) -> Option<Slip> {
        // With both gauges out, one serving would not have saved it.
        let [need] = pet.truth.as_ref()?.ran_out[..] else { return None };
        let day = pet.age;
        let mark = |pet: &PetView| pet.chart.get(usize::from(day) - 1).map(|marks| marks[need]);
        mark(pet).filter(|own| own.dawn == Mood::Desperate && own.care.is_none())?;
        // A storm makes the choice a real one, unless the other was not even asking.
        let at_risk = if self.weather_on(day).drains() == Some(need) {
            Mood::Asking
        } else {
            Mood::Desperate
        };
        let was_safe = |other: &&PetView| {
            mark(other).is_some_and(|mark| mark.care.is_some() && mark.dawn > at_risk)
        };
        let served = self.pets.iter().find(was_safe)?.name.clone();
        Some(Slip::PassedOver { name: pet.name.clone(), need, day, served })
    }

    fn unnamed(&self, pet: &PetView) -> Option<Slip> {
        let day = self.day_of_certainty(pet).filter(|_| pet.guess.is_none())?;
        // Naming pays only from the next serving on.
        (day < pet.age.min(DAYS - 1)).then(|| Slip::Unnamed { name: pet.name.clone(), day })
    }

    /// The first day on which a pet's own hearts and frowns left it one kind.
    fn day_of_certainty(&self, pet: &PetView) -> Option<u8> {
        let own = self.known_kind(pet)?;
        let mut kinds: Vec<_> = self.kinds.iter().collect();
        for &Note { day, cause, .. } in &pet.notes {
            let Cause::Served { treat: Some(treat), .. } = cause else { continue };
            kinds.retain(|kind| kind.reaction(treat) == own.reaction(treat));
            if kinds.len() == 1 {
                return Some(day);
            }
        }
        None
    }

    fn misnamed(&self) -> Option<Slip> {
        let wrong = self.guesses.iter().find(|guess| !guess.right)?;
        Some(Slip::Misnamed { name: wrong.name.clone() })
    }
}
