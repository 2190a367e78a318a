//! Fighters, weapons, runes and groups, and the purse that pays for them.

mod combat;
mod message;
mod roster;
mod rune;
mod troop;
mod weapon;

pub use combat::{Blow, FULL_VITALITY, Formation, Power};
pub use message::{Event, Refusal};
pub use roster::{Body, Fighter, Figures, Forged, Group, Roster, Thing, Unit, UnitId, WeaponId};
pub use rune::{BadRune, Rune, RuneKind};
use serde::{Deserialize, Serialize};
pub use troop::Troop;
pub use weapon::{Overload, Weapon};

use super::{
    Amount, Dice, Name, Text,
    content::{Content, Entry, Race},
};

pub const MAX_GROUP: usize = 10_000;
/// Fighters and groups together.
pub const MAX_UNITS: usize = 200_000;
pub const MAX_WEAPONS: usize = 10_000;
const STARTING_PURSE: Amount = Amount::whole(1_000);
/// A race with no list of traits rolls a number up to this.
const PLAIN_TRAITS: u32 = 20;

/// Every method checks first and changes last, so a refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arena {
    purse: Amount,
    fatigue: bool,
    dice: Dice,
    roster: Roster,
}

impl Arena {
    pub fn new(dice: Dice) -> Self {
        Self { purse: STARTING_PURSE, fatigue: false, dice, roster: Roster::default() }
    }

    pub fn purse(&self) -> Amount {
        self.purse
    }

