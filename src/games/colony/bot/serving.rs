//! Weighs each of today's servings, or a pet's wishes, by playing imagined Picnics to their end.

use super::{
    belief::Belief,
    imagined::{Day, Guest, Naming, Picnic},
    table::Table,
};
use crate::{
    games::colony::game::{PetView, View},
    kit::game::DAYS,
    rules::{
        Dice, Seed,
        colony::{ByNeed, Wish},
        content::Treat,
    },
};

/// How often the guests are drawn again when two turn out to be of one kind.
const REDRAWS: usize = 8;

/// One thing to do now, for a living pet.
#[derive(Clone, Copy)]
pub enum Choice {
    Serve(usize, Treat),
    Raise(usize, Wish),
}

/// The choice with which so many imagined Picnics end best, with or without `names` to come.
/// Every choice meets the same guests and baskets, so that luck cancels out.
pub fn best(
    view: &View,
    beliefs: &[Belief],
    choices: impl Iterator<Item = Choice>,
    imagines: usize,
    names: bool,
) -> Option<Choice> {
    let table = Table::of(view)?;
    let pets: Vec<_> = view.living().collect();
    let mut worths: Vec<_> = choices.map(|choice| (choice, 0)).collect();
    let mut dice = Dice::new(Seed(view.progress.day.into()), "picnic planner");
    let mut trial = Picnic { table: &table, guests: vec![] };
    for _ in 0..imagines {
        let guests = imagine_guests(&pets, beliefs, names, &mut dice);
        let mut days = imagine_days(view, &mut dice);
        for (choice, worth) in worths.iter_mut().filter(|_| guests.len() == pets.len()) {
            trial.guests.clone_from(&guests);
            days[0].servings = view.servings_left;
            match *choice {
                Choice::Serve(place, treat) => {
                    days[0].servings[treat.need()] -= 1;
                    trial.serve(place, treat);
                }
                Choice::Raise(place, wish) => trial.guests[place].wish = Some(wish),
            }
            *worth += trial.play_out(&days);
        }
    }
    worths.into_iter().rev().max_by_key(|(_, worth)| *worth).map(|(choice, _)| choice)
}

/// One guest for each pet, unless its past fits no kind, as under other rules.
fn imagine_guests(
    pets: &[&PetView],
    beliefs: &[Belief],
    names: bool,
    dice: &mut Dice,
) -> Vec<Guest> {
    let mut guests: Vec<Guest> = vec![];
    for _ in 0..REDRAWS {
        guests.clear();
        for (pet, belief) in pets.iter().zip(beliefs) {
            let naming = match &pet.guess {
                Some(guess) if guess.right => Naming::Named,
                None if names => Naming::Untried,
                Some(_) | None => Naming::Never,
            };
            let Some((kind, reserves)) = belief.sample(dice) else { continue };
            let mut guest = Guest::new(kind, reserves, belief.kinds(), naming);
            guest.wish = pet.open_wish();
            guest.has_had =
                ByNeed::from_fn(|need| pet.chart.last().is_some_and(|it| it[need].care.is_some()));
            guests.push(guest);
        }
        let is_first_of_kind = |(place, guest): (usize, &Guest)| {
            guests[..place].iter().all(|earlier| earlier.kind != guest.kind)
        };
        if guests.iter().enumerate().all(is_first_of_kind) {
            break;
        }
    }
    guests
}

/// From today to the last day whose night can kill, or to the last of all if it may grant a wish.
fn imagine_days(view: &View, dice: &mut Dice) -> Vec<Day> {
    let Some(picnic) = &view.picnic else { return vec![] };
    let today = view.progress.day;
    let mut days: Vec<Day> = vec![];
    let has_wishes = view.living().any(|pet| pet.open_wish().is_some() || !pet.offers().is_empty());
    for number in today..DAYS + u8::from(has_wishes) {
        let mut day =
            Day { number, basket: [false; _], servings: picnic.servings[usize::from(number) - 1] };
        if number == today {
            day.pack(&picnic.basket);
        } else if number == today + 1 {
            day.pack(&picnic.tomorrow);
        } else if let Some(eve) = days.last().filter(|_| number.is_multiple_of(2)) {
            day.basket = eve.basket.map(|was_packed| !was_packed);
        } else {
            for mut treats in [Treat::DISHES, Treat::TOYS] {
                dice.shuffle(&mut treats);
                day.pack(&treats[..treats.len().min(picnic.tomorrow.len() / 2)]);
            }
        }
        days.push(day);
    }
    days
}
