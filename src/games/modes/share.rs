//! What passes between friends at an ending, in any mode: the lines to share, and whether the other's score was beaten.

use std::cmp::Ordering;

use super::code::Code;
use crate::{
    games::Game,
    kit::{
        game::{Lang, Say, Scope},
        mode::Figures,
        text::tr,
    },
    rules::Amount,
};

impl Game {
    /// None until the game at a scope is over. They give no secret away.
    pub fn lines_to_share(
        &self,
        scope: Scope,
        figures: Figures,
        lang: Lang,
    ) -> Option<Vec<String>> {
        let headline = self.headline(scope, lang)?;
        let mut lines = self.last_words(headline, figures, lang);
        lines.extend(self.against_a_friend(scope, lang));
        let code = Code::of(self, scope);
        lines.extend(code.map(|code| tr!(lang, "share-play", code = code.to_string())));
        Some(lines)
    }

    /// None unless the game came with a score to beat, and is over.
    pub fn against_a_friend(&self, scope: Scope, lang: Lang) -> Option<String> {
        let score = self.attempt_at(scope)?.to_beat?;
        let id = match self.final_score(scope)?.cmp(&Amount::whole(score.into())) {
            Ordering::Greater => "share-beaten",
            Ordering::Equal => "share-matched",
            Ordering::Less => "share-unbeaten",
        };
        Some(tr!(lang, id, score))
    }

    /// The score to beat, in a sentence, until the game is over.
    pub fn challenge(&self, scope: Scope, lang: Lang) -> Option<String> {
        let score = self.attempt_at(scope)?.to_beat.filter(|_| !self.is_over(scope))?;
        Some(tr!(lang, "share-challenge", score))
    }

    pub(super) fn final_score(&self, scope: Scope) -> Option<Amount> {
        let progress = self.progress(self.mode().tab_in(scope))?;
        progress.over.then(|| progress.score.rounded())
    }

    /// Which game it was, its score, and whether it was practice or had a pack.
    fn headline(&self, scope: Scope, lang: Lang) -> Option<String> {
        let game = self.mode().game_name(scope, self.deal(), self.attempt_at(scope)?, lang);
        let caveats = self.earnings(scope).caveats().map(|it| format!(" ({})", it.say(lang)));
        let headline = tr!(lang, "share-headline", game, score = self.final_score(scope)?);
        Some(headline + &caveats.collect::<String>())
    }
}