    pub fn fatigue(&self) -> bool {
        self.fatigue
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn set_purse(&mut self, purse: Amount) -> Event {
        self.purse = purse;
        Event::Purse { purse }
    }

    pub fn set_fatigue(&mut self, on: bool) -> Event {
        self.fatigue = on;
        Event::Fatigue { on }
    }

    pub fn recruit(
        &mut self,
        content: &Content,
        race: &Name,
        name: &Name,
        feature: Option<&Text>,
    ) -> Result<Event, Refusal> {
        let race = find_race(content, race)?;
        self.pay_for(name, 1, race.cost)?;
        let fighter = self.new_fighter(content, race, feature);
        self.roster.add(name.clone(), None, fighter);
        Ok(Event::Recruited {
            name: name.clone(),
            race: race.name.clone(),
            cost: race.cost,
            purse: self.purse,
        })
    }

    /// Raises a group with `count` new members. An army's are its generals.
    pub fn raise(
        &mut self,
        content: &Content,
        formation: Formation,
        name: &Name,
        race: &Name,
        count: i64,
    ) -> Result<Event, Refusal> {
        let race = find_race(content, race)?;
        let count = usize::try_from(count).ok().filter(|count| (1..=MAX_GROUP).contains(count));
        let count = count.ok_or(Refusal::BadGroupSize { limit: MAX_GROUP })?;
        let cost = formation.cost(race.cost * count as u32);
        self.pay_for(name, count + 1, cost)?;
        let first = self.roster.units.len() + 1;
        let members = (first..first + count).map(UnitId).collect();
        let group = self.roster.add(
            name.clone(),
            None,
            Body::Group(Box::new(Group { formation, members })),
        );
        let mut names = (1..).map(|number| name.numbered(number));
        for _ in 0..count {
            let Some(member) = names.find(|name| self.roster.find(name).is_none()) else { break };
            let fighter = self.new_fighter(content, race, None);
            self.roster.add(member, Some(group), fighter);
        }
        Ok(Event::Raised {
            name: name.clone(),
            formation,
            race: race.name.clone(),
            count,
            cost,
            purse: self.purse,
        })
    }

    pub fn enlist(&mut self, group: &Name, unit: &Name) -> Result<Event, Refusal> {
        let (group_id, outer) = self.unit(group)?;
        let (id, unit) = self.unit(unit)?;
        let name = unit.name.clone();
        let Body::Group(group) = &outer.body else {
            return Err(Refusal::NotAGroup { name: outer.name.clone() });
        };
        if let Some(current) = unit.group {
            return Err(Refusal::AlreadyEnlisted {
                name,
                group: self.roster.unit(current).name.clone(),
            });
        }
        if !group.admits(&unit.body) {
            return Err(Refusal::NotAdmitted { name, formation: group.formation });
        }
        if group.members.len() >= MAX_GROUP {
            return Err(Refusal::BadGroupSize { limit: MAX_GROUP });
        }
        let event = Event::Enlisted { name, group: outer.name.clone() };
        self.roster.units[id.0].group = Some(group_id);
        if let Body::Group(group) = &mut self.roster.units[group_id.0].body {
            group.members.push_back(id);
        }
        Ok(event)
    }

    pub fn forge(&mut self, content: &Content, kind: &Name, name: &Name) -> Result<Event, Refusal> {
        let unknown = || Refusal::UnknownWeaponKind {
            word: kind.clone(),
            known: Entry::names(content.weapons()),
        };
        let kind = content.weapon(kind).ok_or_else(unknown)?;
        self.require_free(name)?;
        let id = WeaponId(self.roster.weapons.len());
        if id.0 >= MAX_WEAPONS {
            return Err(Refusal::TooManyWeapons { limit: MAX_WEAPONS });
        }
        self.roster.weapons.push_back(Forged {
            name: name.clone(),
            weapon: Weapon::new(kind),
            wielder: None,
        });
        self.roster.names.insert(name.clone(), Thing::Weapon(id));
        Ok(Event::Forged { name: name.clone(), kind: kind.name.clone() })
    }

    /// Gives a fighter a forged weapon, or with `None` its own again.
    pub fn equip(&mut self, fighter: &Name, weapon: Option<&Name>) -> Result<Event, Refusal> {
        let (id, name, fighter) = self.fighter(fighter)?;
        let wanted = weapon.map(|weapon| self.weapon_free_for(id, weapon)).transpose()?;
        let event = match wanted {
            Some(weapon) => {
                Event::Equipped { name, weapon: self.roster.forged(weapon).name.clone() }
            }
            None => Event::Unequipped { name, kind: fighter.own.kind().clone() },
        };
        if let Some(former) = fighter.forged {
            self.roster.weapons[former.0].wielder = None;
        }
        if let Some(fallen) =
            wanted.and_then(|weapon| self.roster.weapons[weapon.0].wielder.replace(id))
        {
            self.roster.change_fighter(fallen, |fighter| fighter.forged = None);
        }
        self.roster.change_fighter(id, |fighter| fighter.forged = wanted);
        Ok(event)
    }

    /// Adds a rune to a forged weapon, or to the one in a fighter's hand.
    pub fn improve(&mut self, name: &Name, rune: Rune) -> Result<Event, Refusal> {
        let (name, mut weapon, vitality, keeper) = match self.find(name)? {
            thing @ Thing::Weapon(id) => {
                let forged = self.roster.forged(id);
                (
                    forged.name.clone(),
                    forged.weapon.clone(),
                    self.roster.wielder_vitality(forged),
                    thing,
                )
            }
            thing @ Thing::Unit(_) => {
                let (_, name, fighter) = self.fighter(name)?;
                (
                    name,
                    self.roster.in_hand(fighter).clone(),
                    fighter.vitality,
                    fighter.forged.map_or(thing, Thing::Weapon),
                )
            }
        };
        weapon.improve(rune).map_err(Refusal::Overload)?;
        let Power { strength, protection } = weapon.power(vitality, false);
        self.change_weapon(keeper, |old| *old = weapon);
        Ok(Event::Improved { name, rune, strength, protection })
    }

    /// The blow that an attack would strike.
    pub fn forecast(&self, attacker: &Name, target: &Name) -> Result<Blow, Refusal> {
        let (from, attacker) = self.unit(attacker)?;
        let (to, target) = self.unit(target)?;
        if from == to {
            return Err(Refusal::StrikesItself { name: attacker.name.clone() });
        }
        for (outer, group, inner, member) in
            [(from, attacker, to, target), (to, target, from, attacker)]
        {
            if self.roster.contains(outer, inner) {
                return Err(Refusal::SameSide {
                    member: member.name.clone(),
                    group: group.name.clone(),
                });
            }
        }
        let power = |id, unit: &Unit| match self.roster.figures(id, self.fatigue) {
            Figures { standing: 0, .. } => Err(Refusal::Fallen { name: unit.name.clone() }),
            figures => Ok(figures.power),
        };
        let invisible = self.roster.all_standing(from, &mut |_, fighter| {
            self.roster.in_hand(fighter).has(RuneKind::Invisible)
        });
        Ok(Blow::new(power(from, attacker)?, invisible, power(to, target)?))
    }

    pub fn attack(&mut self, attacker: &Name, target: &Name) -> Result<Vec<Event>, Refusal> {
        let blow = self.forecast(attacker, target)?;
        let (from, attacker) = self.unit(attacker)?;
        let (to, target) = self.unit(target)?;
        let name = target.name.clone();
        let mut events =
            vec![Event::Struck { attacker: attacker.name.clone(), target: name.clone(), blow }];

        let mut worn = vec![];
        self.roster.all_standing(from, &mut |id, fighter| {
            if self.roster.in_hand(fighter).has(RuneKind::Fleeting) {
                worn.push(fighter.forged.map_or(Thing::Unit(id), Thing::Weapon));
            }
            true
        });
        worn.into_iter().for_each(|keeper| self.change_weapon(keeper, Weapon::swing));

        let mut damage = blow.damage();
        let mut wounded = vec![];
        let all_fell = self.roster.all_standing(to, &mut |id, fighter| {
            let left = fighter.vitality - damage;
            damage -= fighter.vitality;
            wounded.push((id, left));
            left.is_zero()
        });
        let fallen = wounded.len() - usize::from(!all_fell);
        wounded.into_iter().for_each(|(id, left)| {
            self.roster.change_fighter(id, |fighter| fighter.vitality = left)
        });
        if all_fell {
            events.push(Event::Fell { name });
        } else if fallen > 0 {
            events.push(Event::LostFighters { name, count: fallen });
        }
        Ok(events)
    }

    pub fn find(&self, name: &Name) -> Result<Thing, Refusal> {
        self.roster.find(name).ok_or_else(|| Refusal::Unknown { name: name.clone() })
    }

    fn unit(&self, name: &Name) -> Result<(UnitId, &Unit), Refusal> {
        match self.find(name)? {
            Thing::Unit(id) => Ok((id, self.roster.unit(id))),
            Thing::Weapon(id) => {
                Err(Refusal::NotAUnit { name: self.roster.forged(id).name.clone() })
            }
        }
    }

    fn fighter(&self, name: &Name) -> Result<(UnitId, Name, &Fighter), Refusal> {
        match self.unit(name)? {
            (id, Unit { name, body: Body::Fighter(fighter), .. }) => {
                Ok((id, name.clone(), fighter))
            }
            (_, group) => Err(Refusal::NotAFighter { name: group.name.clone() }),
        }
    }

    fn weapon_free_for(&self, fighter: UnitId, name: &Name) -> Result<WeaponId, Refusal> {
        let Some(Thing::Weapon(id)) = self.roster.find(name) else {
            return Err(Refusal::NotAForgedWeapon { name: name.clone() });
        };
        let forged = self.roster.forged(id);
        match forged
            .wielder
            .filter(|other| *other != fighter && self.roster.figures(*other, false).standing > 0)
        {
            Some(other) => Err(Refusal::Wielded {
                weapon: forged.name.clone(),
                wielder: self.roster.unit(other).name.clone(),
            }),
            None => Ok(id),
        }
    }

    /// Changes a forged weapon, or a fighter's own.
    fn change_weapon(&mut self, keeper: Thing, change: impl FnOnce(&mut Weapon)) {
        match keeper {
            Thing::Weapon(id) => change(&mut self.roster.weapons[id.0].weapon),
            Thing::Unit(id) => self.roster.change_fighter(id, |fighter| change(&mut fighter.own)),
        }
    }

    fn require_free(&self, name: &Name) -> Result<(), Refusal> {
        self.roster
            .names
            .get_key_value(name)
            .map_or(Ok(()), |(name, _)| Err(Refusal::NameTaken { name: name.clone() }))
    }

    fn pay_for(&mut self, name: &Name, units: usize, cost: Amount) -> Result<(), Refusal> {
        self.require_free(name)?;
        if self.roster.units.len() + units > MAX_UNITS {
            return Err(Refusal::TooManyUnits { limit: MAX_UNITS });
        }
        if cost > self.purse {
            return Err(Refusal::PurseShort { cost, purse: self.purse });
        }
        self.purse -= cost;
        Ok(())
    }

    fn new_fighter(&mut self, content: &Content, race: &Race, feature: Option<&Text>) -> Body {
        let feature = feature.cloned().unwrap_or_else(|| match self.dice.pick(&race.rolls) {
            Some(rolled) => rolled.into(),
            None => Text::number(self.dice.between(1, PLAIN_TRAITS)),
        });
        let own = Weapon::new(content.weapon_of(race));
        Body::Fighter(Fighter {
            race: race.name.clone(),
            feature,
            vitality: FULL_VITALITY,
            own,
            forged: None,
        })
    }
}

fn find_race<'a>(content: &'a Content, word: &Name) -> Result<&'a Race, Refusal> {
    content.race(word).ok_or_else(|| Refusal::UnknownRace {
        word: word.clone(),
        known: Entry::names(content.races()),
    })
}
