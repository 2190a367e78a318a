//! How a scored game ended.

use serde::{Deserialize, Serialize};

use crate::{
    games::{Game, Mode},
    kit::{
        game::{
            AnyCommand, Earnings, GrownPet, Level, Players, Practice, RULES, Rank, Reward, Scope,
            Tab,
        },
        mode::MedalId,
    },
    rules::{Amount, Name, Seed, Timestamp, colony::Variant},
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
    #[serde(default, skip_serializing_if = "Players::is_one")]
    pub players: Players,
    pub seed: Seed,
    pub score: Amount,
    pub lost: bool,
    #[serde(flatten)]
    pub practice: Practice,
    /// Whether it was begun under other rules than it ended under.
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
    pub ending: Option<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub charters: Vec<Name>,
    /// All whose terms it met, whether or not they were won before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub medals: Vec<MedalId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub grown: Vec<GrownPet>,
    /// The name of its file and of its replay's, once it has been read back.
    #[serde(skip)]
    pub file: String,
}

impl Score {
    /// The result of the scored game at a scope, once it is over.
    pub fn of(game: &Game, scope: Scope, at: Timestamp) -> Option<Self> {
        let attempt = game.attempt_at(scope)?;
        let progress = game.progress(game.mode().tab_in(scope)).filter(|progress| progress.over)?;
        let score = Self {
            rules: attempt.rules,
            seed: attempt.seed,
            score: progress.score,
            lost: progress.lost,
            practice: attempt.practice,
            packs: game.deal().content.is_extended(),
            pets: Some(attempt.pets.len()).filter(|count| *count > 0),
            variant: (scope == Scope::Tab(Tab::Colony)).then_some(attempt.variant),
            ..Self::blank(game, scope, at)
        };
        Some(Self { carried_over: score.ranked_rules() != RULES, ..score })
    }

    /// What keeps the pet that a mode with no score gives, as safely as any other.
    pub(super) fn of_gift(game: &Game, pet: GrownPet, at: Timestamp) -> Self {
        Self { grown: vec![pet], ..Self::blank(game, Scope::Town, at) }
    }

    fn blank(game: &Game, scope: Scope, at: Timestamp) -> Self {
        Self {
            rules: RULES,
            mode: game.mode(),
            scope,
            level: game.deal().level,
            rank: game.deal().rank,
            players: game.deal().players,
            seed: game.deal().seed,
            score: Amount::ZERO,
            lost: false,
            practice: Practice::NO,
            carried_over: false,
            packs: false,
            pets: None,
            variant: None,
            at,
            ending: None,
            charters: vec![],
            medals: vec![],
            grown: vec![],
            file: String::new(),
        }
    }

    /// Adds what the profile keeps of the game. `moves` are those that were played.
    pub(super) fn with_spoils(self, game: &Game, moves: &[AnyCommand]) -> Self {
        let spoils = game.spoils(self.mode.tab_in(self.scope), moves);
        Self {
            ending: spoils.ending,
            charters: spoils.charters,
            medals: if self.earns(Reward::Medals) { spoils.medals } else { vec![] },
            grown: if self.earns(Reward::Pets) { spoils.pets } else { vec![] },
            ..self
        }
    }

    pub fn earnings(&self) -> Earnings {
        Earnings {
            practice: self.practice,
            has_packs: self.packs,
            is_carried_over: self.carried_over,
        }
    }

    /// A game between two people is neither's own.
    pub fn earns(&self, reward: Reward) -> bool {
        self.players.is_one() && self.earnings().include(reward)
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
        if self.is_classic() || self.mode.keeps_a_streak() { RULES } else { self.rules }
    }

    /// Scores compete only within one table.
    pub fn table(&self) -> impl Ord + use<> {
        (
            self.mode,
            self.scope,
            self.colony(),
            self.players,
            self.level,
            self.rank,
            self.pets,
            self.packs,
            std::cmp::Reverse(self.ranked_rules()),
        )
    }
}
