//! What a unit's figures come to, whether it is one fighter or an army.

use std::iter::{Sum, once};

use super::{Body, FULL_VITALITY, Fighter, Forged, Formation, Power, Roster, Unit, UnitId};
use crate::rules::Amount;

/// A unit's figures, as it would strike or be struck now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub power: Power,
    pub vitality: Amount,
    pub standing: u32,
    /// The standing and the fallen together.
    pub fighters: u32,
}

impl Figures {
    pub fn stands(self) -> bool {
        self.standing > 0
    }

    pub fn full_vitality(self) -> Amount {
        FULL_VITALITY * self.fighters
    }

    /// A group's figures, from the sum of its members'.
    pub fn in_formation(self, formation: Formation) -> Self {
        Self { power: self.power * formation.multiplier(), ..self }
    }
}

/// The fallen add no strength and no protection.
impl Sum for Figures {
    fn sum<I: Iterator<Item = Self>>(members: I) -> Self {
        let mut sum = Self::default();
        for member in members {
            if member.stands() {
                sum.power = sum.power + member.power;
            }
            sum.vitality += member.vitality;
            sum.standing += member.standing;
            sum.fighters += member.fighters;
        }
        sum
    }
}

type Fighters<'a> = Box<dyn Iterator<Item = (UnitId, &'a Fighter)> + 'a>;

impl Roster {
    pub fn figures(&self, unit: &Unit, fatigue: bool) -> Figures {
        match &unit.body {
            Body::Fighter(fighter) => Figures {
                power: self.in_hand(fighter).power(fighter.vitality, fatigue),
                vitality: fighter.vitality,
                standing: fighter.stands().into(),
                fighters: 1,
            },
            Body::Group(group) => {
                let members = self.members(group).map(|(_, member)| self.figures(member, fatigue));
                members.sum::<Figures>().in_formation(group.formation)
            }
        }
    }

    /// A forged weapon's figures. Fatigue is its wielder's, and does not show here.
    pub fn forged_power(&self, forged: &Forged) -> Power {
        forged.weapon.power(self.wielder_vitality(forged), false)
    }

    /// A unit's fighters, in the order that damage reaches them: an army's generals come last.
    pub fn fighters(&self, id: UnitId) -> Fighters<'_> {
        let group = match &self.unit(id).body {
            Body::Fighter(fighter) => return Box::new(once((id, fighter))),
            Body::Group(group) => group,
        };
        let own = self.members(group).filter_map(|(id, member)| Some((id, member.as_fighter()?)));
        if group.formation != Formation::Army {
            return Box::new(own);
        }
        let parts = self.members(group).filter(|(_, member)| member.as_group().is_some());
        Box::new(parts.flat_map(|(id, _)| self.fighters(id)).chain(own))
    }

    pub fn standing_fighters(&self, id: UnitId) -> impl Iterator<Item = (UnitId, &Fighter)> {
        self.fighters(id).filter(|(_, fighter)| fighter.stands())
    }

    /// Whether all of a unit's standing fighters wield invisible weapons.
    pub fn is_invisible(&self, id: UnitId) -> bool {
        let mut fighters = self.standing_fighters(id);
        fighters.all(|(_, fighter)| self.in_hand(fighter).is_invisible())
    }
}
