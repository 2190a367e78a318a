//! The town's scroll, as a gate meets it. The defenders' strength passes through each clause in turn,
//! as a sword's does through its runes.

use super::{
    muster::{Measure, Muster},
    perk::When,
};
use crate::rules::{Amount, Name, arena::Change, keywords};

keywords!(
    /// What a clause does with its figure.
    pub enum Way {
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
}

/// What one clause does at one gate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Firing {
    pub source: Name,
    pub way: Way,
    pub figure: Amount,
    /// Whether its condition is not met, so that it changes nothing.
    pub is_idle: bool,
    /// The defenders' strength once it has fired.
    pub strength: Amount,
}

/// The whole scroll at one gate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The defenders' own strength.
    pub strength: Amount,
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
        change.apply(strength).min(Amount::LIMIT)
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
    if before.is_zero() {
        Amount::ONE
    } else {
        after.share(100, before.hundredths()).min(Amount::LIMIT)
    }
}

impl Muster {
    pub fn read(&self, strength: Amount, scroll: &[Clause]) -> Reading {
        let mut so_far = strength;
        let fire = |clause: &Clause| {
            let is_idle = !self.fires(clause, scroll);
            let figure = self.figure(clause);
            if !is_idle && !strength.is_zero() {
                so_far = clause.way.apply(figure, so_far);
            }
            let (source, way) = (clause.source.clone(), clause.way);
            Firing { source, way, figure, is_idle, strength: so_far }
        };
        Reading { strength, firings: scroll.iter().map(fire).collect() }
    }

    /// The same total, with no account of the steps. The bots ask for millions.
    pub fn total(&self, strength: Amount, scroll: &[Clause]) -> Amount {
        let firing = scroll.iter().filter(|clause| self.fires(clause, scroll));
        firing.fold(strength, |so_far, clause| clause.way.apply(self.figure(clause), so_far))
    }

    fn fires(&self, clause: &Clause, scroll: &[Clause]) -> bool {
        let is_struck_out = self.is_censored && clause.source == scroll[0].source;
        !is_struck_out && clause.when.is_some_and(|when| self.meets(when))
    }

    fn figure(&self, clause: &Clause) -> Amount {
        let counted = clause.each.map_or(Amount::ZERO, |(each, it)| each * self.count(it));
        clause.base[usize::from(!self.is_tonight)] + counted
    }
}
