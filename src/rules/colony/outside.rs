//! What the world outside may do to a Picnic. Each gives None, and changes nothing, in Classic or once it is over.

use super::{Cause, Colony, Need, Picnic};

impl Colony {
    /// Takes fun from a living pet, but never the last of it.
    pub fn frighten(&mut self, place: usize, loss: u8) -> Option<()> {
        self.running_picnic()?;
        self.pets.get(place).filter(|pet| pet.is_alive())?;
        self.befall(place, Need::Fun, Cause::Fright { loss });
        Some(())
    }

    /// Raises a gauge of every living pet.
    pub fn give_all(&mut self, need: Need, gain: u8) -> Option<()> {
        self.running_picnic()?;
        for place in self.living_places() {
            self.befall(place, need, Cause::Gift { gain });
        }
        Some(())
    }

    /// Adds a meal or a playtime to this many days, today first.
    pub fn add_serving(&mut self, need: Need, days: u8) -> Option<()> {
        let today = usize::from(self.nights);
        for outing in self.running_picnic()?.outings.iter_mut().skip(today).take(days.into()) {
            outing.servings[need] = outing.servings[need].saturating_add(1);
        }
        Some(())
    }

    /// Returns the night of the storm. None too if no calm night is left after tonight.
    pub fn add_storm(&mut self) -> Option<u8> {
        let today = self.day();
        self.running_picnic()?.add_storm(today)
    }

    fn running_picnic(&mut self) -> Option<&mut Picnic> {
        self.check_running().ok()?;
        self.picnic.as_deref_mut()
    }
}
