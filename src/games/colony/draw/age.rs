//! How old a pet looks, and what it wears at that age.

use super::body::{KINDS, PETS, Size};
use crate::{
    games::colony::game::PetView,
    kit::draw::Sprite,
    rules::colony::{self, Form},
};

/// The size of a head, and the sprite that it stands on.
pub type Build = (Size, &'static Sprite);

/// How old a pet is drawn. It has more steps than the rules' own stages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AgeLook {
    /// It peeps out through the crack.
    Egg,
    Hatchling,
    Baby,
    Child,
    Youth,
    Grown(Form),
}

impl AgeLook {
    pub fn of(pet: &PetView) -> Self {
        let Some(guest) = &pet.guest else { return Self::at(pet.age) };
        match (guest.form, guest.stage) {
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

    /// The ways to draw it: as it should be, and then ever smaller for a crowded garden.
    pub fn builds(self) -> Vec<Build> {
        let small = |base| (Size::Small, PETS.get(base));
        let large = |base| (Size::Large, PETS.get(base));
        match self {
            Self::Egg | Self::Hatchling => vec![small("shell"), small("paws")],
            Self::Baby => vec![small("paws")],
            Self::Child => vec![large("legs"), small("paws")],
            Self::Youth => vec![large("torso"), large("scarf-legs"), small("scarf-paws")],
            Self::Grown(form) => {
                let dressed = (Size::Large, KINDS.get(&format!("{form}-body")));
                vec![dressed, large("legs"), small("paws")]
            }
        }
    }

    pub fn hat(self) -> Option<&'static Sprite> {
        let Self::Grown(form) = self else { return None };
        Some(KINDS.get(&format!("{form}-hat")))
    }
}
