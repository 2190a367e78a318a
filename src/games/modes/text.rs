//! Any tab's events, refusals and views in words.

use super::game::{Event, Game, Refusal, View};
use crate::{
    games::mail,
    kit::{
        game::Tab,
        text::{Describe, Lang, Say, game_title, tr},
    },
};

impl Game {
    /// The lines to share, once a daily puzzle is over.
    pub fn puzzle_share(&self, lang: Lang) -> Option<[String; 2]> {
        let View::Mail(street) = self.view(Tab::Mail) else { return None };
        mail::text::share(&street, lang)
    }
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::WorkshopHero(event) => event.say(lang),
            Self::WorkshopArena(event) => event.say(lang),
            Self::WorkshopMail(event) => event.say(lang),
            Self::Minigame(event) => event.say(lang),
            Self::Campaign(event) => event.say(lang),
            Self::Emptied => tr!(lang, "common-emptied"),
            Self::Founded(names) => {
                tr!(lang, "common-founded", names = lang.list(names), count = names.len())
            }
            Self::Dealt { scope, seed } => {
                tr!(lang, "common-dealt", game = game_title(*scope, lang), seed)
            }
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::WorkshopHero(refusal) => refusal.say(lang),
            Self::WorkshopArena(refusal) => refusal.say(lang),
            Self::WorkshopMail(refusal) => refusal.say(lang),
            Self::Minigame(refusal) => refusal.say(lang),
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
            Self::WorkshopHero(view) => view.describe(lang),
            Self::WorkshopArena(view) => view.describe(lang),
            Self::WorkshopMail(view) => view.describe(lang),
            Self::Hero(view) => view.describe(lang),
            Self::Arena(view) => view.describe(lang),
            Self::Colony(Some(view)) => view.describe(lang),
            Self::Colony(None) => vec![Refusal::NoColony.say(lang)],
            Self::Mail(view) => view.describe(lang),
        }
    }
}
