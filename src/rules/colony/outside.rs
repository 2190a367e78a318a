//! What the world outside may do to a Picnic. Each gives None, and changes nothing, in Classic or once it is over.

use super::{Cause, Colony, Need, Picnic};

impl Colony {
    /// Raises a gauge of every living pet.
    pub fn give_all(&mut self, need: Need, gain: u8) -> Option<()> {
        self.running_picnic()?;
        for place in self.living_places() {
            self.befall(place, need, Cause::Gift { gain });
        }
        Some(())
    }

    /// Adds a meal or a playtime to today's.
    pub fn add_serving(&mut self, need: Need) -> Option<()> {
        let today = usize::from(self.nights);
        let servings = &mut self.running_picnic()?.outings.get_mut(today)?.servings[need];
        *servings = servings.saturating_add(1);
        Some(())
    }

    fn running_picnic(&mut self) -> Option<&mut Picnic> {
        self.check_running().ok()?;
        self.picnic.as_deref_mut()
    }
}
