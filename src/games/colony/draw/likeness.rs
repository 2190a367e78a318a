//! Which body and which stage a pet is drawn in, from what the player knows of it.

use crate::{
    games::colony::game::{PetView, View},
    kit::draw::{
        Sprite,
        pets::{age::AgeLook, body::Body, figure::Figure},
    },
    rules::{
        colony::{self, Form},
        content::Guises,
    },
};

/// The form that a pet has grown into, or has taken early by its wish.
fn form(pet: &PetView) -> Option<Form> {
    pet.form().or(pet.granted_wish().map(|wish| wish.form))
}

impl Body {
    /// At the Picnic, a pet looks its kind only once the player knows it.
    pub fn of(view: &View, pet: &PetView, guises: Guises) -> Self {
        match (&pet.guest, view.known_kind(pet)) {
            (None, _) => Self::classic(pet.look),
            (Some(_), None) => Self::drawn("unnamed", pet.look),
            (Some(_), Some(kind)) => Self::of_kind(&kind.name, form(pet), guises),
        }
    }
}

impl AgeLook {
    pub fn of(pet: &PetView) -> Self {
        let Some(guest) = &pet.guest else { return Self::at(pet.age) };
        match (form(pet), guest.stage) {
            (Some(form), _) => Self::Grown(form),
            (None, colony::Stage::Egg) if !pet.guessed_right() => Self::Egg,
            (None, colony::Stage::Egg) => Self::Hatchling,
            (None, colony::Stage::Baby) if pet.age == 0 => Self::Hatchling,
            (None, colony::Stage::Baby) => Self::Baby,
            (None, colony::Stage::Child | colony::Stage::Grown) => Self::Child,
        }
    }

    fn at(age: u8) -> Self {
        match age {
            0 => Self::Hatchling,
            1..=2 => Self::Baby,
            3..=6 => Self::Child,
            7.. => Self::Youth,
        }
    }
}

/// A pet as it has grown, happy, in a square of this many pixels.
pub fn portrait(view: &View, pet: &PetView, side: i32, guises: Guises) -> Sprite {
    Figure::happy(Body::of(view, pet, guises), AgeLook::of(pet)).sprite_within(side, side)
}
