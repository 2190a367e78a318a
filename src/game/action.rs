//! Each tab's commands, events and refusals, wrapped once.

use super::{
    Tab, campaign, gates, nursery, outskirts, round,
    workshop::{self, heroes},
};
use crate::rules::{Name, Seed, arena, mail};

/// Declares an enum whose first cases each wrap one tab's type, and convert from it.
macro_rules! wrapper {
    ($(#[$meta:meta])* $name:ident { $($case:ident($inner:ty)),+; $($own:tt)* }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        pub enum $name {
            $($case($inner),)+
            $($own)*
        }

        $(impl From<$inner> for $name {
            fn from(inner: $inner) -> Self {
                Self::$case(inner)
            }
        })+
    };
}

wrapper!(
    /// Everything that can change a game, whether it came from a key, a script, a replay or a bot.
    Command {
        Hero(heroes::Command),
        Arena(workshop::arena::Command),
        Mail(workshop::mail::Command),
        Outskirts(outskirts::Command),
        Gates(gates::Command),
        Nursery(nursery::Command),
        Round(round::Command),
    Campaign(campaign::Command);
        /// Starts a colony with the player's own names.
        Found(Vec<Name>),
        /// Deals a minigame, or with no tab the campaign, from a new seed.
        New(Option<Tab>),
        /// Deals it again from the same seed.
        Again(Option<Tab>),
        /// Notes that a hint was given, so that the game sets no best score.
        Hinted(Option<Tab>),
    }
);

wrapper!(Event {
    Hero(heroes::Event),
    Arena(arena::Event),
    Mail(workshop::mail::Event),
    Outskirts(outskirts::Event),
    Gates(gates::Event),
    Nursery(nursery::Event),
    Round(round::Event),
    Campaign(campaign::Event);
    Founded(Vec<Name>),
    Dealt { tab: Option<Tab>, seed: Seed },
});

wrapper!(Refusal {
    Hero(heroes::Refusal),
    Arena(arena::Refusal),
    Mail(mail::Refusal),
    Outskirts(outskirts::Refusal),
    Gates(gates::Refusal),
    Nursery(nursery::Refusal),
    Round(round::Refusal),
    Campaign(campaign::Refusal);
    NoColony,
    NotInThisMode,
    Over,
});

impl Command {
    pub fn tab(&self) -> Option<Tab> {
        match self {
            Self::Hero(_) | Self::Outskirts(_) => Some(Tab::Hero),
            Self::Arena(_) | Self::Gates(_) => Some(Tab::Arena),
            Self::Nursery(_) | Self::Found(_) => Some(Tab::Colony),
            Self::Mail(_) | Self::Round(_) => Some(Tab::Mail),
            Self::Campaign(command) => command.tab(),
            Self::New(tab) | Self::Again(tab) | Self::Hinted(tab) => *tab,
        }
    }
}

impl Event {
    pub fn tab(&self) -> Option<Tab> {
        match self {
            Self::Hero(_) | Self::Outskirts(_) => Some(Tab::Hero),
            Self::Arena(_) | Self::Gates(_) => Some(Tab::Arena),
            Self::Nursery(_) | Self::Founded(_) => Some(Tab::Colony),
            Self::Mail(_) | Self::Round(_) => Some(Tab::Mail),
            Self::Campaign(_) => None,
            Self::Dealt { tab, .. } => *tab,
        }
    }

    /// Whether a new game took the place of the old one.
    pub fn starts_afresh(&self) -> bool {
        matches!(
            self,
            Self::Founded(_) | Self::Dealt { .. } | Self::Campaign(campaign::Event::Retried { .. })
        )
    }
}

pub(super) fn wrap<E: Into<Event>, R: Into<Refusal>>(
    outcome: Result<Vec<E>, R>,
) -> Result<Vec<Event>, Refusal> {
    outcome.map(|events| events.into_iter().map(Into::into).collect()).map_err(Into::into)
}
