//! A group of like fighters with one weapon. Damage falls on them in order, so at most one
//! is wounded, and a head count and a total vitality say all that there is to know.

use serde::{Deserialize, Serialize};

use super::{FULL_VITALITY, Formation, MAX_GROUP, Power, RuneKind, Weapon};
use crate::rules::{Amount, Invalid, checked_serde, require};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Troop {
    pub formation: Formation,
    pub weapon: Weapon,
    heads: u32,
    vitality: Amount,
}
checked_serde!(Troop);

impl Troop {
    pub fn new(formation: Formation, heads: u32, weapon: Weapon) -> Self {
        let heads = heads.clamp(1, MAX_GROUP as u32);
        Self { formation, weapon, heads, vitality: FULL_VITALITY * heads }
    }

    /// The standing and the fallen together.
    pub fn heads(&self) -> u32 {
        self.heads
    }

    pub fn standing(&self) -> u32 {
        self.vitality.hundredths().div_ceil(FULL_VITALITY.hundredths()) as u32
    }

    pub fn stands(&self) -> bool {
        !self.vitality.is_zero()
    }

    pub fn vitality(&self) -> Amount {
        self.vitality
    }

    pub fn wounds(&self) -> Amount {
        FULL_VITALITY * self.heads - self.vitality
    }

    pub fn is_invisible(&self) -> bool {
        self.weapon.has(RuneKind::Invisible)
    }

    pub fn power(&self) -> Power {
        let Some(unhurt) = self.standing().checked_sub(1) else { return Power::default() };
        let each = self.weapon.power(FULL_VITALITY, false);
        let rest = Power { strength: each.strength * unhurt, protection: each.protection * unhurt };
        let first = self.weapon.power(self.vitality - FULL_VITALITY * unhurt, false);
        (first + rest) * self.formation.multiplier()
    }

    /// Returns the damage that it could not absorb.
    pub fn suffer(&mut self, damage: Amount) -> Amount {
        let excess = damage - self.vitality;
        self.vitality -= damage;
        excess
    }

    /// Returns the care that it did not need.
    pub fn heal(&mut self, care: Amount) -> Amount {
        let used = care.min(self.wounds());
        self.vitality += used;
        care - used
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!((1..=MAX_GROUP as u32).contains(&self.heads));
        require!(self.vitality <= FULL_VITALITY * self.heads);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{
        Dice, Keyword, Name, Seed,
        arena::{Arena, Blow, Rune, Thing},
        content::Content,
    };

    fn rune() -> impl Strategy<Value = Rune> {
        (prop::sample::select(RuneKind::ALL), 1..400_u64).prop_map(|(kind, n)| {
            let n = match kind {
                RuneKind::Invisible => None,
                RuneKind::Fleeting => Some(Amount::whole(n as u32 % 4 + 1)),
                _ => Some(Amount::from_hundredths(n)),
            };
            Rune::new(kind, n).unwrap()
        })
    }

    fn side() -> impl Strategy<Value = (usize, Formation, u32, Vec<Rune>)> {
        let formation = prop::sample::select(Formation::ALL);
        (0..4_usize, formation, 1..7_u32, prop::collection::vec(rune(), 0..3))
    }

    proptest! {
            #![proptest_config(ProptestConfig::with_cases(96))]
            #[test]
            fn a_troop_fights_exactly_like_a_group(red in side(), blue in side()) {
    let content = Content::builtin();
    let mut arena = Arena::new(Dice::new(Seed(1), "test"));
                let names = [Name::literal("red"), Name::literal("blue")];
                let mut troops = vec![];
                for (name, (race, formation, heads, runes)) in names.iter().zip([red, blue]) {
                    let race = &content.races()[race];
                    arena.raise(&content, formation, name, &race.name, heads.into()).unwrap();
                    let mut troop = Troop::new(formation, heads, Weapon::new(content.weapon_of(race)));
                    for rune in runes {
                        troop.weapon.improve(rune).unwrap();
                        for member in 1..=heads as usize {
                            arena.improve(&name.numbered(member), rune).unwrap();
                        }
                    }
                    troops.push(troop);
                }
                for (from, to) in [(0, 1), (1, 0)].repeat(8) {
                    let Ok(expected) = arena.forecast(&names[from], &names[to]) else { break };
                    let attacker = &troops[from];
                    let blow = Blow::new(attacker.power(), attacker.is_invisible(), troops[to].power());
                    prop_assert_eq!(blow, expected);
                    arena.attack(&names[from], &names[to]).unwrap();
                    troops[from].weapon.swing();
                    troops[to].suffer(blow.damage());
                    let Ok(Thing::Unit(id)) = arena.find(&names[to]) else { panic!() };
                    let figures = arena.roster().figures(id, false);
                    prop_assert_eq!(troops[to].vitality(), figures.vitality);
                    prop_assert_eq!(troops[to].standing() as usize, figures.standing);
                }
            }
        }
}
