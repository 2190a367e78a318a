//! Format 1 kept every past game in a save's recording. This takes them out, as replays.
//!
//! It goes by the recorded frames, not by playing the games again, so it works under any rules.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;

use super::{
    outcome::Outcome,
    recording::Recording,
    replay::{Replay, dealt_whole},
    verify::is_same_state,
};
use crate::{
    games::{Command, Game},
    kit::{
        game::{Attempt, Scope, Tab},
        text::Lang,
    },
    rules::{Amount, Keyword},
};

/// The only rules that format 1 was written under.
const RULES_THEN: u32 = 1;
/// What each tab counted for in a campaign's score, under those rules.
const WEIGHTS_THEN: [u32; 4] = [1, 2, 1, 1];

impl Recording {
    /// Leaves only the games in progress, and returns those that were replaced or have ended.
    pub fn take_past_games(&mut self, game: &Game, lang: Lang) -> Vec<Outcome> {
        let mut attempts = self.first_attempts(game);
        self.keep_opening(game);
        self.drop_needless_start(game);
        let whole = self.clone();
        *self = whole.emptied();

        let mut past = vec![];
        let mut frames = whole.frames.iter().cloned().peekable();
        for (index, entry) in whole.log.iter().enumerate() {
            while let Some(frame) = frames.next_if(|frame| frame.after <= index) {
                self.add_frame(frame);
            }
            let scope = entry.tab().map_or(Scope::Town, |tab| game.scope(tab));
            let Some(attempt) = attempts.get_mut(&scope) else {
                self.add_entry(entry.clone());
                continue;
            };
            let command = entry.parse(game.mode(), lang).ok();
            let Some(next) = command.as_ref().and_then(|it| it.next_attempt(attempt)) else {
                attempt.begun |= !matches!(command, Some(Command::Hinted(_)));
                self.add_entry(entry.clone());
                continue;
            };
            if attempt.begun {
                past.push(self.past_game(game, scope, attempt, lang));
            }
            *attempt = Attempt { rules: RULES_THEN, ..next };
            self.forget(scope, attempt);
        }
        self.add_frames(frames);
        let ended = game.scopes().into_iter().filter(|scope| game.is_over(*scope));
        past.extend(ended.map(|scope| Outcome::of(game, scope, self, lang)));
        past
    }

    /// Each scope's attempt as the recording began. The Workshop has none.
    fn first_attempts(&self, game: &Game) -> BTreeMap<Scope, Attempt> {
        let first = |scope| {
            let recorded = self.start.as_ref().and_then(|start| start.attempt_at(scope));
            let dealt = Attempt { rules: RULES_THEN, ..Attempt::on(game.deal().seed) };
            (scope, recorded.cloned().unwrap_or(dealt))
        };
        let scored = game.scopes().into_iter().filter(|scope| game.attempt_at(*scope).is_some());
        scored.map(first).collect()
    }

    /// Format 1 took its start at the first command. Until then, that is the game itself.
    fn keep_opening(&mut self, game: &Game) {
        let start = self.start.as_deref().unwrap_or(game);
        self.opening = Some(Arc::new(game.rewound(start)));
        self.drop_needless_opening(game);
    }

    /// Format 1 kept a start even where the deal gives it.
    fn drop_needless_start(&mut self, game: &Game) {
        let Some(start) = &self.start else { return };
        let is_as_dealt = match &**start {
            Game::Workshop(_) => is_same_state(start, &dealt_whole(game, self)),
            Game::Minigames(_) | Game::Campaign(_) | Game::Puzzle(_) => {
                start.attempts().all(|it| !it.begun)
            }
        };
        if is_as_dealt {
            self.start = None;
        }
    }

    fn past_game(&self, game: &Game, scope: Scope, attempt: &Attempt, lang: Lang) -> Outcome {
        let mut replay = Replay::of_attempt(game, scope, attempt, self);
        replay.score = recorded_score(&replay);
        // A game that was left in the middle of a day has no frame of its end.
        if !replay.unframed_tabs().is_empty()
            && let Ok(end) = replay.start().and_then(|start| replay.play_from(start, lang))
        {
            replay.close(&end, lang);
        }
        Outcome::with_replay(replay, self)
    }
}

fn recorded_score(replay: &Replay) -> Amount {
    match replay.scope {
        Scope::Tab(tab) => last_score(replay, tab),
        Scope::Town => {
            let tabs = Tab::ALL.iter().zip(WEIGHTS_THEN);
            let total: Amount = tabs.map(|(tab, weight)| last_score(replay, *tab) * weight).sum();
            total.share(1, WEIGHTS_THEN.iter().sum::<u32>().into())
        }
    }
}

fn last_score(replay: &Replay, tab: Tab) -> Amount {
    #[derive(Deserialize)]
    struct Shown {
        score: Amount,
    }
    let frame = replay.frames.iter().rfind(|frame| frame.tab == tab);
    let shown = frame.and_then(|frame| serde_json::from_str(frame.data.get()).ok());
    shown.map_or(Amount::ZERO, |Shown { score }| score)
}
