//! Why a colony ended as it did.

use super::review;
use crate::{
    games::colony::game::{MOST_PETS_WITH_PAR, PetView, View},
    kit::text::{Lang, Term, said_by_keyword, tr},
    rules::{
        colony::{GROWN_AGE, Need, State},
        keywords,
    },
};

/// More pets than this are counted rather than named.
const FEW_NAMES: usize = 3;
/// A kind that loses this much a night takes all that a day's care gives, on average.
const COSTLY_LOSS: u8 = 2;

keywords!(
    pub enum Lesson {
        WentWell = "went-well",
        CostMost = "cost-most",
        BestPlay = "best-play",
        NextTime = "next-time",
    }
);
said_by_keyword!(Lesson => "colony-lesson-");

/// What a finished game of Classic has to teach. A lesson with nothing to say is left out.
pub fn lessons(view: &View, lang: Lang) -> Vec<(Lesson, String)> {
    let all = [
        (Lesson::WentWell, went_well(view, lang)),
        (Lesson::CostMost, cost_most(view, lang)),
        (Lesson::BestPlay, best_play(view, lang)),
        (Lesson::NextTime, Some(next_time(view, lang))),
    ];
    all.into_iter().filter_map(|(lesson, sentence)| Some((lesson, sentence?))).collect()
}

/// The keyword of how a pet's life ended, once the game is over.
pub fn fate(pet: &PetView) -> Option<&'static str> {
    Some(match pet.truth.as_ref()?.ran_out[..] {
        [] => "grown",
        [Need::Energy] => "hunger",
        [Need::Fun] => "boredom",
        [_, _, ..] => "both",
    })
}

/// A pet's life in a sentence or two, once the game is over.
pub fn story(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    let name = &pet.name;
    let kind = Term(&pet.truth.as_ref()?.kind);
    let meals = pet.cares(Need::Energy);
    let games = pet.cares(Need::Fun);
    let end = tr!(lang, format!("colony-end-{}", fate(pet)?), night = pet.age);
    let life = tr!(lang, "colony-story", name, kind, meals, games, end);
    Some(
        review::upbringing(view, pet, lang)
            .map_or(life.clone(), |raised| format!("{life} {raised}")),
    )
}

fn went_well(view: &View, lang: Lang) -> Option<String> {
    let grown = view.pets.iter().filter(|pet| pet.state == State::Grown);
    let names: Vec<_> = grown.map(|pet| &pet.name).collect();
    let count = names.len();
    let lives = if count == 0 {
        let eldest = view.pets.iter().max_by_key(|pet| pet.age)?;
        tr!(lang, "colony-well-longest", name = eldest.name, age = eldest.age)
    } else if count <= FEW_NAMES {
        tr!(lang, "colony-well-named", count, names = lang.list(names))
    } else {
        tr!(lang, "colony-well-counted", count)
    };
    let right = view.guesses.iter().filter(|guess| guess.right).count();
    if right == 0 {
        return Some(lives);
    }
    Some(format!("{lives} {}", tr!(lang, "colony-well-guessed", right)))
}

/// The pet that fell furthest short of its age in the best game, or of growing up where that game is not known.
fn cost_most(view: &View, lang: Lang) -> Option<String> {
    let hindsight = view.hindsight();
    if hindsight.is_some_and(|hindsight| hindsight.slipped.is_none()) {
        return None;
    }
    let best_age = |place: usize| hindsight.map_or(GROWN_AGE, |hindsight| hindsight.ages[place]);
    let shortfall = |place: &usize| best_age(*place).saturating_sub(view.pets[*place].age);
    let place = (0..view.pets.len()).filter(|place| shortfall(place) > 0).max_by_key(shortfall)?;
    let PetView { name, age, .. } = &view.pets[place];
    let id = if hindsight.is_some() { "colony-cost" } else { "colony-cost-shortest" };
    Some(tr!(lang, id, name, age, best = best_age(place)))
}

/// The best possible score, the day on which it was lost, and what would have kept it. None until the end.
pub(super) fn best_play(view: &View, lang: Lang) -> Option<String> {
    let Some(hindsight) = &view.ending.as_ref()?.hindsight else {
        return Some(tr!(lang, "colony-par-unknown", most = MOST_PETS_WITH_PAR));
    };
    let Some(day) = hindsight.slipped else {
        return Some(tr!(lang, "colony-par-made", par = hindsight.par));
    };
    let mut remedies = vec![];
    for need in Need::BOTH {
        if let Some(place) = hindsight.remedy[need] {
            let name = &view.pets[place].name;
            remedies.push(tr!(lang, format!("colony-remedy-{need}"), name));
        }
    }
    Some(tr!(lang, "colony-par-slipped", par = hindsight.par, day, remedy = lang.list(remedies)))
}

fn next_time(view: &View, lang: Lang) -> String {
    let made_par = view.hindsight().is_some_and(|hindsight| hindsight.slipped.is_none());
    if made_par {
        return tr!(lang, "colony-next-more");
    }
    let count = view.unused_servings();
    if count > 0 {
        return tr!(lang, "colony-next-give", count);
    }
    match view.pets.iter().find(|pet| was_a_lost_cause(view, pet)) {
        Some(pet) => tr!(lang, "colony-next-costly", name = pet.name),
        None => tr!(lang, "colony-next-early"),
    }
}

/// A costly pet that was looked after several times, and died all the same.
fn was_a_lost_cause(view: &View, pet: &PetView) -> bool {
    let is_costly = view.known_kind(pet).is_some_and(|it| it.energy.max(it.fun) >= COSTLY_LOSS);
    is_costly && pet.state == State::Dead && pet.cares(Need::Energy) + pet.cares(Need::Fun) > 2
}
