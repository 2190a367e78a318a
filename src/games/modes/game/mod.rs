//! A game in any mode: the one place where a command is checked and carried out.

mod captions;
mod dealing;
mod message;
mod minigames_mode;
mod opening;
mod puzzle_mode;
mod routing;
mod view;

pub use message::{Command, Event, Refusal};
use minigames_mode::MinigamesMode;
use puzzle_mode::{PuzzleMode, STREET};
use serde::{Deserialize, Serialize};
pub use view::View;

use crate::{
    games::{
        campaign::{self, Campaign},
        minigames,
        workshop::{self, Workshop},
    },
    kit::game::{Attempt, Deal, Minigame, Mode, Progress, Scope, Tab},
    rules::{Amount, Keyword, Timestamp},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    Workshop(Box<Workshop>),
    Minigames(Box<MinigamesMode>),
    Campaign(Box<Campaign>),
    Puzzle(Box<PuzzleMode>),
}

impl Game {
    pub fn new(mode: Mode, deal: Deal) -> Self {
        match mode {
            Mode::Workshop => Self::Workshop(Box::new(Workshop::new(deal))),
            Mode::Minigames => Self::Minigames(Box::new(MinigamesMode::new(deal))),
            Mode::Puzzle => Self::Puzzle(Box::new(PuzzleMode::new(deal))),
            Mode::Campaign | Mode::Daily => {
                Self::Campaign(Box::new(Campaign::new(deal, mode == Mode::Daily)))
            }
        }
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Workshop(_) => Mode::Workshop,
            Self::Minigames(_) => Mode::Minigames,
            Self::Campaign(campaign) if campaign.is_daily() => Mode::Daily,
            Self::Campaign(_) => Mode::Campaign,
            Self::Puzzle(_) => Mode::Puzzle,
        }
    }

    pub fn is_campaign(&self) -> bool {
        matches!(self, Self::Campaign(_))
    }

    pub fn deal(&self) -> &Deal {
        match self {
            Self::Workshop(workshop) => &workshop.deal,
            Self::Minigames(minigames) => &minigames.deal,
            Self::Campaign(campaign) => campaign.deal(),
            Self::Puzzle(puzzle) => &puzzle.deal,
        }
    }

    /// A refusal changes nothing.
    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        match self {
            Self::Workshop(workshop) => routing::in_workshop(workshop, command, now),
            Self::Minigames(minigames) => minigames.apply(command, now),
            Self::Campaign(campaign) => routing::in_campaign(campaign, command, now),
            Self::Puzzle(puzzle) => puzzle.apply(command, now),
        }
    }

    /// Whether [`Self::apply`] would accept a command.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        if let Self::Campaign(campaign) = self
            && let Some(command) = command.in_campaign()
        {
            return Ok(campaign.check(&command)?);
        }
        if let (Self::Minigames(minigames), Command::Minigame(command)) = (self, command) {
            return Ok(minigames.games.check(command)?);
        }
        if let (Self::Workshop(workshop), Command::WorkshopArena(command)) = (self, command) {
            return Ok(workshop::arena::check(&workshop.arena, &workshop.deal.content, command)?);
        }
        self.clone().apply(command, Timestamp::default()).map(drop)
    }

    /// The daily puzzle has only its street to show, whatever the tab.
    pub fn view(&self, tab: Tab) -> View {
        match self {
            Self::Workshop(workshop) => View::of_workshop(workshop, tab),
            Self::Minigames(minigames) => View::of_minigames(&minigames.games, tab),
            Self::Campaign(campaign) => View::of_campaign(campaign, tab),
            Self::Puzzle(puzzle) => View::Mail(puzzle.view()),
        }
    }

    /// What a bot sees of a tab's scored game. The Workshop has none.
    pub(super) fn minigame_view(&self, tab: Tab) -> Option<minigames::View> {
        match self {
            Self::Workshop(_) => None,
            Self::Minigames(minigames) => Some(minigames.games.view(tab)),
            Self::Campaign(campaign) => Some(campaign.games().view(tab)),
            Self::Puzzle(puzzle) => Some(minigames::View::Mail(puzzle.view())),
        }
    }

    pub fn moves(&self, scope: Scope) -> Result<Vec<Command>, Refusal> {
        match self {
            Self::Puzzle(puzzle) if scope.includes(Tab::Mail) => {
                Ok(puzzle.round.moves().into_iter().map(Command::from).collect())
            }
            Self::Workshop(_) | Self::Puzzle(_) => Err(Refusal::NotInThisMode),
            Self::Campaign(campaign) => {
                Ok(campaign.moves(scope).into_iter().map(Command::from).collect())
            }
            Self::Minigames(minigames) => {
                let tabs = Tab::ALL.iter().filter(|tab| scope.includes(**tab));
                Ok(tabs.flat_map(|tab| minigames.games.moves(*tab)).map(Command::from).collect())
            }
        }
    }

    /// The calendar that a tab lives by, if it has one.
    pub fn progress(&self, tab: Tab) -> Option<Progress> {
        match self {
            Self::Workshop(workshop) if tab == Tab::Colony => {
                workshop.colony.as_ref().map(Minigame::progress)
            }
            Self::Workshop(_) => None,
            Self::Minigames(minigames) => Some(minigames.games.progress(tab)),
            Self::Campaign(campaign) => Some(campaign.progress()),
            Self::Puzzle(puzzle) => (tab == Tab::Mail).then(|| puzzle.round.progress()),
        }
    }

    /// The scored game that a tab is part of.
    pub fn attempt(&self, tab: Tab) -> Option<&Attempt> {
        match self {
            Self::Workshop(_) => None,
            Self::Minigames(minigames) => Some(minigames.attempt(tab)),
            Self::Campaign(campaign) => Some(campaign.attempt()),
            Self::Puzzle(puzzle) => (tab == Tab::Mail).then_some(&puzzle.attempt),
        }
    }

    /// The game that a tab is part of: its own, or in the campaign the whole town's.
    pub fn scope(&self, tab: Tab) -> Scope {
        if self.is_campaign() { Scope::Town } else { Scope::Tab(tab) }
    }

    pub fn end_day(&self, tab: Tab) -> Command {
        match self.scope(tab) {
            Scope::Town => Command::Next,
            Scope::Tab(Tab::Arena) if self.mode() == Mode::Workshop => {
                workshop::arena::Command::Next.into()
            }
            Scope::Tab(tab) => minigames::Command::end_day(tab).into(),
        }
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
            Self::Campaign(campaign) => campaign.needs_attention(tab),
            Self::Puzzle(_) => false,
            // Outside the campaign only the colony has a clock. The other games wait for the player.
            _ if tab != Tab::Colony => false,
            Self::Workshop(workshop) => {
                workshop.colony.as_ref().is_some_and(Minigame::needs_attention)
            }
            Self::Minigames(minigames) => {
                minigames.attempt(tab).begun && minigames.games.needs_attention(tab)
            }
        }
    }

    /// The mean score of the games that the player has begun.
    pub fn score(&self) -> Amount {
        let is_begun = |tab: &&Tab| self.attempt(**tab).is_none_or(|attempt| attempt.begun);
        let begun = Tab::ALL.iter().filter(is_begun).filter_map(|tab| self.progress(*tab));
        let scores: Vec<_> = begun.map(|progress| progress.score).collect();
        scores.iter().copied().sum::<Amount>().share(1, scores.len() as u64)
    }

    pub fn is_finished(&self) -> bool {
        self.mode()
            .tabs()
            .iter()
            .all(|tab| self.progress(*tab).is_some_and(|progress| progress.over))
    }
}
