//! What to do next, and the tips that the colony's state calls for.

use super::Act;
use crate::{
    games::nursery::game::{PetView, View},
    kit::{
        board::{Global, Voice},
        game::DAYS,
        text::tr,
    },
    rules::colony::{ByNeed, Mood, Need},
};

pub fn next_step(view: Option<&View>, voice: Voice) -> String {
    tr!(
        voice.lang,
        view.map_or("nursery-advice-found", advice_id),
        tend = voice.key(Act::Tend),
        feed = voice.key(Act::Feed),
        play = voice.key(Act::Play),
        guess = voice.key(Act::Guess),
        diary = voice.key(Act::Diary),
        next = voice.key(Global::EndDay),
        arrows = voice.key(Global::Left) + &voice.key(Global::Right),
    )
}

fn advice_id(view: &View) -> &'static str {
    if view.progress.over {
        return "nursery-advice-over";
    }
    let can_guess = view.progress.day > 1 && view.living().any(|pet| pet.guess.is_none());
    if view.progress.day == DAYS {
        return if can_guess { "nursery-advice-last-guess" } else { "nursery-advice-last" };
    }
    match view.care_left {
        ByNeed { energy: false, fun: false } if can_guess => "nursery-advice-guess",
        ByNeed { energy: false, fun: false } => "nursery-advice-next",
        _ if view.living().count() == 1 => "nursery-advice-lone",
        ByNeed { energy: true, fun: true } => "nursery-advice-both",
        ByNeed { energy: true, fun: false } => "nursery-advice-meal",
        ByNeed { energy: false, fun: true } => "nursery-advice-play",
    }
}

pub fn tips(view: &View) -> Vec<&'static str> {
    if view.progress.over {
        return vec![];
    }
    let day = view.progress.day;
    let tips = [
        (view.is_untouched(), "nursery-tip-goal"),
        (view.living().any(PetView::guessed_right), "nursery-tip-known"),
        (view.living().any(has_plunged), "nursery-tip-plunge"),
        (view.living().any(is_desperate), "nursery-tip-desperate"),
        (day > 1, "nursery-tip-diary"),
        (day > 2 && view.living().count() > 2, "nursery-tip-triage"),
    ];
    tips.into_iter().filter(|(applies, _)| *applies).map(|(_, tip)| tip).collect()
}

fn is_desperate(pet: &PetView) -> bool {
    pet.moods.is_some_and(|moods| moods.energy.min(moods.fun) == Mood::Desperate)
}

/// Whether a gauge fell past `asking` in one night, which gives a kind away.
fn has_plunged(pet: &PetView) -> bool {
    let [.., yesterday, today] = pet.chart[..] else { return false };
    Need::BOTH
        .into_iter()
        .any(|need| yesterday[need].latest() >= Mood::Fine && today[need].dawn == Mood::Desperate)
}
