//! Any game's command, event or refusal, as the rest of the program carries it.
//!
//! Each is wrapped once, where it leaves its own game, and `get` gives it back in its own type.

use std::{any::Any, fmt::Debug, ops::Deref, sync::Arc};

use super::{
    scope::{Scope, Tab},
    words::{Lang, Print, Say},
};
use crate::rules::keywords;

/// What lets wrapped values be compared, and sent to other threads. Any plain type has it.
pub trait Plain: Any + Debug + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + Debug + Send + Sync + PartialEq> Plain for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// Something that changes a game, whether it came from a key, a script, a replay or a bot.
pub trait GameCommand: Plain + Print {
    fn scope(&self) -> Scope;

    fn ends_the_day(&self) -> bool {
        false
    }

    /// Whether it only makes a note, which costs nothing and can be rubbed out.
    fn is_a_note(&self) -> bool {
        false
    }
}

/// Something that a command brought about. One that only matters to an animation says nothing.
pub trait GameEvent: Plain + Say {
    fn scope(&self) -> Scope;

    /// Whether a new game took the place of the old one in its scope.
    fn restarts(&self) -> bool {
        false
    }
}

/// Why a command was refused.
pub trait GameRefusal: Plain + Say {}

macro_rules! wrapper {
    ($name:ident holds $held:ident) => {
        #[doc = concat!("A [`", stringify!($held), "`] of any game.")]
        #[derive(Clone, Debug)]
        pub struct $name(Arc<dyn $held>);

        impl $name {
            /// None when it is another game's.
            #[allow(dead_code, reason = "a refusal is only ever said")]
            pub fn get<T: $held>(&self) -> Option<&T> {
                (&*self.0 as &dyn Any).downcast_ref()
            }
        }

        impl<T: $held> From<T> for $name {
            fn from(own: T) -> Self {
                Self(Arc::new(own))
            }
        }

        impl Deref for $name {
            type Target = dyn $held;

            fn deref(&self) -> &Self::Target {
                &*self.0
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                Plain::equals(&*self.0, &*other.0)
            }
        }
    };
}
wrapper!(AnyCommand holds GameCommand);
wrapper!(AnyEvent holds GameEvent);
wrapper!(AnyRefusal holds GameRefusal);

impl AnyCommand {
    /// The command in a game's own type. Another game's is refused.
    pub fn own<T: GameCommand>(&self) -> Result<&T, Unplayable> {
        self.get().ok_or(Unplayable::NotInThisMode)
    }
}

impl Say for AnyRefusal {
    fn say(&self, lang: Lang) -> String {
        self.0.say(lang)
    }
}

/// What a command brings about, or why it is refused.
pub type Applied = Result<Vec<AnyEvent>, AnyRefusal>;

/// One game's answer to a command, as the rest of the program carries it.
pub fn wrap(answer: Result<Vec<impl GameEvent>, impl GameRefusal>) -> Applied {
    Ok(answer?.into_iter().map(AnyEvent::from).collect())
}

/// The events of one game, in their own type.
pub fn select<E: GameEvent + Clone>(events: &[AnyEvent]) -> Vec<E> {
    events.iter().filter_map(AnyEvent::get).cloned().collect()
}

/// Whether a new game has taken the place of a tab's.
pub fn is_restarted(tab: Tab, events: &[AnyEvent]) -> bool {
    events.iter().any(|event| event.restarts() && event.scope().includes(tab))
}

/// A bot's next move, and why it makes it.
pub struct Advice {
    pub command: AnyCommand,
    pub reason: Box<dyn Say + Send>,
}

impl Advice {
    pub fn new(command: impl Into<AnyCommand>, reason: impl Say + Send + 'static) -> Self {
        Self { command: command.into(), reason: Box::new(reason) }
    }
}

keywords!(
    /// The refusals that every mode shares.
    pub enum Unplayable {
        NotInThisMode = "not-in-this-mode",
        Over = "over",
        RivalsTurn = "rivals-turn",
    }
);

impl GameRefusal for Unplayable {}
