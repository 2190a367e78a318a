//! How a Picnic went. It blames only what the player could have known.

use super::speech::speech;
use crate::{
    games::colony::game::{PetView, Slip, View},
    kit::text::{Lang, tr},
    rules::colony::{Need, State},
};

/// What made a grown pet the form that it is.
pub(super) fn upbringing(pet: &PetView, lang: Lang) -> Option<String> {
    let guest = pet.guest.as_ref()?;
    let raised = guest.upbringing;
    Some(tr!(
        lang,
        format!("picnic-raised-{}", guest.form?),
        favourites = raised.favourites,
        shares = raised.shares,
        recoveries = raised.recoveries,
    ))
}

/// How a grown pet was raised, and its parting words.
pub fn farewell(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    let raised = upbringing(pet, lang)?;
    let words = tr!(lang, "colony-speech", line = speech(view, pet, None, lang)?);
    let [meals, games] = Need::BOTH.map(|need| pet.cares(need));
    let care = tr!(lang, "picnic-care-had", name = pet.name, meals, games);
    Some(format!("{care} {raised} {words}"))
}

pub(super) fn cost_most(view: &View, lang: Lang) -> Option<String> {
    let first = view.pets.iter().filter(|pet| pet.state == State::Dead).min_by_key(|it| it.age)?;
    Some(match view.slip() {
        Some(Slip::PassedOver { name, need, day, served }) => {
            tr!(lang, format!("picnic-slip-passed-{need}"), name, day, served)
        }
        Some(Slip::Unused { count }) => tr!(lang, "picnic-slip-unused", count),
        Some(Slip::Unnamed { name, day }) => tr!(lang, "picnic-slip-unnamed", name, day),
        Some(Slip::Misnamed { name }) => tr!(lang, "picnic-slip-misnamed", name),
        None => tr!(lang, "picnic-slip-none", name = first.name, night = first.age),
    })
}

/// The planner's score, which it makes from the same clues as the player.
/// None until it has been worked out, since the screen must not wait for it.
pub(super) fn best_play(view: &View, lang: Lang) -> Option<String> {
    let par = view.ending.as_ref()?.rematch.as_ref()?.known_score()?;
    let id = match view.progress.score.cmp(&par) {
        std::cmp::Ordering::Less => "picnic-par-behind",
        std::cmp::Ordering::Equal => "picnic-par-level",
        std::cmp::Ordering::Greater => "picnic-par-ahead",
    };
    Some(tr!(lang, id, par))
}

pub(super) fn next_time(view: &View, lang: Lang) -> String {
    let id = match view.slip() {
        Some(Slip::PassedOver { .. }) => "picnic-next-desperate",
        Some(Slip::Unused { .. }) => "picnic-next-serve",
        Some(Slip::Unnamed { .. }) => "picnic-next-name",
        Some(Slip::Misnamed { .. }) => "picnic-next-wait",
        None if view.has_saved_every_pet() => "picnic-next-forms",
        None if !view.pets.iter().all(PetView::guessed_right) => "picnic-next-taste",
        None => "picnic-next-share",
    };
    tr!(lang, id)
}
