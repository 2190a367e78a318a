//! The Picnic's second half: each named pet wishes for one of two forms, and takes it once its ask is met.

use super::{Cause, Colony, Form, GROWN_AGE, Need, Occasion, Reaction, Refusal, Wish, WishTerms};
use crate::rules::{Dice, Name, Seed, content::Treat};

/// How many forms a pet lets the player choose between.
const OFFERED: usize = 2;

impl Colony {
    pub fn wish_terms(&self) -> Option<WishTerms> {
        self.picnic()?.terms.wishes
    }

    /// What a pet could be set to wish for now. A wish that could no longer be granted is never offered.
    pub fn wishes_on_offer(&self, place: usize) -> Vec<Wish> {
        let (pet, terms) = (&self.pets[place], self.wish_terms());
        let Some((picnic, terms)) = self.picnic().zip(terms) else { return vec![] };
        let may_choose = pet.is_alive() && pet.life.wish.is_none() && self.is_named(place);
        if !may_choose || self.day() < terms.day_of(place) {
            return vec![];
        }
        let mut asks = [
            (Form::Radiant, terms.radiant),
            (Form::Pampered, terms.pampered),
            (Form::Friendly, terms.friendly),
            (Form::Hardy, terms.hardy),
        ];
        // The order comes from what the player has seen, so it gives no secret away.
        let first_basket = picnic.outing(1).basket.iter().map(|treat| *treat as u64);
        let seen = first_basket.chain([place as u64, pet.kind as u64]);
        let seed = seen.fold(0, |seed: u64, next| seed.wrapping_mul(31).wrapping_add(next));
        Dice::new(Seed(seed), "wishes").shuffle(&mut asks);
        let wishes = asks.into_iter().map(|(form, asked)| Wish { form, done: 0, asked });
        wishes.filter(|wish| self.is_in_reach(place, *wish)).take(OFFERED).collect()
    }

    pub fn check_raise(&self, name: &Name, form: Form) -> Result<(usize, Wish), Refusal> {
        let place = self.living(name)?;
        let terms = self.wish_terms().ok_or(Refusal::NoWishes)?;
        let name = self.pets[place].name.clone();
        if self.pets[place].life.wish.is_some() {
            return Err(Refusal::AlreadyWishing { name });
        }
        if !self.is_named(place) || self.day() < terms.day_of(place) {
            return Err(Refusal::NoWishYet { name, day: terms.day_of(place) });
        }
        let offers = self.wishes_on_offer(place);
        let offered = offers.iter().map(|wish| wish.form).collect();
        let wish = offers.into_iter().find(|wish| wish.form == form);
        wish.map(|wish| (place, wish)).ok_or(Refusal::NotWished { name, offered })
    }

    /// Settles what a pet wishes for, and returns its place.
    pub fn raise(&mut self, name: &Name, form: Form) -> Result<usize, Refusal> {
        let (place, wish) = self.check_raise(name, form)?;
        self.pets[place].life.wish = Some(wish);
        Ok(place)
    }

    /// A living pet's wish, while it is yet to be granted and still could be.
    pub fn open_wish(&self, place: usize) -> Option<Wish> {
        let wish = self.pets[place].life.wish.filter(|_| self.pets[place].is_alive())?;
        (!wish.is_granted() && self.is_in_reach(place, wish)).then_some(wish)
    }

    /// The pets whose wishes this serving would bring nearer.
    pub fn wishers(&self, served: usize, treat: Treat) -> Vec<usize> {
        let need = treat.need();
        let mut wishers = self.living_places();
        wishers.retain(|&place| {
            let occasion = Occasion {
                is_its_own: place == served,
                reaction: self.kind_of(place).reaction(treat),
                would_have_both: self.has_had(place, need.other()) && !self.has_had(place, need),
            };
            self.open_wish(place).is_some_and(|wish| wish.counts(occasion))
        });
        wishers
    }

    /// Counts a step for each of these pets, and returns those whose wishes it grants.
    pub(super) fn step_towards_wishes(&mut self, mut wishers: Vec<usize>) -> Vec<usize> {
        wishers.retain(|&place| {
            self.pets[place].life.wish.as_mut().is_some_and(|wish| {
                wish.done += 1;
                wish.is_granted()
            })
        });
        let gain = self.wish_terms().map_or(0, |terms| terms.gift);
        for &place in &wishers {
            for need in Need::BOTH {
                self.befall(place, need, Cause::Gift { gain });
            }
        }
        wishers
    }

    fn has_had(&self, place: usize, need: Need) -> bool {
        self.pets[place].life.servings_on(self.day(), need) > 0
    }

    fn is_in_reach(&self, place: usize, wish: Wish) -> bool {
        let chances = (self.day()..=GROWN_AGE).map(|day| self.chances_on(day, place, wish.form));
        usize::from(wish.done) + chances.sum::<usize>() >= wish.asked.into()
    }

    /// How often a form's ask could be met on a day. Two days that are not yet shown hold each thing once.
    fn chances_on(&self, day: u8, place: usize, form: Form) -> usize {
        let today = self.day();
        let left = |need| self.servings_left_on(day, need);
        let with = |reaction: Reaction| {
            if day > (today + 1).next_multiple_of(2) {
                return 1;
            }
            let may_hold = |need: &Need| {
                let shown = day.min(today + 1);
                let mut treats =
                    self.picnic().into_iter().flat_map(|it| it.outing(shown).treats(*need));
                // An even day has what the day before left out.
                treats.any(|it| self.kind_of(place).reaction(it) == reaction) == (day == shown)
            };
            Need::BOTH.into_iter().filter(may_hold).map(left).sum()
        };
        match form {
            Form::Radiant => {
                let mut lacking = Need::BOTH.to_vec();
                lacking.retain(|need| day > today || !self.has_had(place, *need));
                usize::from(!lacking.is_empty() && lacking.into_iter().all(|need| left(need) > 0))
            }
            Form::Friendly if self.living_places().len() == 1 => 0,
            Form::Pampered | Form::Friendly => with(Reaction::Heart),
            Form::Hardy => with(Reaction::Frown),
            Form::Gentle => 0,
        }
    }
}
