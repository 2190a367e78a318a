//! The town's scroll, as a gate meets it. The defenders' strength passes through each clause in turn,
//! as a sword's does through its runes.

use super::{
    muster::{Measure, Muster},
    perk::When,
};
use crate::rules::{
    Amount, Name,
    arena::{Change, Troop},
    keywords,
};

/// 999 thousand million: far beyond any raid, and still four columns.
const MOST_STRENGTH: Amount = Amount::from_hundredths(999_000_000_000 * 100);

keywords!(
    /// What a clause does with its figure.
    pub enum Way {
        /// For each fighter, as a rune does.
        Add = "add",
        Times = "times",
    }
);

/// One step of the scroll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clause {
    /// Its label is the message `perk-SOURCE`.
    pub source: Name,
    pub way: Way,
    /// Its figure tonight, and tomorrow night.
    pub base: [Amount; 2],
    /// What it gains for each of something.
    pub each: Option<(Amount, Measure)>,
    /// None if it fires at no gate.
    pub when: Option<When>,
    /// Its charter's place on the scroll, from 0, and that of the one it repeats. A censor of either stops it.
    pub places: [Option<u8>; 2],
}

/// Those who fight at a gate, before the scroll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Force {
    pub strength: Amount,
    pub fighters: u32,
}

impl<'a> FromIterator<&'a Troop> for Force {
    fn from_iter<Troops: IntoIterator<Item = &'a Troop>>(troops: Troops) -> Self {
        troops.into_iter().fold(Self::default(), |so_far, troop| Self {
            strength: so_far.strength + troop.power().strength,
            fighters: so_far.fighters + troop.standing(),
        })
    }
}

/// What one clause does at one gate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Firing {
    pub source: Name,
    pub way: Way,
    pub figure: Amount,
    /// Whether it changes nothing, for its condition or for a censor.
    pub is_idle: bool,
    pub is_censored: bool,
    /// The defenders' strength once it has fired.
    pub strength: Amount,
}

/// The whole scroll at one gate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The defenders' own strength.
    pub strength: Amount,
    pub fighters: u32,
    pub firings: Vec<Firing>,
}

impl Way {
    /// The figure that changes nothing.
    pub fn neutral(self) -> Amount {
        match self {
            Self::Add => Amount::ZERO,
            Self::Times => Amount::ONE,
        }
    }

    fn apply(self, figure: Amount, strength: Amount) -> Amount {
        let change = match self {
            Self::Add => Change::Add(figure),
            Self::Times => Change::Multiply(figure),
        };
        change.apply(strength).min(MOST_STRENGTH)
    }
}

impl Reading {
    pub fn total(&self) -> Amount {
        self.firings.last().map_or(self.strength, |last| last.strength)
    }

    /// What each defender's blow is multiplied by.
    pub fn boost(&self) -> Amount {
        boost(self.strength, self.total())
    }
}

pub(super) fn boost(before: Amount, after: Amount) -> Amount {
    if before.is_zero() { Amount::ONE } else { after.share(100, before.hundredths()) }
}

impl Muster {
    pub fn read(&self, Force { strength, fighters }: Force, scroll: &[Clause]) -> Reading {
        let mut so_far = strength;
        let fire = |clause: &Clause| {
            let (is_idle, is_censored) = (!self.fires(clause), self.censors(clause));
            let figure = self.figure(clause, fighters);
            if !is_idle && !strength.is_zero() {
                so_far = clause.way.apply(figure, so_far);
            }
            let (source, way) = (clause.source.clone(), clause.way);
            Firing { source, way, figure, is_idle, is_censored, strength: so_far }
        };
        Reading { strength, fighters, firings: scroll.iter().map(fire).collect() }
    }

    /// The same total, with no account of the steps. The bots ask for millions.
    pub fn total(&self, Force { strength, fighters }: Force, scroll: &[Clause]) -> Amount {
        let fire =
            |so_far, clause: &Clause| clause.way.apply(self.figure(clause, fighters), so_far);
        scroll.iter().filter(|clause| self.fires(clause)).fold(strength, fire)
    }

    fn censors(&self, clause: &Clause) -> bool {
        self.censored.iter().any(|place| place.is_some() && clause.places.contains(place))
    }

    fn fires(&self, clause: &Clause) -> bool {
        clause.when.is_some_and(|when| self.meets(when)) && !self.censors(clause)
    }

    /// For the whole gate. An empty one shows what a single fighter would gain.
    fn figure(&self, clause: &Clause, fighters: u32) -> Amount {
        let counted = clause.each.map_or(Amount::ZERO, |(each, it)| each * self.count(it));
        let figure = clause.base[usize::from(!self.is_tonight)] + counted;
        match clause.way {
            Way::Add => (figure * fighters.max(1)).rounded(),
            Way::Times => figure,
        }
    }
}
