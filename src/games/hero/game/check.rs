//! Whether a command would be accepted, and why not.

use super::{Command, Find, HeroGame, Refusal, Thing, Ways};
use crate::rules::hero::{MAX_HP, Position};

fn numbered(finds: &[Find], number: usize) -> Option<&Find> {
    finds.get(number.checked_sub(1)?)
}

fn refuse_if(refused: bool, refusal: Refusal) -> Result<(), Refusal> {
    if refused { Err(refusal) } else { Ok(()) }
}

impl HeroGame {
    pub(super) fn allows(&self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Next => refuse_if(self.over, Refusal::Over),
            Command::Go(at) => {
                self.may_walk()?;
                refuse_if(at == self.hero.position(), Refusal::AlreadyThere)?;
                let ways = self.ways_from(self.hero.position());
                let is_a_spot = self.destinations(&ways).iter().any(|(spot, _)| *spot == at);
                refuse_if(!is_a_spot, Refusal::NotASpot { at })?;
                self.may_set_out(&ways, at)
            }
            Command::Pick(number) => {
                self.may_walk()?;
                let find = self.here().and_then(|site| numbered(&site.finds, number));
                self.may_carry(find.ok_or(Refusal::NotOnTheGround { number })?)
            }
            Command::Leave(number) => {
                self.may_walk()?;
                self.carried(number)?;
                Ok(())
            }
            Command::Use(number) => {
                self.may_act()?;
                self.may_use(self.carried(number)?)
            }
            Command::Fight => {
                self.may_duel()?;
                self.may_spend(1)
            }
            Command::Flee => self.may_duel(),
            Command::Roar => {
                self.may_duel()?;
                let is_provoked = self.here().is_some_and(|site| site.provoked);
                refuse_if(is_provoked || self.tuning.roar_odds == 0, Refusal::Unafraid)
            }
            Command::Dig if self.here().is_some_and(|site| site.spadework.is_some()) => {
                self.may_walk()?;
                self.may_spend(1)
            }
            Command::Dig => {
                self.may_walk()?;
                refuse_if(self.here().is_none_or(|site| site.cache.is_none()), Refusal::NoCache)?;
                self.may_spend(self.tuning.dig_steps.into())
            }
            Command::Ask(trade) => {
                self.may_walk()?;
                self.may_ask(trade)
            }
        }
    }

    pub(super) fn may_act(&self) -> Result<(), Refusal> {
        refuse_if(self.over, Refusal::Over)?;
        refuse_if(self.hero.hp() == 0, Refusal::KnockedOut)
    }

    pub(super) fn may_walk(&self) -> Result<(), Refusal> {
        self.may_act()?;
        refuse_if(self.foe().is_some(), Refusal::InDuel)
    }

    fn may_duel(&self) -> Result<(), Refusal> {
        self.may_act()?;
        refuse_if(self.foe().is_none(), Refusal::NoDuel)
    }

    pub(super) fn may_spend(&self, needed: u16) -> Result<(), Refusal> {
        refuse_if(needed > self.steps, Refusal::TooTired { needed, left: self.steps })
    }

    pub(super) fn may_set_out(&self, ways: &Ways, to: Position) -> Result<(), Refusal> {
        self.may_spend(ways.first_steps(to).ok_or(Refusal::NotASpot { at: to })?)
    }

    pub(super) fn room(&self) -> u32 {
        (self.hero.bag().capacity() - self.hero.bag().load()).floor()
    }

    pub(super) fn may_carry(&self, find: &Find) -> Result<(), Refusal> {
        let room = self.room();
        refuse_if(u32::from(find.weight) > room, Refusal::TooHeavy { weight: find.weight, room })
    }

    fn carried(&self, number: usize) -> Result<&Find, Refusal> {
        numbered(&self.bag, number).ok_or(Refusal::NotInTheBag { number })
    }

    pub(super) fn may_use(&self, find: &Find) -> Result<(), Refusal> {
        match &find.thing {
            Thing::Treasure { .. } | Thing::Parcel(_) => Err(Refusal::NoUse),
            Thing::Salve => refuse_if(self.hero.hp() == MAX_HP, Refusal::Unhurt),
            Thing::Weapon(weapon) => refuse_if(*weapon == self.weapon, Refusal::NoUse),
            Thing::Rune(rune) => {
                self.weapon.clone().improve(*rune).map_err(|_| Refusal::Overloaded)
            }
        }
    }
}
