//! The medals. Each names a way to play one game, and is won when that game ends.

mod terms;
#[cfg(test)]
mod tests;

pub(super) use terms::earned;

use crate::{
    kit::{
        game::{Scope, Tab},
        text::{Lang, said_by_keyword, tr},
    },
    rules::keywords,
};

keywords!(
    /// Game by game. Score files hold these words, so they never change.
    pub enum Medal {
        FullPurse = "full-purse",
        Peacemaker = "peacemaker",
        Homebody = "homebody",
        Stargazer = "stargazer",
        OwnCounsel = "own-counsel",
        HardCountry = "hard-country",
        Gatekeeper = "gatekeeper",
        GiantKiller = "giant-killer",
        Unscathed = "unscathed",
        ByAThread = "by-a-thread",
        OneBanner = "one-banner",
        ColdSteel = "cold-steel",
        LongSiege = "long-siege",
        Naturalist = "naturalist",
        Radiance = "radiance",
        AllHome = "all-home",
        Strangers = "strangers",
        MotleyCrew = "motley-crew",
        Stormproof = "stormproof",
        OldSchool = "old-school",
        GoldenSack = "golden-sack",
        InYourHead = "in-your-head",
        MasterSleuth = "master-sleuth",
        FirstPost = "first-post",
        SundayBest = "sunday-best",
        Mayor = "mayor",
        Liberator = "liberator",
        Herald = "herald",
        AllRounder = "all-rounder",
        Storyteller = "storyteller",
        Civilian = "civilian",
        OldStones = "old-stones",
        Shepherd = "shepherd",
        Veteran = "veteran",
        Legend = "legend",
    }
);

said_by_keyword!(Medal => "medal-");

impl Medal {
    /// The game that it is won in. The daily puzzle's go with the Mail's.
    pub fn scope(self) -> Scope {
        let firsts = [
            (Self::Mayor, Scope::Town),
            (Self::GoldenSack, Scope::Tab(Tab::Mail)),
            (Self::Naturalist, Scope::Tab(Tab::Colony)),
            (Self::Gatekeeper, Scope::Tab(Tab::Arena)),
        ];
        let own = firsts.into_iter().find(|(first, _)| self >= *first);
        own.map_or(Scope::Tab(Tab::Hero), |(_, scope)| scope)
    }

    /// Any other takes normal or hard.
    pub fn is_won_on_easy(self) -> bool {
        matches!(self, Self::Naturalist | Self::Radiance | Self::OldSchool)
    }

    pub fn terms(self, lang: Lang) -> String {
        tr!(lang, format!("medal-{self}-terms"))
    }
}
