//! The roster as a list: each player's units, then the armoury. Whatever holds others can be folded.

use imbl::OrdMap;

use crate::{
    games::workshop::game::arena::View,
    rules::{
        Name,
        arena::{PlayerId, Thing, UnitId, WeaponId},
    },
};

/// A group with more members than this starts folded.
const LARGE_GROUP: usize = 5;

/// What a row of the list stands for, in one view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Player(PlayerId),
    Unit(UnitId),
    Armoury,
    Weapon(WeaponId),
}

/// An entry by its name, which still finds it after the roster has changed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bookmark {
    Player(Name),
    Thing(Name),
    Armoury,
}

impl Bookmark {
    pub fn find(&self, view: &View) -> Option<Entry> {
        match self {
            Self::Player(name) => view.arena.players().find(name).map(Entry::Player),
            Self::Thing(name) => view.roster().find(name).map(Entry::from),
            Self::Armoury => Some(Entry::Armoury),
        }
    }
}

impl From<Thing> for Entry {
    fn from(thing: Thing) -> Self {
        match thing {
            Thing::Unit(id) => Self::Unit(id),
            Thing::Weapon(id) => Self::Weapon(id),
        }
    }
}

impl Entry {
    pub fn bookmark(self, view: &View) -> Bookmark {
        match self {
            Self::Player(id) => Bookmark::Player(view.arena.players().get(id).name.clone()),
            Self::Unit(id) => Bookmark::Thing(view.roster().unit(id).name.clone()),
            Self::Armoury => Bookmark::Armoury,
            Self::Weapon(id) => Bookmark::Thing(view.roster().forged(id).name.clone()),
        }
    }

    pub fn thing(self) -> Option<Thing> {
        match self {
            Self::Unit(id) => Some(Thing::Unit(id)),
            Self::Weapon(id) => Some(Thing::Weapon(id)),
            Self::Player(_) | Self::Armoury => None,
        }
    }

    /// The entry that this one is listed under.
    pub fn parent(self, view: &View) -> Option<Self> {
        match self {
            Self::Unit(id) => {
                let unit = view.roster().unit(id);
                Some(unit.group.map_or(Self::Player(unit.owner), Self::Unit))
            }
            Self::Weapon(_) => Some(Self::Armoury),
            Self::Player(_) | Self::Armoury => None,
        }
    }

    /// Its parent, then that one's parent, and so on.
    pub fn ancestors(self, view: &View) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(view), |entry| entry.parent(view))
    }

    /// How many entries are listed just under it.
    pub fn child_count(self, view: &View) -> usize {
        match self {
            Self::Player(id) => view.units_of(id).len(),
            Self::Unit(id) => view.roster().unit(id).as_group().map_or(0, |it| it.members.len()),
            Self::Armoury => view.roster().weapons().len(),
            Self::Weapon(_) => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Open,
    Folded,
}

/// What the player has folded or unfolded by hand.
pub type Folds = OrdMap<Bookmark, Fold>;

pub struct Outline<'a> {
    view: &'a View,
    folds: &'a Folds,
    /// The selection is always in sight, so whatever holds it is open.
    around_selection: Vec<Entry>,
}

impl<'a> Outline<'a> {
    pub fn new(view: &'a View, folds: &'a Folds, selection: Entry) -> Self {
        Self { view, folds, around_selection: selection.ancestors(view).collect() }
    }

    /// An entry that holds nothing is neither open nor folded.
    pub fn fold(&self, entry: Entry) -> Option<Fold> {
        let children = entry.child_count(self.view);
        if children == 0 {
            return None;
        }
        if self.around_selection.contains(&entry) {
            return Some(Fold::Open);
        }
        let is_large_group = matches!(entry, Entry::Unit(_)) && children > LARGE_GROUP;
        let usual = if is_large_group { Fold::Folded } else { Fold::Open };
        Some(self.folds.get(&entry.bookmark(self.view)).copied().unwrap_or(usual))
    }

    /// Every entry that is not folded away, from the top down.
    pub fn rows(&self) -> Vec<Entry> {
        let mut rows = vec![];
        for (id, _) in self.view.arena.players().all() {
            rows.push(Entry::Player(id));
            if self.is_open(Entry::Player(id)) {
                self.list_units(self.view.units_of(id).iter(), &mut rows);
            }
        }
        rows.push(Entry::Armoury);
        if self.is_open(Entry::Armoury) {
            rows.extend(self.view.roster().weapons().map(|(id, _)| Entry::Weapon(id)));
        }
        rows
    }

    fn is_open(&self, entry: Entry) -> bool {
        self.fold(entry) == Some(Fold::Open)
    }

    fn list_units<'b>(&self, units: impl Iterator<Item = &'b UnitId>, rows: &mut Vec<Entry>) {
        for &id in units {
            rows.push(Entry::Unit(id));
            // The list of groups is short, and far quicker to search than the roster.
            if self.view.groups().binary_search(&id).is_ok()
                && self.is_open(Entry::Unit(id))
                && let Some(group) = self.view.roster().unit(id).as_group()
            {
                self.list_units(group.members.iter(), rows);
            }
        }
    }
}
