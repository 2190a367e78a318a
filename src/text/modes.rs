//! Any tab's events, refusals and views in words.

use super::{Describe, Lang, Say, said_by_keyword, tr};
use crate::game::{Event, Mode, Refusal, Tab, View};

said_by_keyword!(Mode => "common-mode-");

/// The title of a tab's minigame, or with no tab of the campaign.
pub fn game_title(tab: Option<Tab>, lang: Lang) -> String {
    tab.map_or_else(
        || tr!(lang, "common-game-campaign"),
        |tab| tr!(lang, format!("common-game-{tab}")),
    )
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Hero(event) => event.say(lang),
            Self::Arena(event) => event.say(lang),
            Self::Mail(event) => event.say(lang),
            Self::Outskirts(event) => event.say(lang),
            Self::Gates(event) => event.say(lang),
            Self::Nursery(event) => event.say(lang),
            Self::Round(event) => event.say(lang),
            Self::Campaign(event) => event.say(lang),
            Self::Founded(names) => {
                tr!(lang, "common-founded", names = lang.list(names), count = names.len())
            }
            Self::Dealt { tab, seed } => {
                tr!(lang, "common-dealt", game = game_title(*tab, lang), seed)
            }
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Hero(refusal) => refusal.say(lang),
            Self::Arena(refusal) => refusal.say(lang),
            Self::Mail(refusal) => refusal.say(lang),
            Self::Outskirts(refusal) => refusal.say(lang),
            Self::Gates(refusal) => refusal.say(lang),
            Self::Nursery(refusal) => refusal.say(lang),
            Self::Round(refusal) => refusal.say(lang),
            Self::Campaign(refusal) => refusal.say(lang),
            Self::NoColony => tr!(lang, "common-no-colony"),
            Self::NotInThisMode => tr!(lang, "common-not-in-this-mode"),
            Self::Over => tr!(lang, "common-over"),
        }
    }
}

impl Describe for View {
    fn describe(&self, lang: Lang) -> Vec<String> {
        match self {
            Self::Hero(view) => view.describe(lang),
            Self::Arena(view) => view.describe(lang),
            Self::Mail(view) => view.describe(lang),
            Self::Outskirts(view) => view.describe(lang),
            Self::Gates(view) => view.describe(lang),
            Self::Nursery(Some(view)) => view.describe(lang),
            Self::Nursery(None) => vec![Refusal::NoColony.say(lang)],
            Self::Round(view) => view.describe(lang),
        }
    }
}
