//! The players, who own the units and pay for them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::rules::{Amount, Invalid, Name, checked_serde, require};

pub const MAX_PLAYERS: usize = 100;
const FIRST_PLAYER: &str = "Player";
pub const STARTING_PURSE: Amount = Amount::whole(1_000);

/// A player's place in the order of arrival. The default is the first player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(usize);

impl PlayerId {
    pub(super) fn is_first(&self) -> bool {
        self.0 == 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub name: Name,
    pub purse: Amount,
}

/// There is always one player at least, and one of them is selected.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Players {
    all: Vec<Player>,
    selected: PlayerId,
}
checked_serde!(Players);

impl Default for Players {
    fn default() -> Self {
        let first = Player { name: Name::literal(FIRST_PLAYER), purse: STARTING_PURSE };
        Self { all: vec![first], selected: PlayerId::default() }
    }
}

impl Players {
    /// Every player, in the order of arrival.
    pub fn all(&self) -> impl ExactSizeIterator<Item = (PlayerId, &Player)> {
        self.all.iter().enumerate().map(|(index, player)| (PlayerId(index), player))
    }

    pub fn get(&self, id: PlayerId) -> &Player {
        &self.all[id.0]
    }

    pub fn find(&self, name: &Name) -> Option<PlayerId> {
        self.all.iter().position(|player| player.name == *name).map(PlayerId)
    }

    /// The player who pays for whatever is raised, and gets it.
    pub fn selected(&self) -> &Player {
        self.get(self.selected)
    }

    pub fn selected_id(&self) -> PlayerId {
        self.selected
    }

    pub(super) fn contains(&self, id: PlayerId) -> bool {
        id.0 < self.all.len()
    }

    /// Gives `None` when there is no room for another player.
    pub(super) fn add(&mut self, name: &Name) -> Option<PlayerId> {
        if self.all.len() >= MAX_PLAYERS {
            return None;
        }
        let id = PlayerId(self.all.len());
        self.all.push(Player { name: name.clone(), purse: STARTING_PURSE });
        Some(id)
    }

    pub(super) fn select(&mut self, id: PlayerId) {
        self.selected = id;
    }

    pub(super) fn set_purse(&mut self, purse: Amount) {
        self.all[self.selected.0].purse = purse;
    }

    fn validate(&self) -> Result<(), Invalid> {
        let names: BTreeSet<_> = self.all.iter().map(|player| &player.name).collect();
        require!(self.all.len() <= MAX_PLAYERS);
        require!(names.len() == self.all.len());
        require!(self.contains(self.selected));
        Ok(())
    }
}
