//! A weapon: a base kind, wrapped in runes in the order they were added.

use serde::{Deserialize, Serialize};

use super::{FULL_VITALITY, Power, Rune, RuneKind, Wear};
use crate::rules::{Amount, Invalid, Name, checked_serde, content::WeaponKind, require};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Weapon {
    kind: Name,
    base: Power,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    runes: Vec<Rune>,
}
checked_serde!(Weapon);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overload {
    TooManyRunes { limit: usize },
    TooStrong { limit: Amount },
}

impl Weapon {
    pub const MAX_RUNES: usize = 32;

    pub fn new(kind: &WeaponKind) -> Self {
        let base = Power { strength: kind.strength, protection: kind.protection };
        Self { kind: kind.name.clone(), base, runes: vec![] }
    }

    pub fn kind(&self) -> &Name {
        &self.kind
    }

    pub fn base(&self) -> Power {
        self.base
    }

    pub fn runes(&self) -> &[Rune] {
        &self.runes
    }

    /// Whether the target's protection counts half against it.
    pub fn is_invisible(&self) -> bool {
        self.runes.iter().any(|rune| rune.rule().pierces)
    }

    /// Its figures in the hand of a wielder with this much vitality: runes first, then fatigue.
    pub fn power(&self, vitality: Amount, fatigue: bool) -> Power {
        let lost = FULL_VITALITY - vitality;
        let mut power = self.base;
        for rune in &self.runes {
            power = rune.improve(power, lost);
        }
        if fatigue { power.tired(vitality) } else { power }
    }

    pub fn improve(&mut self, rune: Rune) -> Result<(), Overload> {
        if self.runes.len() >= Self::MAX_RUNES {
            return Err(Overload::TooManyRunes { limit: Self::MAX_RUNES });
        }
        let runes = self.runes.iter().chain([&rune]);
        let most = runes.fold(self.base, |power, rune| rune.improve_at_most(power));
        if most.strength.max(most.protection) > Amount::LIMIT {
            return Err(Overload::TooStrong { limit: Amount::LIMIT });
        }
        self.runes.push(rune);
        Ok(())
    }

    /// Uses up one blow of each fleeting rune.
    pub fn swing(&mut self) {
        self.wear_down(Wear::Blow);
    }

    pub fn pass_a_day(&mut self) {
        self.wear_down(Wear::Day);
    }

    /// The blows until it next loses a fleeting rune, if it has one.
    pub fn blows_left(&self) -> Option<Amount> {
        self.left_of(Wear::Blow)
    }

    /// What it will be once its fleeting runes are used up.
    pub fn spent(&self) -> Self {
        let mut spent = self.clone();
        spent.runes.retain(|rune| rune.rule().wear() != Some(Wear::Blow));
        spent
    }

    /// The days until it next loses a rune to time, if it ever will.
    pub fn days_left(&self) -> Option<Amount> {
        self.left_of(Wear::Day)
    }

    fn left_of(&self, wear: Wear) -> Option<Amount> {
        let lives = self.runes.iter().filter_map(|rune| rune.left());
        lives.filter_map(|(own, left)| (own == wear).then_some(left)).min()
    }

    pub(super) fn wears_with(&self, wear: Wear) -> bool {
        self.runes.iter().any(|rune| rune.rule().wear() == Some(wear))
    }

    /// Takes one blow or one day from the runes that count them, and gives those that are gone.
    pub(super) fn wear_down(&mut self, wear: Wear) -> Vec<RuneKind> {
        let mut gone = vec![];
        self.runes.retain_mut(|rune| match rune.after(wear) {
            Some(left) => {
                *rune = left;
                true
            }
            None => {
                gone.push(rune.kind());
                false
            }
        });
        gone
    }

    fn validate(&self) -> Result<(), Invalid> {
        let mut rebuilt = Self { kind: self.kind.clone(), base: self.base, runes: vec![] };
        for rune in &self.runes {
            require!(rebuilt.improve(*rune).is_ok());
        }
        Ok(())
    }
}
