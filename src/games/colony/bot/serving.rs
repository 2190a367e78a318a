//! Weighs each of today's servings, by playing imagined Picnics to their end.

use super::{
    belief::Belief,
    imagined::{Day, Guest, Naming, Picnic},
    table::Table,
};
use crate::{
    games::colony::game::{Note, PetView, View},
    kit::game::DAYS,
    rules::{
        Dice, Seed,
        colony::{ByNeed, Cause, Need, ROLLS, roll},
        content::Treat,
    },
};

/// How often the guests are drawn again when two turn out to be of one kind.
const REDRAWS: usize = 8;

/// The living pet and the treat with which so many imagined Picnics end best, with or without `names` to come.
/// Every choice meets the same guests, baskets and dice, so that luck cancels out.
pub fn best(
    view: &View,
    beliefs: &[Belief],
    need: Need,
    imagines: usize,
    names: bool,
) -> Option<(usize, Treat)> {
    let table = Table::of(view)?;
    let pets: Vec<_> = view.living().collect();
    let basket = view.basket(need);
    let servings = (0..pets.len()).flat_map(|place| basket.iter().map(move |it| (place, *it)));
    let mut worths: Vec<_> = servings.map(|serving| (serving, 0)).collect();
    let mut dice = Dice::new(Seed(view.progress.day.into()), "picnic planner");
    let mut trial = Picnic { table: &table, guests: vec![] };
    for _ in 0..imagines {
        let guests = imagine_guests(&pets, beliefs, names, &mut dice);
        let mut days = imagine_days(view, &mut dice);
        days[0].servings[need] -= 1;
        for ((place, treat), worth) in worths.iter_mut().filter(|_| guests.len() == pets.len()) {
            trial.guests.clone_from(&guests);
            trial.serve(*place, *treat, days[0].rolls[need]);
            *worth += trial.play_out(&days);
        }
    }
    worths.into_iter().rev().max_by_key(|(_, worth)| *worth).map(|(serving, _)| serving)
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
            guests.push(Guest::new(kind, reserves, belief.kinds(), naming));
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

/// From today to the last day whose night can kill.
fn imagine_days(view: &View, dice: &mut Dice) -> Vec<Day> {
    let Some(picnic) = &view.picnic else { return vec![] };
    let today = view.progress.day;
    let mut days = vec![];
    for number in today..DAYS {
        let mut day = Day {
            number,
            basket: [false; _],
            servings: picnic.servings[usize::from(number) - 1],
            rolls: ByNeed::from_fn(|_| roll(ROLLS, dice)),
        };
        if number == today {
            day.pack(&picnic.basket);
            day.servings = view.servings_left;
            day.rolls = ByNeed::from_fn(|need| seen_roll(view, need).unwrap_or(day.rolls[need]));
        } else if number == today + 1 {
            day.pack(&picnic.tomorrow);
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

/// Today's die, once a first serving has shown it.
fn seen_roll(view: &View, need: Need) -> Option<u8> {
    let is_todays = |note: &&Note| note.day == view.progress.day && note.need == need;
    view.pets.iter().flat_map(|pet| &pet.notes).filter(is_todays).find_map(|note| {
        if let Cause::Served { roll, .. } = note.cause { Some(roll) } else { None }
    })
}
