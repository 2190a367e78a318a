//! Plain care: with every pet named and no wish to weigh, each serving goes where it does most for the frailest.

use super::{Cause, Colony, GROWN_AGE, Need};
use crate::rules::content::Treat;

impl Colony {
    /// The next meal and the next playtime, each with its pet's place. Empty when there is something to decide.
    pub fn plain_care(&self) -> Vec<(usize, Treat)> {
        let is_settled = |place: usize| {
            self.is_named(place)
                && self.open_wish(place).is_none()
                && self.wishes_on_offer(place).is_empty()
        };
        if self.picnic.is_none() || !self.living_places().into_iter().all(is_settled) {
            return vec![];
        }
        let left = Need::BOTH.into_iter().filter(|need| self.servings_left(*need) > 0);
        left.map(|need| self.safest_serving(need)).collect::<Option<_>>().unwrap_or_default()
    }

    /// None if a pet could die tonight whoever is served, since whom to save is the player's choice.
    fn safest_serving(&self, need: Need) -> Option<(usize, Treat)> {
        let basket: Vec<Treat> = self.picnic()?.outing(self.day()).treats(need).collect();
        let places = self.living_places().into_iter();
        let servings = places.flat_map(|place| basket.iter().map(move |treat| (place, *treat)));
        let (place, treat) = servings.rev().max_by_key(|it| self.outlook_after(it.0, it.1))?;
        let (frailest_age, _) = self.outlook_after(place, treat)[0];
        (frailest_age > self.day() || frailest_age == GROWN_AGE).then_some((place, treat))
    }

    /// The age that each pet's gauge would last to, and its level, after a serving. The frailest is first.
    fn outlook_after(&self, served: usize, treat: Treat) -> Vec<(u8, u8)> {
        let need = treat.need();
        let neighbours = self.neighbours(served);
        let outlook = |place: usize| {
            let (pet, appetite) = (&self.pets[place], self.appetite(place, need));
            let bonus = self.bonus(place, Some(treat));
            let roll = self.kind_of(place).reaction(treat).portion();
            let own = Cause::Served { roll, treat: Some(treat), bonus };
            let mut causes = vec![if place == served { own } else { Cause::Shared { bonus } }];
            causes.extend(neighbours.contains(&place).then_some(Cause::Neighbour));
            let undergo = |level, cause| appetite.after(cause, level, pet.gauges[need].max);
            let level = causes.into_iter().fold(pet.level(need), undergo);
            let mut left = level;
            let fatal_night = (self.day()..GROWN_AGE).find(|&night| {
                left = appetite.after_night(left, night, self.weather(night));
                left == 0
            });
            (fatal_night.unwrap_or(GROWN_AGE), level)
        };
        let mut outlooks: Vec<_> = self.living_places().into_iter().map(outlook).collect();
        outlooks.sort_unstable();
        outlooks
    }
}
