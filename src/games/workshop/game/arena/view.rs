//! The arena as the screen and `show` see it.

use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
    sync::Arc,
};

use crate::rules::{
    arena::{Arena, Blow, Figures, Group, PlayerId, Roster, UnitId},
    content::Content,
};

/// The Workshop withholds nothing but the dice, which the arena keeps to itself.
///
/// A view never changes, so it remembers every answer that takes a walk through the roster. An army
/// can hold 200,000 fighters, and the screen asks about it for each frame.
#[derive(Clone, Debug)]
pub struct View {
    pub arena: Arena,
    pub content: Arc<Content>,
    census: OnceCell<Census>,
    tallies: RefCell<BTreeMap<UnitId, Tally>>,
}

#[derive(Clone, Debug, Default)]
struct Census {
    free_units: BTreeMap<PlayerId, Vec<UnitId>>,
    groups: Vec<UnitId>,
}

/// What a group's members come to.
#[derive(Clone, Copy, Debug)]
struct Tally {
    sum: Figures,
    is_invisible: bool,
}

impl View {
    pub fn new(arena: Arena, content: Arc<Content>) -> Self {
        Self { arena, content, census: OnceCell::new(), tallies: RefCell::default() }
    }

    pub fn roster(&self) -> &Roster {
        self.arena.roster()
    }

    /// A player's units that are in no group, in the order made.
    pub fn units_of(&self, owner: PlayerId) -> &[UnitId] {
        self.census().free_units.get(&owner).map_or(&[], Vec::as_slice)
    }

    /// The units that are in no group, one player after another.
    pub fn free_units(&self) -> impl Iterator<Item = UnitId> {
        self.census().free_units.values().flatten().copied()
    }

    /// Every group, those in armies included.
    pub fn groups(&self) -> &[UnitId] {
        &self.census().groups
    }

    pub fn figures(&self, id: UnitId) -> Figures {
        let unit = self.roster().unit(id);
        match unit.as_group() {
            Some(group) => self.sum_of_members(id, group).in_formation(group.formation),
            None => self.roster().figures(unit, self.arena.fatigue()),
        }
    }

    /// A group's figures before its multiplier.
    pub fn sum_of_members(&self, id: UnitId, group: &Group) -> Figures {
        self.tally(id, group).sum
    }

    pub fn is_invisible(&self, id: UnitId) -> bool {
        match self.roster().unit(id).as_group() {
            Some(group) => self.tally(id, group).is_invisible,
            None => self.roster().is_invisible(id),
        }
    }

    /// The blow that an attack would strike, unless it would be refused.
    pub fn blow(&self, attacker: UnitId, target: UnitId) -> Option<Blow> {
        self.arena.check_sides(attacker, target).ok()?;
        let attack = self.figures(attacker);
        let defence = self.figures(target);
        let both_stand = attack.stands() && defence.stands();
        both_stand.then(|| Blow::new(attack.power, self.is_invisible(attacker), defence.power))
    }

    fn census(&self) -> &Census {
        self.census.get_or_init(|| {
            let mut census = Census::default();
            for (id, unit) in self.roster().units() {
                if unit.group.is_none() {
                    census.free_units.entry(unit.owner).or_default().push(id);
                }
                if unit.as_group().is_some() {
                    census.groups.push(id);
                }
            }
            census
        })
    }

    fn tally(&self, id: UnitId, group: &Group) -> Tally {
        if let Some(tally) = self.tallies.borrow().get(&id) {
            return *tally;
        }
        let roster = self.roster();
        let members = roster.members(group).map(|(id, member)| match member.as_group() {
            Some(_) => self.figures(id),
            None => roster.figures(member, self.arena.fatigue()),
        });
        let tally = Tally { sum: members.sum(), is_invisible: roster.is_invisible(id) };
        self.tallies.borrow_mut().insert(id, tally);
        tally
    }
}
