//! The campaign's own state and choices: stamps, the hero's finds, and where the hero stands guard.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Command, Event, Link, Refusal, Service, Terms};
use crate::{
    game::gates::{Champion, Gate, Support, Town},
    rules::{
        Amount, Keyword, Name,
        arena::{Rune, Weapon},
    },
};

/// Something that the hero brought home, waiting for the forge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Rune(Rune),
    Weapon(Weapon),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Council {
    pub terms: Arc<Terms>,
    pub stamps: u8,
    pub prizes: Vec<Prize>,
    /// The gate that the hero holds tonight, if home by then.
    pub guard: Option<Gate>,
}

impl Council {
    pub(super) fn new(terms: Terms) -> Self {
        Self { terms: Arc::new(terms), stamps: 0, prizes: vec![], guard: None }
    }

    pub fn is_open(&self, link: Link, town: &Town) -> bool {
        town.day() >= self.terms.opens(link)
    }

    fn require(&self, link: Link, town: &Town) -> Result<(), Refusal> {
        if self.is_open(link, town) {
            Ok(())
        } else {
            Err(Refusal::NotYet { day: self.terms.opens(link) })
        }
    }

    pub fn can_order(&self, service: Service, town: &Town) -> Result<(), Refusal> {
        self.require(service.link(), town)?;
        if self.stamps == 0 {
            return Err(Refusal::NoStamp);
        }
        town.afford(self.terms.price(service)).map_err(Refusal::Town)
    }

    /// Carries out a guard or an order. `champion` is the hero, if at home and standing. A refusal changes nothing.
    pub(super) fn obey(
        &mut self,
        command: Command,
        town: &mut Town,
        champion: Option<&Champion>,
    ) -> Result<Event, Refusal> {
        if let Command::Guard(gate) = command {
            self.require(Link::Guard, town)?;
            let name = champion.map(|champion| champion.name.clone()).ok_or(Refusal::HeroAway)?;
            if gate == self.guard {
                return Err(Refusal::AlreadySo { name, gate });
            }
            self.guard = gate;
            self.post(town, champion);
            return Ok(Event::Guards { name, gate });
        }
        let service = command.service().ok_or(Refusal::NothingToRetry)?;
        self.can_order(service, town)?;
        let event = match command {
            Command::Forge { prize, unit } => {
                let forged = match self
                    .prizes
                    .get(prize.wrapping_sub(1))
                    .ok_or(Refusal::NoPrize { prize })?
                {
                    Prize::Rune(rune) => town.bind(unit, *rune),
                    Prize::Weapon(weapon) => town.arm(unit, weapon.clone()),
                };
                forged.map_err(Refusal::Town)?;
                Event::Forged { prize: self.prizes.remove(prize - 1), unit }
            }
            Command::Heal if town.wounds().is_zero() => return Err(Refusal::NobodyWounded),
            Command::Heal => Event::Healed { vitality: town.heal(self.terms.care) },
            _ if town.wall() == town.terms().wall => return Err(Refusal::WallWhole),
            _ => {
                town.mend(self.terms.stones);
                Event::Mended { wall: town.wall() }
            }
        };
        self.stamps -= 1;
        town.pay(self.terms.price(service)).map_err(Refusal::Town).map(|()| event)
    }

    /// Puts the champion at the guarded gate, and at no other.
    pub(super) fn post(&self, town: &mut Town, champion: Option<&Champion>) {
        for &gate in Gate::ALL {
            let champion = champion.filter(|_| self.guard == Some(gate)).cloned();
            town.set_support(gate, Support { boost: town.support(gate).boost, champion });
        }
    }

    /// Every guard and order, whether or not it would be accepted.
    pub fn choices(&self, town: &Town) -> Vec<Command> {
        let guards = Gate::ALL.iter().copied().map(Some).chain([None]).map(Command::Guard);
        let forge =
            |prize| town.units().iter().map(move |unit| Command::Forge { prize, unit: unit.tag });
        guards
            .chain((1..=self.prizes.len()).flat_map(forge))
            .chain([Command::Heal, Command::Mend])
            .collect()
    }
}

/// A tamagoshi, as its gate sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mascot {
    pub gate: Gate,
    pub name: Name,
    pub dead: bool,
    pub known: bool,
}

impl Mascot {
    /// The last one alive, whom the neighbours look after.
    pub fn lone(mascots: &[Self]) -> Option<&Self> {
        let mut living = mascots.iter().filter(|mascot| !mascot.dead);
        living.next().filter(|_| living.next().is_none())
    }

    pub fn boost(&self, terms: &Terms) -> Amount {
        match (self.dead, self.known) {
            (true, _) => terms.boost.memorial,
            (false, true) => terms.boost.known,
            (false, false) => terms.boost.living,
        }
    }
}

impl Command {
    pub fn service(self) -> Option<Service> {
        match self {
            Self::Forge { .. } => Some(Service::Forge),
            Self::Heal => Some(Service::Infirmary),
            Self::Mend => Some(Service::Mason),
            Self::Guard(_) | Self::Next | Self::Retry => None,
        }
    }
}
