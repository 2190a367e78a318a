//! The player behind hints and par: it names the kinds that it is sure of, and looks ahead before each serving.

use super::{
    belief::Belief,
    classic, next_need,
    serving::{self, Choice},
};
use crate::{
    games::colony::game::{ColonyGame, Command, PetView, Reason, Refusal, View},
    kit::game::{DAYS, Minigame},
    rules::{
        Timestamp,
        colony::{Need, Wish},
        content::Treat,
    },
};

/// The chances in 100 from which it names a kind without waiting.
const SURE: u8 = 85;
/// The risk of death from which it names a kind anyway, since the dead cannot be guessed.
const LAST_CHANCE: u8 = 50;
/// The risk of death from which a hint speaks of that, whatever else a serving does.
const ALARMING: u8 = 25;

#[derive(Clone, Copy, Debug)]
pub struct Planner {
    /// How many Picnics it imagines for one serving.
    pub imagines: usize,
    /// Whether it ever names a kind.
    pub names: bool,
}

impl Planner {
    pub const CAREFUL: Self = Self { imagines: 200, names: true };
    /// For a bot that has much else to think of.
    pub const QUICK: Self = Self { imagines: 30, ..Self::CAREFUL };
    /// Shows what naming is worth.
    pub const NAMELESS: Self = Self { names: false, ..Self::CAREFUL };

    pub fn plan(self, view: &View) -> (Command, Reason) {
        let day = view.progress.day;
        let pets: Vec<_> = view.living().collect();
        let beliefs: Vec<_> = pets.iter().map(|pet| Belief::about(view, pet)).collect();
        // Care on the last day saves nobody, but may grant a wish.
        let is_of_use = day < DAYS || pets.iter().any(|pet| pet.open_wish().is_some());
        let need = next_need(view).filter(|_| is_of_use);
        for (pet, belief) in pets.iter().zip(&beliefs).filter(|_| self.names) {
            if let Some(guess) = guess(view, pet, belief, need.is_none()) {
                return guess;
            }
        }
        if let Some(wish) = self.wish(view, &pets, &beliefs) {
            return wish;
        }
        if let Some(care) = need.and_then(|need| self.care(view, &pets, &beliefs, need)) {
            return care;
        }
        (Command::Next, if day < DAYS { Reason::AllDone } else { Reason::LastDay })
    }

    /// A refused move is a fault in the planner.
    pub fn play_out(self, game: &mut ColonyGame) -> Result<(), Refusal> {
        while !game.progress().over {
            game.apply(&self.plan(&game.view()).0, Timestamp::default())?;
        }
        Ok(())
    }

    /// It settles each wish as soon as it can, since steps count only from then on.
    fn wish(self, view: &View, pets: &[&PetView], beliefs: &[Belief]) -> Option<(Command, Reason)> {
        let place = pets.iter().position(|pet| !pet.offers().is_empty())?;
        let choices = pets[place].offers().iter().map(|wish| Choice::Raise(place, *wish));
        let best = serving::best(view, beliefs, choices, self.imagines, self.names)?;
        let Choice::Raise(_, Wish { form, .. }) = best else { return None };
        let name = pets[place].name.clone();
        Some((Command::Raise(name.clone(), form), Reason::Wish { name, form }))
    }

    /// It gives the care with which the imagined colonies live longest.
    fn care(
        self,
        view: &View,
        pets: &[&PetView],
        beliefs: &[Belief],
        need: Need,
    ) -> Option<(Command, Reason)> {
        let risk = |belief: &Belief| if view.progress.day < DAYS { belief.risk(need) } else { 0 };
        let risks: Vec<u8> = beliefs.iter().map(risk).collect();
        if view.picnic.is_none() {
            let worth = classic::worth(beliefs, view.progress.day, need, view.care_left);
            let chosen = (0..pets.len()).max_by_key(|place| (worth[*place], risks[*place]))?;
            let command = Command::care(need, pets[chosen].name.clone());
            return Some((command, by_danger(pets, &risks, chosen, need)));
        }
        let basket = view.basket(need);
        let choices = (0..pets.len())
            .flat_map(|place| basket.iter().map(move |it| Choice::Serve(place, *it)));
        let best = serving::best(view, beliefs, choices, self.imagines, self.names)?;
        let Choice::Serve(chosen, treat) = best else { return None };
        let by_taste = by_taste(view, pets[chosen], treat).filter(|_| risks[chosen] < ALARMING);
        let reason = by_taste.unwrap_or_else(|| by_danger(pets, &risks, chosen, need));
        Some((Command::serve(pets[chosen].name.clone(), treat), reason))
    }
}

/// It names a kind when it is sure, or at the day's `closing` if the pet may be gone tomorrow.
fn guess(view: &View, pet: &PetView, belief: &Belief, closing: bool) -> Option<(Command, Reason)> {
    if pet.guess.is_some() {
        return None;
    }
    let (kind, odds) = belief.likeliest()?;
    let may_die = Need::BOTH.iter().any(|need| belief.risk(*need) >= LAST_CHANCE);
    let is_leaving = view.progress.day == DAYS || may_die;
    let is_time = odds >= SURE || (closing && is_leaving);
    let name = pet.name.clone();
    let kind = view.kinds[kind].name.clone();
    is_time.then(|| (Command::Guess(name.clone(), kind.clone()), Reason::Kind { name, kind, odds }))
}

fn by_danger(pets: &[&PetView], risks: &[u8], chosen: usize, need: Need) -> Reason {
    let name = pets[chosen].name.clone();
    let risk = risks[chosen];
    let frailest = (0..pets.len()).max_by_key(|place| risks[*place]).unwrap_or(chosen);
    if risk < risks[frailest] {
        Reason::Triage { name, passed: pets[frailest].name.clone() }
    } else if risk == 0 {
        Reason::Reserve { name, need }
    } else {
        Reason::Rescue { name, need, risk }
    }
}

/// What this dish or toy is good for, if anything.
fn by_taste(view: &View, pet: &PetView, treat: Treat) -> Option<Reason> {
    let guest = pet.guest.as_ref()?;
    let name = pet.name.clone();
    if let Some(wisher) = view.wishers(view.place_of(&name)?, treat).next() {
        return Some(Reason::Step { name, treat, wisher: wisher.name.clone() });
    }
    let sharers = view.sharers(treat).into_iter().map(|place| view.pets[place].name.clone());
    let sharers: Vec<_> = sharers.filter(|sharer| *sharer != name).collect();
    if !sharers.is_empty() {
        return Some(Reason::Share { name, treat, sharers });
    }
    if guest.favourite[treat.need()] == Some(treat) {
        return Some(Reason::Favourite { name, treat });
    }
    let mut reactions = guest.fits.iter().map(|kind| view.kinds[*kind].reaction(treat));
    let first = reactions.next()?;
    let tells = pet.guess.is_none() && reactions.any(|other| other != first);
    tells.then_some(Reason::Taste { name, treat, kinds: guest.fits.len() })
}
