//! What is true of a mode before any game of it is dealt.

use super::{example::Example, medal::Medal, playable::Playable, simulation::Simulation};
use crate::{
    kit::{
        board::{Binding, Page},
        command::Syntax,
        game::{DAYS, Deal, Lang, Level, Rank, Scope, Tab},
    },
    rules::{Keyword, Name},
};

/// A mode states only where it differs from [`ModeSpec::USUAL`].
pub struct ModeSpec {
    /// Never empty.
    pub tabs: &'static [Tab],
    pub scoring: Scoring,
    pub dealing: Dealing,
    /// Whether a seed gives its tabs the secrets that it gives the four minigames.
    pub shares_secrets: bool,
    /// How many days the header counts to, if it counts them.
    pub days: Option<u8>,
    /// Whether it says what to do at every move. Its own line is then the only one, and hints are free.
    pub is_guided: bool,
    /// What the tick timer ends the day of. One that drives the whole town runs only if the player asks.
    pub clock: Option<Scope>,
    /// The rule that each rank adds, in a mode that has ranks.
    pub ranks: Option<fn(Rank, Lang) -> Option<RankRule>>,
    /// Who is played against on each level, in a mode of two sides. Two people may play it too.
    pub rivals: Option<fn(Level, Lang) -> String>,
    /// Its own commands. `show`, `moves`, `hint`, `rules`, `help` and `quit` are added to them.
    pub commands: fn() -> Vec<Syntax>,
    /// The keys of its boards.
    pub keys: fn() -> Vec<Binding>,
    /// Its part of the rule book. The numbers are the open game's where it has them, and otherwise the deal's.
    pub chapters: fn(Option<&dyn Playable>, &Deal, Lang) -> Vec<Page>,
    pub medals: fn() -> Vec<Medal>,
    /// The name of an ending or of a charter that one of its scores holds.
    pub name_of: fn(&Name, Lang) -> String,
    pub simulations: &'static [Simulation],
    /// The commands that stock a new game on screen, one to a line.
    pub samples: &'static str,
    pub examples: fn() -> &'static [Example],
}

impl ModeSpec {
    pub const USUAL: Self = Self {
        tabs: Tab::ALL,
        scoring: Scoring::None,
        dealing: Dealing::Chosen,
        shares_secrets: false,
        days: Some(DAYS),
        is_guided: false,
        clock: None,
        ranks: None,
        rivals: None,
        commands: Vec::new,
        keys: Vec::new,
        chapters: |_, _, _| vec![],
        medals: Vec::new,
        name_of: |word, _| word.to_string(),
        simulations: &[],
        samples: "",
        examples: || &[],
    };
}

/// How many scored games a save holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scoring {
    None,
    WholeTown,
    EachTab,
}

/// Where a new game's seed comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dealing {
    /// The player's, or else a random one.
    Chosen,
    /// The date in UTC, so that everyone plays one game at one time.
    UtcDate,
    /// The player's own date, or a past one for practice. Nothing else changes the deal, and it keeps a streak.
    LocalDate,
}

/// What a rank adds to those below it.
pub struct RankRule {
    pub name: String,
    /// The name, and what the rule does.
    pub in_full: String,
}
