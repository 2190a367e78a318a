//! Ten Nights: the four minigames on one calendar and one purse. It holds the links, and none of their rules.

mod council;
mod siege;
mod terms;
#[cfg(test)]
mod tests;

pub use council::{Council, Mascot, Prize};
use serde::{Deserialize, Serialize};
pub use siege::Night;
use siege::Siege;
pub use terms::{Link, Service, Terms};

use super::{
    Attempt, Deal, Progress, Quartet, Sealed, Tab,
    gates::{self, Champion, Gate, Tag, Town},
};
use crate::{
    game,
    rules::{Amount, Invalid, Keyword, Name, Seed, Timestamp, checked_serde, require},
};

/// More than any land holds.
const MAX_PRIZES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// With no gate, the hero sleeps tonight.
    Guard(Option<Gate>),
    /// Prizes are numbered from 1.
    Forge {
        prize: usize,
        unit: Tag,
    },
    Heal,
    Mend,
    Next,
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened(Link),
    Postage { coins: Amount },
    Stamp { stamps: u8 },
    Wager { coins: Amount, boost: Amount },
    Treasure { coins: Amount },
    Brought(Prize),
    Guards { name: Name, gate: Option<Gate> },
    Posted { service: Service, knocks: usize },
    Forged { prize: Prize, unit: Tag },
    Healed { vitality: Amount },
    Mended { wall: Amount },
    Memorial { name: Name, gate: Gate },
    Retried { day: u8 },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NotYet { day: u8 },
    HeroAway,
    AlreadySo { name: Name, gate: Option<Gate> },
    NoStamp,
    NoPrize { prize: usize },
    NobodyWounded,
    WallWhole,
    Town(gates::Refusal),
    NothingToRetry,
    NotOver,
    OneDailyADay,
}

/// Why the planner makes one of the campaign's own moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    SavesWall { wall: Amount },
    LaterNights,
    AllDone,
}

/// What the player sees besides the four tabs.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub progress: Progress,
    pub town: Town,
    pub council: Council,
    /// The hero, if at home and standing.
    pub champion: Option<Champion>,
    pub mascots: Vec<Mascot>,
    pub nights: Vec<Night>,
    pub scores: [Amount; 4],
    pub seed: Seed,
}

impl View {
    /// The town as a guard or an order would leave it.
    pub fn after(&self, command: Command) -> Result<Town, Refusal> {
        let mut town = self.town.clone();
        self.council.clone().obey(command, &mut town, self.champion.as_ref()).map(|_| town)
    }

    /// Every guard and order that would be accepted, with the town as it would leave it.
    pub fn options(&self) -> impl Iterator<Item = (Command, Town)> {
        let choices = self.council.choices(&self.town).into_iter();
        choices.filter_map(|command| Some((command, self.after(command).ok()?)))
    }

    pub fn is_open(&self, link: Link) -> bool {
        self.council.is_open(link, &self.town)
    }

