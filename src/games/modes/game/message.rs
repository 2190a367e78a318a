//! Every mode's commands, events and refusals, wrapped once.

use crate::{
    games::{
        arena,
        campaign::{self, Happening},
        colony, hero, mail, minigames,
        workshop::{self, heroes},
    },
    kit::game::{Scope, Tab, wraps},
    rules::{self, Name, Seed, colony::Variant},
};

/// Everything that can change a game, whether it came from a key, a script, a replay or a bot.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    WorkshopHero(heroes::Command),
    WorkshopArena(workshop::arena::Command),
    WorkshopMail(workshop::mail::Command),
    Minigame(minigames::Command),
    Order(campaign::Order),
    /// Ends the campaign's day.
    Next,
    /// Tries the campaign's lost night again.
    Retry,
    /// Removes everything from the Workshop.
    Empty,
    /// Starts a Classic colony with the player's own names.
    Found(Vec<Name>),
    /// Starts the Picnic or Classic in the Minigames, with the player's own names if there are any.
    Choose(Variant, Vec<Name>),
    /// Deals a minigame or the campaign from a new seed.
    New(Scope),
    /// Deals it again from the same seed.
    Again(Scope),
    /// Notes that a hint was given, so that the game sets no best score.
    Hinted(Scope),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    WorkshopHero(heroes::Event),
    WorkshopArena(rules::arena::Event),
    WorkshopMail(workshop::mail::Event),
    Minigame(minigames::Event),
    Campaign(campaign::Event),
    Emptied,
    Founded(Vec<Name>),
    Dealt { scope: Scope, seed: Seed },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    WorkshopHero(heroes::Refusal),
    WorkshopArena(rules::arena::Refusal),
    WorkshopMail(rules::mail::Refusal),
    Minigame(minigames::Refusal),
    Campaign(campaign::Refusal),
    NoColony,
    NotInThisMode,
    Over,
}

wraps!(Command {
    WorkshopHero(heroes::Command),
    WorkshopArena(workshop::arena::Command),
    WorkshopMail(workshop::mail::Command),
    Minigame(minigames::Command),
    Order(campaign::Order),
});
wraps!(Event {
    WorkshopHero(heroes::Event),
    WorkshopArena(rules::arena::Event),
    WorkshopMail(workshop::mail::Event),
    Minigame(minigames::Event),
    Campaign(campaign::Event),
});
wraps!(Refusal {
    WorkshopHero(heroes::Refusal),
    WorkshopArena(rules::arena::Refusal),
    WorkshopMail(rules::mail::Refusal),
    Minigame(minigames::Refusal),
    Campaign(campaign::Refusal),
});

/// Converts each minigame's own type both ways, through the `Minigame` case.
macro_rules! wraps_each_minigame {
    ($name:ident) => {
        wraps_each_minigame!($name: hero, arena, colony, mail);
    };
    ($name:ident: $($game:ident),+) => {$(
        impl From<$game::$name> for $name {
            fn from(inner: $game::$name) -> Self {
                Self::Minigame(inner.into())
            }
        }

        impl TryFrom<$name> for $game::$name {
            type Error = ();

            fn try_from(outer: $name) -> Result<Self, ()> {
                minigames::$name::try_from(outer)?.try_into()
            }
        }
    )+};
}
wraps_each_minigame!(Command);
wraps_each_minigame!(Event);
wraps_each_minigame!(Refusal);

impl From<campaign::Command> for Command {
    fn from(command: campaign::Command) -> Self {
        match command {
            campaign::Command::OnTab(command) => Self::Minigame(command),
            campaign::Command::Order(order) => Self::Order(order),
            campaign::Command::Next => Self::Next,
            campaign::Command::Retry => Self::Retry,
        }
    }
}

impl From<Happening> for Event {
    fn from(happening: Happening) -> Self {
        match happening {
            Happening::OnTab(event) => Self::Minigame(event),
            Happening::InTown(event) => Self::Campaign(event),
        }
    }
}

impl Command {
    pub fn scope(&self) -> Scope {
        match self {
            Self::WorkshopHero(_) => Scope::Tab(Tab::Hero),
            Self::WorkshopArena(_) => Scope::Tab(Tab::Arena),
            Self::WorkshopMail(_) => Scope::Tab(Tab::Mail),
            Self::Found(_) | Self::Choose(..) => Scope::Tab(Tab::Colony),
            Self::Minigame(command) => Scope::Tab(command.tab()),
            Self::Order(order) => order.scope(),
            Self::Next | Self::Retry | Self::Empty => Scope::Town,
            Self::New(scope) | Self::Again(scope) | Self::Hinted(scope) => *scope,
        }
    }

    /// Whether, in a campaign, another morning follows it.
    pub fn brings_a_dawn(&self) -> bool {
        matches!(self, Self::Next | Self::Retry | Self::New(Scope::Town) | Self::Again(Scope::Town))
    }

    /// Whether it only makes a note, which costs nothing and can be rubbed out.
    pub fn is_pencil_mark(&self) -> bool {
        matches!(self, Self::Minigame(minigames::Command::Mail(mail::Command::Mark { .. })))
    }

    /// The same command as a move of the campaign, if it is one.
    pub(super) fn in_campaign(&self) -> Option<campaign::Command> {
        match self {
            Self::Minigame(command) => Some(campaign::Command::OnTab(command.clone())),
            Self::Order(order) => Some(campaign::Command::Order(*order)),
            Self::Next => Some(campaign::Command::Next),
            Self::Retry => Some(campaign::Command::Retry),
            _ => None,
        }
    }
}

impl Event {
    /// The events of one game, in its own type.
    pub fn select<E: TryFrom<Self>>(events: &[Self]) -> Vec<E> {
        events.iter().filter_map(|event| event.clone().try_into().ok()).collect()
    }

    pub fn scope(&self) -> Scope {
        match self {
            Self::WorkshopHero(_) => Scope::Tab(Tab::Hero),
            Self::WorkshopArena(_) => Scope::Tab(Tab::Arena),
            Self::WorkshopMail(_) => Scope::Tab(Tab::Mail),
            Self::Founded(_) => Scope::Tab(Tab::Colony),
            Self::Minigame(event) => Scope::Tab(event.tab()),
            Self::Campaign(_) | Self::Emptied => Scope::Town,
            Self::Dealt { scope, .. } => *scope,
        }
    }

    /// Whether a new game took the place of the old one on this tab.
    pub fn restarts(&self, tab: Tab) -> bool {
        let starts_afresh = matches!(
            self,
            Self::Emptied
                | Self::Founded(_)
                | Self::Dealt { .. }
                | Self::Campaign(campaign::Event::Retried { .. })
        );
        starts_afresh && self.scope().includes(tab)
    }

    /// The same event as the campaign knows it, if it is one of its own or of its tabs'.
    pub fn in_campaign(&self) -> Option<Happening> {
        match self {
            Self::Minigame(event) => Some(Happening::OnTab(event.clone())),
            Self::Campaign(event) => Some(Happening::InTown(event.clone())),
            _ => None,
        }
    }
}
