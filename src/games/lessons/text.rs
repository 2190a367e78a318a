//! What a lesson says. Its events speak of commands, since the screen shows the step's own line instead.

use unicode_segmentation::UnicodeSegmentation;

use super::game::{Cue, Event, Refusal, SCRIPT, Step};
use crate::kit::{
    game::Tab,
    text::{Lang, Say, tr},
};

pub fn line(tab: Tab, step: &Step, lang: Lang) -> String {
    tr!(lang, format!("lesson-{tab}-{}", step.say))
}

pub fn heading(tab: Tab, lang: Lang) -> String {
    tr!(lang, "lesson-heading", number = SCRIPT.number(tab), count = SCRIPT.tabs().count(), tab)
}

impl Say for Event {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Restarted(tab) => heading(*tab, lang),
            Self::Adopted(name) => tr!(lang, "lesson-adopted", name),
            Self::Waits(tab, Cue::Step(step)) => {
                let words = step.moves.iter().flat_map(|words| words.split(' '));
                let command = words.take(2).collect::<Vec<_>>().join(" ");
                tr!(lang, "lesson-type", line = line(*tab, step, lang), command)
            }
            Self::Waits(_, Cue::Name) => tr!(lang, "lesson-type-name", name = SCRIPT.pet.name),
            Self::Waits(_, Cue::NextLesson) => tr!(lang, "lesson-type-show"),
            Self::Waits(_, Cue::Nothing) => tr!(lang, "lesson-type-last"),
        }
    }
}

impl Say for Refusal {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Slip(tab, why) => tr!(lang, format!("lesson-{tab}-{why}")),
            Self::NotYet(_, step) if step.ends_the_day() => tr!(lang, "lesson-day-done"),
            Self::NotYet(tab, step) => {
                // A line ends with what it asks for.
                let line = line(*tab, step, lang);
                let task = line.unicode_sentences().last().unwrap_or_default();
                tr!(lang, "lesson-not-yet", task)
            }
            Self::Over => tr!(lang, "lesson-over"),
            Self::NoPetYet => tr!(lang, "lesson-no-pet"),
            Self::HasAPet(name) => tr!(lang, "lesson-has-pet", name),
        }
    }
}

/// The reason that every hint gives.
pub struct TryThis;

impl Say for TryThis {
    fn say(&self, lang: Lang) -> String {
        tr!(lang, "lesson-hint")
    }
}
