//! Fighters, weapons, runes and groups, and the players who pay for them.

mod combat;
mod fighting;
mod figures;
mod forging;
mod message;
mod player;
mod raising;
mod removing;
mod roster;
mod rune;
#[cfg(test)]
mod tests;
mod troop;
mod unit;
mod weapon;

pub use combat::{Blow, FULL_VITALITY, Formation, Power};
pub use figures::Figures;
pub use message::{Event, Refusal};
pub use player::{MAX_PLAYERS, Player, PlayerId, Players, STARTING_PURSE};
pub use roster::{MAX_UNITS, MAX_WEAPONS, Roster};
pub use rune::{BadRune, Change, Rune, WOUND};
use serde::{Deserialize, Serialize};
pub use troop::Troop;
pub use unit::{Body, Fighter, Forged, Group, MAX_GROUP, Thing, Unit, UnitId, WeaponId};
pub use weapon::{Overload, Weapon};

pub use super::content::{RuneKind, Wear};
use super::{Amount, Dice, Invalid, Name, checked_serde, require};

/// Every method checks first and changes last, so a refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Arena {
    players: Players,
    fatigue: bool,
    dice: Dice,
    roster: Roster,
}
checked_serde!(Arena);

impl Arena {
    pub fn new(dice: Dice) -> Self {
        Self { players: Players::default(), fatigue: false, dice, roster: Roster::default() }
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn fatigue(&self) -> bool {
        self.fatigue
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn owner(&self, unit: &Unit) -> &Player {
        self.players.get(unit.owner)
    }

    /// Selects a player, who is made if the name is new.
    pub fn select_player(&mut self, name: &Name, purse: Option<Amount>) -> Result<Event, Refusal> {
        let known = self.players.find(name);
        let id = match known {
            Some(id) => id,
            None => self.players.add(name).ok_or(Refusal::TooManyPlayers { limit: MAX_PLAYERS })?,
        };
        self.players.select(id);
        if let Some(purse) = purse {
            self.players.set_purse(purse);
        }
        let player = self.players.selected().clone();
        Ok(match known {
            Some(_) => Event::PlayerSelected { player },
            None => Event::PlayerJoined { player },
        })
    }

    /// Sets the selected player's purse.
    pub fn set_purse(&mut self, purse: Amount) -> Event {
        self.players.set_purse(purse);
        Event::Purse { player: self.players.selected().clone() }
    }

    pub fn set_fatigue(&mut self, on: bool) -> Event {
        self.fatigue = on;
        Event::Fatigue { on }
    }

    pub fn find(&self, name: &Name) -> Result<Thing, Refusal> {
        self.roster.find(name).ok_or_else(|| Refusal::Unknown { name: name.clone() })
    }

    fn find_unit(&self, name: &Name) -> Result<(UnitId, &Unit), Refusal> {
        match self.find(name)? {
            Thing::Unit(id) => Ok((id, self.roster.unit(id))),
            weapon @ Thing::Weapon(_) => Err(Refusal::NotAUnit { name: self.name_of(weapon) }),
        }
    }

    fn find_fighter(&self, name: &Name) -> Result<(UnitId, &Fighter), Refusal> {
        let (id, unit) = self.find_unit(name)?;
        match &unit.body {
            Body::Fighter(fighter) => Ok((id, fighter)),
            Body::Group(_) => Err(Refusal::NotAFighter { name: unit.name.clone() }),
        }
    }

    /// Answers give a name as it was first typed, however the command spelled it.
    fn name_of(&self, thing: impl Into<Thing>) -> Name {
        self.roster.name(thing.into()).clone()
    }

    fn require_unused(&self, name: &Name) -> Result<(), Refusal> {
        match self.roster.find(name) {
            Some(thing) => Err(Refusal::NameTaken { name: self.name_of(thing) }),
            None => Ok(()),
        }
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.roster.units().all(|(_, unit)| self.players.contains(unit.owner)));
        Ok(())
    }
}
