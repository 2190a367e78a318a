//! The families' favours and stories, and the hero's errands.

use super::laws::{favour_text, gift_clause, law_name, law_text};
use crate::{
    games::campaign::game::{Council, Errand, Mission, Purpose, Story, StoryStage, Tuning},
    kit::{
        game::Family,
        text::{Lang, tr},
    },
};

pub fn errand_title(purpose: Purpose, lang: Lang) -> String {
    tr!(lang, format!("errand-{}", purpose.id()))
}

/// What to do, by when, and what it brings.
pub fn errand_line(errand: &Errand, tuning: &Tuning, lang: Lang) -> String {
    let reward = match errand.purpose {
        Purpose::Mission(mission) => mission_reward(mission, tuning, lang),
        Purpose::Story(family) => story_reward(family, tuning, lang),
    };
    let title = errand_title(errand.purpose, lang);
    let line = tr!(lang, "errand-by", title, day = errand.last_day);
    format!("{line} {}", reward.unwrap_or_default())
}

pub fn mission_reward(mission: Mission, tuning: &Tuning, lang: Lang) -> Option<String> {
    let gift = gift_clause(&tuning.missions.get(&mission)?.gift, tuning, lang);
    Some(tr!(lang, "errand-then", gift))
}

/// The name and the terms of what a family's story ends in.
pub fn story_reward(family: Family, tuning: &Tuning, lang: Lang) -> Option<String> {
    let reward = tuning.families.reward(family)?;
    let text = law_text(&reward, tuning, lang);
    Some(tr!(lang, "errand-earns", name = law_name(&reward.id, lang), text))
}

/// What a family's favour does.
pub fn favour_of(family: Family, tuning: &Tuning, lang: Lang) -> String {
    let favour = tuning.families.favour(family);
    favour.map(|favour| favour_text(&favour, tuning, lang)).unwrap_or_default()
}

/// What a family offers, and the story that it would begin.
pub fn favour_line(family: Family, council: &Council, lang: Lang) -> String {
    let text = favour_of(family, &council.tuning, lang);
    let line = tr!(lang, "campaign-favour", family, text);
    let begins = council.story_of(family) == Some(StoryStage::Untold);
    match story_reward(family, &council.tuning, lang).filter(|_| begins) {
        Some(reward) => tr!(lang, "campaign-favour-begins", line, reward),
        None => line,
    }
}

pub fn stage_name(stage: StoryStage, lang: Lang) -> String {
    tr!(lang, format!("campaign-stage-{stage}"))
}

/// How far a story has come.
pub fn story_line(Story { family, stage }: Story, lang: Lang) -> String {
    tr!(lang, "campaign-story", family, stage = stage_name(stage, lang))
}

/// What the family says or does as its story reaches this stage.
pub fn story_step(Story { family, stage }: Story, lang: Lang) -> String {
    match stage {
        StoryStage::Untold => tr!(lang, "errand-untold", family),
        StoryStage::Begun | StoryStage::OnErrand => tr!(lang, format!("errand-{family}-asks")),
        StoryStage::Done => tr!(lang, format!("errand-{family}-thanks")),
        StoryStage::Lapsed => tr!(lang, format!("errand-{family}-lapsed")),
    }
}

pub fn story_epilogue(Story { family, stage }: Story, lang: Lang) -> String {
    match stage {
        StoryStage::Untold => tr!(lang, "errand-untold", family),
        StoryStage::Done => tr!(lang, format!("errand-{family}-epilogue")),
        StoryStage::Begun | StoryStage::OnErrand | StoryStage::Lapsed => {
            tr!(lang, format!("errand-{family}-lapsed"))
        }
    }
}
