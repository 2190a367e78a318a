//! What a unit's figures come to, whether it is one fighter or an army.

use super::{Body, FULL_VITALITY, Fighter, Forged, Group, Power, Roster, Unit, UnitId};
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

    /// Adds a member's figures to a group's. The fallen add no strength and no protection.
    fn with_member(self, member: Self) -> Self {
        Self {
            power: if member.stands() { self.power + member.power } else { self.power },
            vitality: self.vitality + member.vitality,
            standing: self.standing + member.standing,
            fighters: self.fighters + member.fighters,
        }
    }
}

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
                let sum = self.sum_of_members(group, fatigue);
                Figures { power: sum.power * group.formation.multiplier(), ..sum }
            }
        }
    }

    /// A group's figures before its multiplier.
    pub fn sum_of_members(&self, group: &Group, fatigue: bool) -> Figures {
        let members = self.members(group).map(|(_, member)| self.figures(member, fatigue));
        members.fold(Figures::default(), Figures::with_member)
    }

    /// A forged weapon's figures. Fatigue is its wielder's, and does not show here.
    pub fn forged_power(&self, forged: &Forged) -> Power {
        forged.weapon.power(self.wielder_vitality(forged), false)
    }

    /// A unit's standing fighters, in the order that damage reaches them.
    pub fn standing_fighters(&self, id: UnitId) -> Vec<(UnitId, &Fighter)> {
        let unit = self.unit(id);
        let mut fighters = vec![];
        let mut own_fighters = vec![];
        match &unit.body {
            Body::Fighter(fighter) => own_fighters.push((id, fighter)),
            Body::Group(group) => {
                for (member_id, member) in self.members(group) {
                    match &member.body {
                        Body::Fighter(fighter) => own_fighters.push((member_id, fighter)),
                        Body::Group(_) => fighters.extend(self.standing_fighters(member_id)),
                    }
                }
            }
        }
        // An army's own fighters are its generals, who are hit after its groups.
        fighters.extend(own_fighters.into_iter().filter(|(_, fighter)| fighter.stands()));
        fighters
    }
}
