//! The four games' states, commands, events, refusals and views, each wrapped once.

use serde::{Deserialize, Serialize};

use crate::{
    games::{
        gates::{self, Gates},
        nursery::{self, Nursery},
        outskirts::{self, Outskirts},
        round::{self, Round},
    },
    kit::game::{Deal, Minigame, Progress, Tab, wrap, wraps},
    rules::Timestamp,
};

/// Declares an enum with a case for each minigame's type of the same name.
macro_rules! one_of_four {
    ($name:ident) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            Outskirts(outskirts::$name),
            Gates(gates::$name),
            Nursery(nursery::$name),
            Round(round::$name),
        }

        wraps!($name {
            Outskirts(outskirts::$name),
            Gates(gates::$name),
            Nursery(nursery::$name),
            Round(round::$name),
        });
    };
}
one_of_four!(Command);
one_of_four!(Event);
one_of_four!(Refusal);
one_of_four!(Reason);

#[expect(clippy::large_enum_variant, reason = "only one or two views exist at a time")]
pub enum View {
    Outskirts(outskirts::View),
    Gates(gates::View),
    Nursery(nursery::View),
    Round(round::View),
}

impl Command {
    pub fn end_day(tab: Tab) -> Self {
        match tab {
            Tab::Hero => Outskirts::END_DAY.into(),
            Tab::Arena => Gates::END_DAY.into(),
            Tab::Colony => Nursery::END_DAY.into(),
            Tab::Mail => Round::END_DAY.into(),
        }
    }

    pub fn ends_the_day(&self) -> bool {
        *self == Self::end_day(self.tab())
    }

    pub fn tab(&self) -> Tab {
        match self {
            Self::Outskirts(_) => Tab::Hero,
            Self::Gates(_) => Tab::Arena,
            Self::Nursery(_) => Tab::Colony,
            Self::Round(_) => Tab::Mail,
        }
    }
}

impl Event {
    pub fn tab(&self) -> Tab {
        match self {
            Self::Outskirts(_) => Tab::Hero,
            Self::Gates(_) => Tab::Arena,
            Self::Nursery(_) => Tab::Colony,
            Self::Round(_) => Tab::Mail,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Minigames {
    pub outskirts: Outskirts,
    pub gates: Gates,
    pub nursery: Nursery,
    pub round: Round,
}

/// Evaluates the same expression on whichever game a tab holds.
macro_rules! on_tab {
    ($minigames:expr, $tab:expr, |$game:ident| $body:expr) => {
        match ($tab, $minigames) {
            (Tab::Hero, Minigames { outskirts: $game, .. }) => $body,
            (Tab::Arena, Minigames { gates: $game, .. }) => $body,
            (Tab::Colony, Minigames { nursery: $game, .. }) => $body,
            (Tab::Mail, Minigames { round: $game, .. }) => $body,
        }
    };
}

impl Minigames {
    pub fn deal(deal: &Deal) -> Self {
        Self {
            outskirts: Outskirts::deal(deal),
            gates: Gates::deal(deal),
            nursery: Nursery::deal(deal),
            round: Round::deal(deal),
        }
    }

    /// Starts one tab's game afresh.
    pub fn redeal(&mut self, tab: Tab, deal: &Deal) {
        on_tab!(self, tab, |game| *game = Minigame::deal(deal));
    }

    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Outskirts(command) => Ok(self.outskirts.check(command)?),
            Command::Gates(command) => Ok(self.gates.check(command)?),
            Command::Nursery(command) => Ok(self.nursery.check(command)?),
            Command::Round(command) => Ok(self.round.check(command)?),
        }
    }

    pub fn apply(&mut self, command: &Command, now: Timestamp) -> Result<Vec<Event>, Refusal> {
        match command {
            Command::Outskirts(command) => wrap(self.outskirts.apply(command, now)),
            Command::Gates(command) => wrap(self.gates.apply(command, now)),
            Command::Nursery(command) => wrap(self.nursery.apply(command, now)),
            Command::Round(command) => wrap(self.round.apply(command, now)),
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
            Tab::Hero => View::Outskirts(self.outskirts.view()),
            Tab::Arena => View::Gates(self.gates.view()),
            Tab::Colony => View::Nursery(self.nursery.view()),
            Tab::Mail => View::Round(self.round.view()),
        }
    }
}
