//! What follows from a mode's spec.

use crate::{
    games::Mode,
    kit::{
        game::{Attempt, Deal, Lang, Level, Rank, Say, Scope, Tab},
        mode::{Dealing, RankRule, Scoring},
        text::{contest, tr},
    },
    rules::Date,
};

impl Mode {
    /// Never empty.
    pub fn tabs(self) -> &'static [Tab] {
        self.spec().tabs
    }

    pub fn is_scored(self) -> bool {
        self.spec().scoring != Scoring::None
    }

    pub fn is_guided(self) -> bool {
        self.spec().is_guided
    }

    /// Whether it answers `hint` and `moves`.
    pub fn has_hints(self) -> bool {
        self.is_scored() || self.is_guided()
    }

    /// Whether its seed is a date, and the same for everyone.
    pub fn is_dated(self) -> bool {
        self.spec().dealing != Dealing::Chosen
    }

    pub fn keeps_a_streak(self) -> bool {
        self.spec().dealing == Dealing::LocalDate
    }

    /// Whether the title offers it on three levels.
    pub fn has_levels(self) -> bool {
        self.is_scored() && !self.is_dated()
    }

    pub fn has_rivals(self) -> bool {
        self.spec().rivals.is_some()
    }

    pub fn has_ranks(self) -> bool {
        self.spec().ranks.is_some()
    }

    /// None for the plain rank.
    pub fn rank_rule(self, rank: Rank, lang: Lang) -> Option<RankRule> {
        self.spec().ranks?(rank, lang)
    }

    /// The game that a tab is part of: its own, or the whole town's.
    pub fn scope(self, tab: Tab) -> Scope {
        if self.spec().scoring == Scoring::EachTab { Scope::Tab(tab) } else { Scope::Town }
    }

    /// One scope for each game that a save holds.
    pub fn scopes(self) -> Vec<Scope> {
        let mut scopes: Vec<_> = self.tabs().iter().map(|tab| self.scope(*tab)).collect();
        scopes.dedup();
        scopes
    }

    pub fn holds_several_games(self) -> bool {
        self.scopes().len() > 1
    }

    /// A tab of the game at a scope.
    pub fn tab_in(self, scope: Scope) -> Tab {
        scope.tab().unwrap_or(self.tabs()[0])
    }

    /// The name of one of its games.
    pub fn title_of(self, scope: Scope, lang: Lang) -> String {
        let tab = scope.tab().filter(|_| self.holds_several_games());
        tab.map_or_else(|| self.say(lang), |tab| tab.say(lang))
    }

    /// All that tells one of its games from another: `Arena, hard, seed 4217`.
    pub(super) fn game_name(
        self,
        scope: Scope,
        deal: &Deal,
        attempt: &Attempt,
        lang: Lang,
    ) -> String {
        let Attempt { seed, variant, pets, .. } = attempt;
        let date = Date::of_seed(*seed).filter(|_| self.is_dated());
        let parts = [
            Some(self.title_of(scope, lang)),
            (scope == Scope::Tab(Tab::Colony))
                .then(|| tr!(lang, format!("picnic-variant-{variant}"))),
            (!pets.is_empty()).then(|| tr!(lang, "screen-scores-pets", pets = pets.len())),
            (self.has_levels() || deal.level != Level::Normal)
                .then(|| contest(deal.level, deal.rank, deal.players, lang)),
            Some(date.map_or_else(|| tr!(lang, "cli-seed", seed), |date| lang.date(date))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl Say for Mode {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, format!("common-mode-{self}"))
    }
}
