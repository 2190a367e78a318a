//! How old a pet looks, and what it wears at that age.

use super::body::{KINDS, PETS, Size};
use crate::{kit::draw::Sprite, rules::colony::Form};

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
