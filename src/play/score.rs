//! How a scored game ended.

use serde::{Deserialize, Serialize};

use super::medals::{self, Medal};
use crate::{
    games::{Command, Game, View, campaign::Ending},
    kit::game::{Level, Mode, RULES, Rank, Scope, Tab},
    rules::{
        Amount, Name, Seed, Timestamp,
        colony::{Form, Variant},
    },
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub rules: u32,
    pub mode: Mode,
    #[serde(rename = "tab")]
    pub scope: Scope,
    pub level: Level,
    #[serde(default, skip_serializing_if = "Rank::is_plain")]
    pub rank: Rank,
    pub seed: Seed,
    pub score: Amount,
    pub lost: bool,
    /// Whether the game was practice, which sets no best score.
    pub helped: bool,
    /// Whether it was begun under other rules than it ended under. It earns all but a best score.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub carried_over: bool,
    pub packs: bool,
    /// The size of a colony whose number the player chose.
    pub pets: Option<usize>,
    /// The colony's game, in the Minigames. The first release wrote none, and had only Classic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    pub at: Timestamp,
    /// Only a campaign has one. The first release wrote none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub charters: Vec<Name>,
    /// All whose terms it met, whether or not they were won before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub medals: Vec<Medal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub grown: Vec<GrownPet>,
    /// The name of its file and of its replay's, once it has been read back.
    #[serde(skip)]
    pub file: String,
}

/// A pet that grew up at a Picnic. Those of Classic take no form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GrownPet {
    pub name: Name,
    pub kind: Name,
    pub form: Form,
}

impl GrownPet {
    fn all_of(game: &Game) -> Vec<Self> {
        let View::Colony(Some(colony)) = game.view(Tab::Colony) else { return vec![] };
        let grown = colony.pets.into_iter().filter_map(|pet| {
            Some(Self { name: pet.name, kind: pet.truth?.kind, form: pet.guest?.form? })
        });
        grown.collect()
    }
}

impl Score {
    /// The result of the scored game on a tab, once it is over.
    pub fn of(game: &Game, tab: Tab, at: Timestamp) -> Option<Self> {
        let attempt = game.attempt(tab)?;
        let progress = game.progress(tab).filter(|progress| progress.over)?;
        let score = Self {
            rules: attempt.rules,
            mode: game.mode(),
            scope: game.scope(tab),
            level: game.deal().level,
            rank: game.deal().rank,
            seed: attempt.seed,
            score: progress.score,
            lost: progress.lost,
            helped: attempt.helped,
            carried_over: false,
            packs: game.deal().content.is_extended(),
            pets: Some(attempt.pets.len()).filter(|count| *count > 0),
            variant: (game.scope(tab) == Scope::Tab(Tab::Colony)).then_some(attempt.variant),
            at,
            ending: None,
            charters: vec![],
            medals: vec![],
            grown: vec![],
            file: String::new(),
        };
        Some(Self { carried_over: score.ranked_rules() != RULES, ..score })
    }

    /// Adds what the profile keeps of the game. `moves` are those that were played.
    pub(super) fn with_keepsakes(mut self, game: &Game, moves: &[Command]) -> Self {
        if let Some(view) = game.campaign() {
            self.ending = view.ending();
            self.charters = view.council.charters.iter().map(|it| it.law.id.clone()).collect();
        }
        if self.earns() {
            self.medals = medals::earned(game, self.scope, moves);
        }
        if self.earns() && self.scope.includes(Tab::Colony) {
            self.grown = GrownPet::all_of(game);
        }
        self
    }

    /// Practice, and a game with a pack, win no rank, no medal and no pet.
    pub fn earns(&self) -> bool {
        !self.helped && !self.packs
    }

    pub fn can_be_a_best(&self) -> bool {
        !self.helped && !self.carried_over
    }

    /// Which of the colony's games it was, if either.
    pub fn colony(&self) -> Option<Variant> {
        (self.scope == Scope::Tab(Tab::Colony)).then(|| self.variant.unwrap_or(Variant::Classic))
    }

    /// Only Classic's par is the best possible score. Any other is the planner's.
    pub fn is_classic(&self) -> bool {
        self.colony() == Some(Variant::Classic)
    }

    /// The rules that it is ranked under. Classic and the puzzle never change, so their old scores compete with today's.
    pub fn ranked_rules(&self) -> u32 {
        if self.is_classic() || self.mode == Mode::Puzzle { RULES } else { self.rules }
    }

    /// Scores compete only within one table.
    pub fn table(&self) -> impl Ord + use<> {
        (
            self.mode,
            self.scope,
            self.colony(),
            self.level,
            self.rank,
            self.pets,
            self.packs,
            std::cmp::Reverse(self.ranked_rules()),
        )
    }
}
