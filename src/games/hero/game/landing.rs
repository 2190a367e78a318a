//! Finds a place for what arrives after the deal: an errand, a thief, spoils or a fallen star.

use super::{Event, HeroGame, Site, Sort, Thing, Ways, foes, is_station, land::gap, tiles};
use crate::{
    kit::game::DAYS,
    rules::{Dice, Seed, hero::Position},
};

/// A place nearer the hero than this is no detour, and is taken only for want of a better.
const LEAST_DETOUR: u16 = 4;
/// Things that arrive together are put this far apart if possible, so that one walk does not take them all.
const SPREAD: u32 = 5;
/// The eight tiles around one, clockwise.
const RING: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// Where something that arrives should be put.
#[derive(Clone, Copy)]
pub struct Wish {
    /// The fewest and the most steps from the gate, overland. The nearest to that is taken.
    pub away: [u8; 2],
    /// The hero must be able to get there in this many steps.
    pub steps: u16,
    /// Whether the way back to the gate must fit in them too.
    pub is_round_trip: bool,
}

impl HeroGame {
    /// Dice of their own, which depend on the day and leave its luck alone.
    pub(super) fn dice_for(&self, purpose: &str) -> Dice {
        Dice::new(Seed(self.dice.clone().bits()), purpose)
    }

    /// Puts a site on the land, and shows the ways there from the hero and from the gate.
    pub(super) fn land_site(&mut self, site: Site, wish: Wish, dice: &mut Dice) -> Option<()> {
        let at = self.landing_place(&site, wish, dice)?;
        let index = self.sites.partition_point(|other| other.at < at);
        self.sites.insert(index, Site { at, ..site });
        self.reveal_way(self.hero.position(), at);
        self.reveal_way(self.gate, at);
        Some(())
    }

    fn landing_place(&self, site: &Site, wish: Wish, dice: &mut Dice) -> Option<Position> {
        let from_hero = self.true_ways_from(self.hero.position());
        let from_gate = self.true_ways_from(self.gate);
        let overland = Ways::new(&self.land, self.gate, &foes(&self.sites));
        let is_in_time = |at: Position| {
            let back = if wish.is_round_trip { self.steps_back(&from_gate, at) } else { 0 };
            from_hero.steps(at).is_some_and(|there| there + back <= wish.steps)
        };
        let [least, most] = wish.away.map(u16::from);
        let flaws = |at: &Position| {
            let away = overland.steps(*at).unwrap_or(u16::MAX);
            let is_no_detour = from_hero.steps(*at) < Some(LEAST_DETOUR);
            let mut arrivals = self.sites.iter().filter(|site| site.has_arrived());
            let is_on_the_way = arrivals.any(|site| gap(site.at, *at) < SPREAD);
            let off_the_mark = least.saturating_sub(away).max(away.saturating_sub(most));
            (!is_station(*at), is_no_detour, off_the_mark, is_on_the_way)
        };
        let mut places: Vec<_> = tiles().collect();
        dice.shuffle(&mut places);
        places.retain(|at| is_in_time(*at) && self.is_vacant(*at));
        places.retain(|at| site.foe.is_none() || self.can_be_skirted(*at));
        places.into_iter().min_by_key(flaws)
    }

    fn is_vacant(&self, at: Position) -> bool {
        let is_taken = [self.gate, self.hero.position(), self.behind].contains(&at);
        !is_taken && self.sites.iter().all(|site| site.at != at)
    }

    /// Whether a foe could stand there and bar no way: the open tiles around it all join up.
    fn can_be_skirted(&self, at: Position) -> bool {
        let is_open =
            RING.map(|(dx, dy)| self.land.steps(Position { x: at.x + dx, y: at.y + dy }).is_some());
        let next = is_open.iter().cycle().skip(1);
        let stretches = is_open.iter().zip(next).filter(|(open, next)| **open && !**next).count();
        let mut held = self.sites.iter().filter(|site| site.foe.is_some());
        stretches <= 1 && !held.any(|site| gap(site.at, at) == 1)
    }

    /// One falls for each prize that is missing within a day's walk of the gate, there and back.
    pub(super) fn drop_spoils(&mut self) {
        let from_gate = self.ways_from(self.gate);
        let is_near =
            |site: &&Site| from_gate.steps(site.at).is_some_and(|it| 2 * it < self.daily_steps());
        let prizes = self.sites.iter().filter(|site| site.tunnel.is_none()).filter(is_near).count();
        let mut dice = self.dice_for("spoils");
        for spoil in self.tuning.spoils.clone().into_iter().skip(prizes) {
            let Some(&sort) = dice.pick(&self.tuning.near.sorts) else { return };
            let finds = vec![self.tuning.weighed(Thing::Treasure { sort, gold: spoil.gold })];
            let foe = dice.pick(&self.fair_sentries()).filter(|_| spoil.is_guarded).cloned();
            let wish = Wish { away: spoil.away, steps: u16::MAX, is_round_trip: false };
            self.land_site(Site { foe, finds, ..Site::bare(self.gate) }, wish, &mut dice);
        }
    }

    /// Last night's. Each falls where the hero could fetch it and still be home by the end.
    pub(super) fn starfall(&mut self) -> Option<Event> {
        let (night, mut dice) = (self.day - 1, self.dice_for("stars"));
        let steps_left = self.steps + self.daily_steps() * u16::from(DAYS - self.day);
        let mut count = 0;
        for star in self.tuning.stars.clone().into_iter().filter(|star| star.night == night) {
            let find = self.tuning.weighed(Thing::Treasure { sort: Sort::Star, gold: star.gold });
            let guard = dice.pick(&self.fair_sentries()).cloned().zip(star.guard);
            let foe = guard.map(|(mut foe, runes)| {
                // A rune that the weapon cannot bear is left out.
                runes.into_iter().for_each(|rune| _ = foe.weapon.improve(rune));
                foe
            });
            // One that is too strong can only be scared off, which takes no step.
            let fight = foe.as_ref().map(|foe| self.fresh_duel(foe)).filter(|duel| duel.won);
            let fight = fight.map_or(0, |duel| duel.steps);
            let site = Site { foe, finds: vec![find], ..Site::bare(self.gate) };
            let steps = steps_left.saturating_sub(fight);
            let wish = Wish { away: star.away, steps, is_round_trip: true };
            count += usize::from(self.land_site(site, wish, &mut dice).is_some());
        }
        (count > 0).then_some(Event::Starfall { count })
    }
}
