//! The shape of `assets/lessons/lessons.toml`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;

use crate::{
    games::{
        arena::{self, ArenaGame},
        colony::ColonyGame,
        hero::{self, HeroGame},
        mail::{self, MailGame},
        minigames::game::Minigames,
    },
    kit::game::{AnyCommand, Deal, GrownPet, Level, Tab, tuning},
    rules::{Seed, colony, content::Content, loosely},
};

/// How many days each lesson lasts.
pub const DAYS: u8 = 3;

pub static SCRIPT: LazyLock<Script> =
    LazyLock::new(|| tuning(include_str!("../../../../assets/lessons/lessons.toml")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script {
    pub pet: GrownPet,
    /// One for each tab, in the order that they are offered.
    lessons: [Lesson; 4],
    pub hero: hero::game::Staging,
    arena: arena::game::Staging,
    colony: colony::Staging,
    mail: mail::game::Staging,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Lesson {
    tab: Tab,
    steps: Vec<Step>,
}

/// One thing that a lesson asks for.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// The end of its message's id.
    pub say: String,
    /// The first words of each command that takes it. A hint gives the first that can be played.
    pub moves: Vec<String>,
    /// The first words of commands that may be played meanwhile, as often as the game allows.
    #[serde(default)]
    pub free: Vec<String>,
    /// The first words of wrong commands, each with the end of its message's id.
    #[serde(default)]
    pub slips: BTreeMap<String, String>,
    /// The cursor starts where this command would be given.
    pub cursor: Option<String>,
}

impl Script {
    pub fn tabs(&self) -> impl Iterator<Item = Tab> {
        self.lessons.iter().map(|lesson| lesson.tab)
    }

    /// Which lesson a tab's is, from 1.
    pub fn number(&self, tab: Tab) -> usize {
        self.tabs().take_while(|earlier| *earlier != tab).count() + 1
    }

    pub fn steps(&self, tab: Tab) -> &[Step] {
        &self.lessons[self.number(tab) - 1].steps
    }

    /// They are the same whatever the player's seed, level and packs.
    pub(super) fn games(&self) -> Minigames {
        let deal = Deal::new(Seed(1), Level::Easy, Content::builtin());
        Minigames {
            hero: HeroGame::staged(&deal, &self.hero),
            arena: ArenaGame::staged(&deal, &self.arena),
            colony: ColonyGame::staged(&deal, &self.colony),
            mail: MailGame::staged(&deal, &self.mail),
        }
    }
}

impl Step {
    pub fn ends_the_day(&self) -> bool {
        self.moves.iter().all(|words| words.ends_with(" next"))
    }

    pub fn asks_for(&self, command: &AnyCommand) -> bool {
        self.place_of(command).is_some()
    }

    /// Whether a command may be played, and leaves the step where it is.
    pub(super) fn lets_by(&self, command: &AnyCommand) -> bool {
        command.is_a_note() || self.free.iter().any(|words| starts_with(command, words))
    }

    /// Which of its moves a command is.
    pub(super) fn place_of(&self, command: &AnyCommand) -> Option<usize> {
        self.moves.iter().position(|words| starts_with(command, words))
    }

    /// Of those that fit, the one with the most words.
    pub fn slip(&self, command: &AnyCommand) -> Option<&str> {
        let slip = self.slips.iter().rfind(|(words, _)| starts_with(command, words));
        slip.map(|(_, why)| why.as_str())
    }
}

fn starts_with(command: &AnyCommand, words: &str) -> bool {
    format!("{} ", loosely(&command.print())).starts_with(&format!("{} ", loosely(words)))
}
