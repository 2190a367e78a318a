//! One accepted command, as a recording keeps it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    games::{Game, Mode, command::parse},
    kit::{
        command::Request,
        game::{AnyCommand, Hinted, Tab},
        text::{Lang, Say, tr},
    },
    rules::{Keyword, Timestamp},
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Entry {
    pub at: Timestamp,
    pub command: Arc<str>,
}

impl Entry {
    /// What an entry takes in a file besides its command.
    const OVERHEAD: usize = 42;

    /// A log holds only commands: a replay never opens a file.
    pub fn parse(&self, mode: Mode, lang: Lang) -> Result<AnyCommand, String> {
        match parse(&self.command, mode).map_err(|error| error.say(lang))? {
            Some(Request::Do(command)) => Ok(command),
            Some(Request::Hint(scope)) => Ok(Hinted(scope).into()),
            _ => Err(tr!(lang, "replay-not-a-move")),
        }
    }

    /// Gives its command again. The error is a sentence.
    pub fn play(&self, game: &mut Game, lang: Lang) -> Result<(), String> {
        let command = self.parse(game.mode(), lang)?;
        game.play(&command, self.at).map_err(|refusal| refusal.say(lang))?;
        Ok(())
    }

    /// A command names its tab first, as in `mail next`, or second, as in `hint mail`.
    pub(super) fn tab(&self) -> Option<Tab> {
        let named = |word| Tab::ALL.iter().copied().find(|tab| tab.keyword() == word);
        self.command.split(' ').take(2).find_map(named)
    }

    pub(super) fn bytes(&self) -> usize {
        self.command.len() + Self::OVERHEAD
    }
}
