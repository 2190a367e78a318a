//! Who is in the arena, and what their figures come to.

use imbl::{OrdMap, Vector};
use serde::{Deserialize, Serialize};

use super::{FULL_VITALITY, Formation, MAX_GROUP, MAX_UNITS, MAX_WEAPONS, Power, Weapon};
use crate::rules::{Amount, Invalid, Name, Text, require};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct UnitId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WeaponId(pub(super) usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Unit(UnitId),
    Weapon(WeaponId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub race: Name,
    /// The value of its race's trait.
    pub feature: Text,
    pub vitality: Amount,
    pub own: Weapon,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forged: Option<WeaponId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    pub formation: Formation,
    /// In the order they joined.
    pub members: Vector<UnitId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Fighter(Fighter),
    Group(Box<Group>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    pub name: Name,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<UnitId>,
    pub body: Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forged {
    pub name: Name,
    pub weapon: Weapon,
    pub wielder: Option<UnitId>,
}

/// A unit's figures, as it would strike or be struck now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Figures {
    pub power: Power,
    pub vitality: Amount,
    pub standing: usize,
    pub fighters: usize,
}

/// Everything in the arena. The collections are persistent, so a snapshot to save or undo costs next to nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored")]
pub struct Roster {
    pub(super) units: Vector<Unit>,
    pub(super) weapons: Vector<Forged>,
    #[serde(skip)]
    pub(super) names: OrdMap<Name, Thing>,
}

impl Roster {
    pub fn find(&self, name: &Name) -> Option<Thing> {
        self.names.get(name).copied()
    }

    pub fn unit(&self, id: UnitId) -> &Unit {
        &self.units[id.0]
    }

    pub fn forged(&self, id: WeaponId) -> &Forged {
        &self.weapons[id.0]
    }

    /// Every unit, in the order made.
    pub fn units(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units.iter().enumerate().map(|(index, unit)| (UnitId(index), unit))
    }

    /// The units that are in no group.
    pub fn free_units(&self) -> impl Iterator<Item = (UnitId, &Unit)> {
        self.units().filter(|(_, unit)| unit.group.is_none())
    }

    pub fn armoury(&self) -> &Vector<Forged> {
        &self.weapons
    }

    pub fn in_hand<'a>(&'a self, fighter: &'a Fighter) -> &'a Weapon {
        fighter.forged.map_or(&fighter.own, |id| &self.forged(id).weapon)
    }

    /// The vitality that a forged weapon's vengeful runes go by.
    pub fn wielder_vitality(&self, forged: &Forged) -> Amount {
        let vitality = forged.wielder.map(|id| self.figures(id, false).vitality);
        vitality.filter(|vitality| !vitality.is_zero()).unwrap_or(FULL_VITALITY)
    }

    pub fn figures(&self, id: UnitId, fatigue: bool) -> Figures {
        self.figures_of(self.unit(id), fatigue)
    }

    fn figures_of(&self, unit: &Unit, fatigue: bool) -> Figures {
        let group = match &unit.body {
            Body::Group(group) => group,
            Body::Fighter(fighter @ Fighter { vitality, .. }) => {
                let power = self.in_hand(fighter).power(*vitality, fatigue);
                return Figures {
                    power,
                    vitality: *vitality,
                    standing: (!vitality.is_zero()).into(),
                    fighters: 1,
                };
            }
        };
        let mut sum = Figures::default();
        self.all_members(group, &mut |_, member| {
            let part = self.figures_of(member, fatigue);
            if part.standing > 0 {
                sum.power = sum.power + part.power;
            }
            sum.vitality += part.vitality;
            sum.standing += part.standing;
            sum.fighters += part.fighters;
            true
        });
        Figures { power: sum.power * group.formation.multiplier(), ..sum }
    }

    /// Visits a group's members in order, for as long as `visit` says so. Returns whether it always did.
    fn all_members(&self, group: &Group, visit: &mut dyn FnMut(UnitId, &Unit) -> bool) -> bool {
        // Members mostly lie side by side, so one look-up finds a whole run of them.
        let mut units = self.units.focus();
        let mut run = (0..0, &[][..]);
        for ids in group.members.leaves() {
            for id in ids {
                if id.0 < run.0.start || id.0 >= run.0.end {
                    run = units.chunk_at(id.0);
                }
                if !visit(*id, &run.1[id.0 - run.0.start]) {
                    return false;
                }
            }
        }
        true
    }

    /// Likewise a unit's standing fighters, in the order that damage reaches them: an army's generals come last.
    pub(super) fn all_standing(
        &self,
        id: UnitId,
        visit: &mut dyn FnMut(UnitId, &Fighter) -> bool,
    ) -> bool {
        let group = match &self.unit(id).body {
            Body::Fighter(fighter) => return fighter.vitality.is_zero() || visit(id, fighter),
            Body::Group(group) => group,
        };
        let mut in_groups =
            |id, unit: &Unit| matches!(unit.body, Body::Fighter(_)) || self.all_standing(id, visit);
        (group.formation != Formation::Army || self.all_members(group, &mut in_groups))
            && self.all_members(group, &mut |id, unit| match &unit.body {
                Body::Fighter(fighter) if !fighter.vitality.is_zero() => visit(id, fighter),
                _ => true,
            })
    }

    pub(super) fn contains(&self, outer: UnitId, inner: UnitId) -> bool {
        std::iter::successors(self.unit(inner).group, |id| self.unit(*id).group)
            .any(|id| id == outer)
    }

    pub(super) fn add(&mut self, name: Name, group: Option<UnitId>, body: Body) -> UnitId {
        let id = UnitId(self.units.len());
        self.names.insert(name.clone(), Thing::Unit(id));
        self.units.push_back(Unit { name, group, body });
        id
    }

    pub(super) fn change_fighter(&mut self, id: UnitId, change: impl FnOnce(&mut Fighter)) {
        if let Body::Fighter(fighter) = &mut self.units[id.0].body {
            change(fighter);
        }
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.units.len() <= MAX_UNITS && self.weapons.len() <= MAX_WEAPONS);
        require!(self.names.len() == self.units.len() + self.weapons.len());
        let mut listed_by = vec![None; self.units.len()];
        for (id, unit) in self.units() {
            match &unit.body {
                Body::Fighter(fighter) => {
                    require!(fighter.vitality <= FULL_VITALITY);
                    let wielder = |weapon: WeaponId| {
                        self.weapons.get(weapon.0).and_then(|forged| forged.wielder)
                    };
                    require!(fighter.forged.is_none_or(|weapon| wielder(weapon) == Some(id)));
                }
                Body::Group(group) => {
                    require!((1..=MAX_GROUP).contains(&group.members.len()));
                    for member in &group.members {
                        require!(
                            self.units.get(member.0).is_some_and(|unit| group.admits(&unit.body))
                        );
                        require!(listed_by[member.0].replace(id).is_none());
                    }
                }
            }
        }
        require!(self.units.iter().map(|unit| unit.group).eq(listed_by));
        for (index, forged) in self.weapons.iter().enumerate() {
            let holds = |unit: &Unit| matches!(&unit.body, Body::Fighter(it) if it.forged == Some(WeaponId(index)));
            require!(forged.wielder.is_none_or(|id| self.units.get(id.0).is_some_and(holds)));
        }
        Ok(())
    }
}

impl Group {
    pub fn admits(&self, body: &Body) -> bool {
        match body {
            Body::Fighter(_) => true,
            Body::Group(part) => {
                self.formation == Formation::Army && part.formation != Formation::Army
            }
        }
    }
}

#[derive(Deserialize)]
struct Stored {
    units: Vector<Unit>,
    weapons: Vector<Forged>,
}

impl TryFrom<Stored> for Roster {
    type Error = Invalid;
    fn try_from(Stored { units, weapons }: Stored) -> Result<Self, Invalid> {
        let unit_names =
            units.iter().enumerate().map(|(at, unit)| (unit.name.clone(), Thing::Unit(UnitId(at))));
        let weapon_names = weapons
            .iter()
            .enumerate()
            .map(|(at, it)| (it.name.clone(), Thing::Weapon(WeaponId(at))));
        let roster = Self { names: unit_names.chain(weapon_names).collect(), units, weapons };
        roster.validate().map(|()| roster)
    }
}
