//! A group of like fighters with one weapon. Damage falls on them in order, so at most one
//! is wounded, and a head count and a total vitality say all that there is to know.

use serde::{Deserialize, Serialize};

use super::{FULL_VITALITY, Formation, MAX_GROUP, Power, Weapon};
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
        self.weapon.is_invisible()
    }

    pub fn power(&self) -> Power {
        let Some(unhurt) = self.standing().checked_sub(1) else { return Power::default() };
        let each = self.weapon.power(FULL_VITALITY, false);
        let rest = Power { strength: each.strength * unhurt, protection: each.protection * unhurt };
        let vitality_of_first = self.vitality - FULL_VITALITY * unhurt;
        let first = self.weapon.power(vitality_of_first, false);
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
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;
    use crate::rules::{
        Dice, Keyword, Name, Seed,
        arena::{Arena, Blow, Rune, UnitId},
        content::{Content, RuneEntry},
    };

    /// A race's place in the content, a formation, a head count, and the runes of every weapon.
    type Plan = (usize, Formation, u32, Vec<Rune>);

    /// The same fighters twice: as a group in the arena, and as a troop.
    struct Side {
        name: Name,
        id: UnitId,
        troop: Troop,
    }

    fn rune() -> impl Strategy<Value = Rune> {
        (prop::sample::select(RuneEntry::builtin()), 1..400_u32).prop_map(|(entry, n)| {
            let n = match entry.rule.wear() {
                Some(_) => Amount::whole(n % 4 + 1),
                None => Amount::from_hundredths(n.into()),
            };
            Rune::new(entry.kind(), entry.rule.takes_number().then_some(n)).unwrap()
        })
    }

    fn plan() -> impl Strategy<Value = Plan> {
        let formation = prop::sample::select(Formation::ALL);
        (0..4_usize, formation, 1..7_u32, prop::collection::vec(rune(), 0..3))
    }

    fn raise(arena: &mut Arena, name: &'static str, plan: Plan) -> Side {
        let (race, formation, heads, runes) = plan;
        let name = Name::literal(name);
        let content = Content::builtin();
        let race = &content.races()[race];
        arena.raise(&content, formation, &name, &race.name, heads.into()).unwrap();
        let mut troop = Troop::new(formation, heads, Weapon::new(content.weapon_of(race)));
        for rune in runes {
            troop.weapon.improve(rune).unwrap();
            arena.improve(&name, rune).unwrap();
        }
        let (id, _) = arena.find_unit(&name).unwrap();
        Side { name, id, troop }
    }

    fn strike_and_compare(arena: &mut Arena, attacker: &mut Side, target: &mut Side) {
        let Ok(expected) = arena.forecast(attacker.id, target.id) else { return };
        let invisible = attacker.troop.is_invisible();
        let blow = Blow::new(attacker.troop.power(), invisible, target.troop.power());
        assert_eq!(blow, expected);

        arena.attack(&attacker.name, &target.name).unwrap();
        attacker.troop.weapon.swing();
        target.troop.suffer(blow.damage());
        let figures = arena.roster().figures(arena.roster().unit(target.id), false);
        assert_eq!(target.troop.vitality(), figures.vitality);
        assert_eq!(target.troop.standing(), figures.standing);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 96,
            rng_seed: RngSeed::Fixed(4),
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_troop_fights_exactly_like_a_group(red in plan(), blue in plan()) {
            let mut arena = Arena::new(Dice::new(Seed(1), "test"));
            let mut red = raise(&mut arena, "red", red);
            let mut blue = raise(&mut arena, "blue", blue);
            for _ in 0..8 {
                strike_and_compare(&mut arena, &mut red, &mut blue);
                strike_and_compare(&mut arena, &mut blue, &mut red);
            }
        }
    }
}
