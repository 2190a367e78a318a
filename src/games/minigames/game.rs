//! The four games' states. A command goes to the one on its tab.

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        arena::ArenaGame,
        colony::ColonyGame,
        hero::{HeroGame, game::Rename},
        mail::MailGame,
    },
    kit::game::{AnyCommand, AnyRefusal, Applied, Deal, Minigame, Progress, Tab, Unplayable, wrap},
    rules::Timestamp,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Minigames {
    pub hero: HeroGame,
    pub arena: ArenaGame,
    pub colony: ColonyGame,
    pub mail: MailGame,
}

/// Evaluates the same expression on whichever game a tab holds.
macro_rules! on_tab {
    ($minigames:expr, $tab:expr, |$game:ident| $body:expr) => {
        match ($tab, $minigames) {
            (Tab::Hero, Minigames { hero: $game, .. }) => $body,
            (Tab::Arena, Minigames { arena: $game, .. }) => $body,
            (Tab::Colony, Minigames { colony: $game, .. }) => $body,
            (Tab::Mail, Minigames { mail: $game, .. }) => $body,
        }
    };
}
pub(super) use on_tab;

impl Minigames {
    pub fn deal(deal: &Deal) -> Self {
        Self {
            hero: HeroGame::deal(deal),
            arena: ArenaGame::deal(deal),
            colony: ColonyGame::deal(deal),
            mail: MailGame::deal(deal),
        }
    }

    /// Starts one tab's game afresh.
    pub fn redeal(&mut self, tab: Tab, deal: &Deal) {
        on_tab!(self, tab, |game| *game = Minigame::deal(deal));
    }

    pub fn end_day(tab: Tab) -> AnyCommand {
        match tab {
            Tab::Hero => HeroGame::END_DAY.into(),
            Tab::Arena => ArenaGame::END_DAY.into(),
            Tab::Colony => ColonyGame::END_DAY.into(),
            Tab::Mail => MailGame::END_DAY.into(),
        }
    }

    pub fn check(&self, command: &AnyCommand) -> Result<(), AnyRefusal> {
        if command.get::<Rename>().is_some() {
            return Ok(self.hero.may_rename()?);
        }
        on_tab!(self, tab_of(command)?, |game| Ok(game.check(command.own()?)?))
    }

    pub fn apply(&mut self, command: &AnyCommand, now: Timestamp) -> Applied {
        if let Some(rename) = command.get() {
            return wrap(self.hero.rename(rename));
        }
        on_tab!(self, tab_of(command)?, |game| wrap(game.apply(command.own()?, now)))
    }

    pub fn moves(&self, tab: Tab) -> Vec<AnyCommand> {
        on_tab!(self, tab, |game| game.moves().into_iter().map(Into::into).collect())
    }

    pub fn progress(&self, tab: Tab) -> Progress {
        on_tab!(self, tab, |game| game.progress())
    }

    pub fn needs_attention(&self, tab: Tab) -> bool {
        on_tab!(self, tab, |game| game.needs_attention())
    }
}

fn tab_of(command: &AnyCommand) -> Result<Tab, Unplayable> {
    command.scope().tab().ok_or(Unplayable::NotInThisMode)
}
