//! The four games' states, commands, events, refusals and views, each wrapped once.

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        arena::{self, ArenaGame},
        colony::{self, ColonyGame},
        hero::{self, HeroGame},
        mail::{self, MailGame},
    },
    kit::game::{Deal, Minigame, Progress, Tab, wrap, wraps},
    rules::Timestamp,
};

/// Declares an enum with a case for each minigame's type of the same name.
macro_rules! one_of_four {
    ($name:ident) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            Hero(hero::$name),
            Arena(arena::$name),
            Colony(colony::$name),
            Mail(mail::$name),
        }

        wraps!($name {
            Hero(hero::$name),
            Arena(arena::$name),
            Colony(colony::$name),
            Mail(mail::$name),
        });
    };
}
one_of_four!(Command);
one_of_four!(Event);
one_of_four!(Refusal);
one_of_four!(Reason);

#[expect(clippy::large_enum_variant, reason = "only one or two views exist at a time")]
pub enum View {
    Hero(hero::View),
    Arena(arena::View),
    Colony(colony::View),
    Mail(mail::View),
}

impl Command {
    pub fn end_day(tab: Tab) -> Self {
        match tab {
            Tab::Hero => HeroGame::END_DAY.into(),
            Tab::Arena => ArenaGame::END_DAY.into(),
            Tab::Colony => ColonyGame::END_DAY.into(),
            Tab::Mail => MailGame::END_DAY.into(),
        }
    }

    pub fn ends_the_day(&self) -> bool {
        *self == Self::end_day(self.tab())
    }

    pub fn tab(&self) -> Tab {
        match self {
            Self::Hero(_) => Tab::Hero,
            Self::Arena(_) => Tab::Arena,
            Self::Colony(_) => Tab::Colony,
            Self::Mail(_) => Tab::Mail,
        }
    }
}

impl Event {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Hero(_) => Tab::Hero,
            Self::Arena(_) => Tab::Arena,
            Self::Colony(_) => Tab::Colony,
            Self::Mail(_) => Tab::Mail,
        }
    }
}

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

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Hero(command) => Ok(self.hero.check(command)?),
            Command::Arena(command) => Ok(self.arena.check(command)?),
            Command::Colony(command) => Ok(self.colony.check(command)?),
            Command::Mail(command) => Ok(self.mail.check(command)?),
        }
    }

    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Hero(command) => wrap(self.hero.apply(command, now)),
            Command::Arena(command) => wrap(self.arena.apply(command, now)),
            Command::Colony(command) => wrap(self.colony.apply(command, now)),
            Command::Mail(command) => wrap(self.mail.apply(command, now)),
        }
    }

    pub fn moves(&self, tab: Tab) -> Vec<Command> {
        on_tab!(self, tab, |game| game.moves().into_iter().map(Into::into).collect())
    }

    pub fn progress(&self, tab: Tab) -> Progress {
        on_tab!(self, tab, |game| game.progress())
    }

    pub fn needs_attention(&self, tab: Tab) -> bool {
        on_tab!(self, tab, |game| game.needs_attention())
    }

    pub fn view(&self, tab: Tab) -> View {
        match tab {
            Tab::Hero => View::Hero(self.hero.view()),
            Tab::Arena => View::Arena(self.arena.view()),
            Tab::Colony => View::Colony(self.colony.view()),
            Tab::Mail => View::Mail(self.mail.view()),
        }
    }
}
