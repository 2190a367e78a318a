//! A recording that stands on its own, to be watched or checked.

use std::sync::Arc;

use imbl::Vector;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{entry::Entry, frame::Frame, recording::Recording, setup::Setup};
use crate::{
    games::{Game, Mode},
    kit::{
        game::{Earnings, Level, Players, Practice, RULES, Rank, Scope, Tab},
        text::Lang,
    },
    rules::{Amount, Seed, Timestamp},
};

/// The fields before `log` are enough to list a replay, so their order matters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    /// The oldest rules among its games.
    pub rules: u32,
    pub mode: Mode,
    /// One minigame, or all that the mode holds.
    #[serde(rename = "tab")]
    pub scope: Scope,
    pub seed: Seed,
    pub level: Level,
    #[serde(default, skip_serializing_if = "Rank::is_plain")]
    pub rank: Rank,
    #[serde(default, skip_serializing_if = "Players::is_one")]
    players: Players,
    pub score: Amount,
    pub began: Timestamp,
    /// Whether any of its games was practice, and whether it used a pack.
    #[serde(default)]
    practice: Practice,
    #[serde(default)]
    packs: bool,
    pub log: Vector<Entry>,
    pub frames: Vec<Frame>,
    /// Whether it starts in the middle of a game that was too long to record whole.
    #[serde(default)]
    pub(super) partial: bool,
    #[serde(default)]
    pub(super) setup: Setup,
    /// It stays JSON until it is needed, because other rules may have another idea of a game.
    pub(super) start: Option<Arc<RawValue>>,
}

impl Replay {
    /// All the games in progress.
    pub fn new(game: &Game, recording: &Recording, lang: Lang) -> Self {
        Self::spanning(game, game, recording, lang)
    }

    /// All that was played from the deal of the games of `first` up to `last`.
    pub(super) fn spanning(first: &Game, last: &Game, recording: &Recording, lang: Lang) -> Self {
        let midway = recording.start.as_deref();
        let start = midway.cloned().unwrap_or_else(|| dealt_whole(first, recording));
        let rules = first.versions().into_iter().min().unwrap_or(RULES);
        let replay = Self::unclosed(&start, Scope::Town, rules, recording);
        Self { partial: midway.is_some(), ..replay }.closed(last, lang)
    }

    /// The game at one of its mode's scopes.
    pub(super) fn of_one_game(
        game: &Game,
        scope: Scope,
        recording: &Recording,
        lang: Lang,
    ) -> Self {
        let Some(attempt) = game.attempt_at(scope) else { return Self::new(game, recording, lang) };
        let is_midway = |start: &&Game| start.attempt_at(scope).is_some_and(|at| at.begun);
        let midway = recording.start.as_deref().filter(is_midway);
        let start = midway.cloned().unwrap_or_else(|| game.dealt_for(scope, attempt));
        let own = recording.filtered(|tab| scope == Scope::Town || tab == scope.tab());
        let began = own.log.front().map_or(own.began, |entry| entry.at);
        let replay = Self::unclosed(&start, scope, attempt.rules, &own);
        Self { began, partial: midway.is_some(), ..replay }.closed(game, lang)
    }

    fn unclosed(start: &Game, scope: Scope, rules: u32, recording: &Recording) -> Self {
        Self {
            rules,
            mode: start.mode(),
            scope,
            seed: start.deal().seed,
            level: start.deal().level,
            rank: start.deal().rank,
            players: start.deal().players,
            score: Amount::ZERO,
            began: recording.began,
            practice: Practice::NO,
            packs: false,
            log: recording.log.clone(),
            frames: recording.frames.iter().cloned().collect(),
            partial: false,
            setup: recording.setup.clone(),
            // Today's rules cannot deal what older ones dealt.
            start: to_raw_value(start).ok().filter(|_| rules == RULES).map(Arc::from),
        }
    }

    /// Takes the score, and a last frame of each tab, from the game as it stands.
    fn closed(mut self, game: &Game, lang: Lang) -> Self {
        self.score = self.score_of(game);
        Earnings { practice: self.practice, has_packs: self.packs, .. } = game.earnings(self.scope);
        for tab in self.unframed_tabs() {
            self.frames.push(Frame { after: self.log.len(), ..Frame::of(game, tab, lang) });
        }
        self
    }

    /// What its games earned. The log and the start are read too, since anyone can edit a file.
    pub fn earnings(&self) -> Earnings {
        let dealt = self.start().map(|start| start.earnings(self.scope)).unwrap_or_default();
        let is_help =
            |entry: &Entry| matches!(entry.command.split(' ').next(), Some("hint" | "retry"));
        let logged = if self.log.iter().any(is_help) { Practice::HELPED } else { Practice::NO };
        Earnings::of(self.practice.and(dealt.practice).and(logged), self.packs || dealt.has_packs)
    }

    /// Its tabs that have no frame after the last command.
    pub(super) fn unframed_tabs(&self) -> Vec<Tab> {
        let last_frames =
            self.frames.iter().rev().take_while(|frame| frame.after == self.log.len());
        let framed: Vec<_> = last_frames.map(|frame| frame.tab).collect();
        let own_tabs = self.mode.tabs().iter().copied().filter(|tab| self.scope.includes(*tab));
        own_tabs.filter(|tab| !framed.contains(tab)).collect()
    }

    pub(super) fn score_of(&self, game: &Game) -> Amount {
        match self.scope {
            Scope::Town => game.score(),
            Scope::Tab(tab) => game.progress(tab).map_or(Amount::ZERO, |progress| progress.score),
        }
    }
}

/// All of a mode's games as they were before the recording's first command.
fn dealt_whole(game: &Game, recording: &Recording) -> Game {
    let mut dealt = match game.attempt_at(Scope::Town) {
        Some(campaign) => game.dealt_for(Scope::Town, campaign),
        None => game.as_dealt(),
    };
    recording.setup.apply(&mut dealt, recording.began);
    dealt
}
