//! The words that every tab shares.

use super::{Lang, Say, tr};
use crate::{
    kit::game::{Caveat, Dealt, Earnings, Family, Level, Players, Rank, Scope, Tab, Unplayable},
    rules::{
        Amount,
        arena::{Blow, Formation},
        hero::{BadSheet, Status},
        mail::{Label, Signwriter},
    },
};

/// Says each case of a keyword enum with the message `PREFIX` + its keyword.
macro_rules! said_by_keyword {
    ($($type:ty => $prefix:literal),+ $(,)?) => {$(
        impl $crate::kit::text::Say for $type {
            fn say(&self, lang: $crate::kit::text::Lang) -> String {
                lang.message(&[$prefix, $crate::rules::Keyword::keyword(*self)].concat())
            }
        }
    )+};
}
pub(crate) use said_by_keyword;

said_by_keyword! {
    Tab => "common-tab-",
    Caveat => "common-caveat-",
    Unplayable => "common-refused-",
    Level => "common-level-",
    Status => "common-status-",
    Formation => "common-formation-",
}

/// The title of a tab's minigame, or of the campaign.
pub fn game_title(scope: Scope, lang: Lang) -> String {
    match scope {
        Scope::Town => tr!(lang, "common-mode-campaign"),
        Scope::Tab(tab) => tab.say(lang),
    }
}

/// A rank stands for its level, which is always normal.
pub fn difficulty(level: Level, rank: Rank, lang: Lang) -> String {
    if rank.is_plain() { level.say(lang) } else { tr!(lang, "rank-number", rank = rank.number()) }
}

/// Two people play on no level.
pub fn contest(level: Level, rank: Rank, players: Players, lang: Lang) -> String {
    if players.is_one() { difficulty(level, rank, lang) } else { tr!(lang, "common-two-players") }
}

/// What each of a game's caveats costs it, a sentence each.
pub fn costs(earnings: Earnings, lang: Lang) -> impl Iterator<Item = String> {
    earnings.caveats().map(move |caveat| tr!(lang, format!("common-cost-{caveat}")))
}

impl Say for Dealt {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, "common-dealt", seed = self.seed)
    }
}

impl Say for BadSheet {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Broken(refusal) => refusal.say(lang),
            Self::StatusContradictsHp { hp, status } => {
                tr!(lang, "workshop-hero-bad-status", hp, status)
            }
        }
    }
}

impl Say for Family {
    fn say(&self, _: Lang) -> String {
        self.surname().to_string()
    }
}

/// A family's trade, with no article: `miner`.
pub struct Trade(pub Family);

impl Say for Trade {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, format!("family-trade-{}", self.0))
    }
}

/// What a family always says, in quotation marks.
pub struct Motto(pub Family);

impl Say for Motto {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, format!("family-motto-{}", self.0))
    }
}

impl Blow {
    /// `75 − 15 → 60`.
    pub fn in_figures(&self, figure: impl Fn(Amount) -> String) -> String {
        let [strength, protection, damage] =
            [self.strength, self.protection, self.damage()].map(figure);
        format!("{strength} − {protection} → {damage}")
    }
}

impl Say for Blow {
    fn say(&self, lang: Lang) -> String {
        self.in_figures(|amount| lang.amount(amount))
    }
}

impl Signwriter for Lang {
    fn building(&self, name: &str) -> String {
        tr!(*self, "common-building", name)
    }

    fn house(&self, family: &str) -> String {
        tr!(*self, "common-house", family)
    }

    fn empty_house(&self) -> String {
        tr!(self, "common-empty-house")
    }
}

impl Say for Label {
    fn say(&self, lang: Lang) -> String {
        self.print(&lang)
    }
}
