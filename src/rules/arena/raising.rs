//! Recruiting fighters, raising groups, and enlisting the one in the other.

use imbl::Vector;

use super::{
    Arena, Body, Event, FULL_VITALITY, Fighter, Formation, Group, MAX_GROUP, MAX_UNITS, Refusal,
    Unit, UnitId, Weapon,
};
use crate::rules::{
    Amount, Name, Text,
    content::{Content, Entry, Race},
};

/// A race with no list of traits rolls a number up to this.
const PLAIN_TRAITS: u32 = 20;

impl Arena {
    /// The trait is rolled when `feature` gives none.
    pub fn recruit(
        &mut self,
        content: &Content,
        race: &Name,
        name: &Name,
        feature: Option<&Text>,
    ) -> Result<Event, Refusal> {
        let race = find_race(content, race)?;
        self.pay_for(name, 1, race.cost)?;
        let feature = feature.cloned().unwrap_or_else(|| self.roll_feature(race));
        self.add(name.clone(), None, new_fighter(content, race, feature));
        Ok(Event::Recruited {
            name: name.clone(),
            race: race.name.clone(),
            cost: race.cost,
            player: self.players.selected().clone(),
        })
    }

    /// Raises a group with `count` new members. An army's members are its generals.
    pub fn raise(
        &mut self,
        content: &Content,
        formation: Formation,
        name: &Name,
        race: &Name,
        count: i64,
    ) -> Result<Event, Refusal> {
        let race = find_race(content, race)?;
        let count = group_size(count)?;
        let cost = formation.cost(race.cost * count as u32);
        self.pay_for(name, count + 1, cost)?;

        let group = Group { formation, members: Vector::new() };
        let group = self.add(name.clone(), None, Body::Group(Box::new(group)));
        let numbered = (1..).map(|number| name.numbered(number));
        let unused = numbered.filter(|name| self.roster.find(name).is_none());
        let member_names: Vec<_> = unused.take(count).collect();
        for member in member_names {
            let feature = self.roll_feature(race);
            self.add(member, Some(group), new_fighter(content, race, feature));
        }
        Ok(Event::Raised {
            name: name.clone(),
            formation,
            race: race.name.clone(),
            count,
            cost,
            player: self.players.selected().clone(),
        })
    }

    pub fn enlist(&mut self, group: &Name, member: &Name) -> Result<Event, Refusal> {
        let (group_id, group) = self.find_unit(group)?;
        let (member_id, member) = self.find_unit(member)?;
        self.check_enlisting(group, member)?;
        let event = Event::Enlisted { name: member.name.clone(), group: group.name.clone() };
        self.roster.join(member_id, group_id);
        Ok(event)
    }

    /// Says why `member` cannot enlist in `host`, if it cannot.
    pub fn check_enlisting(&self, host: &Unit, member: &Unit) -> Result<(), Refusal> {
        let name = member.name.clone();
        let Some(group) = host.as_group() else {
            return Err(Refusal::NotAGroup { name: host.name.clone() });
        };
        if let Some(current) = member.group {
            return Err(Refusal::AlreadyEnlisted { name, group: self.name_of(current) });
        }
        if !group.admits(member) {
            return Err(Refusal::NotAdmitted { name, formation: group.formation });
        }
        if member.owner != host.owner {
            return Err(Refusal::OtherOwner {
                name,
                owner: self.owner(member).name.clone(),
                group: host.name.clone(),
                group_owner: self.owner(host).name.clone(),
            });
        }
        if group.members.len() >= MAX_GROUP {
            return Err(Refusal::BadGroupSize { limit: MAX_GROUP });
        }
        Ok(())
    }

    /// Takes `cost` from the selected player's purse, if there is room for that many new units.
    fn pay_for(&mut self, name: &Name, units: usize, cost: Amount) -> Result<(), Refusal> {
        self.require_unused(name)?;
        if self.roster.unit_count() + units > MAX_UNITS {
            return Err(Refusal::TooManyUnits { limit: MAX_UNITS });
        }
        let player = self.players.selected();
        if cost > player.purse {
            return Err(Refusal::PurseShort { cost, player: player.clone() });
        }
        self.players.set_purse(player.purse - cost);
        Ok(())
    }

    fn add(&mut self, name: Name, group: Option<UnitId>, body: Body) -> UnitId {
        let owner = self.players.selected_id();
        self.roster.add_unit(Unit { name, owner, group, body })
    }

    fn roll_feature(&mut self, race: &Race) -> Text {
        match self.dice.pick(&race.rolls) {
            Some(rolled) => rolled.into(),
            None => Text::number(self.dice.between(1, PLAIN_TRAITS)),
        }
    }
}

fn new_fighter(content: &Content, race: &Race, feature: Text) -> Body {
    Body::Fighter(Fighter {
        race: race.name.clone(),
        feature,
        vitality: FULL_VITALITY,
        own: Weapon::new(content.weapon_of(race)),
        forged: None,
    })
}

fn group_size(count: i64) -> Result<usize, Refusal> {
    match usize::try_from(count) {
        Ok(count @ 1..=MAX_GROUP) => Ok(count),
        Ok(_) | Err(_) => Err(Refusal::BadGroupSize { limit: MAX_GROUP }),
    }
}

fn find_race<'a>(content: &'a Content, word: &Name) -> Result<&'a Race, Refusal> {
    content.race(word).ok_or_else(|| Refusal::UnknownRace {
        word: word.clone(),
        known: Entry::names(content.races()),
    })
}
