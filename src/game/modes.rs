//! A game in any mode: the one place where a command is checked and carried out.

use serde::{Deserialize, Serialize};

use super::{
    Attempt, Command, Deal, Event, Minigame, Minigames, Progress, Quartet, Refusal, Tab,
    campaign::{self, Campaign},
    gates, nursery, outskirts, round,
    workshop::{self, Workshop, heroes::Heroes},
};
use crate::rules::{Amount, Keyword, Timestamp, keywords, mail::PostOffice};

/// Raised whenever a seed and the same commands would give another result.
pub const RULES: u32 = 1;

keywords!(
    pub enum Mode {
        Minigames = "minigames",
        Campaign = "campaign",
        Daily = "daily",
        Workshop = "workshop",
    }
);

/// What the player can see of one tab.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "only one or two views exist at a time")]
pub enum View {
    Hero(Heroes),
    Arena(workshop::arena::View),
    Mail(PostOffice),
    Outskirts(outskirts::View),
    Gates(gates::View),
    /// The workshop has no colony until the player names one.
    Nursery(Option<nursery::View>),
    Round(round::View),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Workshop(Box<Workshop>),
    Minigames(Box<Minigames>),
    Campaign(Box<Campaign>),
}

impl Game {
    pub fn new(mode: Mode, deal: Deal) -> Self {
        match mode {
            Mode::Workshop => Self::Workshop(Box::new(Workshop::new(deal))),
            Mode::Minigames => Self::Minigames(Box::new(Minigames::new(deal))),
            Mode::Campaign | Mode::Daily => {
                Self::Campaign(Box::new(Campaign::new(deal, mode == Mode::Daily)))
            }
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Workshop(_) => Mode::Workshop,
            Self::Minigames(_) => Mode::Minigames,
            Self::Campaign(campaign) if campaign.daily => Mode::Daily,
            Self::Campaign(_) => Mode::Campaign,
        }
    }

    pub fn deal(&self) -> &Deal {
        match self {
            Self::Workshop(workshop) => &workshop.deal,
            Self::Minigames(minigames) => &minigames.deal,
            Self::Campaign(campaign) => &campaign.deal,
        }
    }

    /// A refusal changes nothing.
    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        match self {
            Self::Workshop(workshop) => workshop.apply(command, now),
            Self::Minigames(minigames) => minigames.apply(command, now),
            Self::Campaign(campaign) => campaign.apply(command, now),
        }
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match (self, command) {
            (Self::Campaign(campaign), _) => campaign.check(command),
            (
                Self::Minigames(minigames),
                Command::Outskirts(_) | Command::Gates(_) | Command::Nursery(_) | Command::Round(_),
            ) => minigames.games.check(command),
            _ => self.clone().apply(command, Timestamp::default()).map(drop),
        }
    }

    pub fn view(&self, tab: Tab) -> View {
        match self {
            Self::Workshop(workshop) => workshop.view(tab),
            Self::Minigames(minigames) => minigames.games.view(tab),
            Self::Campaign(campaign) => campaign.games().view(tab),
        }
    }

    pub fn moves(&self, tab: Option<Tab>) -> Result<Vec<Command>, Refusal> {
        let tabs = Tab::ALL.iter().filter(|each| tab.is_none_or(|tab| tab == **each));
        match self {
            Self::Workshop(_) => Err(Refusal::NotInThisMode),
            Self::Campaign(campaign) => Ok(campaign.moves(tab)),
            Self::Minigames(minigames) => {
                Ok(tabs.flat_map(|tab| minigames.games.moves(*tab)).collect())
            }
        }
    }

    /// The calendar that a tab lives by, if it has one.
    pub fn progress(&self, tab: Tab) -> Option<Progress> {
        match self {
            Self::Workshop(workshop) => {
                workshop.colony().filter(|_| tab == Tab::Colony).map(Minigame::progress)
            }
            Self::Minigames(minigames) => Some(minigames.games.progress(tab)),
            Self::Campaign(campaign) => Some(campaign.progress()),
        }
    }

    /// The scored game that a tab is part of.
    pub fn attempt(&self, tab: Tab) -> Option<&Attempt> {
        match self {
            Self::Workshop(_) => None,
            Self::Minigames(minigames) => Some(minigames.attempt(tab)),
            Self::Campaign(campaign) => Some(&campaign.attempt),
        }
    }

    /// How commands name the game that a tab is part of: by the tab, or in the campaign by nothing.
    pub fn scope(&self, tab: Tab) -> Option<Tab> {
        (!matches!(self, Self::Campaign(_))).then_some(tab)
    }

    pub fn end_day(&self, tab: Tab) -> Command {
        self.scope(tab).map_or(campaign::Command::Next.into(), Quartet::end_day)
    }

    /// What the player sees of a campaign besides its tabs.
    pub fn campaign(&self) -> Option<campaign::View> {
        match self {
            Self::Campaign(campaign) => Some(campaign.view()),
            _ => None,
        }
    }

    pub fn needs_attention(&self, tab: Tab) -> bool {
        match self {
            Self::Workshop(workshop) => {
                tab == Tab::Colony && workshop.colony().is_some_and(Minigame::needs_attention)
            }
            Self::Campaign(campaign) => campaign.needs_attention(tab),
            // The other minigames wait for the player, so they never call.
            Self::Minigames(minigames) => {
                tab == Tab::Colony
                    && minigames.attempt(tab).begun
                    && minigames.games.needs_attention(tab)
            }
        }
    }

    /// The mean score of the games that the player has begun.
    pub fn score(&self) -> Amount {
        let begun =
            Tab::ALL.iter().filter(|tab| self.attempt(**tab).is_none_or(|attempt| attempt.begun));
        let scores: Vec<_> =
            begun.filter_map(|tab| self.progress(*tab)).map(|progress| progress.score).collect();
        scores.iter().copied().sum::<Amount>().share(1, scores.len() as u64)
    }

    pub fn is_finished(&self) -> bool {
        Tab::ALL.iter().all(|tab| self.progress(*tab).is_some_and(|progress| progress.over))
    }
}
