//! The families' favours and stories.

use super::laws::{favour_text, law_name, law_text};
use crate::{
    games::campaign::game::{Charter, Story, StoryStage, Tuning, View},
    kit::{
        game::Family,
        text::{Lang, tr},
    },
};

/// A charter's name, its build and its terms.
pub fn named(Charter { law, build, .. }: &Charter, tuning: &Tuning, lang: Lang) -> String {
    let (name, text) = (law_name(&law.id, lang), law_text(law, tuning, lang));
    tr!(lang, "campaign-charter", name, build, text)
}

pub fn errand_title(family: Family, lang: Lang) -> String {
    tr!(lang, format!("errand-{family}"))
}

/// What to fetch, by when, and what it brings.
pub fn errand_line(story: &Story, tuning: &Tuning, lang: Lang) -> String {
    let (title, charter) = (errand_title(story.family, lang), named(&story.reward, tuning, lang));
    tr!(lang, "errand-by", title, day = story.errand.last_day, charter)
}

/// What a family's favour does today.
pub fn favour_of(family: Family, view: &View, lang: Lang) -> String {
    let tuning = &view.council.tuning;
    let favour = tuning.families.favour(family, view.progress.day);
    favour.map(|favour| favour_text(&favour, tuning, lang)).unwrap_or_default()
}

/// What the family says or does as its story reaches this stage.
pub fn story_step(family: Family, stage: StoryStage, lang: Lang) -> String {
    match stage {
        StoryStage::Untold | StoryStage::OnErrand => tr!(lang, format!("errand-{family}-asks")),
        StoryStage::Done => tr!(lang, format!("errand-{family}-thanks")),
        StoryStage::Lapsed => tr!(lang, format!("errand-{family}-lapsed")),
    }
}

/// None for a story that was never begun.
pub fn story_epilogue(&Story { family, stage, .. }: &Story, lang: Lang) -> Option<String> {
    match stage {
        StoryStage::Untold => None,
        StoryStage::Done => Some(tr!(lang, format!("errand-{family}-epilogue"))),
        StoryStage::OnErrand | StoryStage::Lapsed => {
            Some(story_step(family, StoryStage::Lapsed, lang))
        }
    }
}
