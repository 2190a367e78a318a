//! The tamagoshis, as the gates see them.

use serde::{Deserialize, Serialize};

use crate::{
    games::arena::{Edge, Gate, Perk, When},
    rules::{
        Name,
        colony::{ByNeed, Mood, Need},
    },
};

/// What the player knows of one pet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pet {
    pub name: Name,
    pub dead: bool,
    /// Its kind, if the player named it rightly.
    pub kind: Option<Name>,
    /// Whether its one try was wasted, and its knack with it.
    pub misnamed: bool,
    /// None once it has left.
    pub moods: Option<ByNeed<Mood>>,
    /// How many of today's servings it has had or shared, and one for a wish that was granted. Each makes its gate stronger.
    pub cheer: u8,
}

/// The gate whose mascot a pet is, and the knack that it has taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Post {
    pub gate: Gate,
    pub knack: Option<Knack>,
}

/// What a named pet gives its gate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Knack {
    pub id: Name,
    pub edge: Edge,
}

impl Pet {
    pub fn is_in_need(&self) -> bool {
        self.moods.is_some_and(|moods| Need::BOTH.iter().any(|it| moods[*it].wants_care()))
    }

    pub fn is_desperate(&self) -> bool {
        self.moods.is_some_and(|moods| Need::BOTH.iter().any(|it| moods[*it] == Mood::Desperate))
    }

    pub fn living_kind(&self) -> Option<&Name> {
        self.kind.as_ref().filter(|_| !self.dead)
    }
}

impl Post {
    /// The rule that its pet gives the gate, for as long as it lives.
    pub fn perk(&self, pet: &Pet) -> Option<Perk> {
        let Knack { id, edge } = self.knack.clone().filter(|_| !pet.dead)?;
        Some(Perk { source: id, edge, when: When::Always })
    }
}
