//! How a Picnic went. It blames only what the player could have known.

use crate::{
    games::colony::game::{PetView, Slip, View},
    kit::text::{Lang, tr},
    rules::colony::State,
};

/// What made a grown pet the form that it is.
pub(super) fn upbringing(view: &View, pet: &PetView, lang: Lang) -> Option<String> {
    let (form, raised) = (pet.form()?, pet.guest.as_ref()?.upbringing);
    Some(match pet.granted_wish() {
        Some(_) => tr!(lang, "picnic-as-wished", form),
        None if view.wish_terms().is_some() => tr!(lang, "picnic-raised-gentle"),
        None => tr!(
            lang,
            format!("picnic-raised-{form}"),
            favourites = raised.favourites,
            shares = raised.shares,
            recoveries = raised.recoveries,
        ),
    })
}

/// What was achieved, and then the one thing to learn from it.
pub fn review(view: &View, lang: Lang) -> [String; 2] {
    let (all, terms) = (view.pets.len(), view.wish_terms());
    let grown = view.pets.iter().filter(|pet| pet.state == State::Grown).count();
    let mut achieved = tr!(lang, "picnic-grew-up", count = grown, all);
    let granted = view.pets.iter().filter_map(PetView::granted_wish).count();
    if granted > 0 {
        achieved = format!("{achieved} {}", tr!(lang, "picnic-came-true", count = granted));
    }
    let lesson = match view.slip() {
        Some(Slip::PassedOver { name, need, day, served }) => {
            tr!(lang, format!("picnic-slip-passed-{need}"), name, day, served)
        }
        Some(Slip::Unused { count }) => tr!(lang, "picnic-slip-unused", count),
        Some(Slip::Unnamed { name, day }) => tr!(lang, "picnic-slip-unnamed", name, day),
        Some(Slip::Misnamed { name }) => tr!(lang, "picnic-slip-misnamed", name),
        None if !view.pets.iter().all(PetView::guessed_right) => tr!(lang, "picnic-next-taste"),
        None if !view.has_saved_every_pet() => tr!(lang, "picnic-next-share"),
        None if let Some(terms) = terms
            && granted < all =>
        {
            tr!(lang, "picnic-next-wishes", points = terms.points)
        }
        None => tr!(lang, "picnic-next-forms"),
    };
    [achieved, lesson]
}
