//! What the player asks of the colony, what happens in it, and why a hint says what it does.

use super::view::Verdict;
use crate::rules::{
    Amount, Keyword, Name,
    colony::{Form, Mood, Need, Reaction, Variant, Weather, WishTerms},
    content::Treat,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A pet, then a dish. Without one, the Picnic serves its known favourite, or else the basket's first.
    Feed(Name, Option<Name>),
    /// A pet, then a toy.
    Play(Name, Option<Name>),
    /// A pet, then a kind.
    Guess(Name, Name),
    /// A pet, then its new name.
    Rename(Name, Name),
    /// Settles which form a pet wishes for.
    Raise(Name, Form),
    /// Gives the meal and the playtime, when they are plain.
    Care,
    Next,
}

impl Command {
    pub fn care(need: Need, name: Name) -> Self {
        Self::care_with(need, name, None)
    }

    pub fn serve(name: Name, treat: Treat) -> Self {
        Self::care_with(treat.need(), name, Some(Name::literal(treat.keyword())))
    }

    fn care_with(need: Need, name: Name, word: Option<Name>) -> Self {
        match need {
            Need::Energy => Self::Feed(name, word),
            Need::Fun => Self::Play(name, word),
        }
    }

    /// The dish or toy that it names.
    pub fn treat(&self) -> Option<Treat> {
        match self {
            Self::Feed(_, word) | Self::Play(_, word) => Treat::find(word.as_ref()?.as_str()),
            Self::Guess(..) | Self::Rename(..) | Self::Raise(..) | Self::Care | Self::Next => None,
        }
    }

    /// The pet that it is about.
    pub fn pet(&self) -> Option<&Name> {
        match self {
            Self::Feed(name, _)
            | Self::Play(name, _)
            | Self::Guess(name, _)
            | Self::Raise(name, _)
            | Self::Rename(name, _) => Some(name),
            Self::Care | Self::Next => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Cared {
        need: Need,
        name: Name,
        day: u8,
        roll: u8,
        mood: Mood,
        tasting: Option<Tasting>,
    },
    /// The servings that follow were given together.
    PlainCare,
    Guessed(Verdict),
    Wished {
        name: Name,
        form: Form,
    },
    Granted {
        name: Name,
        form: Form,
        terms: WishTerms,
    },
    Renamed {
        old: Name,
        new: Name,
    },
    Died {
        name: Name,
        age: u8,
    },
    Grown {
        name: Name,
        form: Option<Form>,
    },
    Dawn {
        day: u8,
        /// The late egg, on the morning that it turns up.
        egg: Option<Name>,
        pleas: Vec<Plea>,
        weather: Weather,
        variant: Variant,
    },
    Ended {
        score: Amount,
    },
}

/// What a serving of the Picnic showed, and who else gained by it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tasting {
    pub treat: Treat,
    pub reaction: Reaction,
    /// What the pet got on top of the roll.
    pub bonus: u8,
    /// The other named pets that love it.
    pub shared: Vec<Name>,
    /// The named neighbours whose nature is to gain by it.
    pub perked: Vec<Name>,
}

/// A living pet that is asking or desperate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plea {
    pub name: Name,
    pub need: Need,
    pub mood: Mood,
}

/// Why the planner moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Without this care the pet has `risk` chances in 100 of dying tonight.
    Rescue {
        name: Name,
        need: Need,
        risk: u8,
    },
    /// A pet in worse shape is passed over, because the care buys more days elsewhere.
    Triage {
        name: Name,
        passed: Name,
    },
    /// Nobody needs it tonight, and this pet will first.
    Reserve {
        name: Name,
        need: Need,
    },
    Kind {
        name: Name,
        kind: Name,
        odds: u8,
    },
    /// Its reaction will narrow down the `kinds` that it may be.
    Taste {
        name: Name,
        treat: Treat,
        kinds: usize,
    },
    Favourite {
        name: Name,
        treat: Treat,
    },
    /// Other pets will take the bonus.
    Share {
        name: Name,
        treat: Treat,
        sharers: Vec<Name>,
    },
    /// Of a pet's wishes, this one is the likelier to be granted at the lesser risk.
    Wish {
        name: Name,
        form: Form,
    },
    /// The serving brings a wish nearer.
    Step {
        name: Name,
        treat: Treat,
        wisher: Name,
    },
    AllDone,
    /// On the last day every living pet grows up, whatever its gauges.
    LastDay,
}
