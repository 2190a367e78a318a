//! How a pet of the Picnic grows, and the form that its upbringing gives it.

use serde::{Deserialize, Serialize};

use super::{
    appetite::{Cause, Reaction},
    gauge::DESPERATE,
};
use crate::rules::keywords;

keywords!(
    /// An egg hatches when it is first served, or else on the first night. It is a baby while the nights are easy.
    pub enum Stage {
        Egg = "egg",
        Baby = "baby",
        Child = "child",
        Grown = "grown",
    }
);
keywords!(
    /// Where there are no wishes, a pet takes the first that fits its upbringing.
    pub enum Form {
        Radiant = "radiant" | "radieux",
        Pampered = "pampered" | "choyé",
        Friendly = "friendly" | "amical",
        Hardy = "hardy" | "robuste",
        Gentle = "gentle" | "doux",
    }
);

/// How a pet has been raised so far. The player has seen all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Upbringing {
    pub was_desperate: bool,
    /// How often it was served a favourite.
    pub favourites: usize,
    /// How many of the others' servings it shared in.
    pub shares: usize,
    /// How often its own serving lifted it out of despair.
    pub recoveries: usize,
}

/// What it takes to be pampered, friendly and hardy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FormTerms {
    pub favourites: usize,
    pub shares: usize,
    pub recoveries: usize,
}

impl Upbringing {
    pub(super) fn count(&mut self, cause: Cause, before: u8, after: u8) {
        self.was_desperate |= after <= DESPERATE;
        match cause {
            Cause::Served { bonus, .. } => {
                self.favourites += usize::from(bonus > 0);
                self.recoveries += usize::from(before <= DESPERATE && after > DESPERATE);
            }
            Cause::Shared { .. } => self.shares += 1,
            Cause::Neighbour | Cause::Gift { .. } | Cause::Fright { .. } => {}
        }
    }

    pub fn form(self, terms: FormTerms) -> Form {
        if !self.was_desperate {
            Form::Radiant
        } else if self.favourites >= terms.favourites {
            Form::Pampered
        } else if self.shares >= terms.shares {
            Form::Friendly
        } else if self.recoveries >= terms.recoveries {
            Form::Hardy
        } else {
            Form::Gentle
        }
    }
}

/// When wishes begin, what one gives, and how often each form's ask must be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WishTerms {
    pub from_day: u8,
    /// What a granted wish adds to each gauge.
    pub gift: u8,
    /// What it adds to the score. A Picnic begun under earlier rules has none.
    #[serde(default)]
    pub points: u8,
    pub radiant: u8,
    pub pampered: u8,
    pub friendly: u8,
    pub hardy: u8,
}

impl WishTerms {
    /// The pets take turns from the left, so that a dawn brings one wish and not a queue of them.
    pub fn day_of(self, place: usize) -> u8 {
        self.from_day.saturating_add(place as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    pub form: Form,
    /// How often its ask has been met, and must be.
    pub done: u8,
    pub asked: u8,
}

/// One serving, as it is to one pet.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub is_its_own: bool,
    pub reaction: Reaction,
    /// Whether it has had the day's other care, and not yet this one.
    pub would_have_both: bool,
}

impl Wish {
    pub fn is_granted(self) -> bool {
        self.done >= self.asked
    }

    /// Whether a serving brings it one step nearer.
    pub fn counts(self, Occasion { is_its_own, reaction, would_have_both }: Occasion) -> bool {
        let is_asked = match self.form {
            Form::Radiant => is_its_own && would_have_both,
            Form::Pampered => is_its_own && reaction == Reaction::Heart,
            Form::Friendly => !is_its_own && reaction == Reaction::Heart,
            Form::Hardy => is_its_own && reaction == Reaction::Frown,
            Form::Gentle => false,
        };
        is_asked && !self.is_granted()
    }
}