    pub fn is_won(&self) -> bool {
        self.progress.over && !self.progress.lost
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct Campaign {
    pub(super) deal: Deal,
    pub(super) daily: bool,
    pub(super) attempt: Attempt,
    now: Siege,
    /// This morning, for a lost night to be tried again.
    dawn: Option<Sealed>,
}
checked_serde!(Campaign);

impl Campaign {
    pub fn new(deal: Deal, daily: bool) -> Self {
        Self { now: Siege::new(&deal), attempt: Attempt::on(deal.seed), daily, dawn: None, deal }
    }

    pub(super) fn games(&self) -> &Quartet {
        &self.now.games
    }

    pub fn progress(&self) -> Progress {
        self.now.progress()
    }

    pub fn needs_attention(&self, tab: Tab) -> bool {
        let looked_after = tab == Tab::Colony && Mascot::lone(&self.now.mascots()).is_some();
        !self.progress().over && !looked_after && self.games().needs_attention(tab)
    }

    pub fn view(&self) -> View {
        View {
            progress: self.progress(),
            town: self.now.town().clone(),
            council: self.now.council.clone(),
            champion: self.now.champion(),
            mascots: self.now.mascots(),
            nights: self.now.nights.clone(),
            scores: [Tab::Hero, Tab::Arena, Tab::Colony, Tab::Mail]
                .map(|tab| self.games().progress(tab).score),
            seed: self.attempt.seed,
        }
    }

    pub fn check(&self, command: &game::Command) -> Result<(), game::Refusal> {
        let Progress { over, lost, .. } = self.progress();
        match command {
            game::Command::New(None) if self.daily => Err(Refusal::OneDailyADay.into()),
            game::Command::New(None) | game::Command::Again(None) if over => Ok(()),
            game::Command::New(None) | game::Command::Again(None) => Err(Refusal::NotOver.into()),
            game::Command::Campaign(Command::Retry) if lost => Ok(()),
            game::Command::Campaign(Command::Retry) => Err(Refusal::NothingToRetry.into()),
            _ if over => Err(game::Refusal::Over),
            game::Command::Hinted(_) | game::Command::Campaign(Command::Next) => Ok(()),
            game::Command::Campaign(order) => Ok(self.view().after(*order).map(drop)?),
            _ if command.tab().is_some_and(|tab| Quartet::end_day(tab) == *command) => {
                Err(game::Refusal::NotInThisMode)
            }
            _ => self.games().check(command),
        }
    }

    pub fn apply(
        &mut self,
        command: &game::Command,
        now: Timestamp,
    ) -> Result<Vec<game::Event>, game::Refusal> {
        self.check(command)?;
        let events = match command {
            game::Command::Hinted(_) => {
                self.attempt.helped = true;
                return Ok(vec![]);
            }
            game::Command::New(_) => return Ok(self.redeal(self.attempt.seed.following())),
            game::Command::Again(_) => return Ok(self.redeal(self.attempt.seed)),
            game::Command::Campaign(Command::Retry) => {
                self.now = self.last_dawn().ok_or(Refusal::NothingToRetry)?;
                self.attempt.helped = true;
                vec![Event::Retried { day: self.progress().day }.into()]
            }
            game::Command::Campaign(Command::Next) => {
                let events = self.now.end_day(now)?;
                if !self.progress().lost {
                    self.dawn = (!self.progress().over).then(|| Sealed::of(&self.now));
                }
                events
            }
            game::Command::Campaign(order) => game::wrap(self.now.obey(*order))?,
            _ => self.now.play(command, now)?,
        };
        self.attempt.begun = true;
        Ok(events)
    }

    fn last_dawn(&self) -> Option<Siege> {
        let Some(dawn) = &self.dawn else { return Some(self.first_dawn(self.attempt.seed)) };
        dawn.open().ok().filter(Siege::is_sound)
    }

    fn first_dawn(&self, seed: Seed) -> Siege {
        Siege::new(&Deal { seed, ..self.deal.clone() })
    }

    fn redeal(&mut self, seed: Seed) -> Vec<game::Event> {
        // Only the first go at a daily is scored.
        self.attempt = Attempt { helped: self.daily, ..Attempt::on(seed) };
        (self.now, self.dawn) = (self.first_dawn(seed), None);
        vec![game::Event::Dealt { tab: None, seed }]
    }

    /// With no tab, the day's end is among them. Starting over is never a move.
    pub fn moves(&self, tab: Option<Tab>) -> Vec<game::Command> {
        if self.progress().over {
            return vec![];
        }
        let wanted = |own: Option<Tab>| tab.is_none() || tab == own;
        let own = self
            .now
            .council
            .choices(self.now.town())
            .into_iter()
            .chain([Command::Next])
            .map(game::Command::from);
        let own = own.filter(|command| wanted(command.tab()) && self.check(command).is_ok());
        let on_tab = |&tab| {
            self.games()
                .moves(tab)
                .into_iter()
                .filter(move |command| *command != Quartet::end_day(tab))
        };
        Tab::ALL.iter().filter(|each| wanted(Some(**each))).flat_map(on_tab).chain(own).collect()
    }

    fn validate(&self) -> Result<(), Invalid> {
        require!(self.now.is_sound());
        Ok(())
    }
}

impl Command {
    pub fn tab(self) -> Option<Tab> {
        match self {
            Self::Guard(_) => Some(Tab::Hero),
            Self::Forge { .. } | Self::Heal | Self::Mend => Some(Tab::Mail),
            Self::Next | Self::Retry => None,
        }
    }
}
